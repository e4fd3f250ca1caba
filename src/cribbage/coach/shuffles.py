"""Solitaire shuffles that are chosen, and what best play and hindsight make of a shuffle."""

import datetime
from collections.abc import Callable, Sequence
from itertools import combinations, product
from operator import add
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
from cribbage.rules.solitaire import CARDS_A_DEAL, Form
from cribbage.rules.solitaire.state import PLAYER
from cribbage.rules.solitaire.variant import SolitaireRules
from cribbage.rules.steps import Cut, Deal

# A share code spells the pack with one letter for each card. Links depend on this order.
_LETTERS = dict(zip(DECK, ascii_letters, strict=True))
_CARDS = dict(zip(ascii_letters, DECK, strict=True))


def daily(date: str, form: Form = Form.CLASSIC) -> ChosenShuffle:
    """The deal of the day: the same pack on every server, for the player's calendar date.

    Each form has its own, so that playing one does not give another away.
    """
    try:
        reason = f"daily {datetime.date.fromisoformat(date)}"
    except ValueError:
        raise UnreadableError(f"{date[:20]!r} is not a date such as 2026-12-25") from None
    return ChosenShuffle(Shuffle.repeatable(reason).pack(form.kind), reason)


def shared(code: str) -> ChosenShuffle:
    if len(code) != len(DECK) or set(code) != set(_CARDS):
        raise UnreadableError("this link to a shuffle is damaged: ask for it to be sent again")
    return ChosenShuffle(tuple(_CARDS[letter] for letter in code), "shared")


def share_code(game: Game) -> str:
    return "".join(_LETTERS[card] for card in pack_of(game))


def replay(game: Game) -> ChosenShuffle:
    return ChosenShuffle(pack_of(game), "replay")


def winnable(form: Form = Form.CLASSIC) -> ChosenShuffle:
    """A random pack from among those that best play wins without peeking."""
    while True:
        pack = Shuffle.fresh().pack("solitaire")
        if (
            hindsight_total(pack, form) > form.to_beat
            and best_play_total(pack, form) > form.to_beat
        ):
            return ChosenShuffle(pack, "winnable")


def pack_of(game: Game) -> Cards:
    """The pack of a finished game, as far as it was dealt. Any other cards follow in order."""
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
    return (*pack, *without(DECK, tuple(pack)))


def best_play_total(
    pack: Cards, form: Form = Form.CLASSIC, rank: Callable[[Any], Sequence[Choice]] = engine.rank
) -> int:
    """What a player scores who takes every hint."""
    game = Game.new(SolitaireRules(form), ChosenShuffle(pack, "replay"))
    while not game.over:
        game = game.move(PLAYER, read_move(rank(game.position(PLAYER))[0].move))
    return game.scores[PLAYER]


def hindsight_total(pack: Cards, form: Form = Form.CLASSIC) -> int:
    """The most that any choices can score. No discard changes a later deal's cards."""
    deals = [pack[top : top + CARDS_A_DEAL] for top in range(0, len(pack), CARDS_A_DEAL)]
    return sum(_best_deal(cards[:6], cards[6:12], cards[12], form) for cards in deals[: form.deals])


def _best_deal(first: Cards, second: Cards, starter: Card, form: Form) -> int:
    def hands(six: Cards) -> list[tuple[Cards, int]]:
        throws = combinations(six, 2)
        return [(two, total(score_hand(without(six, two), starter))) for two in throws]

    pairs = list(product(hands(first), hands(second)))
    points = [
        one + other + total(score_hand(two + other_two, starter, crib=True))
        for (two, one), (other_two, other) in pairs
    ]
    if form.pegs:
        from cribbage.engine.solitaire.both_hands import most_pegged_by

        keeps = [(without(first, two), without(second, more)) for (two, _), (more, _) in pairs]
        points = list(map(add, points, most_pegged_by(keeps)))
    return total(heels(starter)) + max(points)
