"""WebAssembly under the browser that is running Pyodide."""

from typing import Any

import js
from pyodide.ffi import to_js

_PAGE = 2**16


class Browser:
    """A `machine.Runtime`."""

    def __init__(self, size: int) -> None:
        self._memory = js.WebAssembly.Memory.new(_object(initial=size // _PAGE + 1))
        self._kernels = js.Object.new()

    def load(self, module: bytes) -> None:
        compiled = js.WebAssembly.Module.new(to_js(module))
        instance = js.WebAssembly.Instance.new(compiled, _object(env=_object(memory=self._memory)))
        js.Object.assign(self._kernels, instance.exports)

    def write(self, address: int, image: memoryview) -> None:
        js.Uint8Array.new(self._memory.buffer, address, len(image)).assign(image)

    def read(self, address: int, size: int) -> bytearray:
        image = bytearray(size)
        js.Uint8Array.new(self._memory.buffer, address, size).assign_to(image)
        return image

    def call(self, name: str, *addresses: int) -> None:
        getattr(self._kernels, name)(*addresses)


def _object(**properties: Any) -> Any:
    return to_js(properties, dict_converter=js.Object.fromEntries)
