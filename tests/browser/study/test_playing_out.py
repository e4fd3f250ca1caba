import pytest
from playwright.sync_api import expect

from tests.browser import prepared
from tests.browser.checks import SIZES, layout_faults, resize
from tests.browser.study.pages import answer_to, assert_fit_for_a_phone, button, choose


@pytest.mark.api_errors(0)
def test_a_position_on_the_board_is_played_to_its_end_and_tried_again(page, player):
    player.open()
    page.goto("/analyser?kept=AH+2C+7D+KS&starter=3S&played=KS+9C&score=117-112")
    page.get_by_role("heading", name="Play it out").click()
    choose(page, "Casual")
    assert_fit_for_a_phone(page)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/games", lose_the_answer, times=1)
    button(page, "Take your seat").click()
    page.locator(".play-out .problem").wait_for()
    button(page, "Take your seat").click()
    page.wait_for_url("**/game/*")
    assert player.settle() == player.reload() == "play"
    assert (player.scores(), player.pegs("you")) == ([117, 112], [116, 117])
    expect(page.locator(".plate.you")).to_contain_text("From a position")
    assert player.cards(".hand") == ["AH", "2C", "7D"]

    player.go_home()
    expect(page.locator(".game-row")).to_contain_text(["Played out from a position"])
    page.get_by_role("link", name="Computer, casual").click()
    player.moved()
    player.play_until("over")
    expect(page.locator(".result")).to_contain_text("from 117–112, so it does not count")
    for size in sorted(SIZES, reverse=True):
        resize(page, size)
        assert layout_faults(page) == [], size
    button(page, "Try it again").click()
    assert (player.moved(), player.scores()) == ("play", [117, 112])

    player.open_panel("Leave this game")
    button(page, "Give it up").click()
    expect(page.locator(".result")).to_contain_text("No result")
    assert answer_to(page, "/api/statistics")["kinds"] == []


def test_a_choice_in_a_review_and_a_moment_of_its_replay_are_played_out(page, player):
    player.open(prepared.played_out(prepared.seeded(target=61)))
    reviewed = player.stored()["id"]
    review = answer_to(page, f"/api/games/{reviewed}/review")
    costliest = review["decisions"][review["costliest"][0]["decision"]]
    player.press(player.button("Review"))
    page.locator(".lesson").get_by_role("button", name="Play it out").first.click()
    button(page, "Take your seat").wait_for()
    assert_fit_for_a_phone(page)
    page.go_back()
    page.locator(".lesson").get_by_role("button", name="Play it out").first.click()
    button(page, "Take your seat").click()
    page.locator(".hand button").first.wait_for()
    player.settle()
    assert (player.cards(".hand"), player.scores()) == (costliest["hand"], costliest["scores"])

    page.goto(f"/home?review={reviewed}")
    page.get_by_role("heading", name="Deal 2", exact=True).click()
    page.locator("details[open] .graded").first.click()
    button(page, "Play on").click()
    button(page, "Take your seat").click()
    page.wait_for_url("**/game/*")
    assert (player.settle(), len(player.cards(".hand"))) == ("play", 4)
