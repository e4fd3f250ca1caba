"""How kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {
    "nogil": True,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz"},  # Sums may be reordered so that loops vectorise.
    "no_cfunc_wrapper": True,
}
_NUMBA: Any = numba

# Inside a kernel `int` keeps a narrow type narrow, and each type would be compiled for anew.
as_int = cast(Callable[[Any], int], np.int64)
as_float = cast(Callable[[Any], float], np.float64)
# Sums of these are done four or more at a time.
as_single = cast(Callable[[Any], float], np.float32)
# An index that cannot be negative needs no test, which lets its loop vectorise.
as_index = cast(Callable[[Any], int], np.uint64)


def kernel(function: F) -> F:
    """A compiled function that makes no array, and so needs nothing of numba's when it runs."""
    return cast(F, _NUMBA.njit(_nrt=False, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """A kernel too small to be worth a call."""
    return cast(F, _NUMBA.njit(_nrt=False, forceinline=True, **_OPTIONS)(function))


def compiled(function: F) -> F:
    """A step of training, which may make arrays."""
    return cast(F, _NUMBA.njit(**_OPTIONS)(function))
