"""Cards, and the two-letter codes that name them in JSON and in records."""

from collections.abc import Iterable
from typing import NamedTuple

from cribbage.errors import IllegalError, UnreadableError

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13

SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", "": ""}
_RANK_NAMES = {ACE: "ace", JACK: "jack", QUEEN: "queen", KING: "king"}


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit: "C", "D", "H" or "S".

    The suit is empty only in the count of a hand that was typed as ranks alone.
    """

    rank: int
    suit: str

    @property
    def value(self) -> int:
        """What the card adds to a fifteen or to the count."""
        return self.rank if self.rank < 10 else 10

    @property
    def name(self) -> str:
        """The card in words: "jack of hearts"."""
        return rank_name(self.rank) + (f" of {SUIT_NAMES[self.suit]}" if self.suit else "")

    @property
    def number(self) -> int:
        """The card's place in `DECK`, from 0 to 51."""
        return (self.rank - 1) * len(SUITS) + SUITS.index(self.suit)

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"

    def _repr_html_(self) -> str:
        return DrawnCards([self])._repr_html_()


class DrawnCards(tuple[Card, ...]):
    """A tuple of cards that a notebook draws."""

    def _repr_html_(self) -> str:
        from cribbage.cards.drawing import cards_drawn

        return cards_drawn(self)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in SUITS)
_BY_CODE = {str(card): card for card in DECK}


def rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def from_code(code: str) -> Card:
    """The card that a code such as "TD" names."""
    try:
        return _BY_CODE[code.upper()]
    except KeyError:
        raise UnreadableError(f"{code[:20]!r} is not a card such as AC, 5H, TD or KS") from None


def from_codes(text: str) -> Cards:
    return tuple(map(from_code, text.split()))


def to_codes(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def without(cards: Iterable[Card], taken: Cards) -> Cards:
    return tuple([card for card in cards if card not in taken])


def require_distinct(cards: Cards) -> None:
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise IllegalError(f"{twice} appears twice, and a pack has only one")
