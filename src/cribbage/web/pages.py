"""The page's files. Their address holds a hash of them all, so a cached copy is never stale."""

import gzip
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cribbage.web.api import accepts_gzip

STATIC = Path(__file__).parents[1] / "page"
PAGES = {
    "/": "index.html",
    "/solitaire": "index.html",
    "/game/{id}": "index.html",
    "/join/{token}": "index.html",
    "/devices": "index.html",
    "/analyser": "study/analyser.html",
    "/favicon.ico": "art/icon.svg",
}

# The system's own table is not used: Windows often has the wrong type for JavaScript.
_TEXT_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_PACKED_TYPES = {".png": "image/png", ".webp": "image/webp", ".woff2": "font/woff2"}

_FOREVER = "public, max-age=31536000, immutable"
_ASK_FIRST = "no-cache"


@dataclass(frozen=True)
class _File:
    suffix: str
    content: bytes

    @property
    def media_type(self) -> str:
        return _TEXT_TYPES.get(self.suffix) or _PACKED_TYPES.get(self.suffix, "text/plain")

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Pages:
    """Read once, so that an upgrade on disk never mixes with the code that is running."""

    def __init__(self, folder: Path = STATIC) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        contents = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        digest = sha256()
        for name, content in contents.items():
            digest.update(name.encode() + sha256(content).digest())
        self.version = digest.hexdigest()[:12]
        self._files = {name: self._prepare(name, content) for name, content in contents.items()}

    def _prepare(self, name: str, content: bytes) -> _File:
        suffix = Path(name).suffix
        if suffix in (".html", ".webmanifest"):
            content = content.replace(b"/static/", f"/static/{self.version}/".encode())
        return _File(suffix, content)

    @property
    def routes(self) -> list[Route]:
        pages = [Route(path, self._page(name)) for path, name in PAGES.items()]
        return [*pages, Route("/static/{path:path}", self._static)]

    def _page(self, name: str) -> Callable[[Request], Awaitable[Response]]:
        async def page(request: Request) -> Response:
            return self._send(request, name, _ASK_FIRST)

        return page

    async def _static(self, request: Request) -> Response:
        path: str = request.path_params["path"]
        # A page left open through an upgrade still gets its files, but not to keep.
        current = path.startswith(f"{self.version}/")
        name = re.sub(r"^[0-9a-f]{12}/", "", path)
        return self._send(request, name, _FOREVER if current else _ASK_FIRST)

    def _send(self, request: Request, name: str, caching: str) -> Response:
        if (file := self._files.get(name)) is None:
            raise HTTPException(404)
        tag = f'W/"{self.version}"'
        headers = {"Cache-Control": caching, "ETag": tag, "Vary": "Accept-Encoding"}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if file.suffix not in _PACKED_TYPES and accepts_gzip(request):
            headers["Content-Encoding"] = "gzip"
            return Response(file.gzipped, headers=headers, media_type=file.media_type)
        return Response(file.content, headers=headers, media_type=file.media_type)
