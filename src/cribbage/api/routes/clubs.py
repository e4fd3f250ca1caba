"""Running a club. Only `enter` changes one, and all else is read from its log. See docs/club.md."""

from random import Random

from cribbage.api.limits import ANALYSIS, CLUB_ENTRIES, CLUB_VIEWS
from cribbage.api.requests import ApiRequest
from cribbage.api.routing import Answer, Home, Route
from cribbage.club import draws
from cribbage.club.entries import FORMAT, Seating
from cribbage.club.game_sheets import games_csv
from cribbage.club.knockout import KnockoutDraw
from cribbage.club.name_lists import read_names
from cribbage.club.season import season_csv
from cribbage.club.telling import night_log
from cribbage.session.clubs import BATCH_BYTES, Batch, ClubLog
from cribbage.views import clubs as views
from cribbage.views.club_nights import NightView, night_view


def list_clubs(request: ApiRequest) -> views.ClubList:
    return views.ClubList([views.listed_club(log) for log in request.clubs.all()])


def show_club(request: ApiRequest) -> views.ClubView | None:
    log = _log(request)
    return None if is_unchanged(request, log) else views.club_view(log)


def enter(request: ApiRequest) -> dict[str, int]:
    return {"version": request.clubs.enter(request.path["club"], request.json(Batch).opened())}


def list_entries(request: ApiRequest) -> views.ClubEntries:
    log, after = _log(request), request.number("after", 0)
    return views.ClubEntries(FORMAT, log.role, log.version, after, log.after(after))


def export_club(request: ApiRequest) -> Answer[str]:
    headers = {"Content-Disposition": "attachment"}
    return Answer(_log(request).as_file(), headers=headers)


def delete_clubs(request: ApiRequest) -> dict[str, int]:
    return {"deleted": request.clubs.leave(request.path.get("club"))}


def read_name_list(request: ApiRequest) -> views.NameList:
    return views.name_list(_log(request).club, read_names(request.body))


def show_night(request: ApiRequest) -> NightView | None:
    log = _log(request)
    return None if is_unchanged(request, log) else night_view(log, request.path["night"])


def tell_night(request: ApiRequest) -> views.NightLog:
    log, night_id = _log(request), request.path["night"]
    entries = log.night(night_id).entries
    return views.NightLog(night_log(log.club.names, entries))


def export_night(request: ApiRequest) -> Answer[str]:
    log = _log(request)
    night = log.night(request.path["night"])
    return spreadsheet(games_csv(log.club, night))


def draw_seats(request: ApiRequest) -> Seating:
    log = _log(request)
    night = log.night(request.path["night"])
    return draws.draw_seats(log.club, night, request.number("first", 1), Random())


def draw_knockout(request: ApiRequest) -> KnockoutDraw:
    night = _log(request).night(request.path["night"])
    return draws.draw_knockout(night, request.json(draws.KnockoutTerms), Random())


def show_season(request: ApiRequest) -> views.SeasonView | None:
    log = _log(request)
    return None if is_unchanged(request, log) else views.season_view(log, request.query.get("name"))


def export_season(request: ApiRequest) -> Answer[str]:
    log = _log(request)
    nights = log.season(request.query.get("name")).nights
    return spreadsheet(season_csv(log.club, nights))


def is_unchanged(request: ApiRequest, log: ClubLog) -> bool:
    """A screen that watches a club names the version that it has, and mostly costs one lookup."""
    return request.number("unless", -1) == log.version


def spreadsheet(text: str) -> Answer[str]:
    headers = {"Content-Type": "text/csv; charset=utf-8", "Content-Disposition": "attachment"}
    return Answer(text, headers=headers)


def _log(request: ApiRequest) -> ClubLog:
    return request.clubs.open(request.path["club"])


_CLUB = "/api/clubs/{club}"
_NIGHT = _CLUB + "/nights/{night}"

ROUTES = [
    Route("GET", "/api/clubs", list_clubs, Home.CLUB, CLUB_VIEWS),
    Route("DELETE", "/api/clubs", delete_clubs, Home.CLUB, CLUB_ENTRIES),
    Route("GET", _CLUB, show_club, Home.CLUB, CLUB_VIEWS),
    Route("DELETE", _CLUB, delete_clubs, Home.CLUB, CLUB_ENTRIES),
    Route("GET", f"{_CLUB}/entries", list_entries, Home.CLUB, CLUB_VIEWS),
    Route("POST", f"{_CLUB}/entries", enter, Home.CLUB, CLUB_ENTRIES, body_bytes=2 * BATCH_BYTES),
    Route("GET", f"{_CLUB}/export", export_club, Home.CLUB, ANALYSIS, slow=True),
    Route("POST", f"{_CLUB}/names", read_name_list, Home.CLUB, ANALYSIS, slow=True),
    Route("GET", f"{_CLUB}/season", show_season, Home.CLUB, CLUB_VIEWS, slow=True),
    Route("GET", f"{_CLUB}/season/export", export_season, Home.CLUB, ANALYSIS, slow=True),
    Route("GET", _NIGHT, show_night, Home.CLUB, CLUB_VIEWS),
    Route("GET", f"{_NIGHT}/log", tell_night, Home.CLUB, ANALYSIS, slow=True),
    Route("GET", f"{_NIGHT}/export", export_night, Home.CLUB, ANALYSIS, slow=True),
    Route("GET", f"{_NIGHT}/seating", draw_seats, Home.CLUB, ANALYSIS, slow=True),
    Route("POST", f"{_NIGHT}/knockout", draw_knockout, Home.CLUB, ANALYSIS, slow=True),
]
