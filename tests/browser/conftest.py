import pytest
from playwright.sync_api import expect
from xdist.scheduler import WorkStealingScheduling

from tests.browser.console import Console
from tests.browser.harness import Server, chromium, find_chromium, need
from tests.browser.player import TIMEOUT_MS, Player

# Pages are laid out and painted, but given no room for their pixels, which no test looks at.
_NO_PIXELS = "--force-gpu-mem-available-mb=0"

expect.set_options(timeout=TIMEOUT_MS)


def pytest_configure(config):
    meaning = "the statuses of the failed requests that a test provokes, with 0 for no answer"
    config.addinivalue_line("markers", f"api_errors(*statuses): {meaning}")


def pytest_xdist_make_scheduler(config, log):
    """These tests are of such unequal lengths that a worker must be free to take another's."""
    return WorkStealingScheduling(config, log)


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("device", "webkit"))


@pytest.fixture(scope="package")
def browser():
    need(find_chromium(), "browser tests need Chromium: install it, or name one in CHROMIUM")
    with chromium(_NO_PIXELS) as browser:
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
def new_phone(browser, site, request):
    """Makes first-time visitors."""
    marks = request.node.iter_markers("api_errors")
    contexts, console = [], Console({status for mark in marks for status in mark.args})

    def new_phone(service_workers="block"):
        """A test cannot hold up a request that a service worker makes."""
        context = browser.new_context(
            viewport={"width": 390, "height": 844}, base_url=site, service_workers=service_workers
        )
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        console.watch(context)
        return context.new_page()

    yield new_phone
    for context in contexts:
        context.close()
    assert not console.faults, "\n".join(sorted(set(console.faults)))


@pytest.fixture
def page(new_phone):
    return new_phone()


@pytest.fixture
def player(page, server):
    return Player(page, server)
