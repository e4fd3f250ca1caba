"""One player on several devices, and links that another device can open."""

import re

import segno
from msgspec import Struct

from cribbage.api.limits import Rate
from cribbage.api.routing import Home, Route
from cribbage.errors import UnreadableError
from cribbage.session.players import CODE_SECONDS, Settings
from cribbage.views.players import Link, Me
from cribbage.web.api import Visit
from cribbage.web.cookies import is_https
from cribbage.web.guard import LOOPBACK_NAMES

# A code has 50 bits and lasts ten minutes, in which an address can make 70 guesses.
GUESSES = Rate("tries at a code", burst=20, per_minute=5)
LINKS = Rate("links", burst=200, per_minute=60)
SETTINGS = Rate("changes of settings", burst=600, per_minute=300)


class Code(Struct):
    code: str


class Path(Struct):
    path: str


def show_me(visit: Visit) -> Me:
    players, player = visit.services.players, visit.player
    seen, unseen = players.devices(visit.device)
    return Me(players.settings(player), seen, unseen, players.has_recovery_key(player))


def change_settings(visit: Visit) -> Me:
    visit.services.players.change_settings(visit.player, visit.json(Settings))
    return show_me(visit)


def make_code(visit: Visit) -> Link:
    """The code is in the link's fragment, which a browser sends to no server and no log."""
    code = visit.services.players.new_code(visit.player)
    link = _link(visit, f"/devices#{code}")
    link.code, link.seconds = code, CODE_SECONDS
    return link


def make_recovery_link(visit: Visit) -> Link:
    return _link(visit, f"/devices#{visit.services.players.new_recovery_key(visit.player)}")


def join_device(visit: Visit) -> Me:
    visit.player = visit.services.players.join(visit.device, visit.json(Code).code)
    visit.history.drop_copies()
    return show_me(visit)


def cut_off_other_devices(visit: Visit) -> Me:
    visit.services.players.cut_off_others(visit.device)
    return show_me(visit)


def make_link(visit: Visit) -> Link:
    if not re.fullmatch(r"/join/[\w-]{1,64}", path := visit.json(Path).path, re.ASCII):
        raise UnreadableError("a link is to an invitation, such as /join/TOKEN")
    return _link(visit, path)


def _link(visit: Visit, path: str) -> Link:
    """By the name that this request used, unless no other device could."""
    host = visit.request.headers.get("host", "")[:300]
    site = f"{'https' if is_https(visit.request) else 'http'}://{host}"
    travels = re.sub(r":[0-9]*$", "", host.lower()) not in LOOPBACK_NAMES
    if not travels and (elsewhere := visit.services.elsewhere()):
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
