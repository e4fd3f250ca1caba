"""The most crowded moments of three, four and five-card. A tour yields the name of each scene."""

from playwright.sync_api import expect

from tests.browser.multiplayer.lobby import WIDEST_NAME, post, press
from tests.browser.round import tables
from tests.browser.round.tables import sit_at
from tests.browser.study.pages import choose


def three(player):
    sit_at(player, tables.three_to_discard())
    player.hint()
    yield "discard, with a hint"
    sit_at(player, tables.three_in_play())
    yield "the play"
    player.play_until("reading")
    yield "the show"
    sit_at(player, tables.cut_short("three-player"))
    yield "last screen"


def four(player):
    sit_at(player, tables.new("four-player", tables.shuffle_for("four-player", 1)))
    yield "cut for deal"
    sit_at(player, tables.four_in_play())
    yield "the play"
    sit_at(player, tables.longest_pile())
    yield "the longest pile"
    sit_at(player, tables.richest_show("muggins"))
    yield "claim"
    player.claim(20)
    yield "the richest hand, miscounted"
    player.go_on()
    yield "five counts"
    sit_at(player, tables.cut_short("four-player"))
    yield "last screen"
    sit_at(player, tables.four_to_discard(), largeCards=True)
    yield "large cards"


def seating(player):
    """With the widest of names."""
    page = player.page
    player.open()
    player.open_panel("Three, four or five-card")
    choose(page, "Four-handed")
    yield "the set-up"
    seats, names = ["me", "me", "invite", "invite"], [WIDEST_NAME, "Bob"]
    game = post(page, "/api/games", game="four-player", seats=seats, names=names, match="best-of-3")
    page.goto(f"/game/{game['id']}")
    page.get_by_label("Link to this game").wait_for()
    yield "two empty seats"
    press(page, "Seats")
    page.locator(".seat-list").wait_for()
    yield "who sits where"
    for _ in range(2):
        empty = page.get_by_role("button", name="Give to the computer")
        left = empty.count() - 1
        player.press(empty.first)
        expect(empty).to_have_count(left)
    page.locator('[data-waiting-for="cut-for-deal"]').wait_for()
    player.settle()
    player.play_until("pass")
    yield "pass and play"


def five_card(player):
    hands = ["KH QH 2H 3C 4C", "KS QD JS 6D 7D"]
    sit_at(player, tables.dealt("five-card", hands, 0, "5H", "KS KH QD"))
    yield "five-card show"


TOURS = [three, four, seating, five_card]
