"""Ways to answer the trainer without thinking. `benchmarks/habits.py` measures them."""

import random
from functools import cache
from statistics import fmean
from unittest.mock import patch

from cribbage import engine
from cribbage.cards import without
from cribbage.cards.scoring import count_of, score_pile, total
from cribbage.coach.drills import finding
from cribbage.coach.drills.questions import Drill
from cribbage.coach.grades import choice_of, grade_of
from cribbage.coach.reasons.keeps import before_the_cut


def _by(appeal):
    return lambda position: max(position.options, key=lambda cards: appeal(position, *cards))


def _pegs(position, card):
    return total(score_pile((*position.pile, card)))


def _pairs(position, card):
    return card.rank in [last.rank for last in position.pile[-1:]]


def _keeps(position, *two):
    return before_the_cut(without(position.hand, two))


def _held(position, card):
    return [each.rank for each in position.hand].count(card.rank)


def _for_the_crib(position, low, high):
    """Close and low for one's own, and far apart and high for the other's."""
    return (low.rank - high.rank, -high.rank) if position.our_crib else (high.rank, -low.rank)


HABITS = {
    Drill.PLAY: {
        "the lowest card": lambda position: position.options[0],
        "the highest card": lambda position: position.options[-1],
        "the second lowest": lambda position: position.options[1],
        "the second highest": lambda position: position.options[-2],
        "pair, or lowest": _by(lambda at, card: (_pairs(at, card), -card.rank)),
        "pair, or highest": _by(lambda at, card: (_pairs(at, card), card.rank)),
        "take points, or lowest": _by(lambda at, card: (_pegs(at, card), -card.rank)),
        "take points, or highest": _by(lambda at, card: (_pegs(at, card), card.rank)),
        "refuse points, lowest": _by(lambda at, card: (-_pegs(at, card), -card.rank)),
        "refuse points, highest": _by(lambda at, card: (-_pegs(at, card), card.rank)),
        "from a pair, or lowest": _by(lambda at, card: (_held(at, card), -card.rank)),
        "from a pair, or highest": _by(lambda at, card: (_held(at, card), card.rank)),
    },
    Drill.DISCARD: {
        "the two lowest": lambda position: position.options[0],
        "the two highest": lambda position: position.options[-1],
        "most points, send low": _by(lambda at, *two: (_keeps(at, *two), -count_of(two))),
        "most points, send high": _by(lambda at, *two: (_keeps(at, *two), count_of(two))),
        "most points, then crib": _by(lambda at, *x: (_keeps(at, *x), _for_the_crib(at, *x))),
        "the crib alone": _by(_for_the_crib),
    },
}


def asked_from(found, topic, level, questions=200):
    """What the trainer would ask, if its deals brought only these questions, in any order."""
    found = [each for each in found if topic.covers(each.question)]

    def deals(_, seed, __):
        dice = random.Random(seed)
        return ([dice.choice(found)] for _ in range(10_000))

    with patch.object(finding, "deals", deals):
        return [finding.find(topic, level, str(seed)).question for seed in range(questions)]


def share_right(habit, questions):
    return fmean(_is_right(position, habit(position)) for position in questions)


@cache
def _is_right(position, cards):
    ranked = _ranked(position)
    return not grade_of(position, choice_of(cards, ranked), ranked[0]).is_error


_ranked = cache(engine.rank)
