"""One player on several devices, and links that another device can open."""

import re

import segno
from msgspec import Struct

from cribbage.api.limits import Rate
from cribbage.api.routing import Home, Route
from cribbage.errors import UnreadableError
from cribbage.session.players import CODE_SECONDS, Settings
from cribbage.views.players import Link, Me
from cribbage.web.api import ServerRequest
from cribbage.web.cookies import is_https
from cribbage.web.guard import LOOPBACK_NAMES

# A code has 50 bits and lasts ten minutes, in which an address can make 70 guesses.
GUESSES = Rate("tries at a code", burst=20, per_minute=5)
LINKS = Rate("links", burst=200, per_minute=60)
SETTINGS = Rate("changes of settings", burst=600, per_minute=300)


class Code(Struct):
    code: str
    keep_settings: bool = False


class Path(Struct):
    path: str


def show_me(request: ServerRequest) -> Me:
    players, player = request.services.players, request.player
    seen, unseen = players.devices(request.device)
    return Me(players.settings(player), seen, unseen, players.has_recovery_key(player))


def change_settings(request: ServerRequest) -> Me:
    request.services.players.change_settings(request.player, request.json(Settings))
    return show_me(request)


def make_code(request: ServerRequest) -> Link:
    """The code is in the link's fragment, which a browser sends to no server and no log."""
    code = request.services.players.new_code(request.player)
    link = link_to(request, f"/devices#{code}")
    link.code, link.seconds = code, CODE_SECONDS
    return link


def make_recovery_link(request: ServerRequest) -> Link:
    return link_to(request, f"/devices#{request.services.players.new_recovery_key(request.player)}")


def join_device(request: ServerRequest) -> Me:
    sent, players = request.json(Code), request.services.players
    request.player = players.join(request.device, sent.code, keep_settings=sent.keep_settings)
    request.history.drop_copies()
    return show_me(request)


def cut_off_other_devices(request: ServerRequest) -> Me:
    request.services.players.cut_off_others(request.device)
    return show_me(request)


def make_link(request: ServerRequest) -> Link:
    if not re.fullmatch(r"/(join|game)/[\w-]{1,64}", path := request.json(Path).path, re.ASCII):
        raise UnreadableError("a link is to an invitation or a game: /join/TOKEN or /game/ID")
    return link_to(request, path)


def link_to(request: ServerRequest, path: str) -> Link:
    """By the name that this request used, unless no other device could."""
    host = request.http.headers.get("host", "")[:300]
    site = f"{'https' if is_https(request.http) else 'http'}://{host}"
    travels = re.sub(r":[0-9]*$", "", host.lower()) not in LOOPBACK_NAMES
    if not travels and (elsewhere := request.services.elsewhere()):
        site, travels = elsewhere[0].rstrip("/"), True
    rows = segno.make_qr(site + path, error="m").matrix
    return Link(site + path, ["".join(map(str, row)) for row in rows], travels)


ROUTES = [
    Route("GET", "/api/me", show_me, Home.SERVER),
    Route("POST", "/api/me/settings", change_settings, Home.SERVER, rate=SETTINGS),
    Route("POST", "/api/me/code", make_code, Home.SERVER, rate=LINKS, slow=True),
    Route("POST", "/api/me/recovery", make_recovery_link, Home.SERVER, rate=LINKS, slow=True),
    Route("POST", "/api/me/devices", join_device, Home.SERVER, rate=GUESSES, slow=True),
    Route("DELETE", "/api/me/devices", cut_off_other_devices, Home.SERVER, rate=LINKS),
    Route("POST", "/api/links", make_link, Home.SERVER, rate=LINKS, slow=True),
]
