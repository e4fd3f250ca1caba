"""What a session asks of a store. A store keeps text and numbers, and never reads a record."""

import datetime
from typing import NamedTuple, Protocol

from cribbage.rules.terms import Seat

_DAY = 24 * 60 * 60


class Taken(NamedTuple):
    """A seat that a person has."""

    seat: Seat
    player: str
    present: bool = False
    gone: bool = False  # They have deleted the game, which stays for the others.


class Kept(NamedTuple):
    """A game as it is stored."""

    id: str
    kind: str
    version: int
    seated: bool
    finished: bool
    between_games: bool  # It is over, but its match waits for the next game.
    assisted: bool  # Apart from the record, so that a hint need not rewrite it.
    invitation: str | None
    notes: str
    record: str
    taken: tuple[Taken, ...]


class Change(NamedTuple):
    """For a store to `replace`; or, with nothing for `reseated`, to `add`."""

    game: Kept
    reseated: list[Taken] | None = None


class Listed(NamedTuple):
    id: str
    summary: str | None
    imported: bool


def started_on(date: str | None, now: float) -> float:
    """This time of day on the game's own date, so that one day's games keep their order."""
    if date is None:
        return now
    midnight = datetime.datetime.fromisoformat(date).replace(tzinfo=datetime.UTC)
    return min(now, midnight.timestamp() + now % _DAY)


class GameStore(Protocol):
    def add(self, game: Kept) -> None:
        """Unless a game has its id already. One without seats replaces its player's latest."""

    def find(self, game_id: str) -> Kept | None: ...

    def invited(self, invitation: str) -> Kept | None: ...

    def latest(self, player: str, kind: str) -> Kept | None:
        """The game without seats that the player started last, finished or not."""

    def going(self, player: str, since: float, most: int, most_ended: int) -> list[Kept]:
        """Unfinished games and matches, unless replaced; seated games that ended after `since`."""

    def replace(self, game: Kept, reseated: list[Taken], /) -> bool:
        """Only if the stored game is the version before this one.

        `reseated` are the seats that have been taken or given up since.
        """


class HistoryStore(Protocol):
    def listed(self, player: str) -> list[Listed]:
        """Finished games, newest first."""

    def finished(self, player: str) -> list[Kept]:
        """Oldest first."""

    def opponents(self, player: str) -> dict[str, str]:
        """For each game between people, the other player."""

    def set_summary(self, player: str, game_id: str, summary: str) -> None: ...

    def add_finished(self, game: Kept, date: str | None, summary: str) -> bool:
        """Unless a game has its id already."""

    def delete(self, player: str, game_id: str | None = None) -> int:
        """One finished game, or all of them. Each stays for any other player who has it."""


class DeviceStore(Protocol):
    """A device and a key are each known by a hash, from which neither can be made."""

    def player_of(self, device: str) -> str:
        """A device that has joined no other is its own player."""

    def merge(self, player: str, into: str, *, only_device: str | None = None) -> None:
        """All that is one player's becomes another's: every device, or just one."""

    def notes_of_games_between(self, player: str, other: str) -> list[str]:
        """Of each game in which both have a seat, and which neither has deleted."""

    def devices(self, player: str) -> int: ...

    def put_key(self, player: str, key: str, expires: float | None) -> None:
        """It replaces the player's last key of its kind: one that expires, or one that lasts."""

    def owner_of(self, key: str) -> str | None:
        """Whose it is, without using it."""

    def use_key(self, key: str) -> str | None:
        """Whose it is. One that expires works only once."""

    def has_lasting_key(self, player: str) -> bool: ...

    def settings(self, player: str) -> str | None: ...

    def put_settings(self, player: str, text: str) -> None: ...
