from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.study.pages import answer_to, assert_fit_for_a_phone, button, choose


def pick(page, suit, *ranks):
    button(page, f"Show the {suit}").click()
    for rank in ranks:
        page.get_by_role("button", name=f"{rank} of {suit}", exact=True).click()


def position_in(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def expect_discards(page, query):
    """All fifteen, as the server ranks them for this position."""
    options = answer_to(page, f"/api/analysis?{query}")["options"]
    wins = [f"{option['win']:.1%}" for option in options]
    expect(page.locator(".option .win b")).to_have_text(wins)
    assert len(wins) == 15
    return options


def test_picked_cards_are_counted_as_five_and_ranked_as_six(page):
    page.goto("/analyser")
    pick(page, "hearts", 2, 4, 8, "queen")
    pick(page, "spades", "king")
    expect(page.get_by_role("heading", name="This hand counts 4")).to_be_visible()
    choose(page, "The crib")
    expect(page.get_by_role("heading", name="This crib counts 0")).to_be_visible()
    expect(page.get_by_text("Four hearts, but a crib flush needs all five.")).to_be_visible()
    assert_fit_for_a_phone(page)

    pick(page, "clubs", 10)
    choose(page, "Mine")
    page.get_by_label("My score").fill("97")
    page.get_by_label("Their score").fill("107")
    best, *_ = expect_discards(page, "cards=2H4H8HQHKSTC&dealer=true&score=97-107")
    figures = [f"{best['hand']:.1f}", f"+{best['crib']:.1f}"]
    assert page.locator(".option dd").all_text_contents()[2:4] == figures

    page.locator(".option").first.get_by_role("button").click()
    expect(page.locator(".starters .chip svg")).to_have_count(46)
    assert_fit_for_a_phone(page)

    button(page, "Put back the 2 of hearts").click()
    expect(page.get_by_label("Cards", exact=True).last).to_have_value("4H 8H QH KS TC")


def test_the_address_holds_the_position(page, player):
    page.goto("/analyser?cards=5h,5d,jc,10s,4c,6d&score=50*-57&target=61")
    expect_discards(page, "cards=5H5DJCTS4C6D&dealer=true&score=50-57&target=61")
    expect(page.get_by_role("radio", name="Mine")).to_be_checked()
    expect(page.get_by_label("My score")).to_have_value("50")
    assert sorted(player.cards(".tray")) == sorted(["5H", "5D", "JC", "TS", "4C", "6D"])

    choose(page, "Theirs")
    expect_discards(page, "cards=5H5DJCTS4C6D&score=50-57&target=61")
    assert position_in(page) == {"cards": "5h,5d,jc,10s,4c,6d", "score": "50-57", "target": "61"}
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Copy a link").click()
    expect(button(page, "Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


@pytest.mark.api_errors(422)
def test_cards_are_typed_as_people_write_them_and_a_slip_names_its_cause(page):
    page.goto("/analyser")
    field, gist = page.get_by_role("textbox", name="Cards"), page.locator("#gist")
    answers = {
        "(KS) 2♥ 4♥ 6♥ eight of hearts": "That counts 4",
        "5H 5H 5S JC 5C": "twice",
        "5H 5D 5S JC <b>": "<b>",
        "A 2 3 4 5 6 7": "not 7",
        "5-5-J-Q-K": "That counts 17",
    }
    for text, words in answers.items():
        field.fill(text)
        expect(gist).to_contain_text(words)
    expect(page.get_by_text("flush and nobs are not counted")).to_be_visible()
    expect(page.locator(".calls .chip").first).to_have_accessible_name("5")
    assert_fit_for_a_phone(page)

    field.fill("5h 5d jc 10s 4c 6d")
    page.get_by_label("My score").fill("130")
    expect(gist).to_contain_text("not 130")
    expect(page.get_by_label("My score")).to_be_focused()
    button(page, "Clear").click()
    expect(page).to_have_url("/analyser")


@pytest.mark.api_errors(0)
def test_an_answer_that_does_not_arrive_can_be_asked_for_again(page):
    page.route("**/api/board*", lambda route: route.abort(), times=1)
    page.goto("/analyser?cards=5C+5D+5H+JS+5S")
    expect(page.locator("#gist")).to_have_text("The server cannot be reached.")
    button(page, "Try again").click()
    expect(page.get_by_role("heading", name="This hand counts 29")).to_be_visible()


@pytest.mark.parametrize(
    ("query", "after"),
    [
        ("cards=5h+5d+jx", "5h 5d jx 2S"),
        ("cards=5H+5H+JC", "5H 5H JC 2S"),
        ("cards=five+of+hearts,+ten+of+clubs&target=x", "five of hearts, ten of clubs 2S"),
    ],
)
@pytest.mark.api_errors(422)
def test_a_tap_while_an_error_shows_keeps_what_was_typed(page, query, after):
    page.goto(f"/analyser?{query}")
    expect(page.locator("#gist")).not_to_contain_text("Pick six")
    pick(page, "spades", 2)
    expect(page.get_by_role("textbox", name="Cards")).to_have_value(after)


def test_a_tap_before_the_typing_has_been_read_keeps_it(page):
    page.goto("/analyser?cards=5h")
    button(page, "Put back the 5 of hearts").wait_for()
    page.route("**/api/board*", lambda _: None)
    field = page.get_by_role("textbox", name="Cards")
    field.fill("5h 5d jc")
    button(page, "Put back the 5 of hearts").click()
    pick(page, "spades", 2)
    expect(field).to_have_value("5h 5d jc 2S")


@pytest.mark.api_errors(422)
def test_a_refused_score_leaves_the_cards_on_the_tray(page):
    page.goto("/analyser?cards=5h,5d,jc,10s,4c,6d")
    page.get_by_label("My score").fill("130")
    expect(page.locator("#gist")).to_contain_text("not 130")
    button(page, "Put back the jack of clubs").click()
    field = page.get_by_role("textbox", name="Cards")
    assert sorted(field.input_value().split()) == ["4C", "5D", "5H", "6D", "TS"]


def test_ranks_stay_ranks_whatever_is_tapped(page):
    page.goto("/analyser")
    field = page.get_by_role("textbox", name="Cards")
    field.fill("5 5 j q 2 9")
    expect(page.locator(".option")).to_have_count(11)
    page.locator(".option").first.get_by_role("button").click()
    expect(page.locator(".starters .chip")).to_have_count(13)
    expect(page.locator(".tray .advised")).to_have_count(2)
    expect(page.locator(".chip svg, .tray svg")).to_have_count(0)
    assert_fit_for_a_phone(page)

    button(page, "Put back the 9").click()
    expect(page.get_by_role("heading", name="This hand counts 10")).to_be_visible()
    pick(page, "hearts", 5)
    expect(field).to_have_value("5 5 J Q 2 5")
    button(page, "Put back the 5").last.click()
    expect(field).to_have_value("5 5 J Q 2")
