"""Serving the page's files."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cribbage.api.limits import Rate
from cribbage.site import page, runtime
from cribbage.site.edition import LISTING, SERVICE_WORKER, Edition
from cribbage.site.page import STATIC, File
from cribbage.web.api import json_response
from cribbage.web.limits import RateLimiter

PAGES = page.PAGES | {
    "/join/{token}": "index.html",
    "/devices": "index.html",
    f"/{SERVICE_WORKER}": f"device/{SERVICE_WORKER}",
    "/favicon.ico": "art/icon.svg",
}

_FOREVER = "public, max-age=31536000, immutable"
_ASK_FIRST = "no-cache"
# Starlette compresses each on a thread, and the largest has megabytes.
_DOWNLOADS = Rate("downloads", burst=1000, per_minute=100)


class Pages:
    def __init__(self, folder: Path = STATIC) -> None:
        self._edition = edition = Edition(folder)
        self.version = edition.version
        self._files = {name: self._prepare(name, content) for name, content in edition.page.items()}
        self._listing: File | None = None
        self._packing = asyncio.Lock()
        self._rates = RateLimiter()

    def _prepare(self, name: str, content: bytes) -> File:
        if name.endswith((".html", ".webmanifest")):
            content = content.replace(b"/static/", f"/{self._edition.static}".encode())
        return File(name, content)

    @property
    def routes(self) -> list[Route]:
        # A first visit fetches many small files, so these are squeezed harder than other answers.
        gzip = [Middleware(GZipMiddleware, minimum_size=200)]
        return [
            *(Route(path, self._page(name), middleware=gzip) for path, name in PAGES.items()),
            Route("/static/{path:path}", self._static, middleware=gzip),
            Route(f"/{LISTING}", self._list),
            Route("/runtime/{path:path}", self._runtime),
        ]

    def nowhere(self) -> Response:
        """For a person who has gone to an address that has no page."""
        file = self._files["nowhere.html"]
        return Response(file.content, 404, media_type=file.media_type)

    def _page(self, name: str) -> Callable[[Request], Awaitable[Response]]:
        async def page(request: Request) -> Response:
            return self._send(request, self._files.get(name), _ASK_FIRST)

        return page

    async def _static(self, request: Request) -> Response:
        path: str = request.path_params["path"]
        # A page left open through an upgrade still gets its files, but not to keep.
        current = path.startswith(f"{self.version}/")
        name = re.sub(r"^[0-9a-f]{12}/", "", path)
        return self._send(request, self._files.get(name), _FOREVER if current else _ASK_FIRST)

    async def _list(self, request: Request) -> Response:
        listing = await self._offered()
        return self._send(request, listing, _ASK_FIRST) if listing else json_response(None)

    async def _runtime(self, request: Request) -> Response:
        self._rates.spend(_DOWNLOADS, request.client.host if request.client else "")
        files = self._edition.runtime if await self._offered() else {}
        return self._send(request, files.get(f"runtime/{request.path_params['path']}"), _FOREVER)

    async def _offered(self) -> File | None:
        """Packed when first asked for, and only if the host has fetched the runtime."""
        async with self._packing:
            self._listing = self._listing or await asyncio.to_thread(self._pack)
        return self._listing

    def _pack(self) -> File | None:
        if not runtime.is_ready():
            return None
        static = self._edition.static
        files = {static + name: file for name, file in self._files.items()}
        pages = {
            re.sub(r"\{\w+\}", "[^/]+", path[1:]): static + name for path, name in PAGES.items()
        }
        return self._edition.listing(files, pages)

    def _send(self, request: Request, file: File | None, caching: str) -> Response:
        if file is None:
            raise HTTPException(404)
        tag = f'W/"{self.version}"'
        headers = {"Cache-Control": caching, "ETag": tag}
        if tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        return Response(file.content, headers=headers, media_type=file.media_type)
