"""The pegboard on a site with no server."""

import pytest
from playwright.sync_api import expect

from tests.browser.device.owner import TIMEOUT_MS
from tests.browser.pegging import Peggers


@pytest.mark.api_errors(0)
def test_it_pegs_without_the_download_and_counts_and_keeps_results_with_it(page, host):
    with page.context:
        page.context.set_default_timeout(TIMEOUT_MS)
        two = Peggers(page).arrive(host.url)
        two.until_kept()
        host.kill()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        for _ in range(5):
            two.peg(1, 29)
        two.press("Next game", 0)

        host.start()
        two.count(0, "Five-card", "4 5 6 king")
        assert page.evaluate("localStorage['fifteen-two:1:device']") is None
        two.press("Download it")
        page.get_by_label("Flush of 3").check()
        two.press("Peg 10 for Red")
        two.see(10, 0)

        page.wait_for_function("() => !history.state")
        two.open_history(host.url)
        expect(page.locator(".past-game")).to_contain_text("0–121", timeout=TIMEOUT_MS)
        assert page.evaluate("localStorage['fifteen-two:1:pegboard-unsent']") == "{}"
