"""A host arranges the seats, and the game outlasts a player who leaves."""

import pytest
from playwright.sync_api import expect

from tests.browser.multiplayer.lobby import post, press
from tests.browser.multiplayer.players import SeatedPlayer
from tests.browser.study.pages import choose


def arrange(host, name, action):
    seat = host.page.get_by_role("listitem", name=name)
    host.press(seat.get_by_role("button", name=action))


@pytest.mark.api_errors(404)
def test_a_host_picks_a_partner_fills_two_seats_and_the_proof_still_holds(new_phone, server):
    ann, bob = SeatedPlayer(new_phone(), server), SeatedPlayer(new_phone(), server)
    table = ann.lay_table(["me", "invite", "invite", "club"], game="four-player")
    bob.accept(table)
    press(ann.page, "Seats")
    arrange(ann, "Bob", "Make my partner")
    expect(bob.page.locator(".plate.you")).to_contain_text("Ann")
    choose(ann.page, "Casual")
    arrange(ann, "Empty seat", "Give to the computer")

    # Bob cuts where no computer may, and then goes.
    ann.await_("cut-for-deal")
    ann.go_on()
    bob.await_("cut-for-deal")
    post(bob.page, f"/api/games/{bob.id}/moves", turn=bob.stored()["turn"], move="cut 7")
    bob.reload()
    bob.open_panel("Leave or resign")
    press(bob.page, "Leave the table")
    expect(bob.page.get_by_text("You left the table. The others can play on.")).to_be_visible()

    expect(ann.page.get_by_role("heading", name="Bob has left")).to_be_visible()
    press(ann.page, "Seats")
    arrange(ann, "Bob", "Give to the computer")
    ann.await_("discard", "cut-for-deal")
    ann.play_until("discard")
    assert [each["level"] for each in ann.stored()["seats"]] == [None, "casual", "club", "club"]
    expect(ann.page.locator(".place", has_text="Bob")).to_contain_text("Partner · Computer")
    ann.play_until("play")
    ann.resign()
    press(ann.page, "Fair deal?")
    expect(ann.page.get_by_text("The deal was fair")).to_be_visible()


def test_quick_play_leaves_the_host_time_to_choose_a_partner(page, new_phone, server):
    ann = SeatedPlayer(page, server, quickPlay=True)
    table = ann.lay_table(["me", "invite", "club", "club"], game="four-player")
    post(new_phone(), f"/api/invites/{table['invite']}", name="Bob")
    ann.await_("cut-for-deal")
    assert ann.stored()["seats"][1]["can_partner"]
