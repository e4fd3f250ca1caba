"""Solitaire's discards. `kernels.solitaire` weighs them."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import comb

import numpy as np

from cribbage.cards import DECK, Cards, without
from cribbage.engine.choices import TIE_BREAK, SolitaireChoice, best_first
from cribbage.engine.heats import TO_STATE, Sample, run_heats
from cribbage.engine.solitaire import outlook
from cribbage.engine.structs import Array
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.questions import SPLIT_COUNT, SolitaireQuestion, numbers, splits_of
from cribbage.rules.positions import SolitairePosition, deals_after, unseen_in
from cribbage.rules.solitaire import CARDS_A_DEAL, Form

HEATS = (32, 64, 128, 256)  # Hand 1's options meet so many Hand 2s.
_MERIT = np.array([1, 0, 0, TIE_BREAK, 0])


def chance_before_deal(seen: Cards, total: int, form: Form = Form.CLASSIC) -> float:
    """The chance of winning, after the deals that showed `seen` and scored `total`."""
    left = outlook.by_rank(np.array(numbers(without(DECK, seen)), int))
    return float(outlook.chance(form, total, left, form.deals - len(seen) // CARDS_A_DEAL))


def rank(
    machine: Machine, position: SolitairePosition, heats: Sequence[int] = HEATS
) -> list[SolitaireChoice]:
    hand = sorted(position.hand)
    rows = zip(position.options, _weigh(machine, position, heats).tolist(), strict=True)
    choices = [
        SolitaireChoice(
            two, min(max(win, 0.0), 1.0), without(hand, two), points, crib, deal, pegging=pegged
        )
        for two, (win, points, crib, deal, pegged) in rows
    ]
    return sorted(choices, key=lambda choice: best_first(choice.win, choice.points))


def _weigh(machine: Machine, position: SolitairePosition, heats: Sequence[int]) -> Array:
    splits, unseen = splits_of(position.hand), numbers(unseen_in(position))
    against = partial(_ask, machine, _question(position, unseen))
    if position.kept:
        return against(splits, np.array([numbers(position.kept + position.crib)])).figures
    if comb(len(unseen), 6) <= heats[0]:
        return against(splits, np.array(list(combinations(unseen, 6)))).figures

    shuffles = np.random.default_rng(0)

    def sample(options: Array, hands: int) -> Sample:
        others = shuffles.permuted(np.tile(unseen, (hands, 1)), axis=1)[:, :6]
        return against(splits[options], others)

    return run_heats(heats, SPLIT_COUNT, sample, _MERIT, TO_STATE)


def _question(position: SolitairePosition, unseen: list[int]) -> SolitaireQuestion:
    question = SolitaireQuestion.blank()
    question.unseen[: len(unseen)], question.unseen_count = unseen, len(unseen)
    question.surplus = position.total - position.form.to_beat - 1
    question.deals_to_come, question.other_has_thrown = deals_after(position), bool(position.kept)
    question.pegs, question.stretch = position.form.pegs, 1
    if question.pegs and question.deals_to_come:
        question.by_rank, question.stretch = outlook.PEGGING, outlook.STRETCH
    return question


def _ask(machine: Machine, question: SolitaireQuestion, splits: Array, others: Array) -> Sample:
    count = len(splits)
    question.splits[:count], question.split_count = splits, count
    question.others[: len(others)], question.other_count = others, len(others)
    answer = machine.ask("weigh_solitaire", question)
    return Sample(answer.figures[:count], answer.products[:count, :count] / len(others))
