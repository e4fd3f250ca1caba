"""Between games, and while someone is away: there is always a way on and a way out."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import layout_faults, resize
from tests.browser.multiplayer.lobby import invite, move, post, press, view_of
from tests.browser.multiplayer.players import SeatedPlayer, seat_both
from tests.browser.stored import backdate

THREE = {"game": "three-player", "seats": ["me", "invite", "invite"], "quick": True}


@pytest.fixture
def ann(page, server):
    return SeatedPlayer(page, server)


@pytest.fixture
def bob(new_phone, server):
    return SeatedPlayer(new_phone(), server, name="Bob")


def says(player, words):
    expect(player.page.locator(".result")).to_contain_text(words)


def join(page, game, name):
    post(page, f"/api/invites/{game['invite']}", name=name)
    return page


def test_a_rematch_is_taken_back_and_declined(ann, bob):
    seat_both(ann, bob)
    bob.resign()
    ann.await_("over")
    ann.press(ann.button("Rematch"))
    says(bob, "Ann is ready")
    ann.press(ann.button("Take it back"))
    expect(bob.page.locator(".result")).not_to_contain_text("Ann is ready")

    ann.press(ann.button("Rematch"))
    bob.press(bob.button("No, thanks"))
    says(ann, "Bob has left the table, so there is no next game.")
    expect(ann.main).to_have_text("New game")
    expect(bob.main).to_have_text("Rematch")


def test_a_match_goes_on_without_one_who_left_and_one_who_is_away(ann, bob, new_phone, server):
    game = ann.lay_table(**THREE, match="best-of-3")
    bob.accept(game)
    cy = join(new_phone(), game, "Cy")
    bob.await_("discard")
    move(cy, game, "resign")
    bob.await_("over")
    press(bob.page, "Leave the match")
    press(bob.page, "Leave the match")
    says(ann, "Bob is not playing on.")
    ann.press(ann.button("Next game"))
    expect(ann.main).to_have_text("Waiting for Cy…")

    backdate(server.db, ann.page.context, ann.id, int(time.time()) - 3600)
    ann.reload()
    resize(ann.page, (320, 568))
    assert layout_faults(ann.page) == []
    press(ann.page, "Seats")
    press(ann.page, "Give to the computer")
    ann.await_("guest")

    says(bob, "The next game was dealt without you.")
    bob.press(bob.button("Go to their table"))
    press(bob.page, "Take the seat")
    bob.await_("discard")
    assert bob.page.url == ann.page.url


@pytest.mark.api_errors(404)
def test_all_are_told_who_has_had_a_seat_though_they_were_away(ann, bob, new_phone, server):
    game = ann.lay_table(**THREE)
    leaver, away = join(new_phone(), game, "Cy"), join(new_phone(), game, "Di")
    ann.await_("discard")
    ann.act()
    ann.page.goto("/api/health")
    move(leaver, game, "leave")
    bob.accept(game)
    expect(bob.page.locator(".news")).to_have_text("You took over Cy's seat.")
    backdate(server.db, ann.page.context, ann.id, int(time.time()) - 3600)
    move(ann.page, game, "computer 2 club")

    told = ["Bob took over Cy's seat.", "The computer took over Di's seat."]
    ann.sit(ann.id)
    expect(ann.page.locator(".news")).to_have_text(" ".join(told))
    resize(ann.page, (320, 568))
    assert layout_faults(ann.page) == []
    press(ann.page, "Put the news away")
    ann.reload()
    expect(ann.page.locator(".news")).to_have_count(0)
    ann.open_panel("Log")
    expect(ann.page.locator("dialog .aside")).to_have_text(told)

    away.goto(f"/game/{ann.id}")
    expect(away.locator(".result")).to_contain_text("The computer took your seat")


def test_a_nudge_is_shared_or_else_copied_and_its_link_leads_to_the_seat(ann, bob):
    game = invite(bob.page, "Bob", quick=True)
    ann.accept(game, "Ann")
    expect(ann.button("Nudge")).to_have_count(0)
    assert ann.act() == "other"
    press(ann.page, "Nudge")
    url = ann.page.get_by_label("Link to this game").input_value()
    ann.close_panel()

    link = {"url": url, "qr": [], "travels": True}
    ann.page.route("**/api/links", lambda route: route.fulfill(json=link))
    ann.page.evaluate("void (navigator.share = async (sent) => { window.sent = sent; })")
    press(ann.page, "Nudge")
    sent = ann.page.wait_for_function("() => window.sent").json_value()
    assert sent == {"text": "Bob, it is your turn at cribbage.", "url": url}

    bob.page.goto(url)
    assert bob.settle() == "discard"
    assert sorted(bob.cards(".hand")) == sorted(view_of(bob.page, game)["hand"])
