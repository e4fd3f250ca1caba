"""How kernels are compiled, and where they are kept between launches."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

# Sums may be reordered so that loops vectorise.
_OPTIONS = {"nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}
_NUMBA: Any = numba

# Inside a kernel `int` keeps a narrow type narrow, and each type would be compiled for anew.
as_int = cast(Callable[[Any], int], np.int64)


def _cache_folder() -> str:
    """One folder for each version of the source, as numba misses a change in a callee's file."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    digest = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()
    return str(user_cache_path("fifteen-two") / "kernels" / digest[:16])


_CACHE_FOLDER = _cache_folder()


class _Cache(_NUMBA.core.caching.FunctionCache):  # type: ignore[misc]
    """A cache is only a saving, so one that is damaged or full is never an error."""

    def load_overload(self, *key: Any) -> Any:
        try:
            return super().load_overload(*key)
        except Exception:  # A file that is cut short can fail in any way.
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, *entry: Any) -> None:
        with suppress(Exception):
            super().save_overload(*entry)


def kernel(function: F) -> F:
    """A compiled function for Python to call. Only the first launch compiles it."""
    compiled = _NUMBA.njit(**_OPTIONS)(function)
    usual, _NUMBA.config.CACHE_DIR = _NUMBA.config.CACHE_DIR, _CACHE_FOLDER
    with suppress(RuntimeError):  # With nowhere to write, every launch compiles.
        compiled._cache = _Cache(function)
    _NUMBA.config.CACHE_DIR = usual
    return cast(F, compiled)


def compiled(function: F) -> F:
    """A compiled function that is not cached by itself: a kernel's helper, or a training step."""
    return cast(F, _NUMBA.njit(**_OPTIONS)(function))


def hot(function: F) -> F:
    """A helper that makes no array, and so can skip the cost of counting references."""
    return cast(F, _NUMBA.njit(_nrt=False, **_OPTIONS)(function))


def inlined(function: F) -> F:
    """A `hot` helper too small to be worth a call."""
    return cast(F, _NUMBA.njit(_nrt=False, forceinline=True, **_OPTIONS)(function))
