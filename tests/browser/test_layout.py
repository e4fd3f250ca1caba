"""Every scene, at every size and in both themes. Changing size is also turning the phone."""

import pytest

from tests.browser import prepared
from tests.browser.checks import CRAMPED, SIZES, axe_faults, layout_faults, resize
from tests.browser.scenes import TOURS

_CONTRAST = """([ink, ground]) => {
  const luminance = (token) => {
    const hex = getComputedStyle(document.documentElement).getPropertyValue(token);
    const [r, g, b] = hex.match(/\\w\\w/g).map((pair) => Number.parseInt(pair, 16) / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const ratio = luminance(ink) / luminance(ground);
  return Math.max(ratio, 1 / ratio);
}"""
# As far as the baseline, so that the tail of a Q does not count.
_RANK_HEIGHT = "(rank) => -rank.getBBox().y * rank.getScreenCTM().d"
_TEXT_SIZES = """(all) => all.map((one) => {
  const { a, b } = one.getScreenCTM?.() ?? { a: 1, b: 0 };
  return Number.parseFloat(getComputedStyle(one).fontSize) * Math.hypot(a, b);
})"""
_FADE_SOME_WORDS = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("@media (width < 330px) { [data-theme=dark] .to-go { opacity: 0.3 } }");
  document.adoptedStyleSheets = [sheet];
}"""


def smallest_text(player, selector):
    return min(player.page.locator(selector).evaluate_all(_TEXT_SIZES))


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.api_errors(0)  # One scene is of a lost connection.
def test_nothing_scrolls_overlaps_or_fails_axe(player, tour):
    faults = []
    for scene in tour(player):
        for size in SIZES + CRAMPED:
            resize(player.page, size)
            found = layout_faults(player.page) + (axe_faults(player.page) if size in SIZES else [])
            faults += [f"{scene} at {size}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_checks_can_fail_even_at_one_size_in_one_theme(player):
    player.open(prepared.a_go())
    player.page.evaluate(_FADE_SOME_WORDS)
    assert axe_faults(player.page) == []
    resize(player.page, (320, 568))
    assert any(fault.startswith("color-contrast") for fault in axe_faults(player.page))

    player.page.locator(".hand-row").evaluate("row => row.style.setProperty('--card', '400px')")
    assert any("out of its place" in fault for fault in layout_faults(player.page))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_words_stand_out_from_the_cloth_whose_texture_axe_cannot_judge(player, theme):
    player.open(theme=theme, fourColours=True)
    inks = {
        "--baize": ["--on-baize", "--on-baize-soft", "--brass"],
        "--linen": ["--ink", "--ink-soft", "--you", "--rival"],
        "--brass": ["--on-brass"],
        "--card-face": ["--spades", "--hearts", "--clubs", "--diamonds"],
    }
    for ground, on_it in inks.items():
        for ink in on_it:
            assert player.page.evaluate(_CONTRAST, [ink, ground]) >= 4.5, (ink, ground)


def test_ranks_in_the_hand_are_28_px_high_on_every_phone(player):
    player.open(prepared.dealt("AH 5S TD JD QC KH", "AS 2C 7D 8C 9H 9S"))
    for size in SIZES[:3]:
        resize(player.page, size)
        ranks = player.page.locator(".hand .index-face .rank").all()
        assert len(ranks) == 6
        assert min(rank.evaluate(_RANK_HEIGHT) for rank in ranks) >= 28


def test_a_card_shows_one_face_as_the_window_grows_and_shrinks(player):
    player.open(prepared.dealt("AH 5S TD JD QC KH", "AS 2C 7D 8C 9H 9S"))
    for size, face in [((390, 844), "index"), ((1440, 900), "full"), ((390, 844), "index")]:
        resize(player.page, size)
        shown = player.page.locator(".hand svg > g:visible").all()
        assert [each.get_attribute("class") for each in shown] == [f"{face}-face"] * 6


@pytest.mark.parametrize(("large", "least"), [(False, 15), (True, 17)])
def test_even_the_richest_show_and_the_board_can_be_read_on_a_phone(player, large, least):
    player.open(prepared.richest_show(), largeCards=large)
    assert smallest_text(player, ".count.open .call-words") >= least
    assert smallest_text(player, ".starter-tab") >= 12
    player.open(prepared.a_go())
    for size in [(390, 844), (844, 390), (1440, 900)]:
        resize(player.page, size)
        assert smallest_text(player, ".board .number text") >= 12


def test_a_tablet_has_larger_words_than_a_phone(player):
    player.open(prepared.a_go())
    player.hint()
    resize(player.page, (768, 1024))
    assert smallest_text(player, ".note") >= 22


def test_a_stop_after_a_card_stands_clear_of_it(player):
    player.open(prepared.a_go())
    player.hint()
    chip, stop = (player.page.locator(f".note {part}").first for part in (".chip", ".stop"))
    card = chip.bounding_box()
    assert stop.bounding_box()["x"] >= card["x"] + card["width"] + 2


def test_dark_is_dark_before_any_module_has_come(player):
    player.open(theme="dark")
    player.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    player.page.reload()
    linen = player.page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert linen == "rgb(25, 21, 18)"
