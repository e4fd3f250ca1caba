"""The application: every route, behind the guard."""

from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware

from cribbage.store.database import Database
from cribbage.web import refusals
from cribbage.web.api import Services
from cribbage.web.guard import Guard
from cribbage.web.pages import Pages
from cribbage.web.routes import coach, games, history, memory, site
from cribbage.web.warming import Warming

API_ROUTES = [*games.ROUTES, *coach.ROUTES, *history.ROUTES, *memory.ROUTES, *site.ROUTES]


def create_app(database: Database, names: Collection[str] | None = ()) -> Starlette:
    """It answers to loopback's host names and to `names`; to any at all if `names` is None."""
    app = Starlette(
        routes=[*API_ROUTES, *Pages().routes],
        middleware=[Middleware(Guard, names=names)],
        exception_handlers=refusals.HANDLERS,
        lifespan=_lifespan,
    )
    app.state.services = Services(database)
    app.state.warming = Warming(app.state.services.engine_ready)
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    services: Services = app.state.services
    app.state.warming.start()
    yield
    app.state.warming.stop()
    services.database.close()
