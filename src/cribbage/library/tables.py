"""Three-player, four-player and five-card cribbage, for programs."""

from typing import cast

from cribbage.errors import IllegalError, UnreadableError
from cribbage.library.games import Played, shuffle_for
from cribbage.records.record import Player, Record
from cribbage.rules.game import Game
from cribbage.rules.positions import TablePosition
from cribbage.rules.terms import Result
from cribbage.rules.variants import rules_for
from cribbage.session.seating import name_for
from cribbage.text import quoted

KINDS = ("three-player", "four-player", "five-card")


class Table(Played):
    """A game of the `kind` "three-player", "four-player" or "five-card".

    Seats are numbered clockwise from 0, and the caller moves for them all. The shuffle is fresh
    and secure, unless a `seed` is given. The players cut for deal, unless a `dealer` is named.
    """

    def __init__(
        self,
        kind: str,
        target: int | None = None,
        *,
        dealer: int | None = None,
        seed: int | str | None = None,
    ) -> None:
        if kind not in KINDS:
            raise UnreadableError(f"a table is for {', '.join(KINDS)}, not {quoted(str(kind))}")
        rules = rules_for(kind, (), target, dealer)
        if dealer not in (None, *rules.layout.seats):
            raise IllegalError(f"a {kind} game has no seat {dealer!r} to deal")
        players = tuple([Player(name_for(seat)) for seat in rules.layout.seats])
        self._sit(Record.of(Game.new(rules, shuffle_for(seed)), *players))
        self._table = self._table.settled()

    @property
    def kind(self) -> str:
        return self._game.rules.name

    @property
    def target(self) -> int:
        return self._game.layout.track

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat. Partners, who sit opposite, have the same."""
        return self._game.scores

    @property
    def dealer(self) -> int:
        return int(self._game.state.dealer)

    @property
    def to_move(self) -> int:
        return self._game.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won, once the game is over."""
        game = self._game
        return tuple([seat for seat in game.layout.seats if game.result(seat) is Result.WON])

    def position(self) -> TablePosition:
        """All that the player to move knows, and nothing else."""
        return cast(TablePosition, self._table.record.position(self.to_move))

    def undo(self) -> None:
        """Take back any player's latest choice. The same cards will come again."""
        self._table = self._table.undo(self.to_move, freely=True)

    def __repr__(self) -> str:
        standing = "over" if self.over else f"seat {self.to_move} to move"
        return f"<Table {self.kind} {'-'.join(map(str, self.scores))} to {self.target}, {standing}>"
