"""What the rest of a Solitaire pack is worth, from games of self-play."""

import numpy as np

from cribbage.engine import solitaire
from cribbage.engine.choices import TIE_BREAK
from cribbage.engine.ranks import Array
from cribbage.engine.solitaire import PAR, STEPS
from cribbage.engine.tables import Tables
from cribbage.rules.events import Counted, NewDeal, Pegged
from cribbage.rules.game import Game
from cribbage.rules.moves import Action, Move
from cribbage.rules.positions import SolitairePosition
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.solitaire import CARDS_A_DEAL, DEALS
from cribbage.rules.solitaire.state import PLAYER
from cribbage.rules.variants import rules_for

_QUICK_HEATS = ((24, 1),)


def rough_future() -> dict[str, Array]:
    """A first guess, to start from: 24 points a deal, whatever the pack."""
    deals = np.arange(1, DEALS + 1)
    richness = np.ones((DEALS, 13, 13)) * (24 / CARDS_A_DEAL**2 / deals)[:, None, None]
    surplus = (np.arange(2 * PAR) - PAR) / STEPS
    return {"richness": richness, "outlook": 1 / (1 + np.exp(-surplus / 4 / deals[:, None] ** 0.5))}


def play(tables: Tables, seeds: range) -> tuple[Array, Array]:
    """By [game, deal]: how many of each rank the deal took, and its points."""
    ranks, points = np.zeros((len(seeds), DEALS, 13)), np.zeros((len(seeds), DEALS))
    for at, seed in enumerate(seeds):
        game = Game.new(rules_for("solitaire"), Shuffle.repeatable(f"training {seed}"))
        while not game.over:
            position = game.position(PLAYER)
            assert isinstance(position, SolitairePosition)
            values = solitaire.weigh(tables, position, _QUICK_HEATS)
            best = position.options[np.argmax(values[:, 0] + TIE_BREAK * values[:, 3])]
            game = game.move(PLAYER, Move(Action.DISCARD, best))
        for place, card in enumerate(game.state.face_up):
            ranks[at, place // CARDS_A_DEAL, card.rank - 1] += 1
        deal = 0
        for event in game.events():
            if isinstance(event, NewDeal):
                deal = event.number - 1
            elif isinstance(event, Counted | Pegged):
                points[at, deal] += event.points
    return ranks, points


def fit(ranks: Array, points: Array) -> dict[str, Array]:
    """For one to four deals left: a least-squares mean, and the spread about it."""
    richness, outlook = np.zeros((DEALS, 13, 13)), np.zeros((DEALS, 2 * PAR))
    surplus = (np.arange(2 * PAR) - PAR) / STEPS
    for deals in range(1, DEALS + 1):
        left, made = ranks[:, -deals:].sum(axis=1), points[:, -deals:].sum(axis=1)
        products = (left[:, :, None] * left[:, None, :]).reshape(len(left), -1)
        weights = np.linalg.lstsq(products, made, rcond=1e-9)[0]
        richness[deals - 1] = weights.reshape(13, 13)
        luck = np.sort(made - products @ weights)
        # Totals are whole numbers, so half a point short on this scale is enough.
        beaten = 1 - np.searchsorted(luck, -surplus - 0.5) / len(luck)
        outlook[deals - 1] = _smooth(beaten)
    return {"richness": richness, "outlook": outlook}


def _smooth(chances: Array) -> Array:
    """Spread each step over a point either way, so that every point is worth something."""
    window = np.bartlett(4 * STEPS + 1)
    padded = np.pad(chances, 2 * STEPS, mode="edge")
    return np.convolve(padded, window / window.sum(), mode="valid").clip(0, 1)
