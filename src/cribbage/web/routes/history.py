"""A player's finished games: the list, the statistics, download, load and delete."""

from starlette.responses import PlainTextResponse, Response

from cribbage.session.history import History
from cribbage.store.history import SqlHistory
from cribbage.views import history as views
from cribbage.web.api import Call, route
from cribbage.web.limits import ANALYSIS, Rate

PAGE = 50
IMPORT_BYTES = 1_000_000
IMPORTS = Rate("loads of games", burst=60, per_minute=10)
# All players share one thread for slow work, so a long history is reviewed a little at a time.
REVIEW_SECONDS = 0.5


def list_games(call: Call) -> views.HistoryPage:
    start = call.number("offset", 0)
    total, games = history_of(call).page(start, PAGE)
    return views.history_page(total, start + PAGE, games)


def show_statistics(call: Call) -> views.Statistics:
    pending, games = history_of(call).reviewed(REVIEW_SECONDS)
    return views.statistics_view(games, pending)


def export_games(call: Call) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="cribbage-games.txt"'}
    return PlainTextResponse(history_of(call).as_file(), headers=headers)


def import_games(call: Call) -> views.LoadedGames:
    return views.loaded_view(history_of(call).load_file(call.body, call.number("line", 1)))


def delete_games(call: Call) -> dict[str, int]:
    return {"deleted": history_of(call).delete()}


def delete_game(call: Call) -> dict[str, int]:
    return {"deleted": history_of(call).delete(call.game_id)}


def history_of(call: Call) -> History:
    return History(call.games, SqlHistory(call.services.database), call.player)


ROUTES = [
    route("GET", "/api/history", list_games, rate=ANALYSIS),
    route("GET", "/api/statistics", show_statistics, rate=ANALYSIS, slow=True),
    route("GET", "/api/history/export", export_games, rate=ANALYSIS, slow=True),
    route(
        "POST",
        "/api/history/import",
        import_games,
        rate=IMPORTS,
        slow=True,
        body_bytes=IMPORT_BYTES,
    ),
    route("DELETE", "/api/history", delete_games),
    route("DELETE", "/api/games/{id}", delete_game),
]
