"""The HTTP reference names every route that there is, and no other."""

import re
from pathlib import Path

from cribbage.api.routes import ROUTES as ANYWHERE
from cribbage.web.routes import ROUTES as ON_A_SERVER

PAGE = (Path(__file__).parents[2] / "docs" / "http.md").read_text(encoding="utf-8")


def as_documented(path):
    named = path.format(id="ID", token="TOKEN", entry="ID", club="ID", night="NIGHT")
    return re.sub(r"(?<=/memory/)\w+", "NAME", named)


def test_the_reference_has_exactly_the_routes_that_are_served():
    served = {(route.method, as_documented(route.path)) for route in [*ANYWHERE, *ON_A_SERVER]}
    assert set(re.findall(r"`(GET|POST|PUT|DELETE) (/api/[\w/]+)", PAGE)) == served
