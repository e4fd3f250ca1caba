"""Who is who at a table of three or four, by eye, by keyboard and by screen reader."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_faults, layout_faults, resize
from tests.browser.multiplayer.lobby import view_of
from tests.browser.multiplayer.players import SeatedPlayer
from tests.browser.prepared import played_out
from tests.browser.round import tables
from tests.browser.round.scenes import TOURS
from tests.browser.round.tables import sit_at
from tests.browser.study.pages import assert_unclipped, choose

SIZES = [(1440, 900), (844, 390), (320, 568)]
AUDITED = {"the play", "the set-up", "who sits where"}
_MARKS = "marks => marks.map(mark => [mark.classList[1], !!mark.querySelector('.peg-ring')])"


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_nothing_scrolls_overlaps_or_fails_axe(player, tour):
    faults = []
    for scene in tour(player):
        for size in SIZES:
            resize(player.page, size)
            faults += [f"{scene} at {size}: {fault}" for fault in layout_faults(player.page)]
        if scene in AUDITED:
            faults += [f"{scene}: {fault}" for fault in axe_faults(player.page)]
    assert not faults, "\n".join(faults)


def test_three_tracks_have_pegs_of_three_shapes(page, player):
    sit_at(player, tables.three_in_play())
    heads = page.locator(".board .peg-head").evaluate_all(
        "heads => heads.map(head => `${getComputedStyle(head).fill}|${head.getAttribute('d')}`)"
    )
    colours, shapes = zip(*(head.split("|") for head in heads), strict=True)
    assert (len(heads), len(set(colours)), len(set(shapes))) == (6, 3, 3)


def test_each_card_says_who_laid_it_and_the_crib_lies_with_its_dealer(page, player):
    sit_at(player, tables.longest_pile())
    each_of_four = [["you", False], ["rival", False], ["you", True], ["rival", True]]
    assert page.locator(".pile .peg-mark").evaluate_all(_MARKS) == each_of_four * 3
    assert page.locator(".place .peg-mark").evaluate_all(_MARKS) == each_of_four[1:]
    expect(page.locator(".place", has_text="Partner")).to_contain_text("Computer 2")
    expect(page.locator(".place:has(.crib)")).to_contain_text("Computer 3")
    spoken = page.get_by_role("group", name="Cards played").aria_snapshot()
    assert "laid by Computer 3" in spoken


def test_the_winning_point_shows_every_card_that_made_it(page, player):
    game = tables.new("four-player", tables.shuffle_for("four-player", 107), target=61)
    sit_at(player, played_out(game, 107))
    expect(page.locator(".result .line").first.locator(".chip")).to_have_count(8)
    for size in SIZES:
        resize(page, size)
        assert layout_faults(page) == [], size


def test_the_turn_is_seen_to_go_round(page, player):
    game = player.server.seat(page.context, tables.four_to_lead())
    player.open(stop_clock=True)
    page.goto(f"/game/{game}")
    player.run_until("play")
    expect(page.locator(".to-move")).to_have_count(0)
    player.choose("6S")
    for name in ("Computer 1", "Computer 2"):
        player.run_until_seen(f'.to-move:has-text("{name}")')
        expect(player.main).to_have_text(f"{name}’s turn…")


def test_nobody_else_at_a_shared_device_is_lit_while_one_discards(page, server):
    both = SeatedPlayer(page, server)
    both.lay_table(["me", "me", "club"], game="three-player", name=None, names=["Ann", "Bob"])
    both.play_until("pass")
    expect(page.locator(".place")).to_have_count(2)
    expect(page.locator(".to-move")).to_have_count(0)


def test_the_keyboard_feeds_a_partners_crib_and_the_hint_owns_up(page, player):
    sit_at(player, tables.four_to_discard())
    narration = page.get_by_role("log", name="Narration")
    expect(narration).to_contain_text("Your partner deals. Choose one card for your side’s crib.")
    page.keyboard.press("1")
    expect(player.main).to_have_text("Send to OUR crib")
    expect(player.main).to_have_attribute("aria-disabled", "false")
    page.keyboard.press("Enter")
    player.moved()
    assert view_of(page, {"id": page.url.rpartition("/")[2]})["crib"] == ["2H"]
    player.play_until("play")
    assert player.hint().startswith(("Lead ", "Play "))


def test_each_kind_has_its_own_rules_and_a_table_opens_on_them(page, player):
    sit_at(player, tables.four_to_discard())
    player.open_panel("How to play")
    expect(page.locator(".lede")).to_contain_text("Two against two")
    expect(page.locator(".steps > li")).to_have_count(6)
    expect(page.locator("article tr[data-scores=heels]")).to_have_count(1)
    for kind, words in [("Three-handed", "Cribbage for three"), ("Five-card", "British pubs")]:
        choose(page, kind)
        expect(page.locator(".lede")).to_contain_text(words)
    assert_unclipped(page)
