"""32 single-precision numbers as one value, which is added and multiplied in vector registers.

Left to itself, the compiler cannot tell that two rows of one record do not overlap, and so works
through them one number at a time.

`Steps` are 32 whole numbers of 16 bits, for weights that are only added. They take half the room
and half the time, and their sums are exact.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import numba.extending
from llvmlite import ir

from cribbage.engine.structs import Array

WIDTH = 32


class Lanes(Protocol):
    def __add__(self, other: "Lanes", /) -> "Lanes": ...
    def __sub__(self, other: "Lanes", /) -> "Lanes": ...
    def __mul__(self, other: "Lanes", /) -> "Lanes": ...


class Steps(Protocol):
    def __add__(self, other: "Steps", /) -> "Steps": ...


_NUMBA: Any = numba
_VECTOR, _SHORTS = ir.VectorType(ir.FloatType(), WIDTH), ir.VectorType(ir.IntType(16), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)


def _numba_type(name: str, vector: Any) -> Any:
    made = type(name, (_NUMBA.types.Type,), {})
    _NUMBA.extending.register_model(made)(
        lambda manager, kind: _NUMBA.extending.models.PrimitiveModel(manager, kind, vector)
    )
    return made(name)


_TYPE, _STEPS = _numba_type("Lanes", _VECTOR), _numba_type("Steps", _SHORTS)


def _instruction(result: Any, takes: Any, emit: Callable[..., Any]) -> Any:
    """A function for kernels. It takes the types given, with None for an array."""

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


def _address(builder: Any, row: Any, start: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(row, [start]), vector.as_pointer())


def _load(vector: Any, builder: Any, row: Any, start: Any) -> Any:
    return builder.load(_address(builder, row, start, vector), align=2)


def _store(builder: Any, row: Any, start: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, row, start, lanes.type), align=2)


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


def _as_lanes(builder: Any, steps: Any) -> Any:
    """By way of the top halves of 32 bits. LLVM would convert 16-bit numbers one at a time."""
    whole = ir.VectorType(ir.IntType(32), WIDTH)
    raised = builder.shl(builder.sext(steps, whole), ir.Constant(whole, [16] * WIDTH))
    return builder.fmul(builder.sitofp(raised, _VECTOR), ir.Constant(_VECTOR, [2.0**-16] * WIDTH))


def _rounded(builder: Any, lanes: Any) -> Any:
    kind, name = ir.FunctionType(_VECTOR, [_VECTOR]), f"llvm.rint.v{WIDTH}f32"
    rint = _NUMBA.core.cgutils.get_or_insert_function(builder.module, kind, name)
    return builder.fptosi(builder.call(rint, [lanes]), _SHORTS)


_INDEX, _SINGLE, _NONE = _NUMBA.types.int64, _NUMBA.types.float32, _NUMBA.types.none

# A row is contiguous, and has WIDTH numbers from the start given.
load: Callable[[Array, int], Lanes] = _instruction(_TYPE, (None, _INDEX), partial(_load, _VECTOR))
store: Callable[[Array, int, Lanes], None] = _instruction(_NONE, (None, _INDEX, _TYPE), _store)
spread: Callable[[float], Lanes] = _instruction(_TYPE, (_SINGLE,), _spread)
total: Callable[[Lanes], float] = _instruction(_SINGLE, (_TYPE,), _total)
# The second where the first is above 0, and elsewhere 0.
where_positive: Callable[[Lanes, Lanes], Lanes] = _instruction(_TYPE, (_TYPE,) * 2, _where_positive)

load_steps: Callable[[Array, int], Steps] = _instruction(
    _STEPS, (None, _INDEX), partial(_load, _SHORTS)
)
store_steps: Callable[[Array, int, Steps], None] = _instruction(
    _NONE, (None, _INDEX, _STEPS), _store
)
as_lanes: Callable[[Steps], Lanes] = _instruction(_TYPE, (_STEPS,), _as_lanes)
rounded: Callable[[Lanes], Steps] = _instruction(_STEPS, (_TYPE,), _rounded)


def _define(operation: Any, kind: Any, emit: Callable[..., Any]) -> None:
    instruction = _instruction(kind, (kind, kind), emit)

    def choose(one: Any, other: Any) -> Any:
        return (lambda one, other: instruction(one, other)) if one == other == kind else None

    _NUMBA.extending.overload(operation, strict=False, jit_options={"forceinline": True})(choose)


_define(operator.add, _TYPE, ir.IRBuilder.fadd)
_define(operator.sub, _TYPE, ir.IRBuilder.fsub)
_define(operator.mul, _TYPE, ir.IRBuilder.fmul)
_define(operator.add, _STEPS, ir.IRBuilder.add)
