"""A long name of the ordinary sort is written out, wherever the table has it."""

from playwright.sync_api import expect

from cribbage.records.record import Player
from tests.browser.checks import layout_faults, resize
from tests.browser.multiplayer.lobby import seat_both
from tests.browser.multiplayer.players import SeatedPlayer
from tests.browser.round import tables
from tests.browser.round.tables import sit_at

_SPOILT = """(names) => names.flatMap((name) => {
  const owner = name.closest(".unbroken")?.getClientRects() ?? [];
  const broken = [...owner].some(({ top }) => top > owner[0].top + 5);
  const words = document.createRange();
  words.selectNodeContents(name);
  const cut = words.getBoundingClientRect().width > name.getBoundingClientRect().width + 0.1;
  return name.checkVisibility() && (cut || broken) ? name.parentElement.textContent : [];
})"""


def assert_whole(page):
    for size in [(320, 568), (390, 844), (844, 390), (1280, 800)]:
        resize(page, size)
        assert page.locator(".table .named").evaluate_all(_SPOILT) == [], size
        assert layout_faults(page) == [], size


def test_in_the_show(page, player):
    hands = ["KH QH 2H 3C 4C", "KS QD JS 6D 7D"]
    game = tables.dealt("five-card", hands, 1, "5H", "KH KS QH")
    sit_at(
        player,
        game.change(
            players=(Player("Ann"), Player("Christopher").followed_by(level="club", from_step=1))
        ),
    )
    expect(page.locator(".count-name").last).to_have_text("Christopher’s crib")
    assert_whole(page)


def test_beside_the_scores_of_three(page, player):
    sit_at(player, tables.three_in_play())
    assert_whole(page)


def test_on_the_last_screen_of_a_match(page, server, new_phone):
    game = seat_both(page, new_phone(), ["Margaret", "Christopher"], match="best-of-3")
    margaret = SeatedPlayer(page, server)
    margaret.sit(game["id"])
    margaret.resign()
    expect(page.locator(".result h2")).to_have_text("Christopher wins")
    assert_whole(page)
    resize(page, (568, 320))
    assert layout_faults(page) == []
