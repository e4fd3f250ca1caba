"""A pegboard in text, with two leapfrogging pegs for each player."""

from collections.abc import Iterator

from cribbage.cli.printing import styled, symbols_shown
from cribbage.games.events import Counted, Pegged
from cribbage.games.solitaire import Solitaire
from cribbage.games.solitaire_rules import TO_BEAT
from cribbage.games.terms import Seat
from cribbage.games.two_player import TwoPlayer

_STREET = 60
_GROUP = 5
_LANES = {Seat.YOU: ("You", "cyan"), Seat.COMPUTER: ("Them", "yellow")}


def pegboard(game: TwoPlayer | Solitaire) -> Iterator[str]:
    """The lanes side by side, a street at a time. The game hole ends the last street."""
    seats = list(Seat) if isinstance(game, TwoPlayer) else [Seat.YOU]
    last_hole = game.state.target if isinstance(game, TwoPlayer) else 121
    landmark = TO_BEAT if isinstance(game, Solitaire) else None
    for first in range(1, last_hole, _STREET):
        end = first + _STREET + (first + _STREET == last_hole)
        if first > 1 and len(seats) > 1:
            yield ""
        for seat in seats:
            name, colour = _LANES[seat]
            marks = _marks(game, seat, last_hole, landmark)
            holes = [
                " " * (hole % _GROUP == 1) + marks.get(hole, _symbol("·", "."))
                for hole in range(first, end)
            ]
            yield styled(f"{name:<4}{''.join(holes)}", fg=colour)


def _marks(
    game: TwoPlayer | Solitaire, seat: Seat, last_hole: int, landmark: int | None
) -> dict[int | None, str]:
    stops = [
        min(event.score, last_hole)
        for event in game.events
        if isinstance(event, Pegged | Counted) and event.by is seat and event.points
    ]
    back, front = [0, 0, *stops][-2:]
    return {landmark: "|", back: _symbol("○", "o"), front: _symbol("●", "X")}


def _symbol(fancy: str, plain: str) -> str:
    return fancy if symbols_shown() else plain
