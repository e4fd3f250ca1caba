"""A position with two moves to compare, and how to read what the coach says of it."""

import re
from typing import NamedTuple

from cribbage.cards import DECK, RANKS, Card, without
from cribbage.cards.scoring import count_of, score_hand, score_pile, total
from cribbage.language.words import symbol

FACTS = {}
_RANK = "(?:10|[2-9AJQK])"
_A_RANK = r"an? (?:ten-card|ace|jack|queen|king|\d+)"
_PARTS = {
    "CARD": f"({_RANK}[♣♦♥♠])",
    "ANY": f"({_A_RANK}(?:(?:, | or ){_A_RANK})*)",
    "RANKS": f"({_RANK}[♣♦♥♠]?(?:-{_RANK}[♣♦♥♠]?)+)(?: of [a-z]+s)?",
    "CALL": r"([a-z ,-]+? for \d+)",
    "N": r"(\d+|nothing|none)",
}
_NAMED_RANKS = {"ace": [1], "jack": [11], "queen": [12], "king": [13], "ten-card": [10, 11, 12, 13]}
_BY_SYMBOL = {symbol(card): card for card in DECK}


def fact(pattern):
    def register(check):
        whole = re.sub(r"<(\w+)>", lambda part: _PARTS[part[1]], pattern)
        FACTS[check] = re.compile(whole, re.IGNORECASE)
        return check

    return register


def meaning(text):
    """A number, a card, a set of ranks to choose from, a list of ranks held, or just words."""
    if text is None or text in _BY_SYMBOL:
        return _BY_SYMBOL.get(text)
    if re.fullmatch(_PARTS["N"], text):
        return int(text) if text.isdigit() else 0
    if re.fullmatch(_PARTS["ANY"], text):
        names = re.findall(r"\ban? ([\w-]+)", text)
        return {rank for name in names for rank in _NAMED_RANKS.get(name) or [int(name)]}
    if re.fullmatch(_PARTS["RANKS"], text):
        return [RANKS.index(name[0]) + 1 for name in text.replace("10", "T").split("-")]
    return text


def ranks(cards):
    return sorted(card.rank for card in cards)


def of_rank(rank):
    return Card(rank, "")


def pegged(*pile):
    return score_pile(pile) if count_of(pile) <= 31 else ()


class Play(NamedTuple):
    position: object
    good: Card
    poor: Card
    gos: list  # The counts at which the other player really had no card to lay.

    def on(self, *cards):
        return (*self.position.pile, *cards)

    def left(self, card):
        return without(self.position.hand, (card,))

    @property
    def shown(self):
        return [card for card, mine in self.position.turns if not mine]

    @property
    def possible(self):
        at = self.position
        unseen = without(DECK, (*at.hand, *at.discarded, at.starter, *at.laid))
        fits = 31 - min(self.gos, default=31)
        return [card for card in unseen if card.value > fits and len(self.shown) < 4]

    def scoring_on(self, card, least=1):
        return [x for x in self.possible if total(pegged(*self.on(card, x))) >= least]

    def could_hold(self, among):
        return among <= set(ranks(self.possible))


class Throw(NamedTuple):
    position: object
    good: tuple  # The four cards kept.
    poor: tuple

    @property
    def starters(self):
        return without(DECK, self.position.hand)

    def counts(self, keep, rank=None):
        return [total(score_hand(keep, x)) for x in self.starters if rank in (None, x.rank)]

    def sent(self, keep):
        return without(self.position.hand, keep)


def need(case, side=0):
    return case.position.target - case.position.standing[side]
