"""Counts of cards that come from outside, as text or as `Card`s, checked before they are scored."""

from collections.abc import Iterable
from typing import NamedTuple

from cribbage.cards import DECK, Card, Cards, require_distinct, to_codes
from cribbage.cards.notation import TypedCards, parse_cards_or_ranks, parse_hand, parse_play
from cribbage.cards.scoring import (
    MAX_COUNT,
    Kind,
    Score,
    Scores,
    count_of,
    score_hand,
    score_pile,
    total,
)
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.calls import call_hand, call_peg

CardsLike = str | Iterable[Card | str]

_PACK = frozenset(DECK)


class HandCount(NamedTuple):
    """What a hand or crib is worth. With `ranks_only`, flush and nobs were not counted."""

    total: int
    items: Scores
    hand: Cards
    starter: Card
    ranks_only: bool

    def __str__(self) -> str:
        return call_hand(self.items)


class PileCount(NamedTuple):
    """What the newest card of a pile pegs, and the count that it makes."""

    total: int
    items: Scores
    count: int  # type: ignore[assignment]  # The game's word matters more than tuple.count.

    def __str__(self) -> str:
        return call_peg(self.items) if self.items else "nothing"


def count_hand(
    cards: CardsLike, starter: Card | str | None = None, *, crib: bool = False
) -> HandCount:
    """Count four cards and the starter. Given five, the starter is the last unless marked."""
    if isinstance(cards, str):
        hand, turned, ranks_only = parse_hand(cards if starter is None else f"{cards} [{starter}]")
    else:
        five, ranks_only = read_cards(cards if starter is None else (*cards, starter))
        if len(five) != 5:
            raise IllegalError(f"a count needs five cards, four and the starter, not {len(five)}")
        hand, turned = five[:4], five[4]
    items = score_hand(hand, turned, crib=crib)
    if ranks_only:
        items = without_suits(tuple([item for item in items if item.kind is not Kind.NOBS]))
        hand, turned = ranks_of(hand), Card(turned.rank, "")
    return HandCount(total(items), items, hand, turned, ranks_only)


def count_pile(cards: CardsLike) -> PileCount:
    """What the last of the cards laid since the count restarted pegs, apart from any go."""
    pile, ranks_only = parse_play(cards) if isinstance(cards, str) else read_cards(cards)
    if not pile:
        raise IllegalError("a pile needs at least one card")
    if (count := count_of(pile)) > MAX_COUNT:
        shown = to_codes(ranks_of(pile) if ranks_only else pile)
        raise IllegalError(f"{shown} takes the count to {count}, past {MAX_COUNT}")
    items = score_pile(pile)
    return PileCount(total(items), without_suits(items) if ranks_only else items, count)


def read_cards(cards: CardsLike) -> TypedCards:
    """Text, or cards and the texts of single cards in any mixture."""
    if isinstance(cards, str):
        return parse_cards_or_ranks(cards)
    given = tuple(cards)
    if _PACK.issuperset(given) and set(map(type, given)) == {Card}:
        require_distinct(given)  # type: ignore[arg-type]
        return TypedCards(given, False)  # type: ignore[arg-type]
    typed = parse_cards_or_ranks(", ".join(map(_text_of, given)))
    if len(typed.cards) != len(given):
        raise UnreadableError("each member of a list of cards must be one card")
    return typed


def suited_cards(cards: CardsLike) -> Cards:
    typed = read_cards(cards)
    if typed.ranks_only:
        raise UnreadableError(f"{to_codes(ranks_of(typed.cards))} needs suits here, as in 5H or JC")
    return typed.cards


def _text_of(card: object) -> str:
    if isinstance(card, Card) and card.rank not in range(1, 14):
        raise UnreadableError(f"no card has the rank {card.rank!r}")
    if not isinstance(card, Card | str):
        raise TypeError(f"a card is a Card or a str, not {type(card).__name__}")
    return str(card)


def ranks_of(cards: Iterable[Card]) -> Cards:
    """Cards with their stand-in suits taken off again."""
    return tuple([Card(card.rank, "") for card in cards])


def without_suits(items: Scores) -> Scores:
    return tuple([Score(item.kind, ranks_of(item.cards), item.points) for item in items])
