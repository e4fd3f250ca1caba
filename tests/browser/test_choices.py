"""What the player chose for a game is what they get, and nothing else is changed by it."""

import datetime
from string import ascii_letters

import pytest
from playwright.sync_api import expect

from tests.browser import prepared

LINK = f"/solitaire?shuffle={ascii_letters}"


def terms(player):
    game = player.stored()
    return game["level"], game["target"], game["counting"]


def choose(player, name):
    player.page.get_by_role("radio", name=name).check()


def teach_me(player):
    player.press(player.button("Teach me"))
    player.page.locator(".guide").wait_for()


def test_teach_me_deals_the_cards_of_a_link(player):
    player.page.goto(LINK)
    teach_me(player)
    assert player.stored("solitaire")["chosen"] == "shared"


def test_teach_me_deals_todays_cards(player):
    player.open("solitaire")
    player.start_with("Today’s", button="Teach me")
    expect(player.page.locator(".guide")).to_be_visible()
    assert player.stored("solitaire")["chosen"].startswith("daily")


def test_a_link_that_is_put_off_is_the_next_new_game_and_only_that(player):
    game = prepared.richest_solitaire()
    for _ in range(7):
        game.move(game.legal_moves[0])
    player.open(game)
    player.page.goto(LINK)
    expect(player.main).to_contain_text("the cards that you were sent")
    expect(player.page.locator(".game-row")).to_contain_text("Deal 4 of 4")
    player.page.goto("/solitaire")
    player.settle()
    player.play_until("over")

    player.go_on()

    assert player.cards(".hand") == ["AC", "AD", "AH", "AS", "2C", "2D"]
    player.open_panel("New game")
    expect(player.page.get_by_role("radio", name="Random")).to_be_checked()
    expect(player.page.get_by_role("radio", name="Shared")).to_have_count(0)


@pytest.mark.parametrize("code", ["", ascii_letters[:-1], ascii_letters[:-1] + "a"])
def test_a_damaged_link_is_not_offered(player, code):
    player.page.goto(f"/solitaire?shuffle={code}")
    expect(player.page.get_by_role("alert")).to_contain_text("damaged")
    player.open_panel("New game")
    expect(player.page.get_by_role("radio", name="Random")).to_be_checked()
    expect(player.page.get_by_role("radio", name="Shared")).to_have_count(0)


def test_a_rematch_is_on_the_terms_of_the_game_before(player):
    player.open(prepared.played_out(prepared.seeded(target=61)), level="master", counting="muggins")
    player.go_on()
    assert terms(player) == ("club", 61, "automatic")


def test_choices_for_a_new_game_are_saved_only_if_it_is_begun(player):
    player.open(prepared.leading())
    player.open_panel("New game")
    choose(player, "Master")
    player.close_panel()

    player.start_with("To 61")

    assert terms(player) == ("club", 61, "automatic")
    player.open_panel("Settings")
    expect(player.page.get_by_role("radio", name="To 61")).to_be_checked()


def test_solitaires_counting_leaves_muggins_alone(player):
    player.open("solitaire", counting="muggins")
    player.open_panel("New game")
    expect(player.page.get_by_role("radio", name="Practice")).to_be_checked()
    player.close_panel()
    player.start_with("Automatic")
    player.go_home()
    expect(player.main).to_have_text("Play the computer Club · to 121 · muggins")


def test_settings_and_what_the_proof_needs_come_back_when_storage_is_dropped(player):
    page = player.page
    names = ("settings", "pledges", "witnessed")
    kept = f"{list(names)}.map(name => JSON.parse(localStorage.getItem('fifteen-two:1:' + name)))"
    player.start("solitaire", theme="dark")
    with page.expect_response("**/memory/witnessed"):
        player.play_until("over")
    before = page.evaluate(kept)
    assert all(before)

    page.goto("/api/health")
    page.evaluate("localStorage.clear()")
    page.goto("/")
    player.settle()

    assert page.evaluate(kept) == before
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_game_is_dated_by_the_players_calendar(player):
    player.page.clock.set_fixed_time(datetime.datetime(2026, 3, 13, 23, 30).astimezone())
    player.start("solitaire")
    player.play_until("over")
    [game] = player.page.request.get("/api/history").json()["games"]
    assert game["date"] == "2026-03-13"
