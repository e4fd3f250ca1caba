import pytest

from cribbage import (
    Card,
    IllegalError,
    Kind,
    UnreadableError,
    count_hand,
    count_pile,
    parse_cards,
)


def test_cards_can_be_given_in_any_form():
    five = parse_cards("4H 5H 6H JH 6S")
    count = count_hand(five)
    assert count.total == 18
    assert (count.hand, count.starter) == (five[:4], five[4])
    assert count == count_hand("(6s) 4h 5h 6h jh")
    assert count == count_hand("4H 5H 6H JH", "six of spades")
    assert count == count_hand("4H 5H 6H JH", five[4])
    assert count == count_hand(["4H", five[1], "6♥", "JH"], "6S")
    assert count == count_hand(iter(five[:4]), five[4])
    assert count_hand(five, crib=True).total == 14


@pytest.mark.parametrize(
    ("ranks", "points"), [("JJJJ5", 20), ("5JJJJ", 20), ("J2468", 0), ("555J5", 28), ("33345", 21)]
)
def test_ranks_alone_have_no_flush_no_nobs_and_no_made_up_suits(ranks, points):
    count = count_hand(ranks)
    assert (count.total, count.ranks_only) == (points, True)
    cards = [*count.hand, count.starter, *(card for item in count.items for card in item.cards)]
    assert {card.suit for card in cards} == {""}
    assert count_hand(count.hand, count.starter) == count


def test_a_count_reads_as_it_is_said():
    assert str(count_hand("7 7 7 2 K")) == "three of a kind is six"
    assert str(count_pile("4 6 5")) == "fifteen and a run of three for 5"


def test_a_pile_scores_its_newest_card():
    assert count_pile("KH QD 9S 2C")[::2] == (2, 31)
    assert [item.kind for item in count_pile("5H 5D 5S").items] == [Kind.FIFTEEN, Kind.PAIR]
    assert count_pile("7 8 2").total == 0


@pytest.mark.parametrize(
    ("count", "cards", "error"),
    [
        (count_hand, parse_cards("2C 3C 4C 5C"), IllegalError),
        (count_hand, parse_cards("2C 3C 4C 5C") + parse_cards("2C"), IllegalError),
        (count_hand, ["2C 3C", "4C", "5C", "6C"], UnreadableError),
        (count_pile, [Card(14, "C")], UnreadableError),
        (count_pile, [Card(0, "C")], UnreadableError),
        (count_pile, [Card(5, "Z")], UnreadableError),
        (count_pile, [(5, "H")], TypeError),
        (count_pile, "K Q J 2", IllegalError),
        (count_pile, "", IllegalError),
    ],
)
def test_refusals(count, cards, error):
    with pytest.raises(error):
        count(cards)
