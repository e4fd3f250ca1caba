"""Levels. The master takes the engine's ranking; the others go wrong in the ways that people do.

People take every point on offer and know not to lead a five. They keep the biggest hand that they
can see, and give too little thought to the starter, the crib, the reply and the board.
"""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple, cast

from cribbage.cards import Cards
from cribbage.cards.scoring import fifteens, pairs, runs, score_pile, total
from cribbage.errors import UnreadableError
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position

if TYPE_CHECKING:
    from cribbage.engine.choices import Choice, DiscardChoice, SolitaireChoice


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
MASTER = "master"
LEVELS = (*_EYES, MASTER)


def check_level(level: str) -> None:
    if level not in LEVELS:
        raise UnreadableError(f"the levels are {', '.join(LEVELS)}, not {level[:40]!r}")


def as_a_person(
    position: Position, ranked: Sequence[Choice], level: str, dice: random.Random
) -> Choice:
    """The choice of any level but the master."""
    eye = _EYES[level]
    if position.action is Action.PLAY:
        return _lay(position.pile, ranked, eye, dice)
    overlooked, our_crib = _overlook(position.hand, eye, dice), position.our_crib
    return max(ranked, key=lambda choice: _judge(choice, our_crib, overlooked, eye, dice))


def _overlook(hand: Cards, eye: _Eye, dice: random.Random) -> set[Cards]:
    """The groups of cards whose points go unseen, in whichever keep they are."""
    groups = [group for size in (3, 4) for group in combinations(sorted(hand), size)]
    return {group for group in groups if dice.random() > eye.sums}


def _judge(
    choice: Choice, our_crib: bool, overlooked: set[Cards], eye: _Eye, dice: random.Random
) -> float:
    """What a discard looks to be worth, in points."""
    choice = cast("DiscardChoice | SolitaireChoice", choice)
    keep = choice.keep
    items = [*fifteens(keep), *pairs(keep), *runs(keep)]
    flush = len(keep) if len({card.suit for card in keep}) == 1 else 0
    seen = total(item for item in items if item.cards not in overlooked) + flush
    from_the_cut = choice.hand - total(items) - flush
    crib = choice.crib if our_crib else -choice.crib
    weighed = eye.starter * from_the_cut + eye.crib * crib + eye.pegging * choice.pegging
    return seen + weighed + dice.gauss(0, eye.whim)


def _lay(pile: Cards, ranked: Sequence[Choice], eye: _Eye, dice: random.Random) -> Choice:
    points = [total(score_pile((*pile, *choice.cards))) for choice in ranked]
    tempting = [choice for choice, made in zip(ranked, points, strict=True) if made == max(points)]
    if not pile:
        tempting = [choice for choice in tempting if choice.cards[0].rank != 5] or tempting
    return tempting[0] if dice.random() < eye.reply else dice.choice(tempting)
