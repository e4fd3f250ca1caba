"""Cards that come from a program, as text or as `Card`s in any mixture."""

from collections.abc import Iterable

from cribbage.cards import DECK, Card, Cards, require_distinct, to_codes
from cribbage.cards.notation import TypedCards, parse_cards_or_ranks
from cribbage.cards.scoring import Score, Scores
from cribbage.errors import UnreadableError

CardsLike = str | Iterable[Card | str]

_PACK = frozenset(DECK)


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
        raise UnreadableError(f"{to_codes(unsuited(typed.cards))} needs suits here, as in 5H or JC")
    return typed.cards


def _text_of(card: object) -> str:
    if isinstance(card, Card) and card.rank not in range(1, 14):
        raise UnreadableError(f"no card has the rank {card.rank!r}")
    if not isinstance(card, Card | str):
        raise TypeError(f"a card is a Card or a str, not {type(card).__name__}")
    return str(card)


def unsuited(cards: Iterable[Card]) -> Cards:
    """Cards with their stand-in suits taken off again."""
    return tuple([Card(card.rank, "") for card in cards])


def as_typed(typed: TypedCards) -> Cards:
    return unsuited(typed.cards) if typed.ranks_only else typed.cards


def without_suits(items: Scores) -> Scores:
    return tuple([Score(item.kind, unsuited(item.cards), item.points) for item in items])
