"""The race round the board: a side's chance of getting out first.

A game is a row of stages, at each of which one side scores: a seat's pegging, its hand, or the
crib. Each is taken as a bell curve, so the chance that a side is out by any stage is one too.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from cribbage.engine.layout import Array
from cribbage.rules.terms import Part, Seat
from cribbage.rules.variant import Layout


class _Pace(NamedTuple):
    """Mean points in a deal, as `benchmarks/more_seats.py pace` measures them."""

    pegging: tuple[float, ...]  # From the dealer's left round to the dealer, who has heels too.
    hand: float
    crib: float


# By the number of seats.
PACES = {
    2: _Pace((0.9, 1.2), 3.9, 4.9),
    3: _Pace((2.7, 2.8, 3.3), 6.8, 4.5),
    4: _Pace((2.8, 2.9, 3.0, 3.3), 6.8, 4.7),
}
_VARIANCE = {Part.PLAY: 1.8, Part.HAND: 2.2, Part.CRIB: 2.6}  # For each point of the mean.
_DEALS = 18  # No game lasts longer.
_SURE = 1e-3  # The variance of points that are known.


class Race(NamedTuple):
    """From the start of a deal. Means and variances may have axes before that of the stages."""

    layout: Layout
    stages: dict[tuple[Seat, Part], int]  # Where each of this deal's is.
    owned: Array  # Whether a side scores, by stage and side.
    means: Array
    variances: Array

    def knowing(self, seat: Seat, part: Part, points: Array | float) -> "Race":
        """With one stage of this deal certain."""
        return self._with(seat, part, points, _SURE)

    def expecting(self, seat: Seat, part: Part, mean: Array | float) -> "Race":
        """With another mean for one stage of this deal."""
        return self._with(seat, part, mean, np.add(np.multiply(mean, _VARIANCE[part]), _SURE))

    def usual(self, seat: Seat, part: Part) -> float:
        return float(self.means.flat[self.stages[seat, part]])

    def chance(self, seat: Seat, scores: Array | tuple[int, ...]) -> Array:
        """That a seat's side wins. The last axis of `scores` is the seats."""
        needs = self.layout.track - 0.5 - np.asarray(scores)
        shape = np.broadcast_shapes(needs.shape[:-1], self.means.shape[:-1])
        stays = np.ones((*shape, len(self.owned)))  # That a stage leaves the game going.
        for side, its in enumerate(self.owned.T):
            short = needs[..., side, None] - self.means[..., its].cumsum(-1)
            spread = np.sqrt(self.variances[..., its].cumsum(-1))
            not_out = np.minimum.accumulate(_bell(short / spread), axis=-1)
            not_out[..., 1:] /= not_out[..., :-1].copy()
            stays[..., its] = not_out
        ends = -np.diff(stays.cumprod(-1), prepend=1)
        wins: Array = ends[..., self.owned[:, self.layout.sides[seat]]].sum(-1) / ends.sum(-1)
        return wins

    def _with(self, seat: Seat, part: Part, mean: Array | float, variance: Array | float) -> "Race":
        here = np.arange(len(self.owned)) == self.stages[seat, part]
        return self._replace(
            means=np.where(here, np.expand_dims(mean, -1), self.means),
            variances=np.where(here, np.expand_dims(variance, -1), self.variances),
        )


def race(layout: Layout, dealer: Seat, scores: tuple[int, ...]) -> Race:
    """With as many deals as the leader could need."""
    return _race(layout, dealer, 3 + _DEALS * (layout.track - max(scores)) // layout.track)


@cache
def _race(layout: Layout, dealer: Seat, deals: int) -> Race:
    seats, stages = len(layout.seats), list[tuple[Seat, Part, float]]()
    pace = PACES[seats]
    for deal in range(deals):
        order = [(dealer + deal + place + 1) % seats for place in range(seats)]
        stages += [(seat, Part.PLAY, mean) for seat, mean in zip(order, pace.pegging, strict=True)]
        stages += [(seat, Part.HAND, pace.hand) for seat in order]
        stages += [(order[-1], Part.CRIB, pace.crib)]
    return Race(
        layout,
        {(seat, part): at for at, (seat, part, _) in enumerate(stages[: 2 * seats + 1])},
        np.equal.outer([layout.sides[seat] for seat, _, _ in stages], np.unique(layout.sides)),
        np.array([mean for _, _, mean in stages]),
        np.array([mean * _VARIANCE[part] for _, part, mean in stages]),
    )


def _bell(deviations: Array) -> Array:
    """The share of a bell curve below so many standard deviations, nearly. It is never quite 0."""
    share: Array = 1 / (1 + np.exp(-1.7 * deviations.clip(-20, 20)))
    return share
