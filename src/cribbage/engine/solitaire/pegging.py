"""The play, in Solitaire with pegging."""

import numpy as np

from cribbage.cards import DECK, without
from cribbage.engine.choices import SolitairePlayChoice
from cribbage.engine.solitaire import outlook
from cribbage.engine.solitaire.both_hands import line_from
from cribbage.engine.wasm.questions import numbers
from cribbage.rules.positions import (
    SolitairePlayPosition,
)
from cribbage.rules.solitaire import CARDS_A_DEAL, Form
from cribbage.rules.solitaire.play import ThePlay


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
