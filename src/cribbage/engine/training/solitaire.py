"""What the rest of a Solitaire pack is worth, from games of self-play."""

import random

import numpy as np

from cribbage.cards import DECK
from cribbage.cards.scoring import heels, score_hand, total
from cribbage.engine.solitaire import discards
from cribbage.engine.structs import Array
from cribbage.engine.tables import PAR, RANKS, STEPS, Tables
from cribbage.engine.wasm.machine import Machine
from cribbage.rules.positions import SolitairePosition
from cribbage.rules.solitaire import CARDS_A_DEAL, Form

DEALS = Form.CLASSIC.deals
_QUICK_HEATS = (24,)
_SURPLUS = (np.arange(2 * PAR) - PAR) / STEPS


def guess(tables: Tables) -> None:
    """To start from: 24 points a deal, whatever the pack."""
    tables.outlook[0] = _SURPLUS >= 0
    for deals in range(1, DEALS + 1):
        tables.richness[deals] = 24 / CARDS_A_DEAL**2 / deals
        tables.outlook[deals] = 1 / (1 + np.exp(-_SURPLUS / 4 / deals**0.5))


def play(machine: Machine, seeds: range) -> tuple[Array, Array]:
    """By [game, deal]: how many of each rank the deal took, and its points."""
    ranks, points = np.zeros((len(seeds), DEALS, RANKS)), np.zeros((len(seeds), DEALS))
    for game, seed in enumerate(seeds):
        pack = tuple(random.Random(seed).sample(DECK, len(DECK)))
        for deal, top in enumerate(range(0, len(pack), CARDS_A_DEAL)):
            cards, seen, so_far = (
                pack[top : top + CARDS_A_DEAL],
                pack[:top],
                int(points[game].sum()),
            )
            position = SolitairePosition(cards[:6], seen=seen, total=so_far)
            one = discards.rank(machine, position, _QUICK_HEATS)[0]
            position = SolitairePosition(cards[6:12], one.keep, one.cards, seen, so_far)
            two, starter = discards.rank(machine, position)[0], cards[12]
            hands = score_hand(one.keep, starter) + score_hand(two.keep, starter)
            crib = score_hand(one.cards + two.cards, starter, crib=True)
            points[game, deal] = total((*hands, *crib, *heels(starter)))
            ranks[game, deal] = np.bincount([card.rank - 1 for card in cards], minlength=RANKS)
    return ranks, points


def fit(tables: Tables, ranks: Array, points: Array) -> None:
    """For one to four deals left: a least-squares mean, and the spread about it."""
    for deals in range(1, DEALS + 1):
        left, made = ranks[:, -deals:].sum(axis=1), points[:, -deals:].sum(axis=1)
        products = (left[:, :, None] * left[:, None, :]).reshape(len(left), -1)
        weights = np.linalg.lstsq(products, made, rcond=1e-9)[0]
        tables.richness[deals] = weights.reshape(RANKS, RANKS)
        luck = np.sort(made - products @ weights)
        # Totals are whole numbers, so half a point short on this scale is enough.
        tables.outlook[deals] = _smooth(1 - np.searchsorted(luck, -_SURPLUS - 0.5) / len(luck))


def _smooth(chances: Array) -> Array:
    """Spread each step over a point either way, so that every point is worth something."""
    window = np.bartlett(4 * STEPS + 1)
    padded = np.pad(chances, 2 * STEPS, mode="edge")
    return np.convolve(padded, window / window.sum(), mode="valid").clip(0, 1)
