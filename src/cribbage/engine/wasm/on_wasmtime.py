"""WebAssembly under wasmtime."""

import sys
from collections.abc import Callable, Mapping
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
    """A `machine.Runtime`."""

    def __init__(self, size: int) -> None:
        config = wasmtime.Config()
        config.parallel_compilation = False  # Its threads would not survive a fork.
        self._store = _Store(_Engine(config))
        pages = wasmtime.Limits(size // _PAGE + 1, None)
        self._memory = wasmtime.Memory(self._store, wasmtime.MemoryType(pages))
        self._bytes = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
        self._kernels: dict[str, Any] = {}
        self._bound = cache(self._bind)

    def load(self, module: bytes) -> None:
        self._kernels.update(self._exports_of(module, self._memory))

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
        return self._exports_of(caller, self._kernels[name])["call"]

    def _exports_of(self, module: bytes | str, imported: Any) -> Mapping[str, Any]:
        compiled = wasmtime.Module(self._store.engine, module)
        return wasmtime.Instance(self._store, compiled, [imported]).exports(self._store)
