"""A player's finished games: the list, the statistics, download, load and delete."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress

from starlette.responses import PlainTextResponse, Response

from cribbage.coach import archive
from cribbage.coach.review import review
from cribbage.coach.statistics import statistics
from cribbage.coach.summary import Summary, summarise
from cribbage.errors import IllegalError, UnreadableError
from cribbage.games.record import write_record
from cribbage.games.terms import Seat
from cribbage.games.views import Json
from cribbage.store.errors import DamagedGameError, NoSuchGameError
from cribbage.store.history import History, Listed, Recorded
from cribbage.web.api import Call, route
from cribbage.web.limits import ANALYSIS, Rate

log = logging.getLogger(__name__)

PAGE = 50
IMPORT_BYTES = 1_000_000
IMPORTS = Rate("loads of games", burst=60, per_minute=10)
# All players share one thread for slow work, so a long history is reviewed a little at a time.
REVIEW_SECONDS = 0.5

_LISTED = ("game", "date", "level", "target", "result", "scores", "skunks", "group", "chosen")


def list_games(call: Call) -> Json:
    start, listed = call.number("offset", 0), _history(call).listed()
    end = start + PAGE
    page = _summaries(call, listed[start:end])
    return {
        "total": len(listed),
        "next": end if end < len(listed) else None,
        "games": [
            {"id": game_id} | {field: getattr(summary, field) for field in _LISTED}
            for game_id, summary in page.items()
        ],
    }


def show_statistics(call: Call) -> Json:
    summaries = _summaries(call, _history(call).listed())
    pending = [game_id for game_id, summary in summaries.items() if summary.error is None]
    deadline = time.monotonic() + REVIEW_SECONDS
    while pending:
        game_id = pending.pop(0)
        summaries[game_id] = _summarise(call, game_id, reviewed=True) or summaries[game_id]
        if time.monotonic() >= deadline:
            break
    return {"pending": len(pending), **statistics(dict(reversed(summaries.items())))}


def export_games(call: Call) -> Response:
    records = [_record(call, recorded) for recorded in _history(call).records()]
    headers = {"Content-Disposition": 'attachment; filename="cribbage-games.txt"'}
    return PlainTextResponse("\n\n".join(records), headers=headers)


def import_games(call: Call) -> Json:
    history = _history(call)
    pieces = archive.split(call.body, call.number("line", 1))
    known = {summary.fingerprint for summary in _summaries(call, history.listed()).values()}
    added, refused = 0, list[Json]()
    for number, piece in enumerate(pieces, 1):
        try:
            game = archive.finished_game(piece)
        except (UnreadableError, IllegalError) as error:
            refused.append({"game": number, "error": str(error)})
            continue
        summary = summarise(game)
        if summary.fingerprint not in known:
            added += history.add(game, summary.fingerprint, summary.to_text())
    if len(refused) == len(pieces):
        raise UnreadableError(refused[0]["error"])
    return {"added": added, "already": len(pieces) - len(refused) - added, "refused": refused}


def delete_games(call: Call) -> Json:
    return {"deleted": _history(call).delete()}


def delete_game(call: Call) -> Json:
    return {"deleted": _history(call).delete(call.finished_game().id)}


def _history(call: Call) -> History:
    return History(call.services.database, call.player)


def _summaries(call: Call, listed: Iterable[Listed]) -> dict[str, Summary]:
    summaries = {
        game_id: Summary.from_text(text) or _summarise(call, game_id) for game_id, text in listed
    }
    return {game_id: summary for game_id, summary in summaries.items() if summary}


def _summarise(call: Call, game_id: str, *, reviewed: bool = False) -> Summary | None:
    """Nothing for a game that is damaged or has just been deleted, so that the rest still show."""
    try:
        game = call.games.load(call.player, game_id).game
    except (DamagedGameError, NoSuchGameError) as error:
        log.error("%s", error)
        return None
    summary = summarise(game, review(game).error(Seat.YOU) if reviewed else None)
    _history(call).set_summary(game_id, summary.to_text())
    return summary


def _record(call: Call, recorded: Recorded) -> str:
    """The stored text lacks the mark of a hint that raced the last move."""
    if recorded.assisted:
        with suppress(DamagedGameError, NoSuchGameError):
            return write_record(call.games.load(call.player, recorded.id).game)
    return recorded.record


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
