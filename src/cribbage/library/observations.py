"""Two-player moves and positions as numbers. docs/bots.md has them in tables."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cribbage.cards import DECK, Cards
from cribbage.cards.scoring import MAX_COUNT
from cribbage.engine.tables import HOLES
from cribbage.errors import IllegalError
from cribbage.rules.cribbage.described import Described, by_seat
from cribbage.rules.positions import RacePosition, ToPlay

DISCARDS = 15  # The first actions. The rest lay a card, by its place among the four kept.
ACTIONS = DISCARDS + 4
NO_CARD = len(DECK)

# The columns of an observation.
HAND, DISCARDED, STARTER, PLAYED = slice(0, 6), slice(6, 8), 8, slice(9, 17)
MINE, PILE, COUNT, SCORES, DEALER = slice(17, 25), 25, 26, slice(27, 29), 29

BLANK = np.array([NO_CARD] * PLAYED.stop + [0] * (DEALER + 1 - PLAYED.stop), np.int8)
HIGHEST = np.array([NO_CARD] * PLAYED.stop + [1] * 8 + [7, MAX_COUNT, HOLES, HOLES, 1], np.int8)

Policy = Callable[[NDArray[np.int8], NDArray[np.bool_]], ArrayLike]


def blank_at(mine: int, theirs: int, dealer: bool) -> NDArray[np.int8]:
    """An observation with no cards in it."""
    row = BLANK.copy()
    row[SCORES], row[DEALER] = (mine, theirs), dealer
    return row


def observation_of(position: RacePosition) -> NDArray[np.int8]:
    """A game to 61 is the long board from hole 60."""
    mine, theirs = (score + HOLES - position.target for score in position.standing)
    row = blank_at(mine, theirs, position.is_dealer)
    if isinstance(position, ToPlay):
        kept, laid = sorted(position.kept), len(position.played)
        row[HAND][:4] = [card.number if card in position.hand else NO_CARD for card in kept]
        row[DISCARDED] = [card.number for card in sorted(position.discarded)]
        row[STARTER] = position.starter.number
        row[PLAYED][:laid] = [card.number for card in position.laid]
        row[MINE][:laid] = [mine for _, mine in position.turns]
        row[PILE], row[COUNT] = len(position.pile), position.count
    else:
        row[HAND][: len(position.hand)] = [card.number for card in sorted(position.hand)]
    return row


def actions_in(position: RacePosition) -> dict[int, Cards]:
    """The legal ones, each with the cards that it sends or lays."""
    if isinstance(position, ToPlay):
        kept = sorted(position.kept)
        return {DISCARDS + kept.index(card): (card,) for (card,) in position.options}
    return dict(enumerate(combinations(sorted(position.hand), 2)))


def mask_of(position: RacePosition) -> NDArray[np.bool_]:
    legal = np.zeros(ACTIONS, bool)
    legal[list(actions_in(position))] = True
    return legal


def cards_for(position: RacePosition, action: int | None) -> Cards:
    if action not in (legal := actions_in(position)):
        raise IllegalError(f"the legal actions are {', '.join(map(str, legal))}, not {action}")
    return legal[action]


class PolicyBot:
    """A bot for `match`, from a function that takes a batch's `observations` and `legal`."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy

    def discard(self, described: Described, /) -> Cards:
        position = by_seat(described)
        actions = self._policy(observation_of(position)[None], mask_of(position)[None])
        return cards_for(position, np.asarray(actions).item())

    play = discard
