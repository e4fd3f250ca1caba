"""Matches, resigning and a game's own address, against the computer."""

from playwright.sync_api import expect

from tests.browser import prepared
from tests.browser.multiplayer.players import SeatedPlayer


def results(player):
    return [game["result"] for game in player.page.request.get("/api/history").json()["games"]]


def test_a_game_given_up_for_a_match_is_lost_and_the_match_goes_on(page, server):
    player = SeatedPlayer(page, server)
    player.open(prepared.leading())
    player.open_panel("New game")
    expect(page.get_by_role("dialog")).to_contain_text("It will count as lost.")
    page.get_by_role("radio", name="Best of 3").check()
    player.press(player.button("Give it up and start"))
    player.await_("cut-for-deal")
    assert results(player) == ["lost"]
    expect(page.locator(".match")).to_have_text("Best of 3 0–0 level")

    player.resign()
    expect(page.locator(".result")).to_contain_text("Computer leads 1–0.")
    player.press(player.button("Next game"))
    player.await_("discard")
    assert player.reload() == "discard"
    expect(page.locator(".match")).to_contain_text("0–1 down")


def test_a_game_given_up_before_the_deal_costs_nothing(player):
    player.start()
    first = player.stored()["id"]
    player.open_panel("New game")
    expect(player.page.get_by_role("dialog")).not_to_contain_text("lost")
    with player.page.expect_response(f"**/{first}/moves*"):
        player.press(player.button("Give it up and start"))
    assert player.stored()["id"] != first
    assert results(player) == []


def test_a_game_of_solitaire_that_is_given_up_is_left_and_says_so_at_its_address(page, server):
    player = SeatedPlayer(page, server)
    old = server.seat(page.context, prepared.richest_solitaire())
    player.open("solitaire")
    player.open_panel("New game")
    with page.expect_response(f"**/{old}/moves*"):
        player.press(player.button("Give it up and start"))
    (going,) = [one for one in page.request.get("/api/games").json()["games"] if not one["over"]]
    assert going["id"] != old
    assert results(player) == []

    assert player.sit(old) == "left"
    expect(page.locator(".result h2")).to_have_text("No result")
    player.press(player.main)
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()


def test_any_game_opens_at_its_address_and_an_old_one_does_not_oust_the_current(page, server):
    player = SeatedPlayer(page, server)
    assert player.sit(server.seat(page.context, prepared.richest_solitaire())) == "discard"
    expect(player.button("Undo")).to_be_visible()

    old = server.seat(page.context, prepared.cut_short())
    server.seat(page.context, prepared.leading())
    page.route("**/api/games/current*", lambda route: None, times=1)  # It is slow to answer.
    assert player.sit(old) == "over"
    player.press(player.button("Rematch"))
    expect(page.get_by_role("dialog")).to_contain_text("It will count as lost.")
