"""Results from the organiser, from cards and from players, and what the log says of them."""

import pytest

from cribbage.club.entries import ReportEntry, WithdrawalEntry
from cribbage.club.scoring import GameResult
from cribbage.club.telling import night_log
from tests.club.nights import Evening, names

GAME = (1, "Ann", "Bob")


@pytest.fixture
def evening():
    return Evening(["Ann", "Bob", "Cy", "Dee"])


def state(evening):
    results = evening.night.results
    return results.counted.get(GAME), GAME in results.disputed()


def told(evening):
    line = night_log(evening.club.names, evening.log)[-1]
    return line.text, line.correction


def test_two_entries_that_differ_are_pointed_out_until_one_corrects_them(evening):
    evening.result(1, "Ann", "Bob", 100)
    evening.result(1, "Ann", "Bob", 100)
    assert state(evening) == (GameResult("Ann", "Bob", 100), False)
    evening.result(1, "Bob", "Ann", 99)
    assert state(evening) == (GameResult("Ann", "Bob", 100), True)
    evening.result(1, "Bob", "Ann", 98, corrects=True)
    assert state(evening) == (GameResult("Bob", "Ann", 98), False)
    assert told(evening) == (
        "Game 1 was corrected: Bob beat Ann 121–98. Before that, Ann beat Bob 121–100.",
        True,
    )
    evening.enter(WithdrawalEntry, round=1, players=["Bob", "Ann"])
    assert state(evening) == (None, False)
    assert "taken out. Before that, Bob beat Ann 121–98." in told(evening)[0]


@pytest.mark.parametrize("bobs", [-20, 21])
def test_two_cards_that_disagree_are_pointed_out_and_either_can_be_corrected(evening, bobs):
    evening.card("Ann", (1, "Bob", 21), (2, "Cy", -31))
    evening.card("Bob", (1, "Ann", bobs))
    assert state(evening) == (GameResult("Ann", "Bob", 100), True)
    assert evening.night.results.counted[2, "Ann", "Cy"] == GameResult("Cy", "Ann", 90)
    evening.card("Ann", (1, "Bob", -bobs))
    assert state(evening)[1] is False
    assert list(evening.night.results.counted) == [GAME]
    assert told(evening) == (f"Ann’s card was corrected: {-bobs:+} in game 1.", True)


def test_a_card_never_overrules_the_organiser(evening):
    evening.result(1, "Ann", "Bob", 100)
    evening.card("Bob", (1, "Ann", 5))
    assert state(evening) == (GameResult("Ann", "Bob", 100), True)
    evening.card("Bob")
    assert state(evening) == (GameResult("Ann", "Bob", 100), False)


def test_a_report_counts_once_the_opponent_agrees_from_another_phone(evening):
    for player, phone, score in [("Ann", "a", 88), ("Bob", "a", 88), ("Bob", "b", 98)]:
        evening.result(1, "Ann", "Bob", score, ReportEntry, player=player, phone=phone)
        assert state(evening) == (None, False)
    evening.result(1, "Ann", "Bob", 98, ReportEntry, player="Ann", phone="a")
    assert state(evening) == (GameResult("Ann", "Bob", 98), False)
    assert told(evening)[0] == "Game 1: Ann confirmed that Ann beat Bob 121–98."


def test_a_game_played_with_no_signal_outlasts_seats_that_were_drawn_meanwhile():
    evening = Evening(names(8))
    evening.seat()
    played = evening.night.rounds[0].pairs[0]
    while set(played) in map(set, evening.night.rounds[0].pairs):
        evening.seat()
    evening.result(1, *played, 100)
    first = evening.night.rounds[0]
    assert sorted(played) in first.tables
    assert sorted([*(x for pair in first.pairs for x in pair), *first.out]) == names(8)
    assert len(first.out) == 2
