"""The words of a review, from findings made up here."""

from dataclasses import replace

import pytest

from cribbage.cards import from_codes
from cribbage.coach.review.comments import comment
from cribbage.coach.review.findings import Decision, Luck, Moment, Point, Review
from cribbage.coach.review.verdicts import accounts, verdict
from cribbage.language.naming import Naming
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from tests.coach.test_reasons import SIX, lay, playing, throw

ANN = Naming(0, (None, "Ann"))


def lead(seat, cost, deal=1):
    best, other = lay("4C", 0.5, 0), lay("5H", 0.5 - (cost or 0.02), -1)
    moment = Moment(0, deal, (0, 0), 1 - seat)
    return Decision(seat, moment, playing("4C 5H 9D 9S"), [best, other], other if cost else best)


def reviewed(decisions, mine=0.0, theirs=0.0, end=0.5):
    graph = [Point(0, 1, "start", 0.5), Point(9, 1, "end", end)]
    strokes = [
        Luck(seat, "deal", 1, 0, from_codes("5H"), x) for seat, x in enumerate((mine, theirs))
    ]
    return Review(0, (0, 1), graph, decisions, strokes)


def test_the_review_opens_as_a_friend_would_and_keeps_the_accounts_apart():
    review = reviewed([lead(0, 0.01), lead(0, 0.03, deal=4), lead(1, 0)], mine=-0.4, end=0)
    assert verdict(review, ANN) == (
        "Poor cards, and two slips in the pegging. The costliest came in deal 4. Ann made no slips."
    )
    assert accounts(review, ANN) == (
        "The deals and cuts went Ann's way. Your choices gave up 4% of a win, and Ann's nothing."
    )


def test_the_accounts_never_give_more_than_a_hundred_percent():
    review = reviewed([lead(0, 0.4)] * 3, mine=-0.7, theirs=0.33, end=0)
    assert "%" not in accounts(review, ANN)
    assert accounts(review, ANN).startswith("The deals and cuts went heavily Ann's way.")


def discard(scores, better, worse, **terms):
    position = by_seat(DiscardPosition(SIX, False, scores, **terms))
    best = replace(throw("2C 9S", 0, 12, 4), **better)
    chosen = replace(throw("9S QD", 0, 10, 4), **worse)
    return Decision(0, Moment(0, 7, scores, 1), position, [best, chosen], chosen)


def test_a_player_who_is_far_behind_is_still_shown_her_slips():
    said = comment(discard((45, 101), {"skunked": 1}, {"skunked": 1}), 0)
    assert said.startswith("An inaccuracy, costing 2.0 points, though the result was hardly in")


def test_points_that_will_never_be_counted_are_no_slip():
    assert not discard((45, 120), {}, {}).grade.is_error


def test_a_skunk_costs_a_quarter_of_a_win_only_where_it_counts():
    figures = (82, 116), {"skunked": 0.3}, {"skunked": 0.5}
    assert discard(*figures).cost == 0
    said = comment(discard(*figures, match_points=True), 0)
    assert said.startswith("A blunder, costing 5% of a win, counting skunks.")
    assert "a quarter of a win" in accounts(replace(reviewed([]), match_points=True), ANN)


@pytest.mark.parametrize(
    ("cost", "mine", "theirs", "end", "words"),
    [
        (0, -0.6, 0, 0, "Wretched cards, but no slips at all."),
        (0.02, 0.3, 0, 1, "Good cards, but one slip in the pegging."),
        (0, 0.1, 0.5, 0, "Ann had good cards, but you made no slips at all."),
        (0, 0.3, 0.3, 0, "Even cards, and no slips at all. The hidden cards fell badly for you."),
    ],
)
def test_the_luck_is_put_down_to_whoever_had_it(cost, mine, theirs, end, words):
    assert verdict(reviewed([lead(0, cost)], mine, theirs, end), ANN) == words


def test_several_others_who_made_no_slips_share_a_sentence():
    review = replace(reviewed([lead(0, 0), lead(1, 0), lead(2, 0)]), sides=(0, 1, 2))
    assert verdict(review, Naming(0, (None, "Ann", "Bob"))).endswith(". The others made no slips.")


def test_a_game_without_a_choice_is_not_praised():
    assert verdict(reviewed([]), ANN) == "There were no choices of yours to judge."


def test_a_best_move_has_a_reason_from_the_readers_side():
    assert comment(lead(0, 0), 0).startswith("The best choice. It is safer")
    assert "that they hold one" in comment(lead(0, 0), 0)
    assert "that you hold one" in comment(lead(1, 0), 0)
