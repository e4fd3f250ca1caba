"""The race round the board: a side's chance of getting home first.

The rest of a game is a row of stages: heels, each card of the play, each hand and the crib. Each
side is taken to go at its own pace, as measured in deals between understudies.
"""

from collections.abc import Sequence

import numpy as np

from cribbage.engine.structs import Array
from cribbage.engine.tables import HOLES
from cribbage.engine.wasm.more_seats import MOST_MADE, STAGES, Form
from cribbage.rules.terms import Seat

_TRACE = 1e-9  # Numbers too near 0 are slow to work with.


def short_of_home(paces: Sequence[Array]) -> Array:
    """By [first dealer, need]: the chance that a side is still short of home, before each stage.

    `paces` is by [dealer, stage, points]: the chance that it has made so many in a deal by then.
    """
    seats, needs = len(paces), np.arange(HOLES + 1)
    made = np.pad(paces, ((0, 0), (0, 0), (0, HOLES + 1 - MOST_MADE)))
    this_deal = (made.cumsum(axis=-1) - made).transpose(0, 2, 1)
    # By [dealer, need, need after the deal]. Those that get home are left out.
    whole_deal = np.tril(made[:, -1, needs[:, None] - needs]) * (needs > 0)
    # Further off, who pegs first is too fine a point, so the play is one stage.
    later, stages = (
        this_deal[..., -seats - 2 :],
        [np.tile(needs[:, None] > 0, (seats, 1, 1)), this_deal],
    )
    while sum(each.shape[-1] for each in stages) < STAGES:
        later = whole_deal @ np.roll(later, -1, axis=0)
        stages.append(later)
    short = np.concatenate(stages, axis=-1)[..., :STAGES]
    return np.pad(short * (short > _TRACE), ((0, 0), (0, 0), (0, 1)))


def chance_before_deal(form: Form, needs: Sequence[int], side: int, dealer: Seat) -> float:
    """Of sides that get home at one stage, each is as likely to be first, by Simpson's rule."""
    short = form.short[dealer, range(form.sides), needs].astype(float)
    before, after = (np.delete(each, side, axis=0) for each in (short[:, :-1], short[:, 1:]))
    all_short = before.prod(axis=0) + 4 * ((before + after) / 2).prod(axis=0) + after.prod(axis=0)
    return float(-np.diff(short[side]) @ all_short / 6)
