"""Every scene, at every size and in both themes. Changing size is also turning the phone."""

import pytest

from tests.browser import prepared
from tests.browser.checks import SIZES, axe_faults, layout_faults, resize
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


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_nothing_scrolls_overlaps_or_fails_axe(player, tour):
    faults = []
    for scene in tour(player):
        for size in SIZES:
            resize(player.page, size)
            found = layout_faults(player.page) + axe_faults(player.page)
            faults += [f"{scene} at {size}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_layout_check_can_fail(player):
    player.open(prepared.a_go())
    player.page.locator(".hand-row").evaluate("row => row.style.setProperty('--card', '400px')")
    assert any("out of its place" in fault for fault in layout_faults(player.page))


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_words_stand_out_from_the_cloth_whose_texture_axe_cannot_judge(player, theme):
    player.open(theme=theme, fourColours=True)
    inks = {
        "--baize": ["--on-baize", "--on-baize-soft", "--brass"],
        "--linen": ["--ink", "--ink-soft", "--you", "--computer"],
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
