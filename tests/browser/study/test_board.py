"""The play on the analysis board, and games from a real board on their way to a review."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import resize
from tests.browser.study.pages import answer_to, assert_fit_for_a_phone, assert_unclipped, button
from tests.notes.test_typed import DEAL


def answered(page):
    expect(page.locator("#gist")).not_to_have_text("Working it out…")


def tap(page, *names):
    """Keys of the pack, and then cards of the hand, as each comes to be wanted."""
    for name in names:
        answered(page)
        page.get_by_role("button", name=re.compile(f"^{name}(, \\d+%)?$")).click()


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


@pytest.mark.api_errors(422)
def test_a_game_is_tapped_in_reviewed_and_opened_on_the_board_again(page):
    page.goto("/analyser")
    tap(page, "4", "6", "9", "10", "king", "queen", "Choose a discard and play on")
    tap(page, "Send the king", "Send the queen", "5", "Lay the 4", "7", "Lay the 9", "8", "2", "Go")
    tap(page, "Lay the 6", "7", "Lay the 10")
    page.get_by_label("Crib’s total").fill("30")
    expect(page.locator("#gist")).to_contain_text("A count is 0 to 29")
    page.get_by_label("Crib’s total").fill("8")
    expect(page.get_by_label("Their score")).to_have_value("20")
    assert_unclipped(page)
    tap(page, "Next deal")
    expect(page).to_have_url(re.compile("deal=1"))

    page.goto("/analyser")
    tap(page, "Go on with the game you were entering")
    expect(page.get_by_role("radio", name="Mine")).to_be_checked()
    button(page, "Review the game").click()
    expect(
        page.get_by_role("heading", name="The game stops unfinished, at 10 to 20.")
    ).to_be_visible()
    expect(page.get_by_text("a flush or nobs could not be counted")).to_be_visible()

    page.locator("summary", has_text="Deal 1").click()
    page.get_by_role("link", name="Open on the analysis board").nth(2).click()
    expect(page.get_by_label("The play")).to_have_value("4 7")
    expect(page).to_have_url(re.compile(r"kept=4\+6\+9\+T"))
    page.get_by_role("link", name="To the review").click()
    button(page, "Step through on the table").click()
    button(page, "Analyse").click()
    expect(page.get_by_label("Cards", exact=True)).to_have_value("4 6 9 T Q K")


@pytest.mark.api_errors(422)
def test_a_pasted_game_is_put_right_and_reviewed(page):
    page.goto("/analyser")
    page.get_by_text("Paste or type a game").click()
    page.get_by_label("The game").fill(DEAL.replace("2C 6D", "6D 2C"))
    button(page, "Review it").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 6: 6D is out of turn")

    page.reload()
    page.get_by_text("Paste or type a game").click()
    expect(page.get_by_label("The game")).to_have_value(re.compile("6D 2C"))
    page.get_by_label("The game").fill(DEAL)
    button(page, "Review it").click()
    expect(page.get_by_text("Ann Lee made")).to_be_visible()
    button(page, "All your games").click()
    expect(page.locator(".past-game")).to_contain_text("Unfinished")
