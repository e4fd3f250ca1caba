"""A club night, for its organiser and for players with its link."""

import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, resize
from tests.browser.organiser import NAMES, Organiser
from tests.browser.pegging import Peggers


@pytest.fixture
def organiser(page):
    page.goto("/club")
    return Organiser(page)


def assert_fits(page):
    resize(page, (320, 568))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)


@pytest.mark.api_errors(0)
def test_a_night_of_13_goes_from_check_in_to_the_seasons_table(page):
    page.goto("/home")
    organiser = Organiser(page)
    page.get_by_role("link", name="Club").click()
    organiser.start_a_night()
    organiser.reads("Get this phone ready")
    assert_fits(page)
    organiser.draw(13)

    points, wins, spread, games = Counter(), Counter(), Counter(), Counter()
    for number in range(1, 11):
        if number == 3:
            page.route("**/api/**", lambda route: route.abort())
        for table in range(6 if number < 10 else 4):
            hole = 85 + (7 * number + 11 * table) % 35
            winner, loser = organiser.enter(table, hole)
            points[winner] += 3 if hole <= 90 else 2
            wins[winner] += 1
            spread.update({winner: 121 - hole, loser: hole - 121})
            games.update([winner, loser])
        if number == 3:
            page.reload()
            organiser.reads("No signal. 6 entries are saved on this phone")
            organiser.press("Game 3, all in")
            assert_fits(page)
            page.unroute("**/api/**")
            organiser.until_sent()
        if number < 10:
            organiser.press(f"On to game {number + 1}" if number < 9 else "On to the make-up game")

    assert sorted(games.values()) == [8] + [9] * 12
    points[min(games, key=games.get)] += 2
    organiser.until_sent()
    cards = {x: f"{points[x]}/{wins[x]} {spread[x]:+}".replace("-", "−") for x in NAMES}
    assert organiser.standings() == cards
    organiser.press("Finish the night")
    organiser.press("The season’s table")
    organiser.reads("Season")
    figures = [str(x if x >= 12 else 0) for x in sorted(points.values(), reverse=True)]
    expect(page.locator(".ranking .figure")).to_have_text(figures)
    assert_fits(page)
    with page.expect_download() as download:
        organiser.press("Download it as CSV")
    assert '"\'=Lou Vance"' in Path(download.value.path()).read_text("utf-8-sig")


def test_cards_disagree_someone_comes_late_and_a_knockout_follows(organiser, page):
    organiser.start_a_night(NAMES[:6], games=3)
    organiser.draw(6)
    one, other = organiser.names_at(0)
    organiser.press("Enter paper cards")
    for name, spread in [(one, "+21"), (other, "-12")]:
        organiser.press(name, page.get_by_role("dialog"))
        page.get_by_label("Game 1, spread").fill(spread)
        organiser.press("Save the card")
    question = page.get_by_role("dialog").locator(".club-question")
    expect(question).to_contain_text(re.compile("121–100.*121–109"))
    assert_fits(page)
    organiser.press("Use", question.locator(".apart").last)
    expect(question).to_have_count(0)
    page.go_back()
    organiser.from_menu("The night’s log")
    organiser.reads(f"Game 1 was corrected: {one} beat {other} 121–109")
    page.go_back()

    organiser.press("Players")
    page.get_by_label("Find or add a name").fill("Zed")
    organiser.press("Guest")
    organiser.press("Draw new seats for 7")
    organiser.reads("Zed has come.")
    organiser.press("Draw the new seats")
    organiser.shut()
    assert organiser.names_at(0) == [one, other]
    organiser.press("Game 2")
    organiser.reads("Zed")

    organiser.press("Knockout")
    page.get_by_label("How many go through").fill("3")
    organiser.press("Make the draw")
    organiser.reads(f"With a bye: {one}.")
    for match in range(2):
        page.locator("button.match").nth(match).dispatch_event("click")
        page.get_by_role("radio", name="2").first.dispatch_event("click")
        organiser.press("Save the score")
        organiser.shut()
    organiser.reads(f"The knockout is won by {one}")
    assert_fits(page)


def test_a_player_pegs_her_game_and_her_opponent_confirms_it(organiser, page, new_phone):
    organiser.start_a_night(NAMES[:4])
    organiser.draw(4)
    names = organiser.names_at(1)
    organiser.from_menu("The players’ link")
    one, other = players = [Organiser(new_phone()) for _ in names]
    for player, name in zip(players, names, strict=True):
        player.page.goto(organiser.link())
        player.press(name)
        player.reads("Table 2")

    one.press("Peg this game")
    board = Peggers(one.page)
    for side, points in [(1, 20), *[(0, 29)] * 5]:
        board.peg(side, points)
    one.press("Send result", board.side(0))
    one.press("Send that")
    one.until_sent()
    other.page.reload()
    other.reads(f"Your opponent says that {names[0]} beat {names[1]} 121–20.")
    assert_fits(other.page)
    other.press("That is right")
    other.reads("Lost 121–20")
    other.press("Standings")
    other.press("Show on a television")
    expect(other.page.locator(".television li").first).to_have_text(f"1{names[0]}3/1 +101")
