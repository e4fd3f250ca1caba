"""Solitaire with pegging: the discards, which are weighed with the play, and then the play."""

import numpy as np

from cribbage.cards import DECK, JACK, without
from cribbage.cards.bulk import count_many
from cribbage.engine.choices import TIE_BREAK, SolitairePlayChoice
from cribbage.engine.heats import Heat
from cribbage.engine.solitaire import outlook
from cribbage.engine.solitaire.both_hands import line_from, most_pegged
from cribbage.engine.structs import Array
from cribbage.engine.wasm.questions import SPLIT_COUNT, SPLITS, numbers
from cribbage.rules.positions import (
    SolitairePlayPosition,
    SolitairePosition,
    deals_after,
    unseen_in,
)
from cribbage.rules.solitaire import CARDS_A_DEAL, Form
from cribbage.rules.solitaire.play import ThePlay

HEATS = (Heat(32, 5), Heat(96, 2), Heat(192, 1))
_REPLIES_PEGGED = 3  # Of a sampled Hand 2, only the keeps that show best are played out.
_HEELS = 2


def rank_plays(position: SolitairePlayPosition) -> list[SolitairePlayChoice]:
    """Nothing in the play is hidden, so the best card is the one that pegs most in the end."""
    left = np.array(numbers(without(DECK, position.seen)), int)
    ranks, deals = outlook.by_rank(left), len(left) // CARDS_A_DEAL
    play, choices = ThePlay(position.hand, position.other, position.pile), []
    for (card,) in position.options:
        points, line = line_from(play, card)
        win = outlook.chance(Form.PEGGING, position.total + position.show + points, ranks, deals)
        choices.append(SolitairePlayChoice((card,), float(win), points, line))
    return sorted(choices, key=lambda choice: -choice.pegging)


def weigh(position: SolitairePosition, splits: Array, others: Array) -> Array:
    """For each split: the chance of winning, and the mean hand, crib, deal and play.

    The deal's other hand is any of `others`, and takes the best of its own splits if it has yet to
    discard. Axes are [split, other, reply, starter].
    """
    unseen = np.array(numbers(unseen_in(position)))
    undealt = (unseen != others[:, :, None]).all(axis=1)
    starters = np.broadcast_to(unseen, undealt.shape)[undealt].reshape(len(others), 1, -1)
    mine = splits[:, None, None]
    replies = (others[:, None] if position.kept else others[:, SPLITS])[None]

    hand = _count(mine[..., :4], starters)
    throws = np.concatenate(np.broadcast_arrays(mine[..., 4:], replies[..., 4:]), axis=-1)
    crib = _count(throws, starters, crib=True)
    show = hand + _count(replies[..., :4], starters) + crib + _HEELS * (starters >> 2 == JACK - 1)

    tried = SPLIT_COUNT if starters.shape[-1] == 1 else _REPLIES_PEGGED
    likely = np.argsort(-show.sum(axis=-1), kind="stable")[..., :tried, None]
    show, crib, replies = (np.take_along_axis(each, likely, 2) for each in (show, crib, replies))
    keeps = mine[..., :4], replies[..., :4]
    pegged = most_pegged(*(keeps[::-1] if position.kept else keeps))[..., None]

    left = outlook.by_rank(starters)[:, :, None] - outlook.by_rank(starters[..., None])
    win = outlook.chance(Form.PEGGING, position.total + show + pegged, left, deals_after(position))
    means = [each.mean(axis=-1) for each in (win, hand, crib, show + pegged, pegged)]
    figures = np.stack(np.broadcast_arrays(*means), axis=-1)
    best = (figures[..., 0] + TIE_BREAK * figures[..., 3]).argmax(axis=2)
    averages: Array = np.take_along_axis(figures, best[..., None, None], 2).mean(axis=(1, 2))
    return averages


def _count(fours: Array, starters: Array, *, crib: bool = False) -> Array:
    """Each four with each of the starters, which become the last axis."""
    shape = np.broadcast_shapes((*fours.shape[:-1], 1), starters.shape)
    fives = np.empty((5, *shape), np.uint8)
    fives[:4], fives[4] = np.moveaxis(fours, -1, 0)[..., None], starters
    return count_many(np.moveaxis(fives, 0, -1), crib=crib)
