"""The engine: every move ranked by the chance of winning. docs/engine.md says how.

An evaluator is loaded, with NumPy and any kernels, when it is first asked something.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, overload

from cribbage.cards import Cards
from cribbage.engine import levels
from cribbage.engine.levels import LEVELS
from cribbage.rules.moves import Action
from cribbage.rules.positions import (
    Position,
    SolitairePlayPosition,
    SolitairePosition,
    ToDiscard,
    ToPlay,
)
from cribbage.rules.terms import EvaluatorName, Phase, Result, Seat
from cribbage.rules.variant import AnyVariant, State

if TYPE_CHECKING:  # A command that only reads a record comes here for the names of the levels.
    from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
    from cribbage.engine.evaluator import Evaluator

__all__ = ["LEVELS", "chance_before_deal", "choose", "pick", "rank", "warm_up"]


@overload
def rank(position: ToDiscard) -> Sequence[DiscardChoice]: ...
@overload
def rank(position: ToPlay | SolitairePlayPosition) -> Sequence[PlayChoice]: ...
@overload
def rank(position: SolitairePosition) -> Sequence[SolitaireChoice]: ...
def rank(position: Position) -> Sequence[Choice]:
    """Every option, best first. The same position always gets the same answer."""
    return _rank(position, in_full=True)


def choose(position: Position, level: str = "master", seed: int | str | None = None) -> Cards:
    """The cards that a level sends or lays. With a seed, a position always gets the same answer."""
    levels.check_level(level)
    if len(options := position.options) == 1:
        return options[0]
    dice: random.Random = random.SystemRandom()  # Unlike the usual kind, it takes no time to seed.
    if seed is not None:
        dice = random.Random(f"{seed} {_evaluator(position.evaluator).dice_seed(position)}")
    return pick(position, _rank(position, in_full=False), level, dice).cards


def pick(position: Position, ranked: Sequence[Choice], level: str, dice: random.Random) -> Choice:
    """A level's choice, among options that are already ranked."""
    if level == levels.MASTER:
        return _evaluator(position.evaluator).master_choice(position, ranked, dice)
    return levels.as_a_person(position, ranked, level, dice)


def chance_before_deal(rules: AnyVariant, state: State, seat: Seat) -> float:
    """A seat's chance of winning, leaving aside any cards of this deal."""
    if state.phase is Phase.OVER:
        return float(rules.result(state, seat) is Result.WON)
    if state.phase is Phase.CUT_FOR_DEAL:
        return 1 / len(set(rules.layout.sides))
    return _evaluator(rules.evaluator).chance_before_deal(rules.layout, state, seat)


def warm_up() -> None:
    """Load NumPy, the kernels and their tables. Safe from any thread."""
    from cribbage.engine.wasm import machine

    _evaluator(EvaluatorName.TWO_PLAYER)
    machine.shipped().warm_up()


def _rank(position: Position, *, in_full: bool) -> Sequence[Choice]:
    evaluator = _evaluator(position.evaluator)
    if position.action is Action.DISCARD:
        return evaluator.rank_discards(position, in_full=in_full)
    return evaluator.rank_plays(position, in_full=in_full)


@cache
def _evaluator(name: EvaluatorName) -> Evaluator[Any, Any, Any]:
    match name:
        case EvaluatorName.TWO_PLAYER:
            from cribbage.engine.two_player.evaluator import TwoPlayerEvaluator

            return TwoPlayerEvaluator()
        case EvaluatorName.MORE_SEATS:
            from cribbage.engine.more_seats.evaluator import MoreSeatsEvaluator

            return MoreSeatsEvaluator()
        case EvaluatorName.SOLITAIRE:
            from cribbage.engine.solitaire.evaluator import SolitaireEvaluator

            return SolitaireEvaluator()
