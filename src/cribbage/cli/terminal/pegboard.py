"""A pegboard in text, with two leapfrogging pegs for each player."""

from collections.abc import Iterator

from cribbage.cli.printing import styled, symbols_shown
from cribbage.rules.events import Counted, Pegged
from cribbage.rules.game import Game
from cribbage.rules.terms import Seat

_STREET = 60
_GROUP = 5
_YOURS, _THEIRS = ("You", "cyan"), ("Them", "yellow")


def pegboard(game: Game, reader: Seat) -> Iterator[str]:
    """The lanes side by side, a street at a time. The game hole ends the last street."""
    seats, last_hole = game.layout.seats, game.layout.track
    marks = [_marks(game, seat) for seat in seats]
    for first in range(1, last_hole, _STREET):
        end = first + _STREET + (first + _STREET == last_hole)
        if first > 1 and len(seats) > 1:
            yield ""
        for seat in seats:
            name, colour = _YOURS if seat == reader else _THEIRS
            holes = [
                " " * (hole % _GROUP == 1) + marks[seat].get(hole, _symbol("·", "."))
                for hole in range(first, end)
            ]
            yield styled(f"{name:<4}{''.join(holes)}", fg=colour)


def _marks(game: Game, seat: Seat) -> dict[int | None, str]:
    stops = [
        min(event.score, game.layout.track)
        for event in game.events()
        if isinstance(event, Pegged | Counted) and event.seat == seat and event.points
    ]
    back, front = [0, 0, *stops][-2:]
    return {game.layout.to_beat: "|", back: _symbol("○", "o"), front: _symbol("●", "X")}


def _symbol(fancy: str, plain: str) -> str:
    return fancy if symbols_shown() else plain
