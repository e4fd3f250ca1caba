"""The engine: every move ranked by the chance of winning. docs/engine.md says how.

NumPy and numba are imported when a position is first weighed, and not before.
"""

import random
from collections.abc import Sequence
from typing import overload

from cribbage.cards import DECK, Cards
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.engine.levels import LEVELS, check_level, pick
from cribbage.rules.positions import DiscardPosition, PlayPosition, Position, SolitairePosition

__all__ = [
    "LEVELS",
    "chance_before_deal",
    "choose",
    "rank",
    "solitaire_chance_before_deal",
    "warm_up",
]


@overload
def rank(position: DiscardPosition) -> Sequence[DiscardChoice]: ...
@overload
def rank(position: PlayPosition) -> Sequence[PlayChoice]: ...
@overload
def rank(position: SolitairePosition) -> Sequence[SolitaireChoice]: ...
def rank(position: Position) -> Sequence[Choice]:
    """Every option, best first. The same position always gets the same answer."""
    from cribbage.engine import ranking, tables

    if isinstance(position, DiscardPosition):
        return ranking.rank_discards(tables.shipped(), position)
    if isinstance(position, PlayPosition):
        return ranking.rank_plays(tables.shipped(), position)
    return ranking.rank_solitaire(tables.shipped(), position)


def choose(position: Position, level: str = "master", seed: int | str | None = None) -> Cards:
    """The cards that a level sends or lays. With a seed, a position always gets the same answer."""
    check_level(level)
    if len(options := position.options) == 1:
        return options[0]
    ranked = rank(position)
    if level == "master" and isinstance(position, SolitairePosition):
        return ranked[0].cards  # Nobody is there to learn its habits.
    dice = random.Random(None if seed is None else f"{seed} {position}")
    return pick(ranked, level, dice).cards


def chance_before_deal(scores: tuple[int, int], *, dealer: bool, target: int = 121) -> float:
    """My chance of winning from (mine, theirs), before the next cards are dealt."""
    from cribbage.engine import tables

    pone_wins = float(tables.shipped()["pone_wins"][tables.holes(scores, dealer, target)])
    return 1 - pone_wins if dealer else pone_wins


def solitaire_chance_before_deal(seen: Cards, total: int) -> float:
    """The chance of beating 101, after the deals that showed `seen` and scored `total`."""
    from cribbage.engine import solitaire, tables

    return solitaire.chance_before_deal(tables.shipped(), seen, total)


def warm_up() -> None:
    """Load, or on the first launch compile, all that the engine needs. Safe from any thread."""
    from cribbage.engine import tables

    rank(DiscardPosition(DECK[:6], dealer=False))
    rank(PlayPosition(DECK[:4], DECK[4:6], DECK[6], played=(), pile=(), dealer=False))
    rank(SolitairePosition(DECK[:6]))
    tables.shipped().load_all()
