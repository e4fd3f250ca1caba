"""With no signal, on every iPhone's engine."""

import pytest

from tests.browser.static_host import StaticHost, need_runtime
from tests.browser.webkit.test_safari import CARD, MAIN_ACTION, START
from tests.browser.webkit.visitor import Visitor

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

# Enough to fetch and start Python on a very busy machine.
TIMEOUT_SECONDS = 240
_TABLE = """const table = document.querySelector("[data-waiting-for]");
const phase = table?.dataset.waitingFor;
return phase && phase !== "nothing" && [phase, table.dataset.told];"""


def play_reloading(visitor):
    """To the end, with a reload in each phase. Returns the phases."""
    phases = set()
    while True:
        phase, _ = table = visitor.until(lambda: visitor.run(_TABLE), "the table")
        if phase not in {"start", *phases}:
            phases.add(phase)
            assert visitor.errors() == []
            visitor.driver.refresh()
            visitor.watch()
            assert visitor.until(lambda: visitor.run(_TABLE), "the saved table") == table
        if phase == "over":
            return phases
        while visitor.run(_TABLE) == table:
            visitor.press(START, MAIN_ACTION, CARD)


@pytest.mark.api_errors(0)
def test_with_the_host_stopped_both_games_are_played_reloaded_and_reviewed(driver, tmp_path):
    need_runtime()
    with StaticHost(tmp_path) as host:
        host.publish()
        visitor = Visitor(driver, host.url, TIMEOUT_SECONDS)
        visitor.open("/")
        for name in ["More", "Settings.*", "Instant", "To 61", "Close", "More", "Keep on this.*"]:
            visitor.press(name)
        visitor.sees("Kept on this device")

    for place, phases in [
        ("/", {"cut-for-deal", "discard", "cut", "play", "reading", "over"}),
        ("/solitaire/", {"discard", "reading", "over"}),
    ]:
        driver.get(host.url + place)
        visitor.watch()
        assert play_reloading(visitor) >= phases
        visitor.press("Review")
        visitor.sees(r"You (won|lost|tied), ")
        visitor.press("Check the shuffle")
        visitor.sees("Dealt on your device")
        assert visitor.errors() == []
