"""A pegboard in text, with two leapfrogging pegs for each side."""

from collections.abc import Iterator

from cribbage.cli.printing import styled, symbols_shown
from cribbage.language.prompts import sides_from
from cribbage.rules.events import Counted, Pegged
from cribbage.rules.game import Game
from cribbage.rules.terms import Seat

_STREET = 60
_GROUP = 5
# By the number of sides. With three, the numbers are the computers'.
_NAMES = {1: ("You",), 2: ("You", "Them"), 3: ("You", "C1", "C2")}
_COLOURS = ("cyan", "yellow", "magenta")


def pegboard(game: Game, reader: Seat) -> Iterator[str]:
    """The lanes side by side, a street at a time. The game hole ends the last street."""
    seats, last_hole = sides_from(game, reader), game.layout.track
    marks = [_marks(game, seat) for seat in seats]
    for first in range(1, last_hole, _STREET):
        end = first + _STREET + (first + _STREET == last_hole)
        if first > 1 and len(seats) > 1:
            yield ""
        for name, colour, lane in zip(_NAMES[len(seats)], _COLOURS, marks, strict=False):
            holes = [
                " " * (hole % _GROUP == 1) + lane.get(hole, _symbol("·", "."))
                for hole in range(first, end)
            ]
            yield styled(f"{name:<4}{''.join(holes)}", fg=colour)


def _marks(game: Game, seat: Seat) -> dict[int | None, str]:
    stops = [
        min(event.score, game.layout.track)
        for event in game.events()
        if isinstance(event, Pegged | Counted)
        and event.seat in game.layout.partners(seat)
        and event.points
    ]
    back, front = [0, 0, *stops][-2:]
    return {game.layout.to_beat: "|", back: _symbol("○", "o"), front: _symbol("●", "X")}


def _symbol(fancy: str, plain: str) -> str:
    return fancy if symbols_shown() else plain
