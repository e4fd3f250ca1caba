"""Sampling in heats: every option gets a little, and the better ones go on to more."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from cribbage.engine.structs import Array


class Heat(NamedTuple):
    samples: int
    places: int  # The most options that go on from it,
    within: float = 1  # and how far behind the best they may be.


def run_heats(
    heats: Sequence[Heat],
    options: int,
    sample: Callable[[Array, int], Array],
    merit: Callable[[Array], Array],
    *,
    to_the_end: bool = True,
) -> Array:
    """Mean figures by option. `sample` gives them for some options, over so many new samples.

    Unless `to_the_end`, it stops once one option is left, as more would not change the order.
    """
    running, so_far = np.arange(options), 0
    for heat in heats:
        if len(running) == 1 and so_far and not to_the_end:
            break
        found = sample(running, heat.samples)
        if so_far == 0:
            figures = found.copy()
        else:
            change = (found - figures[running]) * heat.samples / (so_far + heat.samples)
            own = figures[running] + change
            figures += change.mean(axis=0)  # Those already out keep their distance from the field.
            figures[running] = own
        merits = merit(figures[running])
        best = np.argsort(-merits, kind="stable")[: heat.places]
        running, so_far = (
            running[best[merits[best] >= merits.max() - heat.within]],
            so_far + heat.samples,
        )
    return figures
