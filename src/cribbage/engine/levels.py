"""Levels. The master takes the engine's ranking; the others go wrong in the ways that people do.

People take every point on offer and know not to lead a five. They keep the biggest hand that they
can see, and give too little thought to the starter, the crib, the reply and the board.
"""

import math
import random
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from cribbage.cards import Cards
from cribbage.cards.scoring import fifteens, pairs, runs, score_pile, total
from cribbage.engine.choices import Choice, DiscardChoice, SolitaireChoice, worth
from cribbage.errors import UnreadableError
from cribbage.rules.positions import (
    DiscardPosition,
    PlayPosition,
    Position,
    PositionWithPile,
    SolitairePlayPosition,
    SolitairePosition,
    TablePosition,
)


class _Eye(NamedTuple):
    """What a player notices. Each is from 0, not at all, to 1, as the engine does."""

    sums: float  # The chance of spotting a fifteen of three or four cards, or a run.
    starter: float  # What the cut may add to a keep.
    crib: float
    pegging: float  # How a keep pegs.
    reply: float  # The chance of thinking about what a card leaves, and about the board.
    whim: float  # Points by which a keep is misjudged besides.


_EYES = {
    "beginner": _Eye(sums=0.3, starter=0.0, crib=0.0, pegging=0.0, reply=0.0, whim=0.7),
    "casual": _Eye(sums=0.7, starter=0.2, crib=0.1, pegging=0.0, reply=0.2, whim=0.5),
    "club": _Eye(sums=1.0, starter=0.7, crib=0.6, pegging=0.2, reply=0.65, whim=0.3),
}
LEVELS = (*_EYES, "master")

# To the master, a choice that gives up this much of a level game is e times less likely than the
# best. It is just enough to vary its play between equally good cards.
_MIXING = 0.0001
_ALL_BUT_DECIDED = 1e-4


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise UnreadableError(f"the levels are {', '.join(LEVELS)}, not {level[:40]!r}")


def pick(position: Position, ranked: Sequence[Choice], level: str, dice: random.Random) -> Choice:
    if level not in _EYES:
        if isinstance(position, SolitairePosition | SolitairePlayPosition):
            return ranked[0]  # Nobody is there to learn its habits.
        if isinstance(position, TablePosition):
            return ranked[0]  # Its sums are too rough to tell which cards are equally good.
        return _mix(position, ranked, dice)
    eye = _EYES[level]
    if isinstance(position, PlayPosition | SolitairePlayPosition):
        return _lay(position, ranked, eye, dice)
    if not isinstance(position, TablePosition):
        my_crib = isinstance(position, SolitairePosition) or position.dealer
    elif position.starter:
        return _lay(position, ranked, eye, dice)
    else:
        my_crib = position.our_crib
    overlooked = _overlook(position.hand, eye, dice)
    return max(ranked, key=lambda choice: _judge(choice, my_crib, overlooked, eye, dice))


def _mix(
    position: DiscardPosition | PlayPosition, ranked: Sequence[Choice], dice: random.Random
) -> Choice:
    # As a game is decided, a point moves the chance less, so the scale shrinks with it.
    doubt = 4 * ranked[0].win * (1 - ranked[0].win)
    if doubt < _ALL_BUT_DECIDED:
        return ranked[0]
    gaps = [worth(choice, position) - worth(ranked[0], position) for choice in ranked]
    return dice.choices(ranked, [math.exp(min(gap, 0) / _MIXING / doubt) for gap in gaps])[0]


def _overlook(hand: Cards, eye: _Eye, dice: random.Random) -> set[Cards]:
    """The groups of cards whose points go unseen, in whichever keep they are."""
    groups = [group for size in (3, 4) for group in combinations(sorted(hand), size)]
    return {group for group in groups if dice.random() > eye.sums}


def _judge(
    choice: Choice, my_crib: bool, overlooked: set[Cards], eye: _Eye, dice: random.Random
) -> float:
    """What a discard looks to be worth, in points."""
    assert isinstance(choice, DiscardChoice | SolitaireChoice)
    keep = choice.keep
    items = [*fifteens(keep), *pairs(keep), *runs(keep)]
    flush = len(keep) * (len({card.suit for card in keep}) == 1)
    seen = total(item for item in items if item.cards not in overlooked) + flush
    from_the_cut = choice.hand - total(items) - flush
    crib = choice.crib if my_crib else -choice.crib
    weighed = eye.starter * from_the_cut + eye.crib * crib + eye.pegging * choice.pegging
    return seen + weighed + dice.gauss(0, eye.whim)


def _lay(
    position: PositionWithPile, ranked: Sequence[Choice], eye: _Eye, dice: random.Random
) -> Choice:
    points = [total(score_pile((*position.pile, *choice.cards))) for choice in ranked]
    tempting = [choice for choice, made in zip(ranked, points, strict=True) if made == max(points)]
    if not position.pile:
        tempting = [choice for choice in tempting if choice.cards[0].rank != 5] or tempting
    return tempting[0] if dice.random() < eye.reply else dice.choice(tempting)
