"""What a session asks of a store. A store keeps text and numbers, and never reads a record."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from cribbage.rules.terms import Seat


class Status(StrEnum):
    PLAYING = "playing"
    BETWEEN_GAMES = "between-games"  # It is finished, and its match waits for the next game.
    FINISHED = "finished"
    ABANDONED = "abandoned"  # It was left, and counts for nobody.


GOING = (Status.PLAYING, Status.BETWEEN_GAMES)
IN_HISTORY = (Status.BETWEEN_GAMES, Status.FINISHED)


class StoredSeat(NamedTuple):
    """A seat that a person has."""

    seat: Seat
    player: str
    present: bool = False
    gone: bool = False  # They can open the game no more, though it stays for the others.
    replaced: bool = False  # That is because the computer took the seat, which their list says.
    subscribed: bool = False  # One of their devices wants their news.


class StoredGame(NamedTuple):
    id: str
    kind: str
    version: int
    status: Status
    solo: bool
    assisted: bool  # Apart from the record, so that a hint need not rewrite it.
    invitation: str | None
    details: str
    record: str
    seats: tuple[StoredSeat, ...]


class Imported(NamedTuple):
    started: float
    summary: str


class News(NamedTuple):
    """A game's one notification for a player. With no `body`, it is to be taken away."""

    player: str
    game: str
    title: str | None = None
    body: str | None = None
    urgent: bool = False  # The game is waiting for them.


class Change(NamedTuple):
    """A game to store. Its first version is 0, and each later one replaces the one `before`."""

    game: StoredGame
    before: StoredGame | None = None
    reseated: tuple[Seat, ...] = ()  # The seats whose person is not the last version's.
    next_game: StoredGame | None = None  # A rematch, which is stored with it or not at all.
    imported: Imported | None = None
    news: tuple[News, ...] = ()
    by_device: str | None = None


class HistoryEntry(NamedTuple):
    id: str
    summary: str | None
    imported: bool


class GameStore(Protocol):
    def save(self, change: Change) -> bool:
        """False, with nothing stored, if the game is no longer as it was before the change.

        So whatever else alters a game in play, or who has its seats, must raise its version.
        """

    def find(self, game_id: str) -> StoredGame | None: ...

    def invited(self, invitation: str) -> StoredGame | None: ...

    def current(self, player: str, kind: str) -> StoredGame | None:
        """The solo game that the player started last, unless it was abandoned or imported."""

    def going(self, player: str, since: float, most: int, most_ended: int) -> list[StoredGame]:
        """Those that are going; and those with others that ended for the player after `since`."""

    def earlier_names(self, player: str) -> list[str]:
        """The players who have since become this one, by joining their devices."""


class PegboardStore(Protocol):
    """Entries are text, by id."""

    def entries(self, player: str) -> dict[str, str]: ...

    def put(self, player: str, entries: Mapping[str, str], most: int) -> bool:
        """False, with nothing stored, if new ones would give the player more than `most`."""

    def delete(self, player: str, entry_id: str | None = None) -> int:
        """One, or all."""


class HistoryStore(Protocol):
    @property
    def pegboard(self) -> PegboardStore: ...

    def entries(self, player: str) -> list[HistoryEntry]:
        """Finished games, newest first."""

    def finished(self, player: str) -> list[StoredGame]:
        """Oldest first."""

    def opponents(self, player: str) -> dict[str, str]:
        """For each game between people, another player who sat at it."""

    def set_summaries(self, player: str, by_game: Mapping[str, str]) -> None: ...

    def delete(self, player: str, game_id: str | None = None) -> int:
        """One finished game, or all that are over. Each stays for any other player who has it."""


class StoredClub(NamedTuple):
    id: str
    role: str  # That of whoever asked for it.
    version: int  # It rises with every change.
    entries: int
    size: int  # Of all its entries, in characters.


class StoredEntry(NamedTuple):
    id: str
    part: str
    text: str


class ClubStore(Protocol):
    """A club is a log of entries, which are text. They are numbered from 1 as they are stored."""

    def clubs(self, player: str, club_id: str | None = None) -> list[StoredClub]:
        """All that the player keeps, or just that one."""

    def read(self, club_id: str, part: str) -> list[str]: ...

    def after(self, club_id: str, number: int, most: int) -> list[str]: ...

    def known(self, club_id: str, ids: Sequence[str]) -> set[str]: ...

    def append(
        self, club_id: str, rows: Sequence[StoredEntry], founder: str | None = None
    ) -> int | None:
        """Stores those with new ids, and returns the version.

        None, with nothing stored, if there is no such club, or there is and a `founder` is named.
        """

    def leave(self, player: str, club_id: str | None = None) -> int:
        """One club, or all. Any that the player organises is deleted."""


class StoredLink(NamedTuple):
    token: str
    club: str
    kind: str
    subject: str  # A night's id, or a season's name.


class ClubLinkStore(Protocol):
    def find(self, token: str) -> tuple[StoredLink, StoredClub] | None: ...

    def put(self, link: StoredLink, *, renew: bool) -> str | None:
        """The token of any link like it, unless this replaces that. None if the club has gone."""

    def add_deputy(self, token: str, player: str) -> bool: ...


class DeviceCount(NamedTuple):
    seen: int
    unseen: int  # Those that have not been back since a recovery link was used.


class PlayerStore(Protocol):
    """A device and a key are each known by a hash, from which neither can be made."""

    def player_of(self, device: str) -> str:
        """A device that has joined no other is its own player."""

    def join(self, device: str, key: str) -> str:
        """All that is the device's player's becomes the key's owner's, who is returned.

        A key that expires works only once. Raises `NoSuchKeyError` or `OpponentsError`.
        """

    def cut_off_others(self, device: str) -> None:
        """Its player's other devices each become a new player, and every key is revoked."""

    def devices(self, device: str) -> DeviceCount:
        """Of its player's. This one counts as seen from now on."""

    def put_key(self, player: str, key: str, expires: float | None) -> None:
        """It replaces the player's last key of its kind: one that expires, or one that lasts."""

    def has_lasting_key(self, player: str) -> bool: ...

    def settings(self, player: str) -> str | None: ...

    def replace_settings(self, player: str, old: str | None, new: str) -> bool:
        """False, with nothing stored, if they are no longer `old`."""
