"""The application: every route, behind the guard."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from functools import partial

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware

from cribbage.push.sender import Sender
from cribbage.store.changes import Changes
from cribbage.store.database import Database
from cribbage.web import refusals
from cribbage.web.api import Services
from cribbage.web.connections import BodyDeadline
from cribbage.web.guard import Guard
from cribbage.web.pages import Pages
from cribbage.web.routes import API_ROUTES
from cribbage.web.waiting import Waiting
from cribbage.web.warming import Warming

# A smaller answer goes in the first flight of packets anyway, so it would arrive no sooner.
_COMPRESS_FROM_BYTES = 8192

Host = Callable[[Callable[[], None]], AbstractAsyncContextManager[object]]


def create_app(
    database: Database,
    names: Collection[str] | None = (),
    elsewhere: Callable[[], list[str]] = list,
    host: Host = nullcontext,
    push_origins: Collection[str] = (),
) -> Starlette:
    """It answers to loopback's host names and to `names`; to any at all if `names` is None.

    `host` is entered for as long as it serves, and is given the function that ends every long poll.
    """
    pages = Pages()
    app = Starlette(
        routes=[*API_ROUTES, *pages.routes],
        middleware=[
            Middleware(BodyDeadline),
            Middleware(Guard, names=names),
            Middleware(GZipMiddleware, _COMPRESS_FROM_BYTES, compresslevel=3),
        ],
        exception_handlers=refusals.HANDLERS,
        lifespan=partial(_lifespan, host),
    )
    app.state.pages = pages
    app.state.services = Services(database, elsewhere, push_origins)
    app.state.warming = Warming(app.state.services.engine_ready)
    return app


@asynccontextmanager
async def _lifespan(host: Host, app: Starlette) -> AsyncIterator[dict[str, Waiting]]:
    services: Services = app.state.services
    app.state.warming.start()
    waiting = Waiting(Changes(services.database))
    services.listeners.append(waiting.changed)
    ticking = asyncio.create_task(waiting.run())
    sender = Sender(services.push, services.push_origins, services.stores.games.waiting_for)
    sender.start()
    async with host(waiting.close):
        yield {"waiting": waiting}
    ticking.cancel()
    services.listeners.remove(waiting.changed)
    await waiting.stop()
    await asyncio.to_thread(sender.stop)
    app.state.warming.stop()
    services.database.close()
