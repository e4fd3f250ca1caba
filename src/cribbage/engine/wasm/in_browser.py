"""WebAssembly under the browser that is running Pyodide."""

import js
from pyodide.ffi import to_js

_PAGE = 2**16


class Browser:
    """A `machine.Instance`."""

    def __init__(self, module: bytes) -> None:
        compiled = js.WebAssembly.Module.new(to_js(module))
        self._exports = js.WebAssembly.Instance.new(compiled).exports

    def reserve(self, size: int) -> int:
        start: int = _PAGE * self._exports.memory.grow(size // _PAGE + 1)
        return start

    def write(self, address: int, image: memoryview) -> None:
        js.Uint8Array.new(self._exports.memory.buffer, address, len(image)).assign(image)

    def read(self, address: int, size: int) -> bytearray:
        image = bytearray(size)
        js.Uint8Array.new(self._exports.memory.buffer, address, size).assign_to(image)
        return image

    def call(self, name: str, *addresses: int) -> None:
        getattr(self._exports, name)(*addresses)
