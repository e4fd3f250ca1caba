"""The coach's remark on a move, and what it teaches of board position."""

from functools import cache
from itertools import groupby

from msgspec import Struct

from cribbage.coach.grades import Grade
from cribbage.coach.reasons import par
from cribbage.coach.reasons.lessons import Aim
from cribbage.coach.remarks import Remark
from cribbage.language.words import from_notation
from cribbage.views.parts import Piece, pieces


class RemarkView(Struct):
    grade: Grade
    slip: bool
    text: str
    words: list[Piece]


class ParHole(Struct):
    """The hole to be on or past as a deal begins, for the dealer or for pone."""

    hole: int
    street: str
    dealer: bool


class ParHoles(Struct):
    holes: list[ParHole]


class Zone(Struct):
    """What the dealer should do on one score, while pone has from `first` to `last`."""

    dealer: int
    first: int
    last: int
    aim: Aim


class ParChart(Struct):
    """Where the dealer should press, pone should defend, and the other way about."""

    zones: list[Zone]


def remark_view(remark: Remark) -> RemarkView:
    grade, text = remark
    return RemarkView(grade, grade.is_error, text, pieces(from_notation(text)))


def par_holes(target: int) -> list[ParHole]:
    holes = [
        ParHole(hole, par.street_of(hole), dealer)
        for dealer in (False, True)
        for hole in par.par_holes(dealer=dealer, target=target)
    ]
    return sorted(holes, key=lambda each: each.hole)


@cache
def par_chart(target: int) -> ParChart:
    def aim_at(mine: int, theirs: int) -> Aim | None:
        stands = par.standing((mine, theirs), dealer=True, target=target)
        return stands.aim if stands else None

    zones = []
    for mine in range(target):
        first = 0
        for aim, alike in groupby([aim_at(mine, theirs) for theirs in range(target)]):
            after = first + len(list(alike))
            if aim:
                zones.append(Zone(mine, first, after - 1, aim))
            first = after
    return ParChart(zones)
