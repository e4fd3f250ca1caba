"""A club's links: a night's for its players, a season's to read, and a deputy's."""

from typing import cast

from msgspec import Struct

from cribbage.api.limits import ANALYSIS, CLUB_ENTRIES, CLUB_VIEWS
from cribbage.api.routes.clubs import is_unchanged, spreadsheet
from cribbage.api.routing import Answer, Home, Route
from cribbage.club.season import season_csv
from cribbage.session.club_links import LinkKind
from cribbage.session.clubs import Batch
from cribbage.views.club_nights import LinkedView, night_view
from cribbage.views.clubs import season_view
from cribbage.views.players import Link
from cribbage.web.api import ServerRequest
from cribbage.web.routes.devices import LINKS, link_to

REPORT_BYTES = 2048


class WantedLink(Struct, forbid_unknown_fields=True):
    kind: LinkKind
    subject: str = ""
    renew: bool = False


def make_link(request: ServerRequest) -> Link:
    log, wanted = request.clubs.open(request.path["club"]), request.json(WantedLink)
    links = request.services.club_links
    token = links.token_for(log, wanted.kind, wanted.subject, renew=wanted.renew)
    link = link_to(request, f"/club#link/{token}")
    link.code = token
    return link


def show_link(request: ServerRequest) -> LinkedView | None:
    link, log = request.services.club_links.open(request.path["token"])
    if is_unchanged(request, log):
        return None
    night = night_view(log, link.subject) if link.kind == "night" else None
    season = season_view(log, link.subject) if link.kind == "season" else None
    return LinkedView(cast(LinkKind, link.kind), log.club.name, log.version, night, season)


def export_season(request: ServerRequest) -> Answer[str]:
    link, log = request.services.club_links.open(request.path["token"], "season")
    nights = log.season(link.subject).nights
    return spreadsheet(season_csv(log.club, nights))


def report(request: ServerRequest) -> dict[str, int]:
    links, entries = request.services.club_links, request.json(Batch).opened()
    return {"version": links.report(request.path["token"], request.player, entries)}


def become_deputy(request: ServerRequest) -> dict[str, str]:
    return {"club": request.services.club_links.make_deputy(request.path["token"], request.player)}


_LINK = "/api/links/{token}"

ROUTES = [
    Route("POST", "/api/clubs/{club}/links", make_link, Home.SERVER, LINKS, slow=True),
    Route("GET", _LINK, show_link, Home.SERVER, CLUB_VIEWS),
    Route("GET", f"{_LINK}/export", export_season, Home.SERVER, ANALYSIS, slow=True),
    Route("POST", f"{_LINK}/entries", report, Home.SERVER, CLUB_ENTRIES, body_bytes=REPORT_BYTES),
    Route("POST", f"{_LINK}/deputy", become_deputy, Home.SERVER, LINKS),
]
