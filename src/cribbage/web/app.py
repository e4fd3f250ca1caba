"""The application: every route, behind the guard."""

import threading
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware

from cribbage import engine
from cribbage.store.database import Database
from cribbage.web import refusals
from cribbage.web.api import Services
from cribbage.web.guard import Guard
from cribbage.web.pages import Pages
from cribbage.web.routes import coach, games, history, site

API_ROUTES = [*games.ROUTES, *coach.ROUTES, *history.ROUTES, *site.ROUTES]


def create_app(database: Database, names: Collection[str] | None = ()) -> Starlette:
    """It answers to loopback's host names and to `names`; to any at all if `names` is None."""
    app = Starlette(
        routes=[*API_ROUTES, *Pages().routes],
        middleware=[Middleware(Guard, names=names)],
        exception_handlers=refusals.HANDLERS,
        lifespan=_lifespan,
    )
    app.state.services = Services(database)
    return app


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    services: Services = app.state.services
    # The first launch compiles the engine. The page opens meanwhile, and Ctrl-C need not wait.
    threading.Thread(target=_warm_up, args=[services], daemon=True).start()
    yield
    services.database.close()


def _warm_up(services: Services) -> None:
    engine.warm_up()
    services.engine_ready.set()
