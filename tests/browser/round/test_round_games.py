"""Three-handed, four-handed and five-card, from the set-up to the proof."""

import re

from playwright.sync_api import expect

from tests.browser.multiplayer.lobby import open_from_menu, press
from tests.browser.multiplayer.players import SeatedPlayer
from tests.browser.study.pages import choose
from tests.browser.tapping import tap

AT_A_TABLE = re.compile(r"/game/\w+$")


def begin(host, kind):
    host.page.goto("/")
    host.settle()
    open_from_menu(host.page, "Three, four or five-card")
    choose(host.page, kind)


def seat(host, place):
    return host.page.locator(f'.seat-picker[aria-label="{place}"]')


def sit_down(player, action):
    press(player.page, action)
    expect(player.page).to_have_url(AT_A_TABLE)
    player.id = player.page.url.rpartition("/")[2]
    player.settle()


def assert_scores_and_pegs_agree(player, looks):
    view = player.stored()
    for at, look in enumerate(looks):
        score = view["seats"][(view["seat"] + at) % len(view["seats"])]["score"]
        expect(player.page.locator(f".plate.{look} .score")).to_have_text(str(score))
        assert player.pegs(look)[-1] == score


def assert_proved_fair(player):
    press(player.page, "Fair deal?")
    expect(player.page.get_by_text("The deal was fair")).to_be_visible()


def test_three_handed_against_two_levels_with_its_proof_replay_and_review(page, server):
    ann = SeatedPlayer(page, server)
    begin(ann, "Three-handed")
    choose(seat(ann, "On your left"), "Beginner")
    choose(page.get_by_role("dialog"), "To 61")
    sit_down(ann, "Start the game")
    assert [each["level"] for each in ann.stored()["seats"]] == [None, "beginner", "club"]

    ann.play_until("play")
    before = ann.sees()
    page.goto("/")
    ann.settle()
    expect(page).to_have_url(AT_A_TABLE)
    assert ann.sees() == before
    ann.go_home()
    tap(page.get_by_role("link", name="Computers, beginner and club"))
    expect(page).to_have_url(AT_A_TABLE)
    ann.settle()
    assert ann.sees() == before
    ann.play_until("over")
    assert_scores_and_pegs_agree(ann, ["you", "rival", "third"])

    assert_proved_fair(ann)
    press(page, "Replay with every card face up")
    expect(page.locator(".place [data-card]")).to_have_count(10)
    expect(page.locator(".awaited [data-card]")).to_have_count(1)
    press(page, "Back to the proof")
    press(page, "The game’s review")
    whose = page.get_by_role("group", name="Whose choices").locator("label")
    expect(whose).to_have_text(["You", "Computer 1", "Computer 2"])
    page.goto("/")
    assert ann.settle() == "start"


def test_five_card_at_one_device_and_its_rematch(page, server):
    both = SeatedPlayer(page, server)
    begin(both, "Five-card")
    choose(page, "Pass and play")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Their name").fill("Bob")
    sit_down(both, "Start the game")

    both.play_until("pass")
    assert sorted(both.scores()) == [0, 3]
    assert both.cards(".mat") == []
    both.go_on()
    for words in ("Three for last", "Choose two cards"):
        expect(page.locator(".standing")).to_contain_text(words)
    both.play_until("reading")
    hands = page.locator(".count .five").evaluate_all("all => all.map(one => one.children.length)")
    assert hands == [4, 4, 5]
    both.play_until("over")
    assert max(both.scores()) == 61
    assert_proved_fair(both)
    both.close_panel()
    assert both.go_on() == "pass"


def test_four_handed_with_a_partner_by_link(new_phone, server):
    ann, bob = SeatedPlayer(new_phone(), server), SeatedPlayer(new_phone(), server)
    begin(ann, "Four-handed")
    choose(seat(ann, "Your partner"), "By link")
    ann.page.get_by_label("Your name").fill("Ann")
    choose(ann.page.get_by_role("dialog"), "To 61")
    sit_down(ann, "Make the link")

    bob.page.goto(ann.page.get_by_label("Link to this game").input_value())
    expect(bob.page.locator(".terms")).to_contain_text("Your partner would be Ann.")
    bob.page.get_by_label("Your name").fill("Bob")
    sit_down(bob, "Take the seat")

    ann.await_("discard")  # A quick table cuts for everyone.
    while not (view := ann.stored())["over"]:
        mover = ann if view["legal"] else bob
        mover.read_on_to(view["phase"])
        mover.act()
    for player, partner in ((ann, "Bob"), (bob, "Ann")):
        player.read_on_to("over")
        expect(player.page.locator(".plate.you")).to_contain_text(partner)
        assert_scores_and_pegs_agree(player, ["you", "rival"])
    assert_proved_fair(bob)
