"""The play on the analysis board, and games from a real board on their way to a review."""

import re

from playwright.sync_api import expect

from tests.browser.checks import resize
from tests.browser.study.pages import (
    answer_to,
    assert_fit_for_a_phone,
    assert_unclipped,
    button,
    choose,
)
from tests.notes.test_typed import DEAL


def answered(page):
    expect(page.locator("#gist", has_text="Working it out…")).to_have_count(0)


def tap(page, *names):
    """Keys of the pack, and then cards of the hand, as each comes to be wanted."""
    for name in names:
        answered(page)
        page.get_by_role("button", name=re.compile(f"^{name}(, \\d+%)?$")).first.click()


def test_cards_are_laid_for_both_sides_and_taken_back(page):
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto("/analyser?kept=4+7+9+K&played=7&dealer=true&score=100-107")
    options = answer_to(page, f"/api/board?{page.url.partition('?')[2]}")["options"]
    expect(page.locator(".win b")).to_have_text([f"{each['win']:.1%}" for each in options])
    expect(page.locator(".win").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".holdings li")).to_have_count(13)
    assert_fit_for_a_phone(page)

    tap(page, "Lay the 7")
    expect(page.locator("#gist")).to_have_text("You peg a pair for 2. What do they play?")
    expect(page.get_by_label("My score")).to_have_value("102")
    assert_unclipped(page)
    resize(page, (844, 390))
    for part in ("#gist", ".picker"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    tap(page, "ace")
    expect(page.locator(".tray")).to_be_focused()
    expect(page.get_by_label("Their score")).to_have_value("109")
    page.get_by_label("Their score").fill("115")
    expect(page).to_have_url(re.compile("score=100-113"))

    tap(page, "Step back", "Step back")
    expect(page.get_by_label("Their score")).to_have_value("113")
    tap(page, "Step forward")
    expect(page.get_by_label("The play")).to_have_value("7 7")
    page.get_by_label("The play").fill("7 7 7 9")
    expect(page.locator(".play p")).to_have_text("Count 30")


def test_a_game_is_tapped_in_reviewed_and_corrected_as_one_game(page):
    page.goto("/analyser")
    tap(page, "Tap a game in", "4", "6", "9", "10", "king", "queen", "Choose a discard and play on")
    tap(page, "Send the king", "Send the queen", "5", "Lay the 4", "7", "Lay the 9", "8", "2", "Go")
    tap(page, "Lay the 6", "7", "Lay the 10")
    page.get_by_label("Their crib counted").fill("8")
    expect(page.get_by_label("Their score", exact=True)).to_have_value("20")
    assert_unclipped(page)
    tap(page, "Next deal", "2", "3", "5", "5", "10", "queen", "Choose a discard and play on")
    tap(page, "Send the 10", "Send the queen", "jack", "Skip the pegging")
    page.get_by_label("My score after the deal").fill("33")
    expect(page.get_by_text("The game stops unfinished, at 33 to 20.")).to_be_visible()

    page.goto("/analyser")
    tap(page, "Go on with the game you were entering", "Review the game so far")
    stands = "The game stops unfinished, at {} to 20."
    expect(page.get_by_role("heading", name=stands.format(33))).to_be_visible()
    page.locator(".lesson").get_by_role("link", name="Analysis board").first.click()
    made = page.locator(".options li", has_text="The move in the game")
    expect(made.get_by_role("button", name="Send 10 queen")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name=stands.format(33))).to_be_visible()
    page.route("**/review", lambda route: None, times=1)
    with page.expect_request("**/review"):
        page.reload()
    expect(page.get_by_text("Going over the game…")).to_be_visible()
    page.reload()

    page.get_by_role("link", name="Correct it, or go on").click()
    page.get_by_label("Against").fill("Ann")
    page.get_by_label("Against").blur()
    button(page, "Deal 1, Ann’s crib").click()
    choose(page, "Flush")
    expect(page.get_by_text("your hand was 13 at the table and 9 by the cards")).to_be_visible()
    expect(button(page, "Deal 2, your crib")).to_contain_text("33–20")
    tap(page, "Review the game so far", "All your games")
    expect(page.locator(".past-game")).to_have_count(1)
    expect(page.locator(".past-game")).to_contain_text("Ann")


def test_every_faulty_line_of_a_pasted_game_is_mended_in_place(page):
    page.goto("/analyser")
    tap(page, "Paste or type a game")
    page.get_by_label("The game").fill(DEAL.replace("5♠", "5Z") + "I needed 3\n")
    expect(page.locator(".faults li")).to_have_count(2)
    assert_fit_for_a_phone(page)
    page.reload()
    page.get_by_label("Line 5").fill("starter 5S")
    page.get_by_label("Line 5").press("Enter")
    expect(page.locator(".faults li")).to_have_count(1)
    tap(page, "Skip it")
    expect(button(page, "Deal 1, Ann Lee’s crib")).to_contain_text("10–16")
    tap(page, "Review the game so far")
    expect(page.get_by_text("Ann Lee made")).to_be_visible()


def test_the_board_takes_three_players(page):
    page.goto("/analyser")
    page.get_by_label("Which game").select_option("three-player")
    page.get_by_label("Whose crib").select_option("Left")
    tap(page, "5", "5", "7", "8", "king", "Choose a discard and play on", "Send the king", "2")
    expect(page.locator("#gist")).to_have_text("What does Right lead?")
    tap(page, "queen", "Lay the 5")
    expect(page.locator("#gist")).to_have_text("You peg fifteen for 2. What does Left play?")
    expect(button(page, "Review")).to_have_count(0)
    assert_unclipped(page)
