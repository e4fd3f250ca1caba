"""Home: the list of games, the ways to and from a table, and a link in the wrong browser."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import prepared
from tests.browser.checks import CRAMPED, SIZES, axe_faults, layout_faults, resize
from tests.browser.multiplayer.lobby import (
    WIDEST_NAME,
    invite,
    move,
    post,
    press,
    seat_both,
    view_of,
)
from tests.browser.player import Player
from tests.browser.stored import backdate
from tests.browser.tapping import tap


def row(page, words):
    return page.locator(".game-row", has_text=words)


def put_away(page, words, *answers):
    tap(row(page, words).get_by_role("button", name="Put away"))
    for answer in answers:
        tap(page.get_by_role("dialog").get_by_role("button", name=answer, exact=True))
    expect(row(page, words)).to_have_count(0)
    page.wait_for_function("() => !history.state?.sheets")


def paste(page, text):
    press(page, "Paste it here")
    page.get_by_label("The link").fill(text)
    press(page, "Open it")


def test_every_game_is_listed_with_whoever_waits_first_and_can_be_put_away(player, new_phone):
    page, other = player.page, new_phone()
    move(other, seat_both(other, page, ["Jo", "Ann"]), "resign")
    offered = seat_both(other, page, ["Bob", "Ann"])
    move(page, offered, "resign")
    post(other, f"/api/games/{offered['id']}/rematch")
    stalled = seat_both(page, other, ["Ann", WIDEST_NAME], match="best-of-3")
    move(page, stalled, "cut 9")
    backdate(player.server.db, page.context, stalled["id"], int(time.time()) - 4 * 86_400)
    four = post(page, "/api/games", game="four-player", seats=["me", "club", "invite", "club"])
    post(other, f"/api/invites/{four['invite']}", name="<i>Tom</i>")
    withdrawn = invite(page, "Ann")
    player.open(prepared.leading())
    expect(page.locator(".tools .turns")).to_have_text("2 wait for you")
    player.go_home()

    lists = {
        "Waiting for you": ["Bob asks for a rematch", "With <i>Tom</i>"],
        "Carry on": ["Your turn to play Their crib", "Not yet accepted", "You can leave this game"],
        "Ended lately": ["Jo resigned"],
    }
    expect(page.locator(".going h2")).to_have_text(list(lists))
    for section, rows in zip(page.locator(".going section").all(), lists.values(), strict=True):
        expect(section.locator(".game-row")).to_have_count(len(rows))
        for words in rows:
            expect(section).to_contain_text(words)
    assert player.cards(".going") == ["AH", "2S", "3D", "4C"]
    for size in [*CRAMPED, *SIZES[:2]]:
        resize(page, size)
        assert layout_faults(page) == [], size
    assert axe_faults(page) == []

    put_away(page, "Jo resigned")
    put_away(page, "Bob asks", "Leave the table")
    put_away(page, "Not yet accepted", "Withdraw the invitation")
    put_away(page, "Computer, club", "Resign")
    put_away(page, "You can leave", "Leave the game")
    assert view_of(other, offered)["rematch"]["declined"] == [1]
    assert "stalled" in view_of(other, stalled)["left"]
    assert other.request.get(f"/api/invites/{withdrawn['invite']}").status == 404
    player.reload()
    expect(page.locator(".game-row")).to_have_count(1)


def test_back_is_home_from_any_table_and_a_closed_tab_reopens_on_its_own(player):
    page = player.page
    older = player.server.seat(page.context, prepared.leading())
    player.open(prepared.seeded())
    page.go_back()
    expect(page).to_have_url("/home")
    tap(row(page, "to play").get_by_role("link"))
    assert player.moved() == "play"

    tab = Player(page.context.new_page(), player.server)
    tab.page.goto("/")
    assert tab.settle() == "play"
    expect(tab.page).to_have_url(f"/game/{older}")
    tab.reload()
    tab.open_panel("Home")
    expect(tab.page.locator(".game-row")).to_have_count(2)
    tab.page.go_back()
    expect(tab.page).to_have_url("about:blank")


def test_one_tap_starts_a_game_on_the_last_terms_and_gives_up_no_other(player):
    player.open()
    player.start_with("Casual", "To 61", "Best of 3")
    player.go_home()
    expect(player.main).to_have_text("Play the computer New game · Casual · to 61 · Best of 3")
    player.main.evaluate("button => { button.click(); button.click(); }")
    assert player.moved() == "cut-for-deal"
    games = player.page.request.get("/api/games").json()["games"]
    terms = [(game["over"], game["target"], game["match"]["length"]) for game in games]
    assert terms == [(False, 61, "best-of-3")] * 2


@pytest.mark.api_errors(0)
def test_an_invitation_whose_answer_was_lost_is_not_made_again(player):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page = player.page
    player.open(name="Ann")
    page.locator(".greeting").wait_for()
    player.open_panel("Play a friend")
    page.route("**/api/games", lose_the_answer, times=1)
    press(page, "Make the link")
    expect(page.locator(".problem[role=alert]")).to_contain_text("cannot be reached")
    press(page, "Make the link")
    page.get_by_label("Link to this game").wait_for()
    assert len(page.request.get("/api/games").json()["games"]) == 1


def test_an_invitation_is_carried_from_a_mail_app_to_her_own_browser(player, new_phone):
    mail = new_phone()
    game = invite(new_phone(), "Tom", quick=True)
    mail.goto(f"/join/{game['invite']}")
    expect(mail.locator(".terms")).to_contain_text("cards that leave no choice")
    tap(mail.get_by_text("I already play here"))
    link = mail.get_by_label("Link to this invitation").input_value()

    player.open(name="Ann")
    paste(player.page, f"A game of cribbage? {link}. Love, Tom")
    press(player.page, "Take the seat")
    expect(player.page).to_have_url(f"/game/{game['id']}")
    player.page.locator('.table[data-waiting-for="discard"]').wait_for()
    player.go_home()
    expect(row(player.page, "Tom")).to_contain_text("Your turn to discard")


@pytest.mark.api_errors(409)
def test_a_seat_taken_in_a_mail_app_is_brought_home_and_by_nobody_else(player, new_phone):
    page, mail, tom = player.page, new_phone(), new_phone()
    game = invite(tom, "Tom", quick=True)
    hand = post(mail, f"/api/invites/{game['invite']}", name="Ann")["hand"]
    player.open(theme="dark")
    page.goto(f"/join/{game['invite']}")
    expect(page.get_by_role("heading", level=1)).to_have_text("This table is full")

    mail.goto(f"/join/{game['invite']}")
    tap(mail.get_by_text("Move to my usual browser"))
    press(mail, "Get a code")
    code = mail.inner_text(".device-code")
    assert tom.request.post("/api/me/devices", data={"code": code}).status == 409

    tap(page.get_by_text("I took that seat myself"))
    page.get_by_label(re.compile("^Code")).fill(code)
    press(page, "Join")
    tap(page.get_by_role("link", name="Go to the table"))
    assert player.settle() == "discard"
    assert sorted(player.cards(".hand")) == sorted(hand)
    assert view_of(tom, game)["seat_changes"] == []
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def test_three_long_scores_leave_a_title_its_room_on_the_narrowest_phone(player):
    page = player.page
    player.open(prepared.leading())
    post(page, "/api/games", game="three-player", level="casual", position="score=108-104-110")
    player.go_home()
    resize(page, SIZES[0])
    three = row(page, "108")
    title, scores = (three.locator(part).bounding_box() for part in ("b", ".row-score"))
    assert title["width"] > scores["width"]
    assert layout_faults(page) == []
