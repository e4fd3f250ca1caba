"""Every route of the API, with a module for each subject that needs a server."""

from cribbage.api.routes import ROUTES
from cribbage.api.routes.games import show_game
from cribbage.web.api import route
from cribbage.web.routes import devices, following, memory, people, site

API_ROUTES = [
    # Here a request for a game may wait for it to change, so `following` has that route.
    *(route(*each[:3], *each[4:]) for each in ROUTES if each.handler is not show_game),
    *(each for subject in (following, people, devices, memory, site) for each in subject.ROUTES),
]
# Routes are tried in turn, and nearly every request is a move or a wait. "current" is no game's id.
_TRIED_FIRST = ("/api/games/{id}/moves", "/api/games/current", "/api/games/{id}")
API_ROUTES.sort(key=lambda each: each.path not in _TRIED_FIRST)
