"""The race round the board: a side's chance of getting out first.

A game is a row of stages, at each of which one side scores: a seat's pegging, its hand, or the
crib. Each is taken as a bell curve, so a side's total by any stage is one too.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from cribbage.engine.structs import Array
from cribbage.rules.terms import Part, Seat, put
from cribbage.rules.variant import Layout

Stage = tuple[Seat, Part]


class Pace(NamedTuple):
    """Mean points in a deal, as `benchmarks/more_seats.py pace` measures them."""

    kept: int  # The size of the hands that they were measured with.
    pegging: tuple[float, ...]  # From the dealer's left round to the dealer, who has heels too.
    hand: float
    crib: float


# By the number of seats.
_PACES = {
    2: Pace(3, (1.1, 2.3), 4.4, 4.6),
    3: Pace(4, (2.0, 3.5, 3.6), 6.7, 4.6),
    4: Pace(4, (1.7, 3.2, 3.3, 3.6), 6.8, 4.5),
}
_USUAL_CRIB = 4
_VARIANCE = 1.8  # For each point of the mean.
_SURE = 1e-3  # The variance of points that are known.


@cache
def pace_of(layout: Layout) -> Pace:
    """With hands or a crib of another size, points are taken to grow as the square of it."""
    measured = _PACES[len(layout.seats)]
    hands = (layout.kept / measured.kept) ** 2
    crib = ((layout.sent * len(layout.seats) + layout.to_crib) / _USUAL_CRIB) ** 2
    pegging = tuple([points * hands for points in measured.pegging])
    return Pace(layout.kept, pegging, measured.hand * hands, measured.crib * crib)


class Race(NamedTuple):
    """Arrays are by side and stage. Means and spreads are of all that is made by then."""

    layout: Layout
    means: Array
    spreads: Array
    scoring: Array  # Whether it is the side that scores at the stage.
    since: Mapping[Stage, Array]  # Where the points of one of this deal's stages are in the total.

    def chance(self, seat: Seat, scores: Array, more: Mapping[Stage, Array | float]) -> Array:
        """That a seat's side wins, from the scores by side, if some stages bring `more` than usual.

        All of these may have further axes in front, to weigh many cases at once.
        """
        short = _by_case(self.layout.track - 0.5 - scores, 1) - self.means
        for stage, points in more.items():
            short = short - _by_case(points, 2) * self.since[stage]
        # Nearly the share of a bell curve that lies below so many standard deviations.
        not_out = 0.5 + 0.5 * np.tanh(0.85 * short / self.spreads)
        going = np.minimum.accumulate(not_out.prod(-2), axis=-1)
        ends = -np.diff(going, prepend=1)
        side, out = self.layout.sides[seat], scores >= self.layout.track
        wins = (ends * self.scoring[side]).sum(-1) / ends.sum(-1)
        # A side that is out already has won, whoever's stage would have come next.
        return np.where(out.any(-1), out[..., side], wins)


def race(
    layout: Layout,
    dealer: Seat,
    scores: tuple[int, ...],
    *,
    known_hand: Seat | None = None,
    cards_laid: int = 0,
) -> Race:
    """From a point in this deal's play. A hand that is known usually brings nothing."""
    pace, sides = pace_of(layout), len(set(layout.sides))
    a_deal = (sum(pace.pegging) + pace.hand * len(scores) + pace.crib) / sides
    deals = 2 + int(1.3 * (layout.track - max(scores)) / a_deal)  # All that a leader could need.
    return _race(layout, dealer, deals, known_hand, cards_laid)


@lru_cache(maxsize=2048)
def _race(layout: Layout, dealer: Seat, deals: int, known: Seat | None, cards_laid: int) -> Race:
    seats, stages = len(layout.seats), list[tuple[Seat, Part, float]]()
    pace, to_play = pace_of(layout), 1 - cards_laid / seats / layout.kept
    for deal in range(deals):
        order = [(dealer + deal + place + 1) % seats for place in range(seats)]
        pegging = list(zip(order, pace.pegging, strict=True))
        if deal:  # Further off, who pegs first is too fine a point.
            stages += [(seat, Part.HAND, pegs + pace.hand) for seat, pegs in pegging]
        else:
            stages += [(seat, Part.PLAY, pegs * to_play) for seat, pegs in pegging]
            stages += [(seat, Part.HAND, 0 if seat == known else pace.hand) for seat in order]
        stages += [(order[-1], Part.CRIB, pace.crib)]
    scoring = np.equal.outer(np.unique(layout.sides), [layout.sides[x] for x, _, _ in stages])
    means = (scoring * [mean for _, _, mean in stages]).cumsum(-1, dtype=np.float32)
    since = {
        (seat, part): np.outer(scoring[:, at], np.arange(len(stages)) >= at)
        for at, (seat, part, _) in enumerate(stages[: 2 * seats + 1])
    }
    return Race(layout, means, np.sqrt(_VARIANCE * means + _SURE), scoring, since)


def chance_before_deal(layout: Layout, scores: tuple[int, ...], seat: Seat, dealer: Seat) -> float:
    if not any(scores):
        scores = put(scores, (dealer + 1) % len(scores), layout.for_last)
    return float(race(layout, dealer, scores).chance(seat, by_side(layout, scores), {}))


def by_side(layout: Layout, scores: tuple[int, ...]) -> Array:
    return np.array(scores[: len(set(layout.sides))])


def _by_case(values: Array | float, axes: int) -> Array:
    return np.asarray(values, np.float32)[(..., *[None] * axes)]
