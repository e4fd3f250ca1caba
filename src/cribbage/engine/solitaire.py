"""Solitaire positions, put to the kernel. `kernels.patience` says how they are weighed."""

from collections.abc import Sequence
from itertools import combinations
from math import comb

import numpy as np

from cribbage.cards import DECK, Cards, without
from cribbage.engine import tables
from cribbage.engine.choices import TIE_BREAK, SolitaireChoice, best_first
from cribbage.engine.heats import Heat, run_heats
from cribbage.engine.layout import Array
from cribbage.engine.machine import Machine
from cribbage.engine.questions import SPLIT_COUNT, SolitaireQuestion, numbers, splits_of
from cribbage.rules.positions import SolitairePosition
from cribbage.rules.solitaire import CARDS_A_DEAL, TO_BEAT

HEATS = (Heat(96, 6), Heat(256, 3), Heat(1024, 1))  # Hand 1's options meet so many Hand 2s.


def chance_before_deal(seen: Cards, total: int) -> float:
    left = np.array(numbers(without(DECK, seen)), int)
    deals, ranks = len(left) // CARDS_A_DEAL, np.bincount(left // 4, minlength=tables.RANKS)
    surplus = total + ranks @ tables.shipped("richness")[deals] @ ranks - TO_BEAT - 1
    return float(tables.shipped("outlook")[deals, tables.PAR + round(tables.STEPS * surplus)])


def rank(
    machine: Machine, position: SolitairePosition, heats: Sequence[Heat] = HEATS
) -> list[SolitaireChoice]:
    hand = sorted(position.hand)
    rows = zip(position.options, _weigh(machine, position, heats).tolist(), strict=True)
    choices = [
        SolitaireChoice(two, min(max(win, 0.0), 1.0), without(hand, two), points, crib, deal)
        for two, (win, points, crib, deal) in rows
    ]
    return sorted(choices, key=lambda choice: best_first(choice.win, choice.points))


def _weigh(machine: Machine, position: SolitairePosition, heats: Sequence[Heat]) -> Array:
    question, splits = SolitaireQuestion.blank(), splits_of(position.hand)
    unseen = numbers(without(DECK, position.hand + position.kept + position.crib + position.seen))
    question.unseen[: len(unseen)], question.unseen_count = unseen, len(unseen)
    question.surplus = position.total - TO_BEAT - 1
    question.deals_to_come = 3 - len(position.seen) // CARDS_A_DEAL
    question.other_has_thrown = bool(position.kept)

    def against(options: Array, others: Array) -> Array:
        question.splits[: len(options)], question.split_count = splits[options], len(options)
        question.others[: len(others)], question.other_count = others, len(others)
        figures: Array = machine.ask("weigh_solitaire", question).figures
        return figures[: len(options)]

    if position.kept:
        return against(np.arange(SPLIT_COUNT), np.array([numbers(position.kept + position.crib)]))
    if comb(len(unseen), 6) <= heats[0].samples:
        return against(np.arange(SPLIT_COUNT), np.array(list(combinations(unseen, 6))))

    shuffles = np.random.default_rng(0)

    def sample(options: Array, hands: int) -> Array:
        return against(options, shuffles.permuted(np.tile(unseen, (hands, 1)), axis=1)[:, :6])

    return run_heats(heats, SPLIT_COUNT, sample, lambda rows: rows[:, 0] + TIE_BREAK * rows[:, 3])
