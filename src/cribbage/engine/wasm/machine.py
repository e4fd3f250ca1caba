"""The kernels, as a WebAssembly module with the tables in its memory.

Nothing is compiled by numba and nothing is cached, so a first launch is as quick as any other.
"""

import sys
from collections.abc import Callable
from functools import cache
from itertools import accumulate
from pathlib import Path
from threading import Lock, RLock
from typing import Any, Protocol

import numpy as np

from cribbage.engine import tables
from cribbage.engine.structs import Array, Struct, as_bytes, offset
from cribbage.engine.tables import Tables
from cribbage.engine.wasm import questions
from cribbage.engine.wasm.more_seats import Form, PaceAnswer, RaceAnswer, RaceQuestion
from cribbage.engine.wasm.workspace import Belief, Holding, Search, Workspace

MODULE_FILE = Path(__file__).with_name("kernels.wasm")

KERNELS: dict[str, tuple[type[Struct], type[Struct]]] = {
    "weigh_discards": (questions.DiscardQuestion, questions.DiscardAnswer),
    "play_out_discards": (questions.DiscardQuestion, questions.DiscardAnswer),
    "size_up_discards": (questions.DiscardQuestion, questions.LikingAnswer),
    "weigh_plays": (questions.PlayQuestion, questions.PlayAnswer),
    "weigh_solitaire": (questions.SolitaireQuestion, questions.SolitaireAnswer),
    "peg_both_hands": (questions.PeggingQuestion, questions.PeggingAnswer),
    "try_discards": (RaceQuestion, RaceAnswer),
    "try_plays": (RaceQuestion, RaceAnswer),
    "measure_pace": (RaceQuestion, PaceAnswer),
}
# Most of the tables are for the play, and a command that ranks one discard need not unpack them.
_NO_USE_FOR = {
    "weigh_discards": {x for x in tables.NAMES if x.startswith(("policy.", "understudy.features"))}
}
_ALIGNMENT = 64


class Instance(Protocol):
    """All that is asked of whatever runs WebAssembly. The module imports nothing."""

    def reserve(self, size: int) -> int:
        """Grow the memory by at least `size` bytes, and return where they start."""

    def write(self, address: int, image: memoryview) -> None: ...

    def read(self, address: int, size: int) -> bytearray: ...

    def call(self, name: str, *addresses: int) -> None: ...


def instantiate(module: bytes) -> Instance:
    """The one place that knows which runtime there is."""
    if sys.platform == "emscripten":
        from cribbage.engine.wasm.in_browser import Browser

        return Browser(module)
    from cribbage.engine.wasm.on_wasmtime import Wasmtime

    return Wasmtime(module)


class Machine:
    """With the shipped tables, unless given others. It has one workspace, so threads take turns."""

    def __init__(
        self, learned: Tables | None = None, start: Callable[[bytes], Instance] = instantiate
    ) -> None:
        self._instance, self._lock = start(MODULE_FILE.read_bytes()), RLock()
        self._form: Form | None = None
        largest = max(struct.dtype.itemsize for pair in KERNELS.values() for struct in pair)
        sizes = (_ALIGNMENT, Tables.dtype.itemsize, largest, Workspace.dtype.itemsize, largest)
        rounded = [size + -size % _ALIGNMENT for size in sizes]
        places = accumulate(rounded, initial=self._instance.reserve(sum(rounded)))
        self._spare, self._tables, self._question, self._workspace, self._answer, _ = places
        self._lacking = set[str]() if learned is not None else set(tables.NAMES)
        if learned is not None:
            self._instance.write(self._tables, as_bytes(learned))

    def _load(self, names: set[str]) -> None:
        for at, chunk in tables.chunks(only=names):
            self._instance.write(self._tables + at, chunk)
        self._lacking -= names

    def ask(self, kernel: str, question: Struct, form: Form | None = None) -> Any:
        """A `form` is taken never to change, so it is written only when it is another."""
        _, answer = KERNELS[kernel]
        records = self._tables, self._question, self._workspace, self._answer
        with self._lock:
            if self._lacking and (wanted := self._lacking - _NO_USE_FOR.get(kernel, set())):
                self._load(wanted)
            if form is not None and form is not self._form:
                self._instance.write(self._workspace + offset(Workspace, "form"), as_bytes(form))
                self._form = form
            self._instance.write(self._question, as_bytes(question))
            # numba's functions begin with a place for a result and one for an exception.
            self._instance.call(kernel, self._spare, self._spare, *records)
            return answer.from_bytes(self._instance.read(self._answer, answer.dtype.itemsize))

    def belief(self, question: questions.PlayQuestion) -> Array:
        """The holdings that a play's search starts from: still there, if it was the last asked."""
        at = self._workspace + offset(Workspace, "search") + offset(Search, "belief")
        with self._lock:
            asked = as_bytes(question)
            if self._instance.read(self._question, len(asked)) != asked:
                question.grain = 1.0  # The search itself is not wanted, so it follows one line.
                self.ask("weigh_plays", question)
            length = int.from_bytes(self._instance.read(at, 8), "little")
            size = length * Holding.dtype.itemsize
            held = self._instance.read(at + offset(Belief, "holdings"), size)
        return np.frombuffer(held, Holding.dtype)

    def workspace(self) -> Workspace:
        """A copy of what the last kernel left behind."""
        with self._lock:
            size = Workspace.dtype.itemsize
            return Workspace.from_bytes(self._instance.read(self._workspace, size))


_starting = Lock()


def shipped() -> Machine:
    with _starting:
        return _shipped()


@cache
def _shipped() -> Machine:
    return Machine()
