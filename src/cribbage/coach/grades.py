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
    worth,
)
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position, RacePosition

NOISE = 0.005
_MISTAKE = 0.015
_BLUNDER = 0.04
LOPSIDED = 0.05  # With less chance than this for one side, a game is all but decided.
_A_SLIP = 1.0  # In points.
# A good hand and a little pegging. Closer to home than this, the game may well end in this deal.
WITHIN_REACH = 16
# More than this is seldom pegged in one play, and a hand seldom counts less.
FEW_HOLES = 6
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


def cost_of(position: Position, choice: Choice, best: Choice) -> float:
    """The chance of winning given up. For match points, a skunk counts as a quarter of a win."""
    if isinstance(position, RacePosition):
        cost = worth(best, position) - worth(choice, position)
    else:
        cost = best.win - choice.win
    return min(cost, 1.0) if cost > _ROUNDING else 0.0


def points_of(position: Position, choice: Choice) -> float:
    """What a choice makes on average, less what it gives to another side."""
    if isinstance(choice, PlayChoice):
        return choice.pegging
    if isinstance(choice, SolitaireChoice):
        return choice.points
    assert isinstance(choice, DiscardChoice)
    assert position.action is Action.DISCARD
    return choice.hand + choice.pegging + (choice.crib if position.our_crib else -choice.crib)


def points_wasted(position: Position, choice: Choice, best: Choice) -> float:
    """In a race that is all but decided no move costs much of a chance, so points are the measure.

    That is only while they would be scored before the game ends.
    """
    if not isinstance(position, RacePosition) or LOPSIDED < best.win < 1 - LOPSIDED:
        return 0.0
    to_go, losing = position.target - max(position.scores), best.win <= LOPSIDED
    in_time = position.action is Action.PLAY or not position.our_crib
    if to_go <= (FEW_HOLES if losing and in_time else WITHIN_REACH):
        return 0.0
    return max(0.0, points_of(position, best) - points_of(position, choice))


def grade_of(position: Position, choice: Choice, best: Choice) -> Grade:
    cost = cost_of(position, choice, best)
    if cost <= NOISE and points_wasted(position, choice, best) >= _A_SLIP:
        return Grade.INACCURACY
    if cost:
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
