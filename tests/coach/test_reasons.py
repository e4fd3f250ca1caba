"""Reasons are given rankings made up here, so they hold whatever the engine thinks."""

import random
import re
from itertools import permutations

import pytest

from cribbage import engine
from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.cards.pegging import count_at, ranks_of
from cribbage.cards.scoring import fitting, piles, score_pile
from cribbage.coach.hints import hint, reason, why_best
from cribbage.coach.reasons.pegs import pegs_on
from cribbage.coach.reasons.voice import OF_OPPONENT
from cribbage.engine.choices import DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.language.calls import call_peg
from cribbage.language.words import percent
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from cribbage.rules.positions import SolitairePosition

SIX = from_codes("2C 5D 5H 9S JC QD")


def throw(cards, win, hand, crib, pegging=0.0, six=SIX):
    two = from_codes(cards)
    return DiscardChoice(two, win, without(six, two), hand, crib, pegging, {})


def lay(card, win, pegging):
    return PlayChoice(from_codes(card), win, pegging)


def playing(hand, played="", *, dealer=False, scores=(0, 0), starter="KS"):
    """Pone and dealer have taken turns, and it is my turn."""
    pile = from_codes(played)
    order = tuple((card, (at % 2 == 1) == dealer) for at, card in enumerate(pile))
    discarded = from_codes("KC KD")
    return by_seat(
        PlayPosition(from_codes(hand), discarded, from_code(starter), order, pile, dealer, scores)
    )


def test_a_discard_is_weighed_in_hand_and_crib():
    ranked = [throw("2C 9S", 0.50, 12.1, 4.7), throw("9S QD", 0.46, 10.0, 4.3)]
    assert hint(by_seat(DiscardPosition(SIX, dealer=False)), ranked).text == (
        "Send 2♣ and 9♠ to their crib. Keeping 5-5-J-Q rather than 2-5-5-J "
        "averages 2.1 more in the hand, and gives their crib only 0.4 more. "
        "It holds 10 before the cut, against 6."
    )


def test_a_hint_answers_the_biggest_hand_when_it_passes_that_over():
    ranked = [
        throw("5D 5H", 0.60, 4.0, 9.0),
        throw("5D JC", 0.59, 4.0, 7.0),
        throw("2C 9S", 0.55, 7.0, 4.0),
    ]
    assert hint(by_seat(DiscardPosition(SIX, dealer=True)), ranked).reason == (
        "Keeping 2-9-J-Q rather than 5-5-J-Q puts 5.0 more in your crib, "
        "though it averages 3.0 less in the hand. Sending 5-5 gives your crib a pair of 5s, "
        "which each make fifteen with every ten-card."
    )


def test_points_given_up_for_position_are_not_passed_off_as_a_gain():
    best, other = throw("9S QD", 0.712, 10.0, 4.0), throw("2C 9S", 0.70, 12.0, 5.0)
    said = reason(by_seat(DiscardPosition(SIX, False, (80, 60))), best, other)
    assert "gives their crib 1.0 less, though it averages 2.0 less in the hand" in said
    assert said.startswith("You lead by 20 holes, so safety comes first.")


def test_keeps_that_differ_only_in_suit_are_named_by_suit():
    six = from_codes("2H 5H 9H JH JC KD")
    best, other = throw("JC KD", 0.5, 9, 4, six=six), throw("JH KD", 0.4, 5, 4, six=six)
    assert "2-5-9-J of hearts rather than 2♥-5♥-9♥-J♣" in reason(
        by_seat(DiscardPosition(six, True)), best, other
    )


def test_near_the_end_the_reason_is_the_board():
    best, other = throw("2C 9S", 0.9, 12, 4), throw("5D 5H", 0.3, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, False, (114, 110))), best, other)
    assert said.startswith(
        "You need 7 and count first. Keeping 5-5-J-Q is enough with any starter;"
    )


def test_the_dealer_is_told_who_counts_first():
    best, other = throw("2C 9S", 0.4, 12, 4, 1.0), throw("5D 5H", 0.3, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, True, (57, 55), target=61)), best, other)
    assert said.startswith("They need 6 and count first, so your best hope is to peg 4.")


@pytest.mark.parametrize(
    ("dealer", "scores", "idle"),
    [
        (True, (119, 114), "hand|crib"),  # The dealer needs 2.
        (False, (119, 111), "hand|crib"),  # Either keep is enough.
        (False, (114, 120), "hand|crib"),  # The dealer will peg out.
        (False, (100, 118), "their crib"),
    ],
)
def test_points_that_cannot_matter_are_not_spoken_of(dealer, scores, idle):
    best, other = throw("2C 9S", 0.4, 12, 4), throw("9S QD", 0.3, 10, 3)
    assert not re.search(idle, reason(by_seat(DiscardPosition(SIX, dealer, scores)), best, other))


def test_a_dealer_who_can_only_defend_is_not_taught_to_score():
    position = playing("6H 8D 9C JC", "2S", dealer=True, scores=(100, 117))
    for good, poor in permutations(("6H", "8D", "9C", "JC"), 2):
        said = reason(position, lay(good, 0.2, 0), lay(poor, 0.1, 0))
        assert "give nothing away" in said
        assert not re.search("keeps|your . pegs", said)


def test_the_computer_is_spoken_of_from_your_side():
    best, other = throw("2C 9S", 0.5, 12, 4), throw("5D 5H", 0.3, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, False)), best, other, OF_OPPONENT)
    assert "gives your crib 5.0 less" in said
    said = reason(by_seat(DiscardPosition(SIX, False, (114, 110))), best, other, OF_OPPONENT)
    assert said.startswith("They need 7 and count first.")


def test_a_lead_is_explained_by_the_replies_that_score():
    ranked = [lay("4C", 0.5, -1.0), lay("5H", 0.48, -1.9)]
    said = hint(playing("4C 5H 9D 9S"), ranked)
    assert said.advice == "Lead 4♣."
    # Three fours pair the 4. Thirteen ten-cards and three fives score on the 5.
    assert "fifteen for 2 with a ten-card" in said.reason
    assert "16 unseen cards score on 5♥, against 3 on 4♣" in said.reason
    assert "0.9" in said.reason


def test_a_play_that_scores_says_what():
    position = playing("8C 2H 3D QS", "7D", dealer=True)
    assert reason(position, lay("8C", 0.6, 2), lay("QS", 0.5, 1)).startswith(
        "It pegs fifteen for 2, while Q♠ pegs nothing."
    )


def test_a_play_that_wins_says_only_that():
    position = playing("8C 2H 3D QS", "7D", dealer=True, scores=(119, 120))
    said = reason(position, lay("8C", 1, 2), lay("QS", 0.1, 1))
    assert said == "It pegs fifteen for 2, and that is the game."


def test_leading_from_a_pair_is_explained_by_the_answer():
    said = reason(playing("3C 3H 4D 9S"), lay("3C", 0.5, 0), lay("4D", 0.49, -0.3))
    assert "If they pair 3♣, your 3♥ pegs three of a kind for 6" in said


@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ((117, 100), "your hand counts 9, which is enough"),
        ((117, 118), "with 9 in hand: what matters is that they do not peg 3"),
        ((108, 110), "with 9 in hand: 4 must come from pegging"),
    ],
)
def test_pone_is_told_whether_the_hand_is_enough(scores, words):
    position = playing("4C 5H 6D 9S", scores=scores)  # Worth 9 with the king.
    assert words in reason(position, lay("4C", 0.5, 0), lay("9S", 0.4, 0))


def test_points_passed_over_are_accounted_for():
    said = reason(playing("8C 2H 3D QS", "7D", dealer=True), lay("QS", 0.5, 1), lay("8C", 0.4, 0))
    assert said.startswith(
        "8♣ pegs 2 at once, but it makes the count 15 and lets them peg a run of three for 3 "
        "with a 6 or a 9"
    )


def test_a_difference_within_the_noise_is_not_sold_as_a_reason():
    said = reason(playing("TC JH QD QS"), lay("TC", 0.501, 0), lay("JH", 0.5, 0))
    assert said == "10♣ and J♥ are level."


def test_a_hint_calls_close_cards_level_and_teaches_only_a_clear_difference():
    ranked = [lay("4C", 0.5, -1.0), lay("3D", 0.497, -1.2), lay("5H", 0.48, -1.9)]
    said = hint(playing("3D 4C 5H 5S"), ranked).reason
    assert said.startswith("A lead of 5♥ would let them")
    assert said.endswith("4♣ and 3♦ are level.")
    assert said.count("3♦") == 1


def test_close_discards_are_level():
    ranked = [throw("2C 9S", 0.5, 12, 4), throw("9S QD", 0.496, 11, 4)]
    assert (
        hint(by_seat(DiscardPosition(SIX, True)), ranked).reason
        == "The discards 2-9 and 9-Q are level."
    )


def test_a_decided_game_is_played_for_points():
    best, other = throw("2C 9S", 0.999, 12, 4), throw("5D 5H", 0.998, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, True, (90, 40))), best, other)
    assert "9.0 more in the hand" in said
    assert said.endswith("At this score it hardly matters.")


def test_a_jack_on_a_king_offers_the_queen_a_run():
    said = reason(playing("JH 9D 9S 8C", "KH", dealer=True), lay("8C", 0.5, 1), lay("JH", 0.4, 0))
    assert said.startswith(
        "J♥ makes the count 20 and lets them peg a run of three for 3 with a queen"
    )


def test_a_fifteen_passed_up_makes_a_five_unlikely():
    said = reason(playing("7C 2D 9S", "QC 9H"), lay("7C", 0.5, 1), lay("2D", 0.4, 0))
    assert "On 7♣ the danger is a 5, which is unlikely: they passed up fifteen on Q♣" in said


def test_no_reply_is_feared_after_a_go():
    played = tuple(zip(from_codes("TC JD 5S"), (True, False, True), strict=True))
    hand, pile = from_codes("AC 2C"), from_codes("TC JD 5S")
    position = by_seat(
        PlayPosition(hand, from_codes("KC KD"), from_code("KS"), played, pile, False)
    )
    assert "unseen" not in reason(position, lay("2C", 0.5, 1), lay("AC", 0.4, 0))


def test_a_forced_card_needs_no_comparison():
    position = playing("9C 9D 9H 9S")
    ranked = [lay(card, 0.5, 0) for card in ("9C", "9D", "9H", "9S")]
    assert hint(position, ranked).reason == "Suits never peg, so any 9 will do."


def test_a_hint_that_is_too_long_for_a_phone_loses_its_last_sentences():
    position = by_seat(DiscardPosition(SIX, False, (98, 116)))
    best, other = throw("9S QD", 0.02, 10, 4, -0.5), throw("5D JC", 0.018, 11, 9)
    ranked = [best, throw("2C 9S", 0.0195, 10, 4, -0.6), other]
    whole, said = why_best(position, best, ranked), hint(position, ranked)
    assert len(said.text) <= 280 < len(f"{said.advice} {whole}")
    assert whole.startswith(said.reason)
    assert said.reason.endswith(".")


def test_hand_2_is_told_what_the_crib_already_holds():
    position = SolitairePosition(SIX, from_codes("AS 3S 7D 9D"), from_codes("KH 4H"))
    best, other = (
        SolitaireChoice(two, win, without(SIX, two), 5, crib, 5 + crib)
        for two, win, crib in ((from_codes("5D 5H"), 0.5, 9), (from_codes("9S QD"), 0.4, 3))
    )
    assert reason(position, best, other).endswith(
        "With the 4-K already there, 5-5 gives the crib 6 before the cut, against nothing."
    )


def test_the_last_starter_of_solitaire_is_named_and_counted():
    kept, crib, starter = from_codes("AS 3S 7D 9D"), from_codes("KH QH"), from_codes("5S")
    seen = without(DECK, SIX + kept + crib + starter)
    position = SolitairePosition(SIX, kept, crib, seen, total=75)
    ranked = {frozenset(choice.cards): choice for choice in engine.rank(position)}
    best, other = (ranked[frozenset(from_codes(two))] for two in ("2C 9S", "5D 5H"))
    # Hand 1 makes 4. Then 20 and a crib of 4, or 4 and a crib of 20.
    assert reason(position, best, other) == (
        "The starter must be 5♠, the only card not yet seen. "
        "Keeping 5-5-J-Q finishes on 103, and so does 2-9-J-Q."
    )


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "0%"), (1e-5, "under 0.1%"), (0.123, "12.3%"), (0.99999, "over 99.9%"), (1, "100%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, words):
    assert percent(chance) == words


def test_the_quick_pegs_are_the_scorers():
    dice = random.Random(1)
    for _ in range(3000):
        among = DECK[: dice.choice([16, 28, 52])]
        *_, pile = piles(dice.sample(among, dice.randint(1, 7)))
        replies = fitting(without(DECK, pile), pile)
        scores = {card.rank: score_pile((*pile, card)) for card in replies}
        quick = pegs_on(ranks_of(pile))
        assert {rank: peg.call for rank, peg in quick.items() if rank in scores} == {
            rank: call_peg(items) for rank, items in scores.items() if items
        }
        assert all(count_at((*ranks_of(pile), rank)) <= 31 for rank in quick)
