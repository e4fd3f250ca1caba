"""Structs, as in C: records that Python and the kernels both read, each declared once as a class.

In a kernel such a record is one pointer, and a field is found at a fixed distance from it.
"""

from operator import itemgetter
from typing import Any, ClassVar, Self, cast

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Struct:
    """A subclass only describes a record. `blank` makes one, and it has no methods of its own."""

    dtype: ClassVar[np.dtype[Any]]
    _record: ClassVar[np.dtype[Any]]  # The same, with fields that Python reads as attributes.

    def __init_subclass__(cls) -> None:
        fields = [(name, kind) for name, kind in vars(cls).items() if isinstance(kind, np.dtype)]
        cls.dtype = np.dtype(fields, align=True)
        flat = type(cls.__name__, (np.void,), {name: _attribute(name) for name, _ in fields})
        nested = any(kind.base.names for _, kind in fields)
        cls._record = np.dtype((np.record if nested else flat, cls.dtype))

    @classmethod
    def blank(cls) -> Self:
        return cast(Self, np.zeros(1, cls._record)[0])

    @classmethod
    def from_bytes(cls, image: bytearray) -> Self:
        return cast(Self, np.frombuffer(image, cls._record)[0])


def _attribute(name: str) -> property:
    """Quicker than those of NumPy's own records, which allow for one record inside another."""
    return property(itemgetter(name), lambda record, value: record.__setitem__(name, value))


def field(kind: type[Any], *shape: int) -> Any:
    """One number or record of a kind, or with a shape, an array of them."""
    return np.dtype((kind.dtype if issubclass(kind, Struct) else kind, shape))


def as_bytes(record: Struct) -> memoryview:
    return np.frombuffer(cast(Any, record), np.uint8).data


def offset(struct: type[Struct], name: str) -> int:
    """How far into a record a field is."""
    return int(cast(Any, struct.dtype.fields)[name][1])
