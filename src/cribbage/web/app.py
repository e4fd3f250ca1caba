"""The application: every route, behind the guard."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware

from cribbage.api.routes import ROUTES
from cribbage.api.routes.games import show_game
from cribbage.store.changes import Changes
from cribbage.store.database import Database
from cribbage.web import refusals
from cribbage.web.api import Services, route
from cribbage.web.guard import Guard
from cribbage.web.pages import Pages
from cribbage.web.routes import devices, following, memory, people, site
from cribbage.web.waiting import Waiting
from cribbage.web.warming import Warming

API_ROUTES = [
    # Here a request for a game may wait for it to change, so `following` has that route.
    *(route(*each) for each in ROUTES if each.handler is not show_game),
    *(each for subject in (following, people, devices, memory, site) for each in subject.ROUTES),
]
# Routes are tried in turn, and nearly every request is a move or a wait. "current" is no game's id.
_TRIED_FIRST = ("/api/games/{id}/moves", "/api/games/current", "/api/games/{id}")
API_ROUTES.sort(key=lambda each: each.path not in _TRIED_FIRST)


def create_app(
    database: Database,
    names: Collection[str] | None = (),
    elsewhere: Callable[[], list[str]] = list,
) -> Starlette:
    """It answers to loopback's host names and to `names`; to any at all if `names` is None."""
    pages = Pages()
    app = Starlette(
        routes=[*API_ROUTES, *pages.routes],
        middleware=[Middleware(Guard, names=names)],
        exception_handlers=refusals.HANDLERS,
        lifespan=_lifespan,
    )
    app.state.pages = pages
    app.state.services = Services(database, elsewhere)
    app.state.warming = Warming(app.state.services.engine_ready)
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[dict[str, Waiting]]:
    services: Services = app.state.services
    app.state.warming.start()
    waiting = Waiting(Changes(services.database))
    services.listeners.append(waiting.changed)
    ticking = asyncio.create_task(waiting.run())
    yield {"waiting": waiting}
    ticking.cancel()
    services.listeners.remove(waiting.changed)
    await waiting.stop()
    app.state.warming.stop()
    services.database.close()
