"""How the two-player game feels: taps, calls, counts and motion."""

import pytest
from playwright.sync_api import expect

from tests.browser import prepared
from tests.driving import YOU

FIRST_DEAL = ("5H 6S 7D 7C KH 2D", "4S JC QD QC 9H 9S")
IN_MOTION = "() => document.getAnimations().filter((one) => one.constructor === Animation).length"


@pytest.mark.parametrize(("quick", "most"), [(False, 9), (True, 6)])
def test_taps_in_a_deal(player, quick, most):
    """As pone, who has the cut as well. In this deal, two of the cards leave no choice."""
    player.open(prepared.dealt(*FIRST_DEAL), stop_clock=True, speed="instant", quickPlay=quick)
    player.run_until("discard")
    table = player.page.locator(".table")
    taps = 0

    def tap(control):
        nonlocal taps
        taps += 1
        player.page.clock.run_for(1000)  # Or it would be half of a double tap.
        control.click()

    tap(player.playable.first)
    tap(player.playable.last)
    while not player.page.locator(".plate.you .deals").count():
        told = table.get_attribute("data-told")
        playing = table.get_attribute("data-waiting-for") == "play"
        tap(player.playable.first if playing else player.main)
        player.run_until_seen(f'.table:not([data-told="{told}"], [data-waiting-for="nothing"])')
    assert taps == most


def test_a_discard_names_whose_crib_and_needs_two_cards(player):
    player.open(prepared.dealt(*FIRST_DEAL, dealer=YOU))
    player.choose("KH")
    expect(player.button("Send to YOUR crib")).to_be_disabled()
    player.choose("5H", "2D")
    player.go_on()
    assert player.cards(".hand") == ["6S", "7C", "7D", "KH"]

    player.open(prepared.dealt(*FIRST_DEAL))
    expect(player.main).to_have_text("Send to THEIR crib")


def test_a_card_that_does_not_fit_is_dimmed_and_says_why(player):
    player.open(prepared.dealt("TH 2S 3D KC 2H 3H", "QS 4C 9D 9H AH AD", "2C", "TH 9D 2S 4C"))
    expect(player.page.locator(".hand .dim")).to_have_attribute("data-card", "KC")
    player.choose("KC")
    expect(player.page.locator(".note")).to_have_text(
        "Your king would make 35. The count cannot pass 31."
    )
    assert player.stored()["turn"] == 0


def test_a_go_gives_its_reason_and_the_finished_count_stays(player):
    player.open(prepared.a_go())
    talk = player.page.locator(".standing")
    expect(talk).to_contain_text("30. Your 8 and king would pass 31, so go.")
    expect(talk).to_contain_text("Computer: Go for 1")
    expect(player.page.locator(".pile .dim")).to_have_count(4)
    player.act()
    assert player.cards(".spent")[:4] == ["TH", "QS", "6S", "4C"]


def test_a_call_outlasts_the_computers_reply(player):
    player.open(
        prepared.dealt("8H 7S KD 2C 3H 3D", "6S 8C QD JC AH AD", "4H", "8C 7S 6S", dealer=YOU)
    )
    expect(player.page.locator(".said.scored")).to_have_text(
        ["You: Fifteen for 2", "Computer: Run of three for 3"]
    )
    expect(player.page.locator(".pile .lit")).to_have_count(3)


def test_confirm_before_playing(player):
    player.open(prepared.a_go(), confirmPlay=True)
    player.choose("8D", "KC")
    expect(player.main).to_have_text("Play the king of clubs")
    assert player.stored()["turn"] == 0
    player.go_on()
    assert "KC" not in player.stored()["hand"]


def test_a_hint_chooses_the_cards_and_marks_the_game(player):
    player.open(prepared.dealt("5H 5S 5D JC KH 9D", "AS 2C 7D 8C 9H 9S"))
    assert "Sending 9-K gives their crib about 1.2 points less than 9-J" in player.hint()
    assert player.cards('.hand [aria-pressed="true"]') == ["9D", "KH"]
    assert player.stored()["assisted"]


def test_the_show_lights_a_rows_cards_and_explains_near_misses(player):
    plays = "7H QD 5H 4S KH 8C 6H QC"
    player.open(prepared.dealt("5H 6H 7H KH 2H 4H", "4S 8C QD QC 6C TC", "8S", plays))
    player.press(player.page.get_by_role("button", name="A run of four is eight"))
    expect(player.page.locator(".show .lit")).to_have_count(4)
    assert player.cards(".count.open .five")[-1] == "8S"

    player.open(prepared.dealt("5H 6H 7H KH 2H 4H", "4S 8C QD QC 8H TH", "QS", plays))
    crib = player.page.locator(".count").last
    expect(crib).to_contain_text("Nineteen!")
    expect(crib).to_contain_text("Four hearts, but a crib flush needs all five.")


@pytest.mark.parametrize(
    ("counting", "claim", "verdict", "gains"),
    [
        ("practice", 20, "You said 20, and missed 9.", [29, 0]),
        ("muggins", 20, "You said 20, and missed 9.", [20, 9]),
        ("muggins", 29, "You said 29. Quite right.", [29, 48]),
    ],
)
def test_counting_for_yourself(player, counting, claim, verdict, gains):
    player.open(prepared.richest_show(counting))
    before = player.scores()
    assert "29" not in player.page.locator(".table").text_content().replace("20–29", "")
    assert "counted" not in {event["type"] for event in player.stored()["events"]}

    player.claim(claim)

    expect(player.page.locator(".count").first).to_contain_text(verdict)
    assert [now - then for now, then in zip(player.scores(), before, strict=True)] == gains


def test_your_card_moves_before_the_server_answers(player):
    player.open(prepared.a_go(), speed="slow")
    player.page.route("**/moves*", lambda route: None)
    player.choose("8D")
    assert player.cards(".pile") == ["8D"]
    expect(player.page.locator(".running-count strong")).to_have_text("8")


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_travel_unless_the_system_asks_for_stillness(player, motion, moves):
    player.page.emulate_media(reduced_motion=motion)
    player.open(prepared.dealt(*FIRST_DEAL), speed="normal")
    player.choose("KH", "2D")
    send = (
        f"async (button) => {{ button.click(); await null; await null; return ({IN_MOTION})(); }}"
    )
    assert bool(player.main.evaluate(send)) == moves


def test_a_tap_finishes_the_telling_and_does_nothing_else(player):
    player.open(prepared.richest_show(), stop_clock=True)
    player.run_until_seen(".show")

    player.main.click(force=True)

    expect(player.page.locator(".count-total")).to_have_text(["29", "24", "24"])
    expect(player.main).to_have_text("Next deal")


def test_a_show_of_six_calls_is_told_in_five_seconds(player):
    plays = "7H QD 5H 4S KH 8C 6H QC"
    game = prepared.dealt("5H 6H 7H KH 2H 4H", "4S 8C QD QC 6C TC", "8S", plays)
    player.open(game, stop_clock=True)
    player.run_until_seen(".show")
    began = player.page.evaluate("Date.now()")
    player.run_until("reading")
    assert player.page.locator(".call").count() == 6
    assert player.page.evaluate("Date.now()") - began <= 5000


def test_the_notes_on_counts_can_be_switched_off(player):
    plays = "7H QD 5H 4S KH 8C 6H QC"
    player.open(prepared.dealt("5H 6H 7H KH 2H 4H", "4S 8C QD QC 8H TH", "QS", plays), notes=False)
    expect(player.page.locator(".count").last.locator(".count-rows")).to_have_text("Nineteen.")


def test_the_show_names_a_double_run(player):
    player.open(
        prepared.dealt("6H 7S 8D 8C KH KD", "AS AC QD QC 9H 9S", "KS", "6H AS 7S AC 8D 8C QD QC")
    )
    expect(player.page.locator(".count").first).to_contain_text("A double run.")
