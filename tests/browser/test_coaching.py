"""The coach at the table."""

from playwright.sync_api import expect

from cribbage.coach.reasons.par import par_holes
from tests.browser import prepared
from tests.browser.checks import assert_accessible


def four_fives():
    return prepared.dealt("5C 5D 5H JS 2C 9D", "QS TC 9C 9H AS AD")


def test_a_hint_warns_once_that_it_marks_the_game(player):
    player.open(four_fives(), hintWarned=False)
    assert "marks this game as assisted" in player.hint()
    assert not player.stored()["assisted"]
    player.reload()
    player.press(player.button("Hint"))
    expect(player.page.locator(".note")).to_contain_text("Keeping 5-5-5-J")
    assert player.stored()["assisted"]


def test_the_coach_speaks_after_a_slip_and_the_game_waits(page, player):
    player.open(four_fives(), coach=True)
    player.choose("5C", "5D")
    player.press(player.main)
    expect(page.get_by_role("dialog")).to_contain_text("A blunder")
    expect(player.button("Play on")).to_be_focused()
    assert_accessible(page)
    player.press(player.button("Play on"))
    assert player.moved() == "cut"


def test_the_coach_is_silent_after_a_good_choice_but_has_still_helped(page, player):
    player.open(four_fives(), coach=True)
    player.choose("2C", "9D")
    assert player.go_on() == "cut"
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert player.stored()["assisted"]


def test_par_holes_are_ringed_for_those_who_ask(page, player):
    player.open(four_fives())
    expect(page.locator(".board .par")).to_have_count(0)
    player.open_panel("Settings")
    page.get_by_role("switch", name="Par holes").check()
    holes = par_holes(dealer=True, target=121) + par_holes(dealer=False, target=121)
    expect(page.locator(".board .par")).to_have_count(len(holes))


def test_a_warning_that_is_heeded_is_given_again(player):
    player.open(four_fives(), hintWarned=False)
    player.hint()
    player.play_until("play")
    assert "marks this game as assisted" in player.hint()
    assert not player.stored()["assisted"]
