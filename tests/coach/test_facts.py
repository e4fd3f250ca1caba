"""Whichever move an engine prefers, all that the coach says for it is true of the position."""

import random
import re
from itertools import permutations

import pytest

from cribbage.cards import DECK, from_codes, without
from cribbage.cards.scoring import count_of, fitting, score_hand, total
from cribbage.coach.hints import reason
from cribbage.coach.reasons.lessons import NO_PLAIN_REASON
from cribbage.engine.choices import DiscardChoice, PlayChoice
from cribbage.language.words import symbol
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from tests.coach.facts import FACTS
from tests.coach.facts.cases import Play, Throw, meaning

# What may be left of a reason once its facts are taken out.
_NO_CLAIM = re.compile(
    rf"Over the whole play, \S+ averages [\d.]+ better|(?i:{NO_PLAIN_REASON})"
    r"|It wins more often|(with a hand )?and the crib to come|\b(but|and)\b|[ .,:;]"
)


def some_scores(dice):
    lowest = dice.choice([0, 60, 105, 116])
    return dice.randint(lowest, 120), dice.randint(lowest, 120)


def plays_of_a_deal(dice):
    """Random play, with the counts at which the other player truly could not play."""
    cards = dice.sample(DECK, 11)
    hands, dealer = {True: cards[:4], False: cards[4:8]}, dice.random() < 0.5
    mine, played, pile, gos = not dealer, (), (), []
    while hands[True]:
        if not (fits := fitting(hands[mine], pile)):
            if not mine and hands[False] and count_of(pile) < 31:
                gos = [*gos, count_of(pile)]
            if not fitting(hands[not mine], pile):
                if hands[False] and count_of(pile) < 31:
                    gos = [*gos, count_of(pile)]
                pile, mine = (), played[-1][1]
            mine = not mine
            continue
        if mine:
            hand, thrown, scores = tuple(hands[True]), tuple(cards[8:10]), some_scores(dice)
            position = by_seat(PlayPosition(hand, thrown, cards[10], played, pile, dealer, scores))
            for good, poor in permutations(fits, 2):
                if good.rank != poor.rank:
                    yield Play(position, good, poor, gos)
        card = dice.choice(fits)
        hands[mine].remove(card)
        played, pile, mine = (*played, (card, mine)), (*pile, card), not mine


def said_of_a_play(case, dice):
    win = dice.uniform(0.1, 0.9)
    best = PlayChoice((case.good,), win, dice.uniform(-1, 1))
    said = reason(case.position, best, PlayChoice((case.poor,), win - 0.02, 0))
    if "that is the game" not in said:
        said = re.sub("^It ", f"{symbol(case.good)} ", said)
    return said.replace("at once, but it ", f"at once, but {symbol(case.poor)} ")


def a_throw(dice):
    position = by_seat(
        DiscardPosition(tuple(dice.sample(DECK, 6)), dice.random() < 0.5, some_scores(dice))
    )
    return Throw(position, *[without(position.hand, x) for x in dice.sample(position.options, 2)])


def said_of_a_throw(case, dice):
    def choice(keep, win):
        hand = sum(total(score_hand(keep, card)) for card in case.starters) / len(case.starters)
        crib, pegging = dice.uniform(3, 6), dice.uniform(-2, 2)
        return DiscardChoice(case.sent(keep), win, keep, hand, crib, pegging, {})

    win = dice.uniform(0.1, 0.9)
    return reason(case.position, choice(case.good, win), choice(case.poor, win - 0.02))


@pytest.fixture(scope="module")
def sayings():
    dice = random.Random(1)
    plays = [case for _ in range(200) for case in plays_of_a_deal(dice)]
    throws = [a_throw(dice) for _ in range(250)]
    jacks = by_seat(DiscardPosition(from_codes("JH JC 2C 4C 8C 9D"), dealer=False))
    throws += [Throw(jacks, from_codes("JH 2C 4C 9D"), from_codes("JC 2C 4C 9D"))] * 3
    said = [(case, said_of_a_play(case, dice)) for case in plays]
    return said + [(case, said_of_a_throw(case, dice)) for case in throws]


@pytest.mark.parametrize("check", FACTS, ids=lambda check: check.__name__)
def test_each_kind_of_reason_is_given_and_is_true(sayings, check):
    found = [(case, said, x) for case, said in sayings for x in FACTS[check].finditer(said)]
    assert found
    for case, said, match in found:
        try:
            check(case, *map(meaning, match.groups()))
        except AssertionError as error:
            error.add_note(f"{said}\n{case}")
            raise


def test_nothing_is_said_that_goes_unchecked(sayings):
    for _, said in sayings:
        checked = set()
        for pattern in FACTS.values():
            for match in pattern.finditer(said):
                ends = [match.end(), *(end for _, end in match.regs[1:])]
                checked.update(range(match.start(), max(ends)))
        rest = "".join(" " if at in checked else letter for at, letter in enumerate(said))
        assert _NO_CLAIM.sub("", rest) == "", said
