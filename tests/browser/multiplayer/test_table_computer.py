"""Matches, resigning and a game's own address, against the computer."""

from playwright.sync_api import expect

from tests.browser import prepared
from tests.browser.multiplayer.lobby import move
from tests.browser.multiplayer.players import SeatedPlayer


def test_a_match_leaves_the_game_before_it_as_it_was_and_goes_on(page, server):
    player = SeatedPlayer(page, server)
    player.open(prepared.leading())
    assert player.start_with("Best of 3") == "cut-for-deal"
    assert [game["over"] for game in page.request.get("/api/games").json()["games"]] == [False] * 2
    expect(page.locator(".match")).to_have_text("Best of 3 0–0 level")

    player.resign()
    expect(page.locator(".result")).to_contain_text("Computer leads 1–0.")
    player.press(player.button("Next game"))
    player.await_("discard")
    assert player.reload() == "discard"
    expect(page.locator(".match")).to_contain_text("0–1 down")


def test_a_nine_game_card_is_kept_as_at_a_club(page, server):
    player = SeatedPlayer(page, server)
    player.open(prepared.leading())
    assert player.start_with("Nine-game card") == "cut-for-deal"
    player.resign()
    expect(page.locator(".result")).to_contain_text("Game 1 of 9. Your card: 0/0 −121")
    player.press(player.button("Next game"))
    player.await_("cut-for-deal")
    expect(page.locator(".match")).to_have_text("Game 2 of 9 0–3 down")
    player.open_panel("Scorecard")
    expect(page.locator(".scorecard .written")).to_contain_text("3/1 +121")
    expect(page.get_by_role("row", name="Total")).to_have_text("Total00121")


def test_a_game_of_solitaire_that_was_given_up_says_so_at_its_address(page, server):
    player = SeatedPlayer(page, server)
    old = server.seat(page.context, prepared.richest_solitaire())
    move(page, {"id": old}, "leave")

    assert player.sit(old) == "left"
    expect(page.locator(".result h2")).to_have_text("No result")
    player.press(player.main)
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()


def test_any_game_opens_at_its_address_and_an_old_one_does_not_oust_the_current(page, server):
    player = SeatedPlayer(page, server)
    assert player.sit(server.seat(page.context, prepared.richest_solitaire())) == "discard"
    expect(player.button("Undo")).to_be_visible()

    old = server.seat(page.context, prepared.cut_short())
    other = server.seat(page.context, prepared.leading())
    assert player.sit(old) == "over"
    assert player.go_on() == "discard"
    assert player.sit(other) == "play"


def test_a_match_that_is_given_up_is_resigned_and_left(page, server):
    player = SeatedPlayer(page, server)
    player.lay_table(["me", "beginner"], match="best-of-3")
    player.play_until("discard")
    player.resign("Resign, and leave the match")
    expect(page.locator(".result")).to_contain_text("The match was given up.")
    assert (player.stored()["winner"], player.stored()["can_leave"]) == ("computer", False)
