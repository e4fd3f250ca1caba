"""Solitaire's own: the status line, undo, the tracker and chosen shuffles."""

import datetime

from playwright.sync_api import expect

from tests.browser import prepared


def choose_shuffle(player, name):
    player.open("solitaire")
    player.page.get_by_role("radio", name=name).check()
    player.go_on()


def test_the_status_line_follows_a_deal(player):
    player.open(prepared.richest_solitaire())
    status = player.page.locator(".status dd")
    expect(status).to_have_text(["1/4", "0", "0/4", "39"])
    assert player.cards(".mat") == ["4S", "5H", "5C", "5D", "6S", "JS"]
    for two in (("4S", "6S"), ("4C", "6C")):
        player.choose(*two)
        player.go_on()
    expect(status).to_have_text(["1/4", "77", "4/4", "39"])
    expect(player.page.locator(".to-go")).to_contain_text("25 more to beat 101")
    player.go_on()
    expect(status).to_have_text(["2/4", "0", "0/4", "26"])


def test_undo_goes_back_to_the_first_discard_through_the_same_tables(player):
    player.open(prepared.richest_solitaire())
    tables = []
    for _ in range(3):
        player.play_until("discard")
        tables.append(player.sees()[1:])
        player.act()
    for table in reversed(tables):
        player.press(player.button("Undo"))
        player.moved()
        assert player.sees()[1:] == table
    expect(player.button("Undo")).to_be_disabled()
    assert player.stored("solitaire")["assisted"]


def test_the_tracker_can_be_switched_off(player):
    player.open(prepared.richest_solitaire())
    fives = player.page.get_by_role("img", name="Unseen hearts: A, 2, 3, 4, 6,")
    expect(fives).to_be_visible()
    player.open_panel("Settings")
    player.page.get_by_role("switch", name="Unseen cards").uncheck()
    expect(player.page.locator(".tracker")).to_have_count(0)


def test_the_deal_of_the_day_goes_by_the_players_calendar(player):
    player.page.clock.set_fixed_time(datetime.datetime(2026, 3, 14, 23, 30).astimezone())
    choose_shuffle(player, "Today’s")
    assert player.stored("solitaire")["chosen"] == "daily 2026-03-14"
    expect(player.page.locator(".plate")).to_contain_text("Chosen: deal of the day")


def test_a_winnable_shuffle_is_labelled(player):
    choose_shuffle(player, "Winnable")
    expect(player.page.locator(".plate")).to_contain_text("Chosen: winnable")


def test_a_finished_shuffle_can_be_replayed_and_shared(player):
    first_hand = ["4S", "5H", "5C", "5D", "6S", "JS"]
    player.open(prepared.played_out(prepared.richest_solitaire()))
    expect(player.button("Fair deal?")).to_have_count(0)
    player.press(player.button("Share"))
    link = player.page.get_by_label("Link to this shuffle").input_value()

    player.press(player.button("Replay"))
    player.moved()
    assert player.cards(".hand") == first_hand
    expect(player.page.locator(".plate")).to_contain_text("Chosen: replayed")

    player.page.context.clear_cookies()
    player.page.goto(link)
    player.settle()
    player.go_on()
    assert player.cards(".hand") == first_hand
    expect(player.page).to_have_url(f"{player.server.url}/solitaire")


def test_a_shared_link_asks_before_it_replaces_a_game(player):
    player.start("solitaire")
    player.page.goto("/solitaire?shuffle=nonsense")
    expect(player.page.get_by_role("dialog")).to_contain_text("in the middle of a game")
    before = player.stored("solitaire")["id"]

    player.press(player.button("Give it up and start"))

    expect(player.page.get_by_role("alert")).not_to_be_empty()
    assert player.stored("solitaire")["id"] == before
