"""Sampling in heats: every option gets a little, and those that may yet be best go on to more."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from cribbage.engine.structs import Array


class Care(NamedTuple):
    clear: float  # A lead of so many standard errors is clear.
    slack: float  # What is not worth more samples, as a share of p(1 - p), for a chance of p.
    sure: float  # The standard error that will do for the leader's own chance.
    trifle: float = 0.0  # A chance that is not worth more samples, whatever p is.


TO_CHOOSE = Care(clear=1.5, slack=0.01, sure=inf)
TO_STATE = Care(clear=2.5, slack=0.004, sure=0.0075)  # For figures that somebody is to read.


class Sample(NamedTuple):
    """Means over the same samples, for each option that is still running."""

    figures: Array
    products: Array  # By [option, option]: of their two merits.


def run_heats(
    heats: Sequence[int],
    options: int,
    sample: Callable[[Array, int], Sample],
    merit: Array,
    care: Care,
) -> Array:
    """Mean figures by option, from heats of so many samples.

    An option's merit is the sum of its figures times `merit`, and is on the scale of a chance.
    """
    running, so_far = np.arange(options), heats[0]
    figures, products = sample(running, so_far)
    for samples in heats[1:]:
        merits = figures[running].reshape(len(running), -1) @ merit.ravel()
        going = _in_the_running(merits, products, so_far, care)
        if going.sum() == 1 and _is_sure(merits[going], products[going, going], so_far, care):
            break
        running, products, so_far = running[going], products[going][:, going], so_far + samples
        found = sample(running, samples)
        products += (found.products - products) * samples / so_far
        change = (found.figures - figures[running]) * samples / so_far
        own = figures[running] + change
        figures += change.mean(axis=0)  # Those already out keep their distance from the field.
        figures[running] = own
    return figures


def _in_the_running(merits: Array, products: Array, samples: int, care: Care) -> Array:
    best, squares = merits.argmax(), products.diagonal()
    behind, doubt = merits[best] - merits, abs(merits[best] * (1 - merits[best]))
    variances = (squares + squares[best] - 2 * products[best] - behind**2).clip(0)
    variances += (2 * doubt) ** 2 / samples  # For a swing that is yet to be seen.
    slack = care.slack * doubt + care.trifle
    going: Array = behind + slack < care.clear * np.sqrt(variances / samples)
    going[best] = True
    return going


def _is_sure(merit: Array, square: Array, samples: int, care: Care) -> bool:
    variance = (square - merit**2).item() + 1 / samples  # Here too, one swing is allowed for.
    return bool(variance / samples < care.sure**2)


def shift(chances: Array, by: Array | float) -> None:
    """Move the mean of each row. What is certain stays so."""
    doubt = chances * (1 - chances)
    chances += doubt * (by / (doubt.mean(axis=1, keepdims=True) + 1e-12)).clip(-1, 1)
