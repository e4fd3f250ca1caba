import pytest

from tests.browser.harness import Server, need
from tests.browser.webkit.harness import is_installed, webkit
from tests.browser.webkit.visitor import Visitor


@pytest.fixture(scope="module")
def driver():
    need(is_installed(), "Safari's tests need WebKit: install webkit2gtk-driver and xvfb")
    with webkit() as driver:
        yield driver


@pytest.fixture(scope="module")
def server(driver, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "games.db") as server:
        server.wait_for_engine()
        yield server


@pytest.fixture
def visitor(driver, server):
    """Any error in the page fails."""
    visitor = Visitor(driver, server.url)
    yield visitor
    assert visitor.errors() == []
