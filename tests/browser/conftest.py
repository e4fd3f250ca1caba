import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server, chromium, find_chromium, need
from tests.browser.player import PATIENCE_MS, Player

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="package")
def browser():
    need(find_chromium(), "browser tests need Chromium: install it, or name one in CHROMIUM")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "games.db") as server:
        server.wait_for_engine()
        yield server


@pytest.fixture(scope="package")
def site(server):
    return server.url


@pytest.fixture
def page(browser, site):
    """A first-time visitor's phone. Any error in the page, or request to another site, fails."""
    context = browser.new_context(viewport={"width": 390, "height": 844}, base_url=site)
    context.set_default_timeout(PATIENCE_MS)
    faults = []

    def on_console(message):
        # Tests provoke refusals from the API on purpose. The content security policy logs an error
        # for any request to another site.
        if message.type == "error" and "/api/" not in message.location["url"]:
            faults.append(f"{message.text} {message.location['url']}")

    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def player(page, server):
    return Player(page, server)
