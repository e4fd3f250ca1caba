"""A player's finished games: the list, the statistics, download, load and delete."""

from starlette.responses import PlainTextResponse, Response

from cribbage.session.history import History
from cribbage.store.history import SqlHistory
from cribbage.views import history as views
from cribbage.web.api import Visit, route
from cribbage.web.limits import ANALYSIS, Rate

PAGE = 50
IMPORT_BYTES = 1_000_000
IMPORTS = Rate("loads of games", burst=60, per_minute=10)
# All players share one thread for slow work, so a long history is reviewed a little at a time.
REVIEW_SECONDS = 0.5


def list_games(visit: Visit) -> views.HistoryPage:
    start = visit.number("offset", 0)
    total, games = history_of(visit).page(start, PAGE)
    return views.history_page(total, start + PAGE, games)


def show_statistics(visit: Visit) -> views.Statistics:
    pending, games = history_of(visit).reviewed(REVIEW_SECONDS)
    return views.statistics_view(games, pending)


def export_games(visit: Visit) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="cribbage-games.txt"'}
    return PlainTextResponse(history_of(visit).as_file(), headers=headers)


def import_games(visit: Visit) -> views.LoadedGames:
    return views.loaded_view(history_of(visit).load_file(visit.body, visit.number("line", 1)))


def delete_games(visit: Visit) -> dict[str, int]:
    return {"deleted": history_of(visit).delete()}


def delete_game(visit: Visit) -> dict[str, int]:
    return {"deleted": history_of(visit).delete(visit.game_id)}


def history_of(visit: Visit) -> History:
    return History(visit.games, SqlHistory(visit.services.database), visit.player)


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
