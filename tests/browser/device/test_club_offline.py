"""A club night in a hall with no signal."""

from pathlib import Path

import pytest

from tests.browser.device.owner import TIMEOUT_MS
from tests.browser.harness import Server
from tests.browser.organiser import NAMES, Organiser


def play_a_round(organiser):
    organiser.draw(5)
    winners = [organiser.enter(table, 88)[0] for table in range(2)]
    organiser.until_sent()
    organiser.page.reload()
    organiser.press("Game 1, all in")
    cards = organiser.standings()
    assert [cards[name] for name in winners] == ["3/1 +33"] * 2
    return cards


@pytest.mark.api_errors(0, 404)
def test_a_phone_that_was_got_ready_runs_a_night_and_the_server_has_it_later(page, tmp_path):
    page.context.set_default_timeout(TIMEOUT_MS)
    with Server(tmp_path / "club.db") as server:
        organiser = Organiser(page)
        page.goto(f"{server.url}/club")
        organiser.start_a_night(NAMES[:5])
        organiser.press("Get this phone ready")
        page.get_by_role("button", name="Download").click()
        organiser.reads("This phone can run a night with no signal", timeout=TIMEOUT_MS)
        organiser.press("Close")
        organiser.reads("This phone is ready for a hall", timeout=TIMEOUT_MS)

        server.kill()
        cards = play_a_round(organiser)
        organiser.reads("No signal. 3 entries are saved on this phone", timeout=TIMEOUT_MS)
        server.start()
        page.locator(".club-foot .warning").wait_for(state="detached")
        club, _, night, _ = page.url.partition("#")[2].split("/")
        theirs = page.request.get(f"{server.url}/api/clubs/{club}/nights/{night}").json()
        assert {theirs["names"][card["player"]] for card in theirs["standings"]} == cards.keys()
        page.close()


def test_a_static_site_runs_a_night_and_gives_its_spreadsheet(page, host):
    with page.context:
        page.context.set_default_timeout(TIMEOUT_MS)
        organiser = Organiser(page)
        page.goto(f"{host.url}/club/")
        organiser.start_a_night(NAMES[:5])
        play_a_round(organiser)
        with page.expect_download() as download:
            organiser.from_menu("Download the games as CSV")
        assert Path(download.value.path()).read_bytes().startswith(b'\xef\xbb\xbf"Game","Winner"')
