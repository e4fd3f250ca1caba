import re

import pytest
from playwright.sync_api import expect

from tests.browser import prepared
from tests.browser.checks import SIZES, axe_faults, layout_faults, resize
from tests.browser.study.pages import (
    answer_to,
    as_on_plain_http,
    assert_fit_for_a_phone,
    button,
    choose,
)


def open_review(player, game):
    """Random moves leave the coach plenty to say."""
    player.open(prepared.played_out(game))
    player.press(player.button("Review"))
    player.page.locator(".review").wait_for()
    return answer_to(player.page, f"/api/games/{player.stored(game.rules.name)['id']}/review")


@pytest.fixture
def review(player):
    return open_review(player, prepared.seeded(target=61))


def figures(page, selector):
    texts = page.locator(selector).all_text_contents()
    return [float(text.replace("−", "-").rstrip("%")) for text in texts]


def as_drawn(sentence):
    """Suits are drawn as pictures, and so are no part of the text."""
    return re.sub("[♣♦♥♠]", "", sentence)


def assert_table_fits(page):
    for size in sorted(SIZES, reverse=True):
        resize(page, size)
        assert layout_faults(page) == [], size
    assert axe_faults(page) == []


def test_the_review_grades_both_sides_and_its_luck_and_skill_add_up(page, review):
    expect(page.get_by_role("heading", name=review["headline"])).to_be_visible()
    you, computer = review["by_seat"]
    start, *changes, end = figures(page, ".balance-sheet b")
    true = [you["luck"], -computer["luck"], you["skill"], -computer["skill"]]
    true.append(review["balance"]["unexplained"])
    assert changes == pytest.approx([100 * change for change in true], abs=0.51)
    assert start + sum(changes) == pytest.approx(end, abs=3)  # Six figures are rounded.
    assert_fit_for_a_phone(page)

    for seat, tab in [("you", "You"), ("computer", "Computer")]:
        choose(page, tab)
        grades = [one["grade"].title() for one in review["decisions"] if one["by"] == seat]
        expect(page.locator(".graded .grade")).to_have_text(grades)


def test_the_review_opens_in_plain_words_and_keeps_the_figures_for_those_who_ask(page, review):
    expect(page.get_by_text(review["verdict"])).to_be_visible()
    expect(page.get_by_text(review["accounts"])).to_be_hidden()
    page.get_by_role("heading", name="Luck and skill").click()
    expect(page.get_by_text(review["accounts"])).to_be_visible()

    page.get_by_role("heading", name="Par holes").click()
    page.locator(".par-chart").wait_for()
    shown = " ".join(page.locator(".review td").all_inner_texts())
    assert sorted(map(int, re.findall(r"\d+", shown))) == [par["hole"] for par in review["par"]]

    mine = [one for one in review["decisions"] if one["by"] == "you"]
    cards = page.locator(".graded .held").evaluate_all(
        "rows => rows.map(row => row.querySelectorAll('.chip').length)"
    )
    assert cards == [len(one["hand"] + one["pile"]) for one in mine]


def test_the_graph_is_stepped_through_on_the_table(page, player, review):
    slider = page.get_by_role("slider", name="Your chance of winning")
    dealt, mine = review["graph"][1], review["decisions"][0]
    page.locator(".chance-graph").click(position={"x": 0, "y": 40})
    expect(page.locator(".reading-off")).to_contain_text("At the start")
    slider.press("ArrowRight")
    expect(page.locator(".reading-off")).to_have_text(f"Deal 1, as dealt{dealt['win']:.0%}")

    button(page, "Step through on the table").click()
    expect(button(page, "Step forward")).to_be_visible()
    assert sorted(player.cards(".hand")) == sorted(mine["hand"])
    button(page, "Step forward").click()
    expect(page.locator(".mat")).to_contain_text(as_drawn(mine["comment"]))
    assert_table_fits(page)

    slider.press("End")
    expect(page.locator(".chance-readout")).to_have_text(f"{review['balance']['end']:.0%}")
    player.press(button(page, "Back to the review"))
    expect(button(page, "Step through on the table")).to_be_focused()


def test_each_costly_decision_is_tried_again_on_the_table(page, player, review):
    turn = player.stored()["turn"]
    assert len(review["costliest"]) == 3
    for place, costly in enumerate(review["costliest"]):
        decision = review["decisions"][costly["decision"]]
        comment = as_drawn(decision["comment"])
        expect(page.locator(".lesson").nth(place)).not_to_contain_text(comment)
        player.press(button(page, "Try again").nth(place))
        expect(page.locator(".mat")).to_contain_text("What would you do?")
        assert sorted(player.cards(".hand")) == sorted(decision["hand"])

        for move in (decision["move"], decision["best"]):
            player.choose(*move.split()[1:])
            player.press(player.main)
            expect(page.locator(".mat")).to_contain_text(as_drawn(costly["verdicts"][move]))
        if place == 0:
            assert_table_fits(page)
        player.press(player.button("Review"))
        expect(button(page, "Try again").nth(place)).to_be_focused()

    button(page, "Tell me").last.click()
    expect(page.locator(".lesson").last).to_contain_text(comment)
    assert player.stored()["turn"] == turn


def test_solitaire_sets_the_total_beside_best_play_and_shares_its_shuffle(page, player):
    as_on_plain_http(page)
    review = open_review(player, prepared.stacked(""))
    totals = review["solitaire"]
    assert figures(page, ".totals b") == [
        totals[key] for key in ("total", "best_play", "hindsight")
    ]

    button(page, "Share this shuffle").click()
    link = page.get_by_role("textbox", name="Link to copy")
    expect(link).to_have_value(f"{player.server.url}/solitaire?shuffle={totals['share']}")
    assert_fit_for_a_phone(page)

    costly = review["costliest"][0]
    best = review["decisions"][costly["decision"]]["best"]
    button(page, "Try again").first.click()
    expect(page.locator(".mat")).to_contain_text("What would you do?")
    player.choose(*best.split()[1:])
    player.press(player.main)
    expect(page.locator(".mat")).to_contain_text(as_drawn(costly["verdicts"][best]))
    player.press(player.button("Review"))

    button(page, "Check the shuffle").click()
    expect(page.get_by_role("heading", name="A chosen shuffle has no proof")).to_be_visible()
    button(page, "The game’s review").click()
    expect(page.get_by_role("heading", name=review["headline"])).to_be_visible()


@pytest.mark.api_errors(0)
def test_a_review_that_has_come_needs_no_more_of_the_network(page, player, review):
    page.route("**/api/**", lambda route: route.abort())
    button(page, "Step through on the table").click()
    player.press(button(page, "Back to the review"))
    player.press(button(page, "Try again").first)
    expect(page.locator(".mat")).to_contain_text("What would you do?")


@pytest.mark.api_errors(0)
def test_a_review_that_does_not_arrive_can_be_asked_for_again(page, player):
    player.open(prepared.played_out(prepared.seeded(target=61)))
    page.route("**/replay", lambda route: route.abort(), times=1)
    player.press(player.button("Review"))
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("cannot be reached")
    expect(button(page, "All your games")).to_be_visible()
    button(page, "Try again").click()
    expect(button(page, "Step through on the table")).to_be_visible()


def test_a_costly_miscount_is_shown_with_its_starter_and_is_not_tried_again(page, player):
    game = prepared.richest_show("muggins")
    game.move("claim 2")
    open_review(player, game)
    miscount = page.locator(".lesson").first
    expect(miscount).to_contain_text("it was worth 29, not 2")
    expect(miscount).to_contain_text("Your hand")
    assert sorted(player.cards(".lesson:first-of-type")) == ["5C", "5D", "5H", "5S", "JS"]
    expect(button(miscount, "Try again")).to_have_count(0)
    assert_fit_for_a_phone(page)
    expect(page.locator(".graded", has_text="not 2").first.locator(".chip")).to_have_count(5)

    button(miscount, "See it counted").click()
    expect(page.locator(".mat")).to_contain_text("it was worth 29, not 2")
    player.press(button(page, "Back to the review"))
    expect(button(miscount, "See it counted")).to_be_focused()
