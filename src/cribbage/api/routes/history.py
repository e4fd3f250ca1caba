"""A player's finished games: the list, the statistics, download, load and delete."""

from cribbage.api.limits import ANALYSIS, Rate
from cribbage.api.routing import Answer, Home, Route
from cribbage.api.visits import Visit
from cribbage.views import history as views

PAGE = 50
IMPORT_BYTES = 1_000_000
IMPORTS = Rate("loads of games", burst=60, per_minute=10)
# All players share one thread for slow work, so a long history is reviewed a little at a time.
REVIEW_SECONDS = 0.5


def list_games(visit: Visit) -> views.HistoryPage:
    start = visit.number("offset", 0)
    total, games = visit.history.page(start, PAGE)
    return views.history_page(total, start + PAGE, games)


def show_statistics(visit: Visit) -> views.Statistics:
    pending, games = visit.history.reviewed(REVIEW_SECONDS)
    return views.statistics_view(games, pending)


def list_opponents(visit: Visit) -> views.Opponents:
    game_id, opponents = visit.query.get("game"), visit.history.opponents()
    return views.Opponents(
        [views.opponent_view(games) for games in opponents if game_id in (None, *games)]
    )


def export_games(visit: Visit) -> Answer[str]:
    headers = {"Content-Disposition": 'attachment; filename="cribbage-games.txt"'}
    return Answer(visit.history.as_file(), headers=headers)


def import_games(visit: Visit) -> views.LoadedGames:
    line, unfinished = visit.number("line", 1), visit.switch("unfinished")
    return views.loaded_view(visit.history.load_file(visit.body, line, unfinished=unfinished))


def delete_games(visit: Visit) -> dict[str, int]:
    return {"deleted": visit.history.delete()}


def delete_game(visit: Visit) -> dict[str, int]:
    return {"deleted": visit.history.delete(visit.game_id)}


ROUTES = [
    Route("GET", "/api/history", list_games, Home.HISTORY, rate=ANALYSIS),
    Route("GET", "/api/statistics", show_statistics, Home.HISTORY, rate=ANALYSIS, slow=True),
    Route("GET", "/api/opponents", list_opponents, Home.ANYWHERE, rate=ANALYSIS),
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
