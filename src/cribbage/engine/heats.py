"""Sampling in heats: every option gets a little, and the better ones go on to more."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from cribbage.engine.layout import Array


class Heat(NamedTuple):
    samples: int
    places: int  # The most options that go on from it,
    within: float = 1  # and how far behind the best they may be.


def run_heats(
    heats: Sequence[Heat],
    options: int,
    sample: Callable[[Array, int], Array],
    merit: Callable[[Array], Array],
) -> Array:
    """Mean figures by option. `sample` gives them for some options, over so many new samples."""
    running, so_far = np.arange(options), 0
    for heat in heats:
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
