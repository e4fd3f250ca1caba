"""Reasons are given rankings made up here, so they hold whatever the engine thinks."""

import random
import re
from dataclasses import replace
from itertools import permutations

import pytest

from cribbage import engine
from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.cards.pegging import count_at, ranks_of
from cribbage.cards.scoring import fitting, piles, score_pile
from cribbage.coach.hints import hint, reason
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


def playing(hand, played="", *, dealer=False, scores=(0, 0), starter="KS", sent="KC KD"):
    """Pone and dealer have taken turns, and it is my turn."""
    pile = from_codes(played)
    order = tuple((card, (at % 2 == 1) == dealer) for at, card in enumerate(pile))
    discarded = from_codes(sent)
    return by_seat(
        PlayPosition(from_codes(hand), discarded, from_code(starter), order, pile, dealer, scores)
    )


def without_odds(said):
    """They are the engine's, and tests/coach/facts checks them."""
    return re.sub(r"an? \d+% chance", "a chance", said).replace(", judging by their play", "")


def test_a_discard_is_weighed_in_hand_and_crib():
    ranked = [throw("2C 9S", 0.50, 12.1, 4.8), throw("9S QD", 0.46, 10.0, 4.3)]
    assert hint(by_seat(DiscardPosition(SIX, dealer=False)), ranked).text == (
        "Send 2♣ and 9♠ to their crib. Keeping 5-5-J-Q averages 2.1 points more than 2-5-5-J, "
        "because it has 10 before the cut, against 6. That outweighs the extra 0.5 for their crib."
    )


def test_a_hint_answers_a_bigger_hand_only_if_that_is_tempting():
    def said(crib):
        ranked = [
            throw("5D 5H", 0.60, 4.0, 9.0),
            throw("5D JC", 0.59, 4.0, 8.2),
            throw("2C 9S", 0.55, 7.0, crib),
        ]
        ranked[1] = replace(ranked[1], keep=ranked[0].keep)
        return hint(by_seat(DiscardPosition(SIX, dealer=True)), ranked).reason

    assert said(5.0) == (
        "Sending 5-5 puts about 4.0 points more in your crib than 2-9, because 5-5 is a pair, and "
        "each makes fifteen with every ten-card. That outweighs the 3.0 lost in the hand."
    )
    assert "2-9" not in said(3.0)


def test_a_hint_argues_with_no_discard_that_is_far_behind():
    ranked = [throw("2C 9S", 0.50, 12.1, 4.8), throw("9S QD", 0.4, 9.0, 4.8)]
    assert hint(by_seat(DiscardPosition(SIX, dealer=False)), ranked).reason == (
        "Keeping 5-5-J-Q has 10 points before the cut, and averages 12.1 after it. "
        "No other discard comes close."
    )


def test_points_given_up_for_position_are_not_passed_off_as_a_gain():
    best, other = throw("9S QD", 0.712, 10.0, 4.0), throw("2C 9S", 0.70, 12.0, 5.0)
    said = reason(by_seat(DiscardPosition(SIX, False, (80, 60))), best, other)
    assert said.startswith("You are 20 ahead, so safety matters more than points.")
    assert said.endswith("Here that is worth the 2.0 lost in the hand.")


def test_keeps_that_differ_only_in_suit_are_named_by_suit():
    six = from_codes("2H 5H 9H JH JC KD")
    best, other = throw("JC KD", 0.5, 9, 4, six=six), throw("JH KD", 0.4, 5, 4, six=six)
    assert "2-5-9-J of hearts averages 4.0 points more than 2♥-5♥-9♥-J♣" in reason(
        by_seat(DiscardPosition(six, True)), best, other
    )


def test_near_the_end_the_reason_is_the_board():
    best, other = throw("2C 9S", 0.9, 12, 4), throw("5D 5H", 0.3, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, False, (114, 110))), best, other)
    assert said.startswith("You need 7 and count first. Keeping 5-5-J-Q is enough with any cut,")


def test_the_dealer_is_told_who_counts_first():
    best, other = throw("2C 9S", 0.4, 12, 4, 1.0), throw("5D 5H", 0.3, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, True, (57, 55), target=61)), best, other)
    assert said.startswith("They need only 6 and count first, so the pegging should decide")


@pytest.mark.parametrize(
    ("dealer", "scores", "idle"),
    [
        (True, (119, 114), "averages|crib"),  # The dealer needs 2.
        (False, (119, 111), "averages|crib"),  # Either keep is enough.
        (False, (114, 120), "averages|crib"),  # The dealer will peg out.
        (False, (100, 118), "their crib"),
    ],
)
def test_points_that_cannot_matter_are_not_spoken_of(dealer, scores, idle):
    best, other = throw("2C 9S", 0.4, 12, 4), throw("9S QD", 0.3, 10, 3)
    assert not re.search(idle, reason(by_seat(DiscardPosition(SIX, dealer, scores)), best, other))


def test_the_board_is_spoken_of_only_before_a_reason_that_does_what_it_asks():
    position = playing("4C 5H 6D 9S", scores=(108, 110))  # Worth 9 with the king.
    for good, poor in permutations(("4C", "5H", "6D", "9S"), 2):
        said = reason(position, lay(good, 0.5, 0), lay(poor, 0.4, 0))
        assert not ("you need to peg" in said and "is safer:" in said)
    said = reason(
        playing("4C 5H 6D", "9S 2H", scores=(108, 110)), lay("4C", 0.5, 0), lay("6D", 0.4, 0)
    )
    assert said.startswith("Your hand leaves you 4 short of home, so you need to peg.")


def test_the_computer_is_spoken_of_from_your_side():
    best, other = throw("2C 9S", 0.5, 12, 4), throw("5D 5H", 0.3, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, False)), best, other, OF_OPPONENT)
    assert "gives your crib 5.0 less" in said
    said = reason(by_seat(DiscardPosition(SIX, False, (114, 110))), best, other, OF_OPPONENT)
    assert said.startswith("They need 7 and count first.")


def test_a_lead_is_explained_by_the_replies_that_score():
    ranked = [lay("4C", 0.5, -1.0), lay("5H", 0.48, -1.9)]
    assert without_odds(hint(playing("4C 5H 9D 9S"), ranked).text) == (
        "Lead 4♣. It is safer: only a 4 scores on it, and there is a chance that they hold one. "
        "On 5♥, a 5 makes a pair and a ten-card makes fifteen: a chance."
    )


def test_a_pair_is_taken_or_refused_by_the_odds_of_the_third_card():
    def said(starter, best, other):
        position = playing("QH 2D 4S 7C", "QC", dealer=True, starter=starter)
        return without_odds(reason(position, lay(best, 0.6, 1), lay(other, 0.5, 0.5)))

    assert said("QS", "QH", "7C").startswith(
        "It pegs a pair for 2. The risk is that a queen makes three of a kind for 6, "
        "and there is a chance that they hold the only one unseen. On average that gives back"
    )
    assert said("9S", "7C", "QH").startswith(
        "Q♥ would peg a pair for 2, but then a queen makes three of a kind for 6, "
        "and there is a chance that they hold one of the 2 unseen. 7♣ is safer"
    )


def test_points_passed_up_for_thirty_one_name_the_thirty_one():
    position = playing("4C 6S JD", "QC 5S 6H", dealer=True)
    said = reason(position, lay("JD", 0.5, 1), lay("4C", 0.48, 0))
    assert "4♣ would peg a run of three for 3" in said
    assert "J♦ pegs thirty-one for 2" in said


def test_a_dealer_who_breaks_a_hand_near_home_is_told_that_it_is_for_the_pegging():
    best, other = throw("5D QD", 0.4, 4, 7, 0.1), throw("2C 9S", 0.3, 12, 4)
    said = reason(by_seat(DiscardPosition(SIX, True, (109, 112))), best, other)
    assert said.startswith("They need 9 and count first, so pegging matters more than a big hand.")


def test_a_settled_game_says_whose_it_is():
    position = playing("5D 6H QC", "7S QS 8C", dealer=True, scores=(87, 119))
    assert hint(position, [lay("6H", 0.001, 2), lay("5D", 0.001, 1)]).reason.startswith(
        "It pegs thirty-one for 2. They need 2 and are all but sure to win"
    )


def test_a_play_that_wins_says_only_that():
    position = playing("8C 2H 3D QS", "7D", dealer=True, scores=(119, 120))
    said = reason(position, lay("8C", 1, 2), lay("QS", 0.1, 1))
    assert said == "It pegs fifteen for 2, and that is the game."


def test_leading_from_a_pair_is_explained_by_the_answer():
    said = reason(playing("3C 3H 4D 9S"), lay("3C", 0.5, 0), lay("4D", 0.49, -0.3))
    assert "if they pair it, your 3♥ pegs three of a kind for 6" in said


def test_a_difference_within_the_noise_is_not_sold_as_a_reason():
    said = reason(playing("TC JH QD QS"), lay("TC", 0.501, 0), lay("JH", 0.5, 0))
    assert said == "There is next to nothing between 10♣ and J♥."


def test_a_hint_sets_up_no_straw_man_where_the_real_choice_is_close():
    ranked = [lay("KH", 0.5, -1), lay("QD", 0.499, -1), lay("JC", 0.497, -1), lay("5S", 0.4, -2)]
    said = hint(playing("5S JC QD KH", starter="2S"), ranked).reason
    assert "if they reply with a 5 for 2, your 5♠ pegs a pair for 2" in said
    assert said.endswith("Leading Q♦ or J♣ is about as good.")
    assert "On 5♠" not in said


def test_no_card_is_as_good_as_one_that_pegs_out():
    position = playing("8C 2H 3D QS", "7D", dealer=True, scores=(119, 60))
    said = hint(position, [lay("8C", 1, 2), lay("QS", 0.9999, 2)]).reason
    assert said == "It pegs fifteen for 2, and that is the game."


def test_close_discards_are_told_as_the_trade_that_they_are():
    ranked = [throw("2C 9S", 0.5, 12, 4), throw("9S QD", 0.498, 11, 4.9)]
    assert hint(by_seat(DiscardPosition(SIX, True)), ranked).reason.endswith(
        "That roughly balances the 0.9 lost from your crib. Sending 9-Q is about as good."
    )


def test_a_decided_game_is_played_for_points():
    best, other = throw("2C 9S", 0.999, 12, 4), throw("5D 5H", 0.998, 3, 9)
    said = reason(by_seat(DiscardPosition(SIX, True, (90, 40))), best, other)
    assert said.startswith("Keeping 5-5-J-Q averages 9.0 points more")


def test_where_skunks_count_a_move_that_avoids_one_says_so():
    best = replace(throw("2C 9S", 0.01, 12, 4), skunked=0.31)
    other = replace(throw("5D 5H", 0.01, 3, 9), skunked=0.58)
    position = by_seat(DiscardPosition(SIX, False, (80, 112), match_points=True))
    assert reason(position, best, other).endswith(
        "Your risk of being skunked falls from 58% to 31%."
    )


def test_no_reply_is_feared_after_a_go():
    played = tuple(zip(from_codes("TC JD 5S"), (True, False, True), strict=True))
    hand, pile = from_codes("AC 2C"), from_codes("TC JD 5S")
    position = by_seat(
        PlayPosition(hand, from_codes("KC KD"), from_code("KS"), played, pile, False)
    )
    assert "chance" not in reason(position, lay("2C", 0.5, 1), lay("AC", 0.4, 0))


def test_a_forced_card_needs_no_comparison():
    position = playing("9C 9D 9H 9S")
    ranked = [lay(card, 0.5, 0) for card in ("9C", "9D", "9H", "9S")]
    assert hint(position, ranked).reason == "Suits never peg, so any 9 will do."


def test_a_hint_that_is_too_long_for_a_phone_loses_its_last_sentences(monkeypatch):
    position = by_seat(DiscardPosition(SIX, dealer=False))
    ranked = [throw("2C 9S", 0.50, 12.1, 4.8), throw("9S QD", 0.46, 10.0, 4.3)]
    monkeypatch.setattr("cribbage.coach.hints._LONGEST", 150)
    assert hint(position, ranked).text.endswith("because it has 10 before the cut, against 6.")


def test_hand_2_is_told_what_the_crib_already_holds():
    position = SolitairePosition(SIX, from_codes("AS 3S 7D 9D"), from_codes("KH 4H"))
    best, other = (
        SolitaireChoice(two, win, without(SIX, two), 5, crib, 5 + crib)
        for two, win, crib in ((from_codes("5D 5H"), 0.5, 9), (from_codes("9S QD"), 0.4, 3))
    )
    assert reason(position, best, other).endswith(
        "because with the 4-K already there it makes 6 before the cut, against nothing."
    )


def test_solitaire_counts_the_cards_not_yet_seen():
    kept, crib, unseen = map(from_codes, ("AS 3S 7D 9D", "KH 8H", "3C 3D 3H 4C 4D 4H 4S 6C"))
    unseen += from_codes("6D 6H 6S TC TD TH")
    position = SolitairePosition(SIX, kept, crib, without(DECK, SIX + kept + crib + unseen), 30)

    def said(crib):
        best, other = (
            SolitaireChoice(two, win, without(SIX, two), 5, crib, 5 + crib)
            for two, win, crib in ((from_codes("9S JC"), 0.5, crib), (from_codes("2C QD"), 0.4, 3))
        )
        return reason(position, best, other)

    # With 8-9-J-K a 6 or a 10 scores, and with 2-8-Q-K only a 3.
    assert said(4).endswith(
        "because 7 of the 14 cards not yet seen (a 6 or a 10) would add to it, against 3."
    )
    assert said(2).startswith("You need 72 from the deals left, so the chance of a big score")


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
