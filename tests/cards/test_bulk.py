import random
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest

from cribbage import Card, IllegalError, UnreadableError, count_many
from cribbage.cards import DECK, SUITS
from cribbage.cards.bulk import points_of_ranks
from cribbage.cards.scoring import fifteens, pairs, runs, score_hand, total
from tests.cards.every_hand import distribution

# How many of the 12,994,800 deals of four cards and a starter count 0, 1, 2 and so on to 29.
HANDS = """
    1009008 99792 2813796 505008 2855676 697508 1800268 751324 1137236 361224 388740 51680 317340
    19656 90100 9168 58248 11196 2708 0 8068 2496 444 356 3680 0 0 0 76 4
"""
CRIBS = """
    1022208 99792 2839800 508908 2868960 703496 1787176 755320 1118336 358368 378240 43880 310956
    16548 88132 9072 57288 11196 2264 0 7828 2472 444 356 3680 0 0 0 76 4
"""


@pytest.mark.parametrize(
    ("crib", "expected"), [(False, HANDS), (True, CRIBS)], ids=["hand", "crib"]
)
def test_the_counts_of_all_hands(crib, expected):
    assert distribution(crib=crib) == [int(hands) for hands in expected.split()]


def every_class():
    """A hand for each set of ranks, starter's rank, length of flush, and nobs or none."""
    found = {}
    for ranks in combinations_with_replacement(range(1, 14), 4):
        mixed = list(map(Card, ranks, SUITS))
        flush = [Card(rank, "H") for rank in ranks]
        for hand in [mixed, flush] if len(set(ranks)) == 4 else [mixed]:
            for starter in set(DECK) - set(hand):
                suited = hand is flush and (5 if starter.suit == "H" else 4)
                nobs = Card(11, starter.suit) in hand
                found[ranks, starter.rank, suited, nobs] = (*hand, starter)
    return list(found.values())


def test_the_readable_scorer_agrees_on_every_class_of_hand():
    hands = every_class()
    numbers = [[card.number for card in hand] for hand in hands]
    for crib in (False, True):
        readable = [total(score_hand(hand[:4], hand[4], crib=crib)) for hand in hands]
        assert count_many(numbers, crib=crib).tolist() == readable


def test_any_order_shape_and_type_of_integer():
    hands = np.random.default_rng(1).random((6, 50, 52)).argsort()[..., :5]
    expected = [
        [total(score_hand([DECK[at] for at in hand[:4]], DECK[hand[4]])) for hand in row]
        for row in hands
    ]
    for dtype in (np.int8, np.uint8, np.int32, np.uint64):
        assert count_many(hands.astype(dtype)).tolist() == expected
    assert count_many(hands[0, 0]) == expected[0][0]
    assert count_many(hands[0, :0]).shape == (0,)


@pytest.mark.parametrize(
    ("hands", "names"),
    [
        ([[0, 1, 2, 3]], r"\(1, 4\)"),
        ([[0, 1, 2, 3, 4], [5]], "same number"),
        ([[0.0, 1, 2, 3, 4]], "whole numbers"),
        ([["AC"] * 5], "whole numbers"),
        ([[0, 1, 2, 3, 4], [0, 1, 2, 3, 52]], "hand 1: .* not 52"),
        ([[0, 1, 2, 3, -1]], "not -1"),
        ([[0, 1, 2, 3, 260]], "not 260"),
    ],
)
def test_what_is_not_cards_is_refused(hands, names):
    with pytest.raises(UnreadableError, match=names):
        count_many(hands)


@pytest.mark.parametrize(("one", "other"), list(combinations(range(5), 2)))
def test_a_repeated_card_is_refused_with_its_row(one, other):
    hands = np.tile(np.arange(5), (40_000, 1))
    hands[39_999, [one, other]] = 51
    with pytest.raises(IllegalError, match="hand 39999: KS appears twice"):
        count_many(hands)


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7])
def test_ranks_are_counted_in_a_hand_of_any_size(size):
    dice = random.Random(size)
    hands = [dice.sample(DECK[: dice.choice([28, 52])], size) for _ in range(200)]
    ranks = np.array([[card.rank - 1 for card in hand] for hand in hands]).T
    expected = [total((*fifteens(hand), *pairs(hand), *runs(hand))) for hand in hands]
    assert points_of_ranks(ranks).tolist() == expected
