"""What many answers share: cards, scores and sentences."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from cribbage.cards import Card
from cribbage.cards.scoring import Kind, Scores
from cribbage.language.calls import calls
from cribbage.language.words import Words
from cribbage.records.record import Record
from cribbage.rules.terms import Seat

# The reader's seat, another person's at the table, and any other.
Label = Literal["you", "opponent", "computer"]


class Piece(Struct, omit_defaults=True):
    """Part of a sentence: plain text, a card, or ranks such as 5-5-J-Q that stay on one line."""

    text: str
    card: str | None = None
    ranks: bool = False


class Item(Struct):
    kind: Kind
    cards: list[str]
    points: int


class Call(Item):
    """One breath of a count: "a pair is six"."""

    words: str
    so_far: int


def label(*, own: bool, person: bool = False) -> Label:
    """The one place where an answer calls anyone "you" or "computer"."""
    return "you" if own else "opponent" if person else "computer"


def seat_label(record: Record, seat: Seat, reader: Seat) -> Label:
    return label(own=seat == reader, person=not record.is_computer(seat))


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def pieces(words: Words) -> list[Piece]:
    return [Piece(text, str(card) if card else None, ranks) for text, card, ranks in words]


def itemised(items: Scores) -> list[Item]:
    return [Item(kind, codes(cards), points) for kind, cards, points in items]


def called(items: Scores) -> list[Call]:
    return [
        Call(call.kind, codes(call.cards), call.points, call.words, call.so_far)
        for call in calls(items)
    ]
