"""One player on several devices."""

import pytest
from playwright.sync_api import expect

from tests.browser.multiplayer.lobby import (
    come_back,
    invite,
    open_from_menu,
    post,
    press,
)
from tests.browser.study.pages import answer_to, assert_fit_for_a_phone, choose
from tests.browser.tapping import tap


def games_of(who):
    return {game["id"] for game in answer_to(who, "/api/games")["games"]}


def expect_theme(page, theme):
    expect(page.locator("html")).to_have_attribute("data-theme", theme)


def confirm(page, label, yes):
    press(page, label)
    expect(page.get_by_role("button", name=yes)).to_be_enabled()
    press(page, yes)


@pytest.mark.api_errors(0, 404)
def test_a_typed_code_joins_games_and_then_settings_follow_the_player(page, player, new_phone):
    tablet = new_phone()
    games = {invite(who, "Ann")["id"] for who in (page, tablet)}
    page.clock.install()
    player.open(theme="dark", name="Ann")
    open_from_menu(page, "Your devices")
    press(page, "Show a code")
    expect(page.get_by_text("It works once, in the next 10 minutes.")).to_be_visible()
    assert_fit_for_a_phone(page)

    tablet.goto("/devices")
    tablet.get_by_label("Code from").fill("AAAAA-AAAAA")
    press(tablet, "Join")
    expect(tablet.get_by_role("alert")).to_contain_text("This code is wrong")
    tablet.get_by_label("Code from").fill(page.inner_text(".device-code").lower())
    press(tablet, "Join")
    expect(tablet.get_by_role("heading")).to_have_text("Joined")
    expect_theme(tablet, "dark")
    assert games_of(page) == games_of(tablet) == games
    page.clock.fast_forward(3000)
    expect(page.get_by_text("Your games are on 2 devices.")).to_be_visible()
    expect(page.locator(".device-code")).to_have_count(0)

    # A change that could not be sent is not undone by the other device's, nor undoes it.
    tablet.goto("/home")
    press(tablet, "Play a friend")
    expect(tablet.get_by_label("Your name")).to_have_value("Ann")
    post(tablet, "/api/me/settings", fourColours=True)
    player.close_panel()
    player.open_panel("Settings")
    page.route("**/api/me/settings", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        choose(page, "Light")
    with page.expect_response("**/api/me/settings"):
        page.reload()
    expect(page.locator("html")).to_have_attribute("data-four-colours", "true")
    expect_theme(page, "light")
    come_back(tablet)
    expect_theme(tablet, "light")


def test_a_code_runs_out(page, player):
    page.clock.install()
    player.open()
    open_from_menu(page, "Your devices")
    press(page, "Show a code")
    expect(page.locator(".device-code")).to_be_visible()
    page.clock.fast_forward(601_000)
    expect(page.get_by_text("That code has run out.")).to_be_visible()
    expect(page.locator(".device-code")).to_have_count(0)


@pytest.mark.api_errors(404)
def test_a_recovery_link_asks_first_and_can_be_replaced_and_cut_off(page, player, new_phone):
    game = invite(page, "Ann")
    player.open(theme="dark")
    open_from_menu(page, "Your devices")
    press(page, "Make a recovery link")
    field = page.get_by_label("Your recovery link")
    old = field.input_value()
    confirm(page, "Replace the link", "Yes, replace")
    expect(field).not_to_have_value(old)

    phone = new_phone()
    phone.goto(old)
    press(phone, "Yes, join this device")
    expect(phone.get_by_role("alert")).to_contain_text("This code is wrong")
    phone.goto(field.input_value())
    expect(phone.get_by_role("alert")).to_have_count(0)
    expect(phone.get_by_role("heading")).to_have_text("Is this link your own?")
    expect(phone).to_have_url("/devices")
    assert games_of(phone) == set()
    assert_fit_for_a_phone(phone)
    press(phone, "Yes, join this device")
    tap(phone.get_by_role("link", name="Go to your games"))
    expect(phone.locator(".game-row a")).to_have_attribute("href", f"/game/{game['id']}")

    confirm(page, "Cut off the others", "Yes, cut off")
    expect(page.get_by_text("You have none yet.")).to_be_visible()
    assert (games_of(page), games_of(phone)) == ({game["id"]}, set())
    with phone.expect_response("**/api/me"):
        come_back(phone)
    expect_theme(phone, "dark")
