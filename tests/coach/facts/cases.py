"""A position with two moves to compare, and how to read what the coach says of it."""

import re
from functools import cache
from math import comb
from typing import NamedTuple

from cribbage.cards import DECK, RANKS, Card, without
from cribbage.cards.scoring import count_of, score_hand, score_pile, total
from cribbage.engine.two_player.holdings import believed, hands_of
from cribbage.language.words import symbol

FACTS = {}
_RANK = "(?:10|[2-9AJQK])"
_A_RANK = r"an? (?:ten-card|ace|jack|queen|king|\d+)"
_ANY = f"{_A_RANK}(?:(?:, | or ){_A_RANK})*"
_SCORE = r"(?:fifteen|thirty-one|a pair|\w+ of a kind|a run of \w+)"
_THREAT = rf"{_ANY} (?:makes {_SCORE}(?: and {_SCORE})?(?: for \d+)?|pegs \d+(?: to \d+)?)"
_PARTS = {
    "CARD": f"({_RANK}[♣♦♥♠])",
    "ANY": f"({_ANY})",
    "RANKS": f"({_RANK}[♣♦♥♠]?(?:-{_RANK}[♣♦♥♠]?)+)(?: of [a-z]+s)?",
    "CALL": r"([a-z ,-]+? for \d+)",
    "N": r"(\d+|nothing|none)",
    "X": r"(\d+\.\d)",
    "SENT": f"({_RANK}[♣♦♥♠]?(?:-{_RANK}[♣♦♥♠]?)?)",
    "MAKE": f"({_THREAT}(?: and {_THREAT})?)",
    "CHANCE": r"an? (\d+)% chance",
    "ODDS": r"there is (?:only )?an? (\d+)% chance that (?:they hold|the next player holds) "
    rf"(?:the only one unseen|one of the \d+ unseen|one of those|one|{_A_RANK})"
    "(?:, judging by their play)?",
    "CUTS": r"(any cut|(?:none|\d+) of the \d+ cuts)",
    "CRIB": r"((?:your|their|the|your partner's|the dealer's) crib)",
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
    if re.fullmatch(_PARTS["X"], text):
        return float(text)
    if re.fullmatch(_PARTS["ANY"], text):
        names = re.findall(r"\ban? ([\w-]+)", text)
        return {rank for name in names for rank in _NAMED_RANKS.get(name) or [int(name)]}
    if re.fullmatch(_PARTS["RANKS"], text):
        return [RANKS.index(name[0]) + 1 for name in text.replace("10", "T").split("-")]
    return text


def threats_in(text):
    """Each set of ranks, with what it is said to make or to peg."""
    for threat in re.findall(_THREAT, text):
        among, verb, score = re.split(" (makes|pegs) ", threat)
        yield meaning(among), verb, score


def ranks(cards):
    return sorted(card.rank for card in cards)


def of_rank(rank):
    return Card(rank, "")


def pegged(*pile):
    return score_pile(pile) if count_of(pile) <= 31 else ()


@cache
def _believed_hands(position, held):
    (hands, _), (numbers, chances) = hands_of(held), believed(position)
    return [(hands[at], chance) for at, chance in zip(numbers, chances.tolist(), strict=True)]


class Play(NamedTuple):
    position: object
    best: object
    other: object
    rival: int | None  # The seat that can lay the next card, unless that is a partner's.
    gos: list  # The counts at which that seat really had no card to lay.
    rivals: dict  # Those counts, for each seat of another side.

    @property
    def good(self):
        return self.best.cards[0]

    @property
    def poor(self):
        return self.other.cards[0]

    def on(self, *cards):
        return (*self.position.pile, *cards)

    def left(self, card):
        return without(self.position.hand, (card,))

    @property
    def held(self):
        laid = [seat for seat, _ in self.position.played].count(self.rival)
        return 0 if self.rival is None else self.position.layout.kept - laid

    @property
    def possible(self):
        at = self.position
        unseen = without(DECK, (*at.hand, *at.discarded, at.starter, *at.laid))
        fits = 31 - min(self.gos, default=31)
        return [card for card in unseen if card.value > fits and self.held]

    def points(self, *cards):
        return total(pegged(*self.on(*cards)))

    def scoring_on(self, card, least=1):
        return {x.rank for x in self.possible if self.points(card, x) >= least}

    def chance(self, among):
        """That they hold any of some ranks."""
        if self.position.evaluator == "two-player":
            hands = _believed_hands(self.position, self.held)
            return sum(chance for hand, chance in hands if not among.isdisjoint(hand))
        others = [card for card in self.possible if card.rank not in among]
        return 1 - comb(len(others), self.held) / comb(len(self.possible), self.held)

    def has_odds(self, among, percent):
        return abs(min(max(100 * self.chance(among), 1), 99) - percent) < 0.51


class Throw(NamedTuple):
    position: object
    best: object
    other: object

    @property
    def good(self):
        return self.best.keep

    @property
    def poor(self):
        return self.other.keep

    @property
    def starters(self):
        return without(DECK, self.position.hand)

    def counts(self, keep, rank=None):
        return [total(score_hand(keep, x)) for x in self.starters if rank in (None, x.rank)]

    def sent(self, keep):
        return without(self.position.hand, keep)


def need(case, side=0):
    at = case.position
    return at.target - at.scores[(at.seat + side) % len(at.scores)]
