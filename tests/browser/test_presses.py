"""One press acts once. The clock is stopped, so the time between two presses is the test's."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import prepared

BETWEEN_TAPS_MS = 200


def open_stopped(player, game, wanted):
    player.open(game, stop_clock=True, speed="instant")
    player.run_until(wanted)


def middle_of(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(player, spot, between):
    player.page.mouse.click(*spot)
    between()
    player.page.clock.run_for(BETWEEN_TAPS_MS)
    player.page.mouse.click(*spot)


def test_a_double_tap_lays_one_card_though_another_slides_under_the_finger(player):
    open_stopped(player, prepared.leading(), "play")
    card = player.playable.nth(1).bounding_box()
    spot = card["x"] + 20, card["y"] + 40
    double_tap(player, spot, lambda: expect(player.page.locator(".pile .card")).to_have_count(2))
    assert player.cards(".hand") == ["AH", "3D", "4C"]


def test_a_double_tap_on_keep_playing_does_not_reach_the_card_beneath(player):
    player.page.set_viewport_size({"width": 568, "height": 320})
    player.page.emulate_media(reduced_motion="reduce")
    open_stopped(player, prepared.leading(), "play")
    card = player.playable.nth(1).bounding_box()
    player.open_panel("Resign")
    boxes = card, player.button("Keep playing").bounding_box()
    top, bottom = max(x["y"] for x in boxes), min(x["y"] + x["height"] for x in boxes)
    assert top < bottom, "the button no longer lies over the card"
    spot = card["x"] + 20, (top + bottom) / 2
    double_tap(player, spot, lambda: expect(player.page.get_by_role("dialog")).to_have_count(0))
    assert player.cards(".hand") == ["AH", "2S", "3D", "4C"]


def test_a_double_tap_on_menu_leaves_it_open(player):
    open_stopped(player, prepared.leading(), "play")
    menu = player.page.get_by_role("dialog")
    double_tap(player, middle_of(player.button("Menu")), lambda: expect(menu).to_be_visible())
    assert menu.is_visible()


def test_enter_twice_or_held_down_opens_the_menu_once(player):
    open_stopped(player, prepared.leading(), "play")
    player.button("Menu").focus()
    for pause in (BETWEEN_TAPS_MS, 0):
        player.page.keyboard.press("Enter")
        player.page.clock.run_for(pause)
    assert player.page.get_by_role("dialog").is_visible()
    player.close_panel()

    for _ in range(2):
        player.page.keyboard.down("Enter")
        player.page.clock.run_for(1000)
    assert player.page.get_by_role("dialog").is_visible()


@pytest.mark.parametrize("pause_ms", [BETWEEN_TAPS_MS, 1000])
def test_enter_again_and_again_lays_no_card_that_was_not_chosen(player, pause_ms):
    open_stopped(player, prepared.leading(), "play")
    player.page.keyboard.press("ArrowUp")
    for _ in range(3):
        player.page.keyboard.press("Enter")
        expect(player.page.locator(".pile .card")).to_have_count(2)
        player.page.clock.run_for(pause_ms)
    assert player.cards(".hand") == ["2S", "3D", "4C"]


def test_enter_again_and_again_stops_at_the_result(player):
    player.open(prepared.cut_short())
    bookmark = json.dumps([{"key": player.stored()["id"], "value": 0}])
    player.page.evaluate(f"localStorage.setItem('fifteen-two:1:each:told', '{bookmark}')")
    player.reload()
    expect(player.main).to_have_text("See the result")
    for _ in range(3):
        player.page.keyboard.press("Shift")  # So that no Enter is taken for an echo.
        player.page.keyboard.press("Enter")
        expect(player.main).to_have_text("Rematch")
    assert player.stored()["over"]


def test_a_second_key_on_the_keypad_corrects_the_first(player):
    player.open(prepared.richest_show("muggins"))
    for key in ("2", "4"):
        player.button(key).click()
    expect(player.main).to_have_text("Claim 4")
    for key in ("20–29", "24"):
        player.button(key).click()
    expect(player.main).to_have_text("Claim 24")


def test_a_slow_double_tap_on_the_tens_leaves_them_open(player):
    open_stopped(player, prepared.richest_show("muggins"), "claim")
    spot = middle_of(player.button("10–19"))
    double_tap(player, spot, lambda: player.page.clock.run_for(400))
    assert player.button("12").is_visible()


def test_a_tap_on_the_words_of_a_switch_works_it(player):
    player.open(prepared.leading())
    player.open_panel("Settings")
    player.page.get_by_text("Green clubs and blue diamonds.").click()
    expect(player.page.get_by_role("switch", name="Four colours")).to_be_checked()


def test_a_key_that_has_been_let_go_makes_no_echo_of_a_screen_readers_press(player):
    open_stopped(player, prepared.leading(), "play")
    for _ in range(3):
        player.press(player.button("Menu"))
        expect(player.page.get_by_role("dialog")).to_be_visible()
        player.close_panel()
