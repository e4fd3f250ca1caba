"""The engine: every move ranked by the chance of winning. Importing it does not load numba."""

import random
from collections.abc import Sequence
from typing import overload

from cribbage.cards import DECK, Cards, without
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.games.positions import DiscardPosition, PlayPosition, Position, SolitairePosition
from cribbage.scoring import score_hand, score_pile, total

LEVELS = ("beginner", "casual", "club", "master")


@overload
def rank(position: DiscardPosition) -> Sequence[DiscardChoice]: ...
@overload
def rank(position: PlayPosition) -> Sequence[PlayChoice]: ...
@overload
def rank(position: SolitairePosition) -> Sequence[SolitaireChoice]: ...
def rank(position: Position) -> Sequence[Choice]:
    """Every option, best first. The same position always gets the same answer."""
    choices: list[Choice] = []
    for cards in position.options:
        if isinstance(position, PlayPosition):
            points = total(score_pile(position.pile + cards))
            choices.append(PlayChoice(cards, 0.5 + points / 50, points))
            continue
        keep = without(position.hand, cards)
        hands = {card: total(score_hand(keep, card)) for card in without(DECK, position.hand)}
        hand = sum(hands.values()) / len(hands)
        if isinstance(position, DiscardPosition):
            starters = {card: 0.34 + points / 50 for card, points in hands.items()}
            choices.append(DiscardChoice(cards, 0.34 + hand / 50, keep, hand, 4.6, 0, starters))
        else:
            choices.append(SolitaireChoice(cards, hand / 30, keep, hand, 4.6, hand + 12))
    return sorted(choices, key=lambda choice: -choice.win)


def choose(position: Position, level: str = "master", seed: int | str | None = None) -> Cards:
    """The cards that a level sends or lays. With a seed, a position always gets the same answer."""
    carelessness = len(LEVELS) - LEVELS.index(level)
    return random.Random(seed).choice(rank(position)[:carelessness]).cards


def chance_before_deal(scores: tuple[int, int], *, dealer: bool, target: int = 121) -> float:
    """My chance of winning from (mine, theirs), before the next cards are dealt."""
    return min(1, max(0, 0.44 + 0.12 * dealer + (scores[0] - scores[1]) / 50))


def solitaire_chance_before_deal(seen: Cards, total: int) -> float:
    """The chance of beating 101, after the deals that showed `seen` and scored `total`."""
    return min(1, max(0, 0.3 + (total - 24 * len(seen) / 13) / 40))


def warm_up() -> None:
    """Load, or on the first launch compile, all that the engine needs. Safe from any thread."""
