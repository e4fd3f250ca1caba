"""The page's files. Their address holds a hash of them all, so a cached copy is never stale."""

import gzip
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
STATIC = PACKAGE / "page"
PAGES = {
    "/": "index.html",
    "/solitaire": "index.html",
    "/game/{id}": "index.html",
    "/analyser": "study/analyser.html",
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
# Only at the start of a line, where neither a string nor a pattern can be mistaken for one.
_COMMENT_OR_INDENT = re.compile(rb"^ *(?:/\*.*?\*/|//[^\n]*)?", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class File:
    name: str
    content: bytes

    @property
    def media_type(self) -> str:
        return (_LOOSE_TYPES | _PACKED_TYPES).get(Path(self.name).suffix, "text/plain")

    @property
    def packed(self) -> bool:
        return Path(self.name).suffix in _PACKED_TYPES

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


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


def trimmed(name: str, content: bytes) -> bytes:
    """Without the comments and indents of our own code. Its lines keep their numbers."""
    if not name.endswith((".js", ".css")) or name.startswith("vendor/"):
        return content
    return _COMMENT_OR_INDENT.sub(lambda found: b"\n" * found[0].count(b"\n"), content)
