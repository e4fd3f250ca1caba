"""How much a choice gave up, and what to call it. docs/coach-measurements.md measures the noise."""

from collections.abc import Sequence
from enum import StrEnum

from cribbage.cards import Cards
from cribbage.engine.choices import (
    Choice,
    DiscardChoice,
    PlayChoice,
    SolitaireChoice,
    SolitairePlayChoice,
)
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position

NOISE = 0.005
_MISTAKE = 0.015
_BLUNDER = 0.04
_ROUNDING = 1e-6  # The engine takes closer chances than this as equal.
_ForPoints = SolitaireChoice | SolitairePlayChoice  # A total counts, won or lost.


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"  # Within the engine's own noise.
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


def choice_of(cards: Cards, ranked: Sequence[Choice]) -> Choice:
    return next(choice for choice in ranked if set(choice.cards) == set(cards))


def cost_of(choice: Choice, best: Choice) -> float:
    """The chance of winning given up."""
    cost = best.win - choice.win
    return cost if cost > _ROUNDING else 0.0


def points_of(position: Position, choice: Choice) -> float:
    """What a choice makes on average, less what it gives to another side."""
    if isinstance(choice, PlayChoice):
        return choice.pegging
    if isinstance(choice, SolitaireChoice):
        return choice.points
    assert isinstance(choice, DiscardChoice)
    assert position.action is Action.DISCARD
    return choice.hand + choice.pegging + (choice.crib if position.our_crib else -choice.crib)


def grade_of(choice: Choice, best: Choice) -> Grade:
    if cost := cost_of(choice, best):
        return grade_for(cost)
    if isinstance(choice, _ForPoints) and isinstance(best, _ForPoints):
        return Grade.GOOD if best.points - choice.points > _ROUNDING else Grade.BEST
    return Grade.BEST


def grade_for(cost: float) -> Grade:
    """The grade of a choice that was not the best."""
    if cost <= NOISE:
        return Grade.GOOD
    if cost < _MISTAKE:
        return Grade.INACCURACY
    return Grade.MISTAKE if cost < _BLUNDER else Grade.BLUNDER
