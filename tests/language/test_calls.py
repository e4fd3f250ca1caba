import pytest

from cribbage.cards import from_codes
from cribbage.cards.scoring import score_hand, total
from cribbage.language.calls import call_hand, near_misses


@pytest.mark.parametrize(
    ("cards", "call"),
    [
        ("5C KD KH 2S 9C", "fifteen two, fifteen four, and a pair is six"),
        ("2C 2D 2H 6S KC", "three of a kind is six"),
        ("TC JD QH QS 2D", "a pair is two, a run of three is five, a run of three is eight, "
                           "and his nobs is nine"),
        ("2C 4D 6H 8S KC", "nineteen, which is to say nothing"),
        ("7C 8D 2H QS KC", "fifteen two"),
    ],
)  # fmt: skip
def test_a_count_is_called_as_players_call_it(cards, call):
    *hand, starter = from_codes(cards)
    assert call_hand(score_hand(hand, starter)) == call


@pytest.mark.parametrize(
    ("cards", "crib", "miss"),
    [
        ("2H 4H 6H 8H KC", True, "Four hearts, but a crib flush needs all five."),
        ("2H 4H 6H 8C KH", False, "a flush needs all four in the hand"),
        ("QC KD AH 7S 6C", False, "does not follow the king"),
        ("JC 2D 4H 8S 6D", False, "Only the jack of diamonds"),
    ],
)
def test_a_near_miss_scores_nothing_and_is_explained(cards, crib, miss):
    *hand, starter = from_codes(cards)
    assert total(score_hand(hand, starter, crib=crib)) == 0
    (explanation,) = near_misses(tuple(hand), starter, crib=crib)
    assert miss in explanation
