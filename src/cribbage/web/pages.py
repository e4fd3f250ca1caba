"""Serving the page's files."""

import re
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cribbage.site import page
from cribbage.site.page import STATIC, File, fingerprint, read_folder, trimmed
from cribbage.web.api import accepts_gzip

PAGES = page.PAGES | {
    "/join/{token}": "index.html",
    "/devices": "index.html",
    "/favicon.ico": "art/icon.svg",
}

_FOREVER = "public, max-age=31536000, immutable"
_ASK_FIRST = "no-cache"


class Pages:
    """Read once, so that an upgrade on disk never mixes with the code that is running."""

    def __init__(self, folder: Path = STATIC) -> None:
        contents = read_folder(folder)
        self.version = fingerprint(contents)
        self._files = {name: self._prepare(name, content) for name, content in contents.items()}

    def _prepare(self, name: str, content: bytes) -> File:
        if name.endswith((".html", ".webmanifest")):
            content = content.replace(b"/static/", f"/static/{self.version}/".encode())
        return File(name, trimmed(name, content))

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
        if not file.packed and accepts_gzip(request):
            headers["Content-Encoding"] = "gzip"
            return Response(file.gzipped, headers=headers, media_type=file.media_type)
        return Response(file.content, headers=headers, media_type=file.media_type)
