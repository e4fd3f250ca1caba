"""32 single-precision numbers as one value, which is added and multiplied in vector registers.

Left to itself, the compiler cannot tell that two rows of one record do not overlap, and so works
through them one number at a time.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol

import numba.extending
from llvmlite import ir

from cribbage.engine.structs import Array

WIDTH = 32


class Lanes(Protocol):
    def __add__(self, other: "Lanes", /) -> "Lanes": ...
    def __sub__(self, other: "Lanes", /) -> "Lanes": ...
    def __mul__(self, other: "Lanes", /) -> "Lanes": ...


_NUMBA: Any = numba
_TYPE = type("Lanes", (_NUMBA.types.Type,), {})("Lanes")
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_NUMBA.extending.register_model(type(_TYPE))(
    lambda manager, kind: _NUMBA.extending.models.PrimitiveModel(manager, kind, _VECTOR)
)


def _instruction(result: Any, takes: Any, emit: Callable[..., Any]) -> Any:
    """A function for kernels. It takes the types given, with None for an array of singles."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, *(
            context.make_array(kind)(context, builder, value).data if wanted is None else value
            for wanted, kind, value in zip(takes, signature.args, values, strict=True)
        ))  # fmt: skip

    def signed(*kinds: Any) -> Any:
        return result(*(want or kind for want, kind in zip(takes, kinds, strict=True))), lower

    by_arity = (
        lambda _, a: signed(a),
        lambda _, a, b: signed(a, b),
        lambda _, a, b, c: signed(a, b, c),
    )
    return _NUMBA.extending.intrinsic(by_arity[len(takes) - 1])


def _address(builder: Any, row: Any, start: Any) -> Any:
    return builder.bitcast(builder.gep(row, [start]), _VECTOR.as_pointer())


def _load(builder: Any, row: Any, start: Any) -> Any:
    return builder.load(_address(builder, row, start), align=4)


def _store(builder: Any, row: Any, start: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, row, start), align=4)


def _shuffle(builder: Any, lanes: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(places)), places)
    return builder.shuffle_vector(lanes, lanes, mask)


def _spread(builder: Any, number: Any) -> Any:
    return _shuffle(builder, builder.insert_element(_ZEROS, number, ir.IntType(32)(0)), [0] * WIDTH)


def _total(builder: Any, lanes: Any) -> Any:
    while (width := lanes.type.count) > 1:
        halves = range(width // 2), range(width // 2, width)
        lanes = builder.fadd(*(_shuffle(builder, lanes, list(half)) for half in halves))
    return builder.extract_element(lanes, ir.IntType(32)(0))


def _where_positive(builder: Any, test: Any, lanes: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", test, _ZEROS), lanes, _ZEROS)


_INDEX, _SINGLE, _NONE = _NUMBA.types.int64, _NUMBA.types.float32, _NUMBA.types.none

# A row is contiguous, and has WIDTH numbers from the start given.
load: Callable[[Array, int], Lanes] = _instruction(_TYPE, (None, _INDEX), _load)
store: Callable[[Array, int, Lanes], None] = _instruction(_NONE, (None, _INDEX, _TYPE), _store)
spread: Callable[[float], Lanes] = _instruction(_TYPE, (_SINGLE,), _spread)
total: Callable[[Lanes], float] = _instruction(_SINGLE, (_TYPE,), _total)
# The second where the first is above 0, and elsewhere 0.
where_positive: Callable[[Lanes, Lanes], Lanes] = _instruction(_TYPE, (_TYPE,) * 2, _where_positive)


def _define(operation: Any, emit: Callable[..., Any]) -> None:
    instruction = _instruction(_TYPE, (_TYPE, _TYPE), emit)

    def choose(one: Any, other: Any) -> Any:
        return (lambda one, other: instruction(one, other)) if one == other == _TYPE else None

    _NUMBA.extending.overload(operation, strict=False, jit_options={"forceinline": True})(choose)


_define(operator.add, ir.IRBuilder.fadd)
_define(operator.sub, ir.IRBuilder.fsub)
_define(operator.mul, ir.IRBuilder.fmul)
