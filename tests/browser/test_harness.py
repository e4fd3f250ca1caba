"""The tests' own guards can fail."""

import pytest

from tests.browser import tapping
from tests.browser.console import Console


def test_a_control_that_is_covered_cannot_be_tapped(player, monkeypatch):
    monkeypatch.setattr(tapping, "_COVERED_SECONDS", 0)
    player.open()
    player.page.evaluate("""() => {
      const cover = Object.assign(document.createElement("div"), { id: "cover" });
      Object.assign(cover.style, { position: "fixed", inset: 0, zIndex: 99 });
      document.body.append(cover);
    }""")
    with pytest.raises(AssertionError, match='hidden by <div id="cover"'):
        player.press(player.main)


@pytest.mark.api_errors(404, 500)
def test_a_failed_request_is_a_fault_unless_its_status_was_asked_for(player):
    player.open()
    console = Console(expected_statuses={404})
    console.watch(player.page.context)
    player.page.route("**/api/broken", lambda route: route.fulfill(status=500))
    for path in ("/api/games/none", "/api/broken"):
        with player.page.expect_console_message():
            player.page.evaluate("path => fetch(path).then(() => {})", path)
    (fault,) = console.faults
    assert "500" in fault
