"""A lesson is one plain fact in favour of the move that the engine prefers."""

from collections.abc import Iterable
from enum import Flag, StrEnum, auto
from typing import NamedTuple

NO_PLAIN_REASON = "on balance"  # Said only where no plain fact tells two moves apart.
VISIBLE = 0.05  # Fewer points than this would be written as 0.0.
_AGAINST_THE_BOARD = 0.3  # What is left of a lesson's weight when the board asks the opposite.


class Aim(StrEnum):
    PRESS = "press"  # Make points.
    DEFEND = "defend"  # Deny them.


class Tells(Flag):
    """What a lesson of the play has told already, for the sake of whatever is said with it."""

    NOTHING = 0
    POINTS = auto()  # What the card that pegs more would peg.
    DANGER = auto()  # What the worse card lays itself open to.
    PAIRING = auto()  # That the better card invites a pair.


class Lesson(NamedTuple):
    """`weight` is roughly the points that the fact is worth. It is never shown."""

    words: str
    weight: float
    aim: Aim | None = None
    tells: Tells = Tells.NOTHING
    readies: str = ""  # If it is of what a card makes ready, the words after that card's name.


def making_ready(
    name: str, readies: str, weight: float, aim: Aim | None = None, tells: Tells = Tells.NOTHING
) -> Lesson:
    """Such a lesson can also follow another."""
    return Lesson(f"{name} {readies}", weight, aim, tells, readies)


class Demand(NamedTuple):
    """What the board asks, said before a lesson that does it. Before any other, `even_so` is."""

    words: str
    aim: Aim
    even_so: str | None = None


def weightiest(lessons: Iterable[Lesson | None], demand: Demand | None = None) -> Lesson | None:
    def weight(lesson: Lesson) -> float:
        opposed = demand and lesson.aim and lesson.aim is not demand.aim
        return lesson.weight * (_AGAINST_THE_BOARD if opposed else 1)

    best = max(filter(None, lessons), key=weight, default=None)
    return best if best and best.weight > 0 else None
