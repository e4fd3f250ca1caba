"""The engine: every move ranked by the chance of winning. docs/engine.md says how.

NumPy and the kernels are loaded when a position is first weighed, and not before.
"""

import random
from collections.abc import Sequence
from typing import overload

from cribbage.cards import DECK, Cards
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.engine.levels import LEVELS, check_level, pick
from cribbage.rules.positions import (
    DiscardPosition,
    PlayPosition,
    Position,
    SolitairePlayPosition,
    SolitairePosition,
    TablePosition,
)
from cribbage.rules.solitaire import Form
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout

__all__ = [
    "LEVELS",
    "chance_before_deal",
    "choose",
    "most_pegged",
    "rank",
    "solitaire_chance_before_deal",
    "table_chance_before_deal",
    "warm_up",
]


@overload
def rank(position: DiscardPosition) -> Sequence[DiscardChoice]: ...
@overload
def rank(position: PlayPosition | SolitairePlayPosition) -> Sequence[PlayChoice]: ...
@overload
def rank(position: SolitairePosition) -> Sequence[SolitaireChoice]: ...
@overload
def rank(position: TablePosition) -> Sequence[Choice]: ...
def rank(position: Position) -> Sequence[Choice]:
    """Every option, best first. The same position always gets the same answer."""
    return _rank(position, in_full=True)


def choose(position: Position, level: str = "master", seed: int | str | None = None) -> Cards:
    """The cards that a level sends or lays. With a seed, a position always gets the same answer."""
    check_level(level)
    if len(options := position.options) == 1:
        return options[0]
    ranked = _rank(position, in_full=False)
    dice = random.Random(None if seed is None else f"{seed} {position}")
    return pick(position, ranked, level, dice).cards


def chance_before_deal(scores: tuple[int, int], *, dealer: bool, target: int = 121) -> float:
    """My chance of winning from (mine, theirs), before the next cards are dealt."""
    from cribbage.engine import tables

    # The table is by the seats of the deal just counted, which the next deal swaps.
    holes = tables.holes(scores, not dealer, target)
    dealer_wins = float(tables.shipped("after_show")[tables.WINS][holes])
    return dealer_wins if dealer else 1 - dealer_wins


def solitaire_chance_before_deal(seen: Cards, total: int, form: Form = Form.CLASSIC) -> float:
    """The chance of winning, after the deals that showed `seen` and scored `total`."""
    from cribbage.engine.solitaire import discards

    return discards.chance_before_deal(seen, total, form)


def most_pegged(keeps: Sequence[tuple[Cards, Cards]]) -> list[int]:
    """For each Hand 1 and Hand 2 of Solitaire with pegging."""
    import numpy as np

    from cribbage.engine.solitaire import both_hands
    from cribbage.engine.wasm import questions

    cards = np.array([questions.numbers(first + second) for first, second in keeps])
    return list(map(int, both_hands.most_pegged(cards[:, :4], cards[:, 4:])))


def table_chance_before_deal(
    layout: Layout, scores: tuple[int, ...], seat: Seat, dealer: Seat
) -> float:
    """A seat's chance of winning one of the plain player's games, from the scores by seat."""
    from cribbage.engine import more_seats

    return more_seats.chance_before_deal(layout, scores, seat, dealer)


def warm_up() -> None:
    """Load all that the engine needs. Safe from any thread."""
    rank(DiscardPosition(DECK[:6], dealer=False))


def _rank(position: Position, *, in_full: bool) -> Sequence[Choice]:
    if isinstance(position, TablePosition):
        from cribbage.engine import more_seats

        return more_seats.rank(position)
    from cribbage.engine.solitaire import discards, pegging
    from cribbage.engine.two_player import ranking
    from cribbage.engine.wasm import machine

    if isinstance(position, DiscardPosition):
        return ranking.rank_discards(machine.shipped(), position, in_full=in_full)
    if isinstance(position, PlayPosition):
        return ranking.rank_plays(machine.shipped(), position)
    if isinstance(position, SolitairePlayPosition):
        return pegging.rank_plays(position)
    return discards.rank(machine.shipped(), position)
