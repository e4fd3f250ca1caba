"""The kernels, as WebAssembly modules with the tables in their memory.

Nothing is compiled by numba and nothing is cached, so a first launch is as quick as any other.
"""

import sys
from functools import cache
from itertools import accumulate
from threading import Lock, RLock
from typing import Any, Protocol

import numpy as np

from cribbage.engine import tables
from cribbage.engine.structs import Array, Struct, as_bytes, offset
from cribbage.engine.tables import Tables
from cribbage.engine.wasm import modules, questions
from cribbage.engine.wasm.modules import KERNELS, MODULE_OF, MODULES
from cribbage.engine.wasm.more_seats import Form
from cribbage.engine.wasm.workspace import Belief, Holding, Search, Workspace

# Most of the tables are for the play, and a command that ranks one discard need not unpack them.
_NO_USE_FOR = {
    "discards": ("piles", "policy", "understudy.features", "more_seats", "richness", "outlook")
}
_ALIGNMENT = 64


class Runtime(Protocol):
    """All that is asked of whatever runs WebAssembly. It has one memory."""

    def load(self, module: bytes) -> None:
        """Make a module's kernels ready to call. It imports nothing but the memory."""

    def write(self, address: int, image: memoryview) -> None: ...

    def read(self, address: int, size: int) -> bytearray: ...

    def call(self, name: str, *addresses: int) -> None: ...


def _runtime(size: int) -> Runtime:
    """With so many bytes of memory. This is the one place that knows which runtime there is."""
    if sys.platform == "emscripten":
        from cribbage.engine.wasm.in_browser import Browser

        return Browser(size)
    from cribbage.engine.wasm.on_wasmtime import Wasmtime

    return Wasmtime(size)


class Machine:
    """With the shipped tables, unless given others. It has one workspace, so threads take turns."""

    def __init__(self, learned: Tables | None = None) -> None:
        largest = max(struct.dtype.itemsize for pair in KERNELS.values() for struct in pair)
        sizes = (_ALIGNMENT, Tables.dtype.itemsize, largest, Workspace.dtype.itemsize, largest)
        places = accumulate([size + -size % _ALIGNMENT for size in sizes], initial=modules.END)
        self._spare, self._tables, self._question, self._workspace, self._answer, end = places
        self._runtime, self._lock = _runtime(end), RLock()
        self._form: Form | None = None
        self._loaded = set[str]()
        self._lacking = set[str]() if learned is not None else set(tables.NAMES)
        if learned is not None:
            self._runtime.write(self._tables, as_bytes(learned))

    def warm_up(self) -> None:
        with self._lock:
            for module in MODULES.keys() - self._loaded:
                self._load(module)

    def _load(self, module: str) -> None:
        """With the tables that it reads."""
        names = {name for name in self._lacking if not name.startswith(_NO_USE_FOR.get(module, ()))}
        for at, chunk in tables.chunks(only=names) if names else ():
            self._runtime.write(self._tables + at, chunk)
        self._lacking -= names
        self._runtime.load(modules.file_of(module).read_bytes())
        self._loaded.add(module)

    def ask(self, kernel: str, question: Struct, form: Form | None = None) -> Any:
        """A `form` is taken never to change, so it is written only when it is another."""
        _, answer = KERNELS[kernel]
        records = self._tables, self._question, self._workspace, self._answer
        with self._lock:
            if MODULE_OF[kernel] not in self._loaded:
                self._load(MODULE_OF[kernel])
            if form is not None and form is not self._form:
                self._runtime.write(self._workspace + offset(Workspace, "form"), as_bytes(form))
                self._form = form
            self._runtime.write(self._question, as_bytes(question))
            # numba's functions begin with a place for a result and one for an exception.
            self._runtime.call(kernel, self._spare, self._spare, *records)
            return answer.from_bytes(self._runtime.read(self._answer, answer.dtype.itemsize))

    def belief(self, question: questions.PlayQuestion) -> Array:
        """The holdings that a play's search starts from: still there, if it was the last asked."""
        at = self._workspace + offset(Workspace, "search") + offset(Search, "belief")
        with self._lock:
            asked = as_bytes(question)
            if self._runtime.read(self._question, len(asked)) != asked:
                question.grain = 1.0  # The search itself is not wanted, so it follows one line.
                self.ask("weigh_plays", question)
            length = int.from_bytes(self._runtime.read(at, 8), "little")
            size = length * Holding.dtype.itemsize
            held = self._runtime.read(at + offset(Belief, "holdings"), size)
        return np.frombuffer(held, Holding.dtype)

    def workspace(self) -> Workspace:
        """A copy of what the last kernel left behind."""
        with self._lock:
            size = Workspace.dtype.itemsize
            return Workspace.from_bytes(self._runtime.read(self._workspace, size))


_starting = Lock()


def shipped() -> Machine:
    with _starting:
        return _shipped()


@cache
def _shipped() -> Machine:
    return Machine()
