"""Solitaire shuffles that are chosen, and what best play and hindsight make of a shuffle."""

import datetime
from collections.abc import Callable, Sequence
from itertools import combinations
from string import ascii_letters
from typing import Any

from cribbage import engine
from cribbage.cards import DECK, Card, Cards, without
from cribbage.cards.scoring import heels, score_hand, total
from cribbage.engine.choices import Choice
from cribbage.errors import IllegalError, UnreadableError
from cribbage.rules.game import Game
from cribbage.rules.moves import read_move
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.solitaire import CARDS_A_DEAL, TO_BEAT
from cribbage.rules.solitaire.state import PLAYER
from cribbage.rules.solitaire.variant import solitaire
from cribbage.rules.steps import Cut, Deal

# A share code spells the pack with one letter for each card. Links depend on this order.
_LETTERS = dict(zip(DECK, ascii_letters, strict=True))
_CARDS = dict(zip(ascii_letters, DECK, strict=True))


def daily(date: str) -> ChosenShuffle:
    """The deal of the day: the same pack on every server, for the player's calendar date."""
    try:
        reason = f"daily {datetime.date.fromisoformat(date)}"
    except ValueError:
        raise UnreadableError(f"{date[:20]!r} is not a date such as 2026-12-25") from None
    return ChosenShuffle(Shuffle.repeatable(reason).pack("solitaire"), reason)


def shared(code: str) -> ChosenShuffle:
    if len(code) != len(DECK) or set(code) != set(_CARDS):
        raise UnreadableError("this link to a shuffle is damaged: ask for it to be sent again")
    return ChosenShuffle(tuple(_CARDS[letter] for letter in code), "shared")


def share_code(game: Game) -> str:
    return "".join(_LETTERS[card] for card in pack_of(game))


def replay(game: Game) -> ChosenShuffle:
    return ChosenShuffle(pack_of(game), "replay")


def winnable() -> ChosenShuffle:
    """A random pack from among those that best play wins without peeking."""
    while True:
        pack = Shuffle.fresh().pack("solitaire")
        if hindsight_total(pack) > TO_BEAT and best_play_total(pack) > TO_BEAT:
            return ChosenShuffle(pack, "winnable")


def pack_of(game: Game) -> Cards:
    """The pack of a finished game, which has shown every card."""
    if not game.layout.deals:
        raise IllegalError("only a game of Solitaire can be replayed")
    if not game.over:
        raise IllegalError("a shuffle can be replayed or shared once its game is finished")
    pack: list[Card] = []
    for step in game.steps:
        if isinstance(step, Deal):
            pack += sorted(step.cards)
        elif isinstance(step, Cut):
            pack.append(step.card)
    return tuple(pack)


def best_play_total(pack: Cards, rank: Callable[[Any], Sequence[Choice]] = engine.rank) -> int:
    """What a player scores who takes every hint."""
    game = Game.new(solitaire(), ChosenShuffle(pack, "replay"))
    while not game.over:
        game = game.move(PLAYER, read_move(rank(game.position(PLAYER))[0].move))
    return game.scores[PLAYER]


def hindsight_total(pack: Cards) -> int:
    """The most that any discards can score. No discard changes a later deal's cards."""
    deals = [pack[top : top + CARDS_A_DEAL] for top in range(0, len(pack), CARDS_A_DEAL)]
    return sum(_best_deal(cards[:6], cards[6:12], cards[12]) for cards in deals)


def _best_deal(first: Cards, second: Cards, starter: Card) -> int:
    def hands(six: Cards) -> list[tuple[Cards, int]]:
        throws = combinations(six, 2)
        return [(two, total(score_hand(without(six, two), starter))) for two in throws]

    second_hands = hands(second)
    return total(heels(starter)) + max(
        points + more + total(score_hand(two + other_two, starter, crib=True))
        for two, points in hands(first)
        for other_two, more in second_hands
    )
