"""Dice, for any record with a field `dice`. They are SplitMix64, the same wherever it runs."""

from typing import Protocol

from cribbage.engine.kernels.compiler import as_index, as_int, inlined

STEP, _MIX, _MIX_AGAIN = map(as_index, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))


class Thrower(Protocol):
    dice: int


@inlined
def random_bits(thrower: Thrower) -> int:
    """53 of them."""
    thrower.dice += STEP
    bits = (thrower.dice ^ thrower.dice >> as_index(30)) * _MIX
    bits = (bits ^ bits >> as_index(27)) * _MIX_AGAIN
    return as_int(bits >> as_index(11))


@inlined
def roll(thrower: Thrower) -> float:
    """A number from 0 up to 1."""
    return random_bits(thrower) * 2.0**-53
