import pytest
from playwright.sync_api import expect

from tests.browser.study.pages import assert_fit_for_a_phone, button, choose


@pytest.mark.parametrize(
    ("game", "section"), [("two-player", "Counting a hand"), ("solitaire", "What scores")]
)
def test_each_game_opens_on_its_own_rules_with_examples_drawn_as_cards(page, player, game, section):
    player.open(game)
    player.open_panel("How to play")
    page.locator("figure").first.wait_for()
    assert player.cards("details[open] figure") == ["7C", "8D", "8S", "KH", "2D"]

    page.get_by_role("heading", name=section).click()
    expect(page.get_by_role("row", name="His nobs")).to_be_visible()
    expect(page.locator("x-cards, example-hand, example-pile, shared-passage")).to_have_count(0)
    assert_fit_for_a_phone(page)


def test_an_article_that_does_not_arrive_can_be_asked_for_again(page, player):
    player.open()
    player.open_panel("How to play")
    page.locator("article").wait_for()
    page.evaluate("() => { window.realFetch = fetch; fetch = () => Promise.reject() }")
    choose(page, "Solitaire")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(
        "The server cannot be reached."
    )
    page.evaluate("() => { fetch = realFetch }")
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="Does it score?")).to_be_visible()
