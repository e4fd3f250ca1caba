"""Cards inside words and notes, as players and published games write them."""

import random

import pytest

from cribbage import count_hand, count_pile
from cribbage.cards import DECK, RANKS, from_codes
from cribbage.cards.notation import (
    parse_cards,
    parse_cards_or_ranks,
    parse_hand,
    parse_play,
    parse_score,
)
from cribbage.cards.scoring import count_of, piles
from cribbage.errors import CribbageError, UnreadableError


def ranks(cards):
    return "".join(RANKS[card.rank - 1] for card in cards)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("4, 6 and a 5", "465"),
        ("a 4, a 6 and a 5", "465"),
        ("4, 6 and a (5)", "465"),
        ("4, 6 and a (K)", "46K"),
        ("A 4, an 8, then an ace", "48A"),
        ("a four a six a five", "465"),
        ("A king and a queen", "KQ"),
        ("4H, 6D and a 5 of clubs", "465"),
        ("A 4H AND A 6D", "46"),
        ("4 and an A", "4A"),
        ("a 5", "A5"),
        ("a 2 3", "A23"),
        ("4 6 a 5", "46A5"),
        ("4, 6 and a", "46A"),
        ("4, 6, a, 5", "46A5"),
        ("4, 6 and A 5", "46A5"),
        ("k q 8, a 2", "KQ8A2"),
        ("k q j go a 2", "KQJA2"),
        ("a c, a d", "AA"),
        ("C A D 5", "A5"),
        ("K 9 8 go 7 7", "K9877"),
        ("K 9 8 (go) 2 Go, 7 go", "K9827"),
        ("9 J 10 (29-4)", "9JT"),
        ("9 J 10 (29)", "9JT"),
        ("9H JD 10S [29–4]", "9JT"),
        ("4 7(11)", "47"),
        ("7 8 (15-2)", "78"),
        ("7 8 (15 for 2) K 5 (30, go) 3 3 (6-2)", "78K533"),
        ("4(4) 3(7)", "43"),
        ("4 (4) 7 (11)", "47"),
        ("4 (4) 7 (15-2)", "447"),
        ("4 (7) 5 (9)", "4759"),
        ("4H (4) 3D (7)", "43"),
        ("K Q 5 5 (30) go 2 A (3)", "KQ552A"),
        ("4, 6 and a “5”", "465"),
        ("55 23", "5523"),
    ],
)
def test_the_play(text, meant):
    assert ranks(parse_play(text).cards) == ranks(parse_cards_or_ranks(text).cards) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4, 6 AND A 5", "'A 5' is one card or two"),
        ("4, 6, a 5", "'a 5' is one card or two"),
        ("A 5, 6 and 7", "'A 5' is one card or two"),
        ("9 J 10 (28-4)", "not the count, which is 29"),
        ("9H JD 10S (28)", "not the count, which is 29"),
        ("2 4 (6)", "a card or the count"),
        ("9 J 10 29", "'29' is two cards or the count"),
        ("K 10 Q 20", "'20' is two cards or the count"),
        ("9JT 29-4", "two cards or the count"),
        ("5 5 go 5", "at a count of 10"),
        ("5 on a K", "'on' has no place in the play"),
        ("4 6 5, cut 7", "'cut' has no place in the play"),
        ("4 6 5 = 5", "'= 5' may be cards or a remark"),
        ("5 at 9", "'at 9' may be cards or a remark"),
    ],
)
def test_an_unclear_play_is_refused(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        parse_play(text)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("5-5-J-Q with a 5 cut", "55JQ5"),
        ("5-5-J-Q with an 8 turned up", "55JQ8"),
        ("5 5 J Q on a 5", "55JQ5"),
        ("5 5 j q, a 5 turned", "55JQ5"),
        ("5-5-J-Q with a cut of 8", "55JQ8"),
        ("5-5-J-Q and the cut card is a 9", "55JQ9"),
        ("5H 5D JC QS with 8D as the starter", "55JQ8"),
        ("8 cut, 5-5-J-Q", "55JQ8"),
        ("8 (cut) 5-5-J-Q", "55JQ8"),
        ("an 8 turned; hand 5-5-J-Q", "55JQ8"),
        ("A 9 cut with 5 5 J Q", "55JQ9"),
        ("A cut, 5-5-J-Q", "55JQA"),
        ("5-5-J-Q with an A cut", "55JQA"),
        ("5 with a 2 3 4", "A2345"),
        ("a 2 3 4 with a 5 cut", "A2345"),
        ("2-3-4-a 5", "234A5"),
        ("2 3 4 a cut 5", "234A5"),
        ("2c 3d 4h as cut 5s", "234A5"),
        ("A 2 3 4 (10)", "A234T"),
        ("(10) A 2 3 4", "A234T"),
        ("A 2 3 4 cut=10", "A234T"),
    ],
)
def test_a_hand_and_its_starter(text, meant):
    hand, starter, _ = parse_hand(text)
    assert ranks([*hand, starter]) == meant
    assert len(parse_cards_or_ranks(text).cards) == 5


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Keep (2 4 7 Q) and Toss (4 5)", "247Q45"),
        ("keep 2 4 7 q, throw a 5", "247QA5"),
        ("2 4 7 q / a 5", "247QA5"),
        ("A 2 3 4 (10-5)", "A234T5"),
        ("55JQ (29)", "55JQ29"),
    ],
)
def test_a_deal(text, meant):
    assert ranks(parse_cards_or_ranks(text).cards) == meant


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("keep 5 5", "'keep' needs all six"),
        ("keep 2 4 7 Q toss 4", "'keep' needs all six"),
        ("5 5 J Q a 5 cut", "'cut' marks the starter of five cards, and here are 6"),
        ("5H 5D 5S JC (5)", "a rank with no suit"),
    ],
)
def test_words_that_do_not_fit_the_cards_are_refused(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        parse_cards_or_ranks(text)


def test_a_line_of_a_record_may_begin_in_the_middle_of_a_count():
    assert parse_cards("8H (15-2) 7C(22) go") == from_codes("8H 7C")


def test_the_library_counts_what_was_meant():
    assert count_pile("4, 6 and a 5").total == 5
    assert count_pile("9 J 10 (29-4)").count == 29
    assert count_hand("5-5-J-Q with a 5 cut").total == 20


@pytest.mark.parametrize("text", ["(119-117*)", "[ 119 – 117* ]", "“119-117*”"])
def test_a_score_may_be_wrapped(text):
    assert parse_score(text) == ((119, 117), 1)


def test_any_play_is_read_back_with_its_counts_noted():
    dice = random.Random(1)
    for _ in range(500):
        cards, suited = dice.sample(DECK, dice.randint(1, 8)), dice.random() < 0.5
        note = dice.choice(["({})", " ({}-2)", " [{} for 1]"])
        text = " ".join(
            str(pile[-1])[: 1 + suited] + note.format(count_of(pile)) for pile in piles(cards)
        )
        assert ranks(parse_play(text).cards) == ranks(cards), text


WORDS = "a A an and with on cut turned of the go keep toss at as for 5 10 29 15-2 K king 5H ♥ ( )"


@pytest.mark.parametrize("parser", [parse_play, parse_hand, parse_cards, parse_score])
def test_any_jumble_gets_a_result_or_our_own_error(parser):
    dice, pieces = random.Random(2), [*WORDS.split(), *",-=*|", "(4)", "(20)", "(6-2)", "\ufdfa"]
    for _ in range(3000):
        chosen = dice.choices(pieces, k=dice.randint(0, 8))
        try:
            answer = repr(parser("".join(each + dice.choice(["", " ", " "]) for each in chosen)))
        except CribbageError as error:
            answer = str(error)
        assert answer.isprintable()
