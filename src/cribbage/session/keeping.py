"""What a session asks of a store. A store keeps text and numbers, and never reads a record."""

from typing import NamedTuple, Protocol


class Kept(NamedTuple):
    """A game as it is stored."""

    id: str
    kind: str
    turn: int
    first_event: int
    finished: bool
    # Apart from the record, so that a hint need not rewrite it and a move cannot undo the mark.
    assisted: bool
    record: str


class Listed(NamedTuple):
    id: str
    summary: str | None


class GameStore(Protocol):
    def add(self, player: str, game: Kept) -> None: ...

    def find(self, player: str, game_id: str) -> Kept | None: ...

    def latest(self, player: str, kind: str) -> Kept | None:
        """The game of this kind that the player started last, finished or not."""

    def replace(self, game: Kept, turn: int) -> bool:
        """Only if the stored game is still at `turn`. Once assisted, it stays so."""

    def mark_assisted(self, game_id: str, turn: int) -> bool: ...


class HistoryStore(Protocol):
    def listed(self, player: str) -> list[Listed]:
        """Finished games, newest first."""

    def finished(self, player: str) -> list[Kept]:
        """Oldest first."""

    def set_summary(self, player: str, game_id: str, summary: str) -> None: ...

    def add_finished(self, player: str, game: Kept, date: str | None, summary: str) -> bool:
        """Unless a game has its id already."""

    def delete(self, player: str, game_id: str | None = None) -> int:
        """One finished game, or all of them."""
