"""`GET /api/games/ID`, which with `after` waits for the game to change."""

import time
from contextlib import nullcontext

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cribbage.api.requests import whole_number
from cribbage.api.routes.games import show_game, view_for
from cribbage.session.occupants import Person
from cribbage.views.games import View
from cribbage.web.api import ServerRequest, answer
from cribbage.web.cookies import token_of
from cribbage.web.waiting import Unchanged, Waiting, Watch

# A view tells whether a stalled game may be left, so even an unchanged one grows old.
_FRESH_SECONDS = 3600


async def follow_game(http: Request) -> Response:
    query = dict(http.query_params)
    if "after" not in query:
        return await answer(http, show_game)
    # The rest of the query says what the view is to hold.
    after, game_id = whole_number("after", query.pop("after")), http.path_params["id"]
    waiting: Waiting = http.state.waiting
    token, here = token_of(http), "here" in query
    with waiting.watching(game_id) as watch:
        # A remembered answer is only ever sent again to one who has had it, since it skips the
        # check of who they are.
        last = watch.answers.get(token)
        if last is None or last.version > after:
            last = await _look(http, query, watch, token)
        with waiting.sitting(game_id, last.player) if here else nullcontext():
            if not (waiting.closing or await watch.wait(after, http.receive)):
                return Response(status_code=499)  # Nobody is there to read it.
            asked = (query, watch.version)
            if (last.query, last.version) != asked or time.monotonic() - last.made > _FRESH_SECONDS:
                last = await _look(http, query, watch, token)
            return last.response


async def _look(http: Request, query: dict[str, str], watch: Watch, token: str) -> Unchanged:
    found = []

    def show(request: ServerRequest) -> View:
        table = request.games.load(request.player, request.game_id)
        found.append((table, table.occupants[table.seat_of(request.player)]))
        return view_for(request, table)

    watch.answers.pop(token, None)
    response = await answer(http, show)
    ((table, person),) = found
    assert isinstance(person, Person)
    if not person.present and "here" in query:
        http.state.waiting.arrive(table.id, person.player)
    watch.rise_to(table.version)
    watch.answers[token] = Unchanged(
        person.player, query, table.version, time.monotonic(), response
    )
    return watch.answers[token]


ROUTE = Route("/api/games/{id}", follow_game, methods=["GET"])
