"""The plain player, for three-player, four-player and five-card cribbage.

It needs no kernel and no table. It works out the points that a choice makes and offers, and
`race` turns those into a chance of winning. docs/more-seats.md says more.
"""

from collections.abc import Sequence

from cribbage.engine.choices import Choice
from cribbage.engine.more_seats.discards import rank_discards
from cribbage.engine.more_seats.plays import rank_plays
from cribbage.engine.more_seats.race import by_side, race
from cribbage.rules.positions import TablePosition
from cribbage.rules.terms import Seat, put
from cribbage.rules.variant import Layout


def rank(position: TablePosition) -> Sequence[Choice]:
    return rank_plays(position) if position.starter else rank_discards(position)


def chance_before_deal(layout: Layout, scores: tuple[int, ...], seat: Seat, dealer: Seat) -> float:
    if not any(scores):
        scores = put(scores, (dealer + 1) % len(scores), layout.for_last)
    return float(race(layout, dealer, scores).chance(seat, by_side(layout, scores), {}))
