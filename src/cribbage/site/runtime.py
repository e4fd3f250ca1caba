"""Python for the browser: Pyodide and a few wheels, fetched once with npm and pip."""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

import platformdirs

from cribbage.errors import CribbageError

_PYTHON, _PLATFORM = "314", "pyemscripten_2026_0_wasm32"
_COMPILER = Path(__file__).with_name("compile.mjs")


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str

    @property
    def path(self) -> Path:
        ending = ".tgz" if self == PYODIDE else f"-cp{_PYTHON}-cp{_PYTHON}-{_PLATFORM}.whl"
        return _folder() / f"{self.name}-{self.version}{ending}"

    def fits(self, path: Path) -> bool:
        return path.is_file() and sha256(path.read_bytes()).hexdigest() == self.sha256


PYODIDE = Pin(
    "pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
WHEELS = (
    Pin("numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
    Pin("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    Pin(
        "charset_normalizer",
        "3.5.3",
        "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
    ),
)
PINS = (PYODIDE, *WHEELS)


def is_ready() -> bool:
    return _bytecode_path().is_file() and all(pin.fits(pin.path) for pin in PINS)


def fetch(announce: Callable[[str], object]) -> None:
    """Whatever is not here yet. A file takes its place only once its hash is right."""
    _folder().mkdir(parents=True, exist_ok=True)
    for pin in (each for each in PINS if not each.fits(each.path)):
        announce(f"Fetching {pin.name} {pin.version}")
        with tempfile.TemporaryDirectory(dir=_folder()) as folder:
            _run(_command(pin), folder, f"{pin.name} {pin.version} could not be fetched")
            if not pin.fits(fetched := Path(folder, pin.path.name)):
                raise CribbageError(f"what came as {pin.path.name} does not have its pinned hash")
            fetched.replace(pin.path)
    if not _bytecode_path().is_file():
        announce("Compiling them, so that browsers need not")
        _compile()


def pyodide_files() -> dict[str, bytes]:
    with tarfile.open(PYODIDE.path) as package:
        opened = ((Path(each.name).name, package.extractfile(each)) for each in package)
        return {name: file.read() for name, file in opened if file}


def unpacked(archive: bytes) -> dict[str, bytes]:
    """Its files, with bytecode in place of each module that the game imports."""
    with ZipFile(BytesIO(archive)) as given, ZipFile(_bytecode_path()) as bytecode:
        compiled = set(bytecode.namelist())
        return dict(
            (f"{name}c", bytecode.read(name)) if name in compiled else (name, given.read(name))
            for name in given.namelist()
        )


def _folder() -> Path:
    if named := os.environ.get("CRIBBAGE_RUNTIME"):
        return Path(named).resolve()
    return platformdirs.user_cache_path("fifteen-two", appauthor=False) / "runtime"


def _bytecode_path() -> Path:
    made_from = sha256(repr(PINS).encode() + _COMPILER.read_bytes()).hexdigest()[:12]
    return _folder() / f"compiled-{made_from}.zip"


def _compile() -> None:
    with tempfile.TemporaryDirectory(dir=_folder()) as folder:
        for name, content in pyodide_files().items():
            Path(folder, name).write_bytes(content)
        for path in (_COMPILER, *(pin.path for pin in WHEELS)):
            shutil.copy(path, folder)
        _run([_from_node("node"), _COMPILER.name], folder, "Pyodide did not run under this Node.js")
        Path(folder, "compiled.zip").replace(_bytecode_path())


def _run(command: list[str], folder: str, failure: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise CribbageError(f"{failure}:\n{done.stderr.strip()[-600:]}")


def _from_node(program: str) -> str:
    if not (path := shutil.which(program)):
        raise CribbageError(f"this needs {program}, which comes with Node.js: install that")
    return path


def _command(pin: Pin) -> list[str]:
    """It writes only in the folder where it runs, since a service's user has no home."""
    if pin == PYODIDE:
        only = ["--ignore-scripts", "--cache", "npm-cache"]
        return [_from_node("npm"), "pack", *only, f"{pin.name}@{pin.version}"]
    only = ["--no-cache-dir", "--no-deps", "--only-binary=:all:", "--platform", _PLATFORM]
    return [*_pip(), "download", *only, "--python-version", _PYTHON, f"{pin.name}=={pin.version}"]


def _pip() -> list[str]:
    """An environment that uv made has no pip of its own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip]
    if uv := shutil.which("uv"):
        return [uv, "--no-cache", "tool", "run", "pip"]
    raise CribbageError("the wheels are fetched with pip: install pip or uv")
