"""The page's files. Their address holds a hash of them all, so a cached copy is never stale."""

import gzip
import re
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from rjsmin import jsmin

PACKAGE = Path(__file__).parents[1]
STATIC = PACKAGE / "page"
PAGES = {
    "/": "index.html",
    "/home": "index.html",
    "/solitaire": "index.html",
    "/game/{id}": "index.html",
    "/analyser": "study/analyser.html",
    "/pegboard": "pegboard/pegboard.html",
    "/club": "club/club.html",
}
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; media-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)

# The system's own table is not used: Windows often has the wrong type for JavaScript.
_LOOSE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_PACKED_TYPES = {
    ".png": "image/png",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}
# rjsmin supports no template literal inside another. With a brace in between, there could be one.
_NESTED_TEMPLATE = re.compile(rb"\$\{[^}]*[`{]")


@dataclass(frozen=True)
class File:
    name: str
    content: bytes

    @property
    def media_type(self) -> str:
        return (_LOOSE_TYPES | _PACKED_TYPES).get(Path(self.name).suffix, "text/plain")

    @property
    def size_as_sent(self) -> int:
        """Roughly, since a host compresses it as it likes."""
        packed = Path(self.name).suffix in _PACKED_TYPES
        return len(self.content if packed else gzip.compress(self.content, compresslevel=6))


def read_folder(folder: Path) -> dict[str, bytes]:
    paths = (path for path in sorted(folder.rglob("*")) if "__pycache__" not in path.parts)
    return {
        each.relative_to(folder).as_posix(): each.read_bytes() for each in paths if each.is_file()
    }


def fingerprint(contents: Mapping[str, bytes]) -> str:
    digest = sha256()
    for name, content in contents.items():
        digest.update(name.encode() + sha256(content).digest())
    return digest.hexdigest()[:12]


def minified(name: str, content: bytes) -> bytes:
    """Our own scripts. A library is left as it came, with its notice.

    So are styles: inside @container, rcssmin would make `a :is(b)` into `a:is(b)`.
    """
    ours = name.endswith(".js") and not name.startswith("vendor/")
    return bytes(jsmin(content)) if ours and not _NESTED_TEMPLATE.search(content) else content
