"""A club night, for its organiser and for players with its link."""

import json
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


@pytest.mark.api_errors(0)
def test_a_card_a_match_and_the_finish_all_show_before_they_are_sent(organiser, page):
    organiser.start_a_night(NAMES[:4], games=1)
    organiser.draw(4)
    organiser.enter(0, 55)
    organiser.reads("Double skunk")
    organiser.press("Knockout")
    page.get_by_label("How many go through").fill("2")
    organiser.press("Make the draw")
    organiser.reads("Tap a match")
    page.route("**/api/**", lambda route: route.abort())

    page.locator("button.match").dispatch_event("click")
    page.get_by_role("radio", name="2").first.dispatch_event("click")
    organiser.press("Save the score")
    organiser.shut()
    expect(page.locator(".match .won b")).to_have_text("2")

    organiser.press("Tables")
    organiser.reads("1 of 2 in")
    one, other = organiser.names_at(1)
    organiser.press("Enter paper cards")
    organiser.press(one, page.get_by_role("dialog"))
    page.get_by_label("Game 1, spread").fill("-12")
    organiser.press("Save the card")
    expect(organiser.tables.nth(1)).to_contain_text(f"{one} 109{other} 121")
    page.go_back()
    organiser.shut()

    organiser.standings()
    organiser.press("Finish the night")
    organiser.reads("Final standings")


def test_long_names_are_whole_on_a_small_phone_and_on_a_television(organiser, page):
    names = [f"Margare{letter} Featherstone" for letter in "abcdefghijklmnopqrst"]
    organiser.start_a_night(names, games=1)
    organiser.draw(20)
    organiser.enter(0, 100)
    resize(page, (320, 568))
    lines_of_surname = """name => {
        const range = new Range();
        range.selectNodeContents(name);
        range.setStart(name.firstChild, name.textContent.indexOf("F"));
        return range.getClientRects().length;
    }"""
    assert page.locator(".won bdi").evaluate(lines_of_surname) == 1

    organiser.press("Players")
    organiser.press("Paste a roster")
    page.get_by_label("Copy the names").fill("\n".join(f"Guest {x}" for x in range(40)))
    organiser.press("Read the names")
    expect(page.get_by_role("button", name="Add 40 names")).to_be_in_viewport(ratio=1)
    page.go_back()
    organiser.shut()

    organiser.press("Tables")
    for table in range(1, 6):
        organiser.enter(table, 100 + table)
    organiser.until_sent()
    resize(page, (1920, 1080))
    organiser.from_menu("Show on a television")
    cut_off = "all => all.filter((x) => x.scrollWidth > x.clientWidth + 1).length"
    for title in ("Standings", "Game 1: tables"):
        expect(page.get_by_role("heading")).to_have_text(title)
        assert page.locator(".television li :is(span, bdi)").evaluate_all(cut_off) == 0
        organiser.press("Next page")


def test_a_clubs_file_in_another_encoding_is_refused_and_spoils_no_name(organiser, page):
    founding = {"type": "founding", "name": "Café", "id": "a" * 12, "time": "2027-01-05T19:00"}
    text = json.dumps({"format": 1, "entries": [founding]}, ensure_ascii=False)
    for encoding, words in [("cp1252", "saved again by another program"), ("utf-8-sig", "Café")]:
        file = {"name": "club.json", "mimeType": "text/plain", "buffer": text.encode(encoding)}
        page.locator("input[type=file]").set_input_files(file)
        organiser.reads(words)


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
    one.reads("It counts once your opponent or the organiser confirms it.")
    expect(one.page.locator(".final-score")).to_have_css("white-space", "nowrap")
    other.page.reload()
    other.reads(f"Your opponent says that {names[0]} beat {names[1]} 121–20.")
    assert_fits(other.page)
    other.press("That is right")
    other.reads("Lost 121–20")
    other.press("Standings")
    other.press("Show on a television")
    expect(other.page.locator(".television li").first).to_have_text(f"1{names[0]}3/1 +101")

    page.go_back()
    organiser.shut()
    organiser.standings()
    organiser.press("Finish the night")
    organiser.until_sent()
    one.page.reload()
    one.reads("The night is finished.")


def test_a_night_goes_on_past_midnight_but_not_into_the_next_day(page):
    page.clock.set_fixed_time("2027-01-08T23:30:00")
    page.goto("/club")
    organiser = Organiser(page)
    organiser.start_a_night(NAMES[:4])
    club = page.url.partition("/night")[0]
    for time, offer in (("00:30", "Go on with tonight"), ("19:00", "Start a night")):
        page.clock.set_fixed_time(f"2027-01-09T{time}:00")
        page.goto(club)
        page.reload()
        organiser.reads(offer)
