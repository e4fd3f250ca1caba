"""Solitaire's discards. `kernels.solitaire` weighs them, or with the play, `pegging`."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import comb

import numpy as np

from cribbage.cards import DECK, Cards, without
from cribbage.engine.choices import TIE_BREAK, SolitaireChoice, best_first
from cribbage.engine.heats import Heat, run_heats
from cribbage.engine.solitaire import outlook, pegging
from cribbage.engine.structs import Array
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.questions import SPLIT_COUNT, SolitaireQuestion, numbers, splits_of
from cribbage.rules.positions import SolitairePosition, deals_after, unseen_in
from cribbage.rules.solitaire import CARDS_A_DEAL, Form

HEATS = (Heat(96, 6), Heat(256, 3), Heat(1024, 1))  # Hand 1's options meet so many Hand 2s.


def chance_before_deal(seen: Cards, total: int, form: Form = Form.CLASSIC) -> float:
    """The chance of winning, after the deals that showed `seen` and scored `total`."""
    left = outlook.by_rank(np.array(numbers(without(DECK, seen)), int))
    return float(outlook.chance(form, total, left, form.deals - len(seen) // CARDS_A_DEAL))


def rank(
    machine: Machine, position: SolitairePosition, heats: Sequence[Heat] | None = None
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


def _weigh(machine: Machine, position: SolitairePosition, heats: Sequence[Heat] | None) -> Array:
    splits, unseen, pegs = (
        splits_of(position.hand),
        numbers(unseen_in(position)),
        position.form.pegs,
    )
    against = partial(pegging.weigh if pegs else partial(_ask, machine), position)
    heats = heats or (pegging.HEATS if pegs else HEATS)
    if position.kept:
        return against(splits, np.array([numbers(position.kept + position.crib)]))
    if comb(len(unseen), 6) <= heats[0].samples:
        return against(splits, np.array(list(combinations(unseen, 6))))

    shuffles = np.random.default_rng(0)

    def sample(options: Array, hands: int) -> Array:
        others = shuffles.permuted(np.tile(unseen, (hands, 1)), axis=1)[:, :6]
        return against(splits[options], others)

    return run_heats(heats, SPLIT_COUNT, sample, lambda rows: rows[:, 0] + TIE_BREAK * rows[:, 3])


def _ask(machine: Machine, position: SolitairePosition, splits: Array, others: Array) -> Array:
    """The kernel's figures, and nothing for the play."""
    question, unseen = SolitaireQuestion.blank(), numbers(unseen_in(position))
    question.unseen[: len(unseen)], question.unseen_count = unseen, len(unseen)
    question.splits[: len(splits)], question.split_count = splits, len(splits)
    question.others[: len(others)], question.other_count = others, len(others)
    question.surplus = position.total - position.form.to_beat - 1
    question.deals_to_come = deals_after(position)
    question.other_has_thrown = bool(position.kept)
    figures: Array = machine.ask("weigh_solitaire", question).figures[: len(splits)]
    return np.pad(figures, ((0, 0), (0, 1)))
