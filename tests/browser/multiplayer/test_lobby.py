"""Inviting and accepting."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.multiplayer.lobby import (
    WIDEST_NAME,
    invite,
    move,
    open_from_menu,
    post,
    press,
    seat_both,
    view_of,
)
from tests.browser.study.pages import answer_to, assert_fit_for_a_phone, choose

AT_A_TABLE = re.compile(r"/game/\w+$")


def game_at(page):
    expect(page).to_have_url(AT_A_TABLE)
    return view_of(page, {"id": page.url.rpartition("/")[2]})


@pytest.mark.api_errors(422)
def test_a_double_press_makes_one_invitation_on_the_chosen_terms_and_the_name_is_kept(page, player):
    player.open()
    press(page, "Play a friend")
    page.get_by_label("Your name").fill("😀" * 41)
    expect(page.get_by_text("Up to 40 characters. This has 41.")).to_be_visible()
    press(page, "Make the link")
    expect(page.locator(".problem[role=alert]")).to_have_text("A name has at most 40 characters.")

    page.get_by_label("Your name").fill("😀" * 40)
    sheet = page.get_by_role("dialog")
    for term in ("To 61", "Muggins", "Best of 3"):
        choose(sheet, term)
    sheet.get_by_role("switch", name="Allow hints").check()
    assert_fit_for_a_phone(page)
    page.locator("[type=submit]").evaluate("button => { button.click(); button.click(); }")
    game = game_at(page)
    terms = (game["target"], game["counting"], game["match"]["length"], game["hints"])
    assert (*terms, game["quick"]) == (61, "muggins", "best-of-3", True, True)
    assert game["seeds"][0] != ""
    assert len(answer_to(page, "/api/games")["games"]) == 1

    page.go_back()
    expect(page).to_have_url("/home")
    open_from_menu(page, "Play a friend")
    expect(page.get_by_label("Your name")).to_have_value("😀" * 40)


def test_pass_and_play_takes_two_names(page, player):
    player.open()
    press(page, "Play a friend")
    choose(page, "Pass and play")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Their name").fill("<b>Bob</b>")
    page.keyboard.press("Enter")
    seats = [(seat["name"], seat["mine"]) for seat in game_at(page)["seats"]]
    assert seats == [("Ann", True), ("<b>Bob</b>", True)]


def test_only_the_button_takes_the_seat_and_back_leaves(page, new_phone):
    host = new_phone()
    game = invite(host, WIDEST_NAME, match="best-of-5", counting="muggins")
    page.goto("/api/health")
    page.goto(f"/join/{game['invite']}")
    expect(page.get_by_role("heading", level=1)).to_have_text(
        f"{WIDEST_NAME} invites you to cribbage"
    )
    terms = ["Best of 5, each game to 61.", re.compile("^Muggins"), "No hints."]
    expect(page.get_by_role("listitem")).to_have_text(terms)
    assert_fit_for_a_phone(page)
    assert not view_of(host, game)["seats"][1]["taken"]

    page.get_by_label("Your name").fill("שרה")
    press(page, "Take the seat")
    expect(page.locator(".table")).to_contain_text(WIDEST_NAME)
    joined = game_at(page)
    assert (joined["id"], joined["seat"], joined["seats"][1]["name"]) == (game["id"], 1, "שרה")
    assert joined["seeds"][1]
    page.go_back()
    expect(page).to_have_url("/home")
    page.go_back()
    expect(page).to_have_url("/api/health")


@pytest.mark.api_errors(404, 409)
def test_a_link_that_offers_no_seat_says_why_and_leads_on(page, new_phone):
    def expect_landing(title, way_on):
        expect(page.get_by_role("heading", level=1)).to_have_text(title)
        expect(page.locator("a.primary")).to_have_attribute("href", way_on)

    bob = new_phone()
    cat = new_phone()
    own = invite(page, "Ann")
    page.goto(f"/join/{own['invite']}")
    expect_landing("This is your own invitation", f"/game/{own['id']}")
    post(bob, f"/api/invites/{own['invite']}")
    page.reload()
    expect_landing("You have a seat here", f"/game/{own['id']}")

    # Each of these happens while the guest is typing a name.
    for title, overtake in {
        "This table is full": lambda game: post(cat, f"/api/invites/{game['invite']}"),
        "This invitation is not open": lambda game: move(bob, game, "leave"),
    }.items():
        game = invite(bob, "Bob")
        page.goto(f"/join/{game['invite']}")
        page.get_by_label("Your name").fill("Ann")
        overtake(game)
        press(page, "Take the seat")
        expect_landing(title, "/home")


def test_the_title_of_a_hidden_tab_says_when_it_is_your_turn(page, player, new_phone):
    bob = new_phone()
    game = seat_both(bob, page, ["Bob", "Ann"])
    page.add_init_script("Object.defineProperty(document, 'hidden', { value: true })")
    page.clock.install()
    with page.expect_response("**/api/games"):
        player.open()
    expect(page).to_have_title("Fifteen Two")
    move(bob, game, "cut 9")
    page.clock.fast_forward(30_000)
    expect(page).to_have_title("Your turn · Fifteen Two")
    move(page, game, "resign")
    page.clock.fast_forward(30_000)
    expect(page).to_have_title("Fifteen Two")


def test_one_who_plays_alone_asks_for_the_list_once(page, player):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.install()
    player.open()
    page.locator(".greeting").wait_for()
    page.clock.fast_forward(120_000)
    player.open_panel("Settings")
    with page.expect_response("**/api/memory/settings"):
        choose(page, "Dark")
    [only] = [url for url in asked if re.search(r"/lobby/|/api/games$|/api/me\b", url)]
    assert only.endswith("/api/games")
