"""A lesson is one plain fact in favour of the move that the engine prefers."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from cribbage.coach.grades import NOISE, cost_of
from cribbage.engine.choices import Choice
from cribbage.rules.positions import Position

NO_PLAIN_REASON = "no one card explains the difference"
VISIBLE = 0.05  # Fewer points than this would be written as 0.0.
_A_POINT = 0.035  # About the most chance of winning that a point is worth, before the end.
_AGAINST_THE_BOARD = 0.4  # What is left of a lesson's weight when the board asks the opposite.


class Aim(StrEnum):
    PRESS = "press"  # Make points.
    DEFEND = "defend"  # Deny them.


class Lesson(NamedTuple):
    """`weight` is roughly the points that the fact is worth. It is never shown."""

    words: str
    weight: float
    aim: Aim | None = None


class Demand(NamedTuple):
    """What the board asks. When it is `firm`, the opposite aim is beside the point."""

    words: str
    aim: Aim | None = None
    firm: bool = False


def weightiest(lessons: Iterable[Lesson | None], demand: Demand | None = None) -> Lesson | None:
    aim, left = (demand.aim, 0 if demand.firm else _AGAINST_THE_BOARD) if demand else (None, 1)

    def weight(lesson: Lesson) -> float:
        opposed = aim and lesson.aim and lesson.aim is not aim
        return lesson.weight * (left if opposed else 1)

    best = max(filter(None, lessons), key=weight, default=None)
    return best if best and weight(best) > 0 else None


def score_decides(position: Position, best: Choice, other: Choice, lead: float) -> bool:
    """Whether `best` is clearly better, and by more than its `lead` in points accounts for."""
    return cost_of(position, other, best) > max(NOISE, lead * _A_POINT)
