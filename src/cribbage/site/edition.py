"""One version of everything that a browser needs to play by itself."""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from cribbage.site import runtime
from cribbage.site.page import PACKAGE, STATIC, File, fingerprint, minified, read_folder

# Both sit at the root. A service worker can answer only for what is below it.
LISTING, SERVICE_WORKER = "offline.json", "service-worker.js"

_ON_THE_HOST = re.compile(r"(cli|page|push|site|store|web|engine/(kernels|training))/")
_NEVER_RUN = re.compile(r"/(tests|include|f2py)/|/$|\.(pyi|pxd|a|c|h|pyx)$")
_NEVER_ASKED_FOR = re.compile(r"LICENSE|\.(md|ts|txt)$")
# Many hosts know no type for .mjs, and a browser will not run a module without one.
_PYODIDE_FILES = {
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "pyodide-lock.json": "pyodide-lock.json",
}
_STANDARD_LIBRARY = "python_stdlib.zip"
_NOTICE = f"""\
These files are Pyodide {runtime.PYODIDE.version}, under the Mozilla Public License 2.0.
It holds Python, under the Python Software Foundation's licence. For the source and the licences,
see https://pyodide.org. The other libraries' licences are in libraries.zip, with their code.
"""


class Listed(msgspec.Struct):
    address: str
    sha256: str | None  # A host may add to a page, so HTML is not held to a hash.
    size: int
    compressed: int


class Listing(msgspec.Struct):
    """What `page/device/files.js` fetches and keeps. Addresses are from the site's root."""

    version: str
    pages: Mapping[str, str]  # The file for each pattern of paths.
    pyodide: str
    archives: list[str]
    files: list[Listed]


class Edition:
    """Read once, so that an upgrade on disk never mixes with the code that is running."""

    def __init__(self, folder: Path = STATIC) -> None:
        self.page = {name: minified(name, each) for name, each in read_folder(folder).items()}
        self.version = fingerprint(self.page | _code() | {"pins": repr(runtime.PINS).encode()})
        self.static = f"static/{self.version}/"

    @cached_property
    def runtime(self) -> dict[str, File]:
        """Each part has its own hash in its address, so an upgrade fetches only what changed."""
        code = {name: each for name, each in _code().items() if name.endswith(".py")}
        tables = {name: each for name, each in _code().items() if name not in code}
        archives = {"libraries.zip": _libraries(), "tables.zip": tables, "cribbage.zip": code}
        parts = [_pyodide(), *({name: _zipped(each)} for name, each in archives.items())]
        folders = {f"runtime/{fingerprint(part)}/": part for part in parts}
        return {
            folder + name: File(name, content)
            for folder, part in folders.items()
            for name, content in part.items()
        }

    def listing(self, files: Mapping[str, File], pages: Mapping[str, str]) -> File:
        """Of the page's `files`, by address, and of the runtime."""
        listed = [
            Listed(
                address,
                None if file.name.endswith(".html") else sha256(file.content).hexdigest(),
                len(file.content),
                file.size_as_sent,
            )
            for address, file in {**files, **self.runtime}.items()
            if not _NEVER_ASKED_FOR.search(file.name)
        ]
        pyodide = next(iter(self.runtime)).rpartition("/")[0] + "/"
        archives = [each for each in self.runtime if not each.startswith(pyodide)]
        listing = Listing(self.version, pages, pyodide, archives, listed)
        return File(LISTING, msgspec.json.encode(listing))


@cache
def _code() -> dict[str, bytes]:
    found = read_folder(PACKAGE).items()
    return {f"cribbage/{name}": each for name, each in found if not _ON_THE_HOST.match(name)}


def _pyodide() -> dict[str, bytes]:
    given = runtime.pyodide_files()
    files = {name: given[original] for name, original in _PYODIDE_FILES.items()}
    library = _zipped(runtime.unpacked(given[_STANDARD_LIBRARY]))
    return files | {_STANDARD_LIBRARY: library, "NOTICE.txt": _NOTICE.encode()}


def _libraries() -> dict[str, bytes]:
    wheels = [runtime.unpacked(pin.path.read_bytes()) for pin in runtime.WHEELS]
    files = (each for wheel in wheels for each in wheel.items())
    return {name: content for name, content in files if not _NEVER_RUN.search(name)}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files always have the same address."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return packed.getvalue()
