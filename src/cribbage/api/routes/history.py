"""A player's finished games: the list, the statistics, download, load and delete."""

from cribbage.api.limits import ANALYSIS, Rate
from cribbage.api.requests import ApiRequest
from cribbage.api.routing import Answer, Home, Route
from cribbage.views import history as views

PAGE = 50
IMPORT_BYTES = 1_000_000
IMPORTS = Rate("loads of games", burst=60, per_minute=10)
# A long history is reviewed a little at a time, so that its figures show as they come.
REVIEW_SECONDS = 0.5


def list_games(request: ApiRequest) -> views.HistoryPage:
    start = request.number("offset", 0)
    total, games = request.history.page(start, PAGE)
    return views.history_page(total, start + PAGE, games)


def show_statistics(request: ApiRequest) -> views.Statistics:
    pending, games = request.history.reviewed(REVIEW_SECONDS)
    return views.statistics_view(games, pending)


def list_opponents(request: ApiRequest) -> views.Opponents:
    game_id, opponents = request.query.get("game"), request.history.opponents()
    return views.Opponents(
        [views.opponent_view(games) for games in opponents if game_id in (None, *games)]
    )


def export_games(request: ApiRequest) -> Answer[str]:
    headers = {"Content-Disposition": 'attachment; filename="cribbage-games.txt"'}
    return Answer(request.history.as_file(), headers=headers)


def import_games(request: ApiRequest) -> views.LoadedGames:
    line, unfinished = request.number("line", 1), request.switch("unfinished")
    return views.loaded_view(request.history.load_file(request.body, line, unfinished=unfinished))


def delete_games(request: ApiRequest) -> dict[str, int]:
    return {"deleted": request.history.delete()}


def delete_game(request: ApiRequest) -> dict[str, int]:
    return {"deleted": request.history.delete(request.game_id)}


ROUTES = [
    Route("GET", "/api/history", list_games, Home.HISTORY, rate=ANALYSIS, slow=True),
    Route("GET", "/api/statistics", show_statistics, Home.HISTORY, rate=ANALYSIS, slow=True),
    Route("GET", "/api/opponents", list_opponents, Home.ANYWHERE, rate=ANALYSIS, slow=True),
    Route("GET", "/api/history/export", export_games, Home.HISTORY, rate=ANALYSIS, slow=True),
    Route(
        "POST",
        "/api/history/import",
        import_games,
        Home.HISTORY,
        rate=IMPORTS,
        slow=True,
        body_bytes=IMPORT_BYTES,
    ),
    Route("DELETE", "/api/history", delete_games, Home.BOTH),
    Route("DELETE", "/api/games/{id}", delete_game, Home.BOTH),
]
