"""The understudy for other layouts learns from whole games, by trying every option of each choice.

As in `cards`, its odds move towards the options that won with the same hands (a policy gradient).
"""

from collections.abc import Iterator

import numpy as np
from numpy import float32, float64, int64

from cribbage.engine.kernels.bits import PACK, less_lowest, lowest, of_rank
from cribbage.engine.kernels.compiler import as_float, as_int, inlined, kernel
from cribbage.engine.kernels.dice import random_bits, roll
from cribbage.engine.kernels.more_seats import deals, understudy
from cribbage.engine.kernels.more_seats.playouts import deal_round
from cribbage.engine.kernels.more_seats.the_play import begin_play, lay, that_fit
from cribbage.engine.more_seats import weights as w
from cribbage.engine.more_seats.forms import work_out_form
from cribbage.engine.structs import Array, Struct, field
from cribbage.engine.tables import HOLES, RANKS, Tables
from cribbage.engine.training.splits import Weights
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.more_seats import (
    MOST_OPTIONS,
    MOST_SEATS,
    NOBODY,
    NOW,
    Deal,
    Form,
    Play,
    RaceQuestion,
)
from cribbage.rules.terms import EvaluatorName
from cribbage.rules.variants import VARIANTS

BATCHES_A_STEP = 100  # Between two measurements of the pace.
_BATCH = 2_500  # Deals of each layout.
_PACE, _FADING = 0.12, 0.02
_NEAR_HOME = 3  # Weights that tell of pegging out have this much further to go.
_FARTHEST = 50  # From home, as a game begins.
_POINT = 4  # In liking.
_SCALE = 50  # Makes a chance of about the size of a point.
_SPLIT_SHARPNESS, _CARD_SHARPNESS = 0.5, 0.7  # Low, so that second-rate options are learned of too.
_FINEST = 16  # Weights are rounded to this many steps in 1, to pack smaller.


class Lesson(Struct):
    slopes: Array = field(float32, w.WEIGHTS, 1)  # Which way a batch pulls each weight.
    units: Array = field(float64, MOST_SEATS)  # By side: the chance that 1 of liking stands for.
    cards: Array = field(int64, MOST_OPTIONS)  # By option.
    pulls: Array = field(float64, MOST_OPTIONS)


def practise(tables: Tables, steps: int) -> Iterator[None]:
    """At first it only likes points, in the play and in its hand."""
    start = np.zeros(w.WEIGHTS, float32)
    start[w.BY_POINTS : w.BY_GONE] = np.resize(np.arange(w.PEGS), w.BY_GONE - w.BY_POINTS)
    start[w.BY_SHOW : w.BY_THROW : w.SHOWS] = 1
    tables.more_seats[...] = start = _POINT * start
    scales = np.ones(w.WEIGHTS, float32)
    scales[w.BY_NEEDS : w.BY_MOOD] = _NEAR_HOME
    learned, lesson = Weights(np.zeros((w.WEIGHTS, 1)), _PACE, _FADING), Lesson.blank()
    races = [rules for rules in VARIANTS.values() if rules.evaluator is EvaluatorName.MORE_SEATS]
    question, deal = RaceQuestion.blank(), Deal.blank()
    question.skunk_need = HOLES + 1
    for step in range(steps):
        machine = Machine(tables)
        forms = [(work_out_form(machine, each.layout), each.layout.sides) for each in races]
        for batch in range(BATCHES_A_STEP):
            for form, sides in forms:
                _play_games(tables, form, np.array(sides), question, deal, lesson)
            pace = 1 - (step + batch / BATCHES_A_STEP) / steps
            tables.more_seats[...] = start + scales * learned.move(lesson.slopes, pace)[:, 0]
            lesson.slopes[...] = 0
        tables.more_seats[...] = np.round(tables.more_seats * _FINEST) / _FINEST + 0.0
        yield


@kernel
def _play_games(
    tables: Tables, form: Form, sides: Array, question: RaceQuestion, deal: Deal, lesson: Lesson
) -> None:
    now = deal.plays[NOW]
    now.winner = 0
    for number in range(_BATCH):
        farthest = 1 + roll(deal) * _FARTHEST
        for side in range(form.sides):
            fresh = 1 + as_int(farthest * (1 - roll(deal) ** 2))
            question.needs[side] = now.needs[side] if now.winner == NOBODY else fresh
        for place in range(form.seats):
            question.sides[place] = sides[(number + place) % form.seats]
            deal.whims[place] = random_bits(deal)
        question.next_dealer, deal.starter = number % form.seats, as_int(roll(deal) * 52)
        begin_play(form, now, question.sides, question.needs)
        _find_units(form, question, deal, lesson)
        deal_round(tables, form, deal, PACK, as_int(-1))
        for place in range(form.seats):
            _try_splits(tables, form, question, deal, lesson, place)
        deals.cut(form, deal, now)
        while not now.over:
            _try_cards(tables, form, question, deal, lesson)
            deals.take_turn(tables, form, deal, now)
        deals.show(form, deal, now)


@kernel
def _find_units(form: Form, question: RaceQuestion, deal: Deal, lesson: Lesson) -> None:
    """By what four holes are worth to each side."""
    for side in range(form.sides):
        play = deals.from_now(deal)
        play.needs[side] = max(play.needs[side] - 2, 1)
        nearer = deals.prospects(form, question, play, side)[0]
        play.needs[side] += 4
        gain = nearer - deals.prospects(form, question, play, side)[0]
        lesson.units[side] = (gain / 4 + 0.002) / _POINT


@kernel
def _result(
    tables: Tables, form: Form, question: RaceQuestion, deal: Deal, play: Play, side: int
) -> float:
    deals.play_on(tables, form, deal, play)
    deals.show(form, deal, play)
    return deals.prospects(form, question, play, side)[0]


@kernel
def _try_splits(
    tables: Tables, form: Form, question: RaceQuestion, deal: Deal, lesson: Lesson, place: int
) -> None:
    now, dealt = deal.plays[NOW], deal.keeps[place] | deal.sent[place]
    best = understudy.weigh_splits(tables, form, deal, now, place, dealt)
    side, standing = question.sides[place], understudy.standing_at_deal(form, now, place)
    for split in range(form.split_count):
        _take(form, deal, place, dealt, split)
        play = deals.from_now(deal)
        deals.cut(form, deal, play)
        deal.merits[split] = _result(tables, form, question, deal, play, side)
    _take(form, deal, place, dealt, best)
    _find_pulls(deal, lesson, form.split_count, side, _SPLIT_SHARPNESS)
    for split in range(form.split_count):
        pull, keep, lower = lesson.pulls[split], dealt & ~deal.throws[split], RANKS
        for at, figure in enumerate(understudy.show_features(form, keep, standing.need)):
            lesson.slopes[understudy.show_row(standing) + at, 0] += pull * figure
        for row in understudy.throw_features(standing, deal.throws[split]):
            lesson.slopes[row, 0] += pull
        while keep:
            for row in understudy.kept_features(standing, lowest(keep) >> 2, lower):
                lesson.slopes[row, 0] += pull
            keep, lower = less_lowest(keep), lowest(keep) >> 2


@inlined
def _take(form: Form, deal: Deal, place: int, dealt: int, split: int) -> None:
    deal.sent[place], deal.keeps[place] = deal.throws[split], dealt & ~deal.throws[split]
    deal.shows[place] = deals.count_hand(form, deal.keeps[place], deal.starter)


@kernel
def _try_cards(
    tables: Tables, form: Form, question: RaceQuestion, deal: Deal, lesson: Lesson
) -> None:
    now, piles, options = deal.plays[NOW], tables.piles, 0
    hand, side = deal.keeps[now.turn] & ~now.laid, question.sides[now.turn]
    seen, untried = deals.seen_by(deal, now.turn), hand & that_fit(piles, now)
    standing = understudy.standing_of(form, now, now.turn, deal.shows[now.turn])
    while untried:
        lesson.cards[options], options = lowest(untried), options + 1
        untried &= ~of_rank(lowest(untried) >> 2)
    if options < 2:
        return
    for at, card in enumerate(lesson.cards[:options]):
        deal.likings[at] = understudy.liking_for_card(tables, form, now, standing, card, hand, seen)
        play = deals.from_now(deal)
        lay(piles, form, play, card)
        deal.merits[at] = _result(tables, form, question, deal, play, side)
    _find_pulls(deal, lesson, options, side, _CARD_SHARPNESS)
    for at, card in enumerate(lesson.cards[:options]):
        for row in understudy.card_features(piles, form, now, standing, card >> 2, seen):
            lesson.slopes[row, 0] += lesson.pulls[at]
        rest = hand & ~(1 << card)
        while rest:
            left = lowest(rest) >> 2
            for row in understudy.left_features(piles, form, now, standing, card >> 2, left):
                lesson.slopes[row, 0] += lesson.pulls[at]
            rest = less_lowest(rest)


@kernel
def _find_pulls(deal: Deal, lesson: Lesson, options: int, side: int, sharpness: float) -> None:
    """By how much each option did better than it was liked, weighted by its odds."""
    most, whole, shared = -1e9, 0.0, 0.0
    for at in range(options):
        most = max(most, as_float(deal.likings[at]))
    for at in range(options):
        deal.merits[at] -= lesson.units[side] * deal.likings[at]
        lesson.pulls[at] = np.exp(sharpness * (deal.likings[at] - most)) + 0.01
        whole, shared = whole + lesson.pulls[at], shared + lesson.pulls[at] * deal.merits[at]
    for at in range(options):
        lesson.pulls[at] *= _SCALE * (deal.merits[at] - shared / whole) / whole
