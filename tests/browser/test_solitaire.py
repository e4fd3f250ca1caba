"""Solitaire's own: the status line, undo, the tracker and chosen shuffles."""

import datetime

import pytest
from playwright.sync_api import expect

from tests.browser import prepared


def choose_shuffle(player, name):
    player.open("solitaire")
    player.start_with(name)


def test_the_status_line_follows_a_deal(player):
    player.open(prepared.richest_solitaire())
    status = player.page.locator(".status dd")
    expect(status).to_have_text(["1/4", "0", "0/4", "39"])
    assert player.cards(".mat") == ["4S", "5C", "5D", "5H", "6S", "JS"]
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


def test_the_deal_of_the_day_goes_by_the_players_calendar_as_the_game_starts(player):
    player.page.clock.set_fixed_time(datetime.datetime(2026, 3, 13, 23, 59).astimezone())
    player.open("solitaire")
    player.open_panel("New game")
    player.page.get_by_role("radio", name="Today’s").check()
    player.page.clock.set_fixed_time(datetime.datetime(2026, 3, 14, 0, 1).astimezone())
    player.press(player.button("Start the game"))
    player.moved()
    assert player.stored("solitaire")["chosen"] == "daily 2026-03-14"
    expect(player.page.locator(".plate")).to_contain_text("Chosen: deal of the day")


def test_a_winnable_shuffle_is_labelled(player):
    choose_shuffle(player, "Winnable")
    expect(player.page.locator(".plate")).to_contain_text("Chosen: winnable")


def test_a_finished_shuffle_can_be_replayed_and_shared(player):
    first_hand = ["4S", "5C", "5D", "5H", "6S", "JS"]
    player.open(prepared.played_out(prepared.richest_solitaire()))
    expect(player.button("Fair deal?")).to_have_count(0)
    player.press(player.button("Share"))
    link = player.page.get_by_label("Link to this shuffle").input_value()
    expect(player.page.locator(".result .score-sheet")).to_be_visible()
    player.press(player.button("Put the link away"))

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


def test_share_copies_within_the_press_as_safari_demands(player):
    with player.page.expect_response("**/replay"):
        player.open(prepared.played_out(prepared.richest_solitaire()))
    player.page.wait_for_load_state("networkidle")
    press = """(button) => {
      let copied;
      navigator.clipboard.writeText = async (text) => { copied = text; };
      button.click();
      return copied;
    }"""
    copied = player.button("Share").evaluate(press)
    assert copied == player.page.get_by_label("Link to this shuffle").input_value()
    expect(player.page.locator(".result header")).to_contain_text("Link copied")


def test_quick_taps_on_undo_each_take_back_a_discard(player):
    game = prepared.richest_solitaire()
    for _ in range(3):
        game.move(game.legal_moves[0])
    player.open(game)
    held = []
    player.page.route("**/moves*", lambda route: held.append(route), times=1)
    player.button("Undo").click(click_count=3)
    held[0].continue_()
    expect(player.button("Undo")).to_be_disabled()
    assert player.stored("solitaire")["turn"] == 3
    assert player.cards(".hand") == ["4S", "5C", "5D", "5H", "6S", "JS"]


def test_a_tracker_crowded_off_the_mat_leaves_a_way_to_it(player):
    player.page.set_viewport_size({"width": 390, "height": 664})
    player.open(prepared.richest_solitaire(), largeCards=True)
    player.hint()
    player.button("Unseen cards").click()
    expect(player.page.get_by_role("dialog").locator(".tracker")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "kind", "deals"),
    [("One deal", "one-deal-solitaire", 1), ("With pegging", "pegging-solitaire", 4)],
)
def test_another_form_is_played_to_the_end_found_fair_and_played_again(player, name, kind, deals):
    player.open("solitaire")
    player.start_with(name)
    player.play_until("over")
    [total] = player.stored("solitaire")["scores"]
    sums = player.page.locator(".result .sum").all_inner_texts()
    assert (len(sums), sum(map(int, sums))) == (deals, total)
    player.press(player.button("Fair deal?"))
    expect(player.page.get_by_role("dialog")).to_contain_text("The deal was fair")
    player.close_panel()
    assert player.go_on() == "discard"
    assert player.stored("solitaire")["game"] == kind
    player.open_panel("New game")
    expect(player.page.get_by_role("radio", name=name)).to_be_checked()


def test_a_shared_shuffle_keeps_its_form(player):
    player.open(prepared.played_out(prepared.richest_solitaire(form="one-deal")))
    player.press(player.button("Share"))
    link = player.page.get_by_label("Link to this shuffle").input_value()
    player.page.context.clear_cookies()
    player.page.goto(link)
    player.settle()
    expect(player.page.locator("main")).to_contain_text("Can you beat 25?")
    player.go_on()
    expect(player.page.locator(".to-go")).to_contain_text("to beat 25")
    assert player.cards(".hand") == ["4S", "5C", "5D", "5H", "6S", "JS"]


def test_the_hands_take_turns_through_a_reload_and_an_undo(player):
    player.open(prepared.leading_both_hands(), quickPlay=True)
    player.playable.first.wait_for()
    before = player.sees()
    player.choose("4H")
    expect(player.page.locator(".note")).to_have_text("It is Hand 1’s turn.")
    player.choose("5C")
    player.moved()
    player.reload()
    expect(player.page.locator(".standing")).to_have_text("Hand 2 to play. The count is 5.")
    expect(player.playable).to_have_count(4)
    player.page.keyboard.press("4")
    player.moved()
    assert player.cards(".pile") == ["5C", "4D"]
    for _ in range(2):
        player.press(player.button("Undo"))
        player.moved()
    assert player.sees()[1:] == before[1:]
