"""The board for real cards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import CRAMPED, SIZES, assert_accessible, resize
from tests.browser.harness import Server
from tests.browser.pegging import Peggers

_FAULTS = """() => {
  const within = document.querySelector("dialog") ?? document;
  const controls = [...within.querySelectorAll("button, a, input")];
  const faults = controls.filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const [right, bottom, across, down] = [x + width, y + height, x + width / 2, y + height / 2];
    const edges = [[x + 2, down], [right - 2, down], [across, y + 2], [across, bottom - 2]];
    const clipped = control.scrollWidth > control.clientWidth + 1;
    const covered = edges.some((at) => !control.contains(document.elementFromPoint(...at)));
    return covered || Math.min(width, height) < 43.5 || clipped;
  });
  const root = document.documentElement;
  const scrolls = root.scrollWidth > innerWidth || root.scrollHeight > innerHeight;
  return [...faults.map((control) => control.outerHTML), ...(scrolls ? ["scrolls"] : [])];
}"""


@pytest.fixture
def two(page, site):
    return Peggers(page).arrive(site)


def test_a_match_is_pegged_corrected_and_tallied_in_two_tabs(two, page, site):
    two.begin(["Ann", "Bob"], "61", "Best of 3")
    two.side(0).get_by_role("button", name="4", exact=True).dblclick()
    two.peg(1, 29)
    two.see(4, 29)
    expect(page.get_by_role("status")).to_contain_text("Bob pegs 29. Ann 4, Bob 29.")
    expect(two.side(0).locator(".undo")).to_have_text("Undo Bob +29")

    other = Peggers(page.context.new_page()).arrive(site)
    other.page.keyboard.press("ArrowRight")
    other.page.keyboard.type("24\n\n")
    two.see(4, 53)
    two.peg(1, 12)
    expect(two.side(0)).to_contain_text("Bob winsA skunk! Best of 3: 0–1In all: Ann 0, Bob 1")
    two.until_stored([[4, 61]])
    two.press("Undo", 0)
    two.until_stored([])
    two.peg(0, 28)
    two.peg(1, 8)
    two.until_stored([[32, 61]])
    two.reload()
    two.press("Next game", 1)
    expect(other.side(0).locator(".crib-marker")).to_have_text("My crib")

    two.press("Menu")
    two.press("Tallies")
    two.press("Add your earlier games")
    for field, figure in zip(page.get_by_label("Games won").all(), ["412", "398"], strict=True):
        field.fill(figure)
    two.press("Save")
    expect(page.locator(".tally")).to_contain_text("Games won412399")
    assert_accessible(page)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)

    two.open_history(site)
    expect(page.locator(".tally")).to_contain_text("Games won412399")
    expect(page.locator(".past-game")).to_have_text(re.compile("LostAgainst Bob.*32–61"))


def test_a_crib_and_the_play_are_counted_and_pegged_a_tap_from_home(page):
    page.goto("/")
    page.get_by_role("link", name="Peg a real game").click()
    two = Peggers(page)
    two.count(0, "Crib", "5 5 5 jack 5")
    page.get_by_label("His nobs").check()
    expect(page.locator(".told")).to_contain_text("His nobs is twenty-nine")
    assert_accessible(page)
    two.press("Peg 29 for Red")
    expect(two.side(1).locator(".crib-marker")).to_have_text("My crib")
    two.count(1, "The play", "4 6 5")
    two.press("Peg 5 for Blue")
    two.see(29, 5)
    page.wait_for_function("() => !history.state")
    page.go_back()
    expect(page.locator(".game-row")).to_contain_text("Your pegboard 29–5 Blue’s crib")


@pytest.mark.parametrize("names", [["Ann", "W" * 40], ["Ann", "Bob", "W" * 40]])
def test_every_control_can_be_hit_at_every_size(two, page, names):
    two.begin(names)
    two.peg(len(names) - 1, 24)
    assert_accessible(page)

    def check():
        for size in SIZES + CRAMPED:
            resize(page, size)
            assert page.evaluate(_FAULTS) == [], size

    check()
    two.count(1, "Hand", "ace")
    check()
    two.press("Close")
    two.press("Menu")
    page.get_by_role("switch").uncheck()
    two.press("Close")
    check()


def test_it_keeps_the_screen_awake_and_leaves_a_newer_board_alone(page, site):
    page.add_init_script("navigator.wakeLock.request = async (kind) => { self.awake = kind }")
    two = Peggers(page).arrive(site)
    page.wait_for_function("() => self.awake === 'screen'")
    page.evaluate("""localStorage["fifteen-two:1:pegboard"] = '{"format":2}'""")
    two.peg(0, 2)
    expect(page.get_by_role("alert")).to_contain_text("A newer version")
    assert page.evaluate("localStorage['fifteen-two:1:pegboard']") == '{"format":2}'


@pytest.mark.api_errors(0)
def test_it_opens_with_the_server_gone_and_sends_its_result_later(new_phone, tmp_path):
    page = new_phone(service_workers="allow")
    with Server(tmp_path / "games.db") as server:
        two = Peggers(page).arrive(server.url)
        two.until_kept()
        server.kill()
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.reload()
        two.count(0, "Hand", "ace 2 3 4 5")
        expect(page.locator(".told")).to_contain_text("There is no signal")
        two.press("Close")
        for _ in range(5):
            two.peg(0, 29)
        two.see(121, 0)
        server.start()
        two.reload()
        two.until_stored([[121, 0]])
        page.close()
