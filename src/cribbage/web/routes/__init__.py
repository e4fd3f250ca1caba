"""Every route of the API, with a module for each subject that needs a server."""

from typing import Any

from cribbage.api import routes
from cribbage.api.routes.games import show_game
from cribbage.api.routing import Route
from cribbage.web.api import served
from cribbage.web.routes import club_links, devices, following, memory, people, push, site

_SUBJECTS = people, devices, push, memory, club_links, site
ROUTES: list[Route[Any]] = [
    *routes.ROUTES,
    *(route for subject in _SUBJECTS for route in subject.ROUTES),
]
# Here a request for a game may wait for it to change, so `following` has that route.
API_ROUTES = [following.ROUTE if x.handler is show_game else served(x) for x in ROUTES]
