"""The words of a review, from findings made up here."""

from dataclasses import replace

import pytest

from cribbage.cards import from_codes
from cribbage.coach.review.comments import comment
from cribbage.coach.review.findings import Decision, Luck, Moment, Point, Review
from cribbage.coach.review.verdicts import accounts, verdict
from cribbage.language.naming import Naming
from tests.coach.test_reasons import lay, playing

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
    assert accounts(review, ANN).startswith("The deals and cuts went Ann's way, by 40%.")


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
    assert comment(lead(0, 0), 0).startswith("The best choice. A lead of 5♥ would let them peg")
    assert comment(lead(1, 0), 0).startswith("The best choice. A lead of 5♥ would let you peg")
