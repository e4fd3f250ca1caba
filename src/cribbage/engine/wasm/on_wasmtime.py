"""WebAssembly under wasmtime."""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import wasmtime

_PAGE = 2**16


class _KeptAtExit:
    """Freeing these as Python exits fails noisily, and another thread may still be using them."""

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if not exiting():
            self.close()  # type: ignore[attr-defined]


class _Engine(_KeptAtExit, wasmtime.Engine): ...


class _Store(_KeptAtExit, wasmtime.Store): ...


class Wasmtime:
    """A `machine.Instance`."""

    def __init__(self, module: bytes) -> None:
        config = wasmtime.Config()
        config.parallel_compilation = False  # Its threads would not survive a fork.
        self._store = _Store(_Engine(config))
        instance = wasmtime.Instance(self._store, wasmtime.Module(self._store.engine, module), [])
        self._exports: Any = instance.exports(self._store)
        self._bytes, self._bound = memoryview(b""), cache(self._bind)

    def reserve(self, size: int) -> int:
        memory = self._exports["memory"]
        start: int = _PAGE * memory.grow(self._store, size // _PAGE + 1)
        self._bytes = memoryview(memory.get_buffer_ptr(self._store)).cast("B")
        return start

    def write(self, address: int, image: memoryview) -> None:
        self._bytes[address : address + len(image)] = image

    def read(self, address: int, size: int) -> bytearray:
        return bytearray(self._bytes[address : address + size])

    def call(self, name: str, *addresses: int) -> None:
        self._bound(name, addresses)(self._store)

    def _bind(self, name: str, addresses: tuple[int, ...]) -> Any:
        """A call with its arguments built in. To pass them takes longer than some kernels do."""
        caller = f"""(module
            (import "" "" (func $kernel (param {"i32 " * len(addresses)}) (result i32)))
            (func (export "call")
                (drop (call $kernel {" ".join(f"(i32.const {at})" for at in addresses)}))))"""
        module = wasmtime.Module(self._store.engine, caller)
        instance = wasmtime.Instance(self._store, module, [self._exports[name]])
        return instance.exports(self._store)["call"]
