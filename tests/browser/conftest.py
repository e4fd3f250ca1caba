import os

import pytest

from tests.browser.harness import Server, chromium, find_chromium
from tests.browser.player import Player

# A first launch compiles the engine, and a busy machine is slow.
PATIENCE_MS = 60_000


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        reason = "browser tests need Chromium: install it, or name one in CHROMIUM"
        if os.environ.get("CI") == "true":
            pytest.fail(reason)
        pytest.skip(reason)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "games.db") as server:
        yield server


@pytest.fixture(scope="session")
def site(server):
    return server.url


@pytest.fixture
def page(browser, site):
    """A first-time visitor's phone. Any error in the page, or request to another site, fails."""
    context = browser.new_context(viewport={"width": 390, "height": 844}, base_url=site)
    context.set_default_timeout(PATIENCE_MS)
    faults = []

    def on_console(message):
        # A refused request is logged too, and tests provoke those on purpose.
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def on_request(request):
        if not request.url.startswith("http://127.0.0.1:"):
            faults.append(f"asked for {request.url}")

    def on_response(response):
        if "/static/" in response.url and response.status >= 400:
            faults.append(f"{response.status} for {response.url}")

    context.on("console", on_console)
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("request", on_request)
    context.on("response", on_response)
    yield context.new_page()
    context.close()
    assert not faults


@pytest.fixture
def player(page, server):
    return Player(page, server)
