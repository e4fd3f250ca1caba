"""Sentences with their cards apart, so that a page can draw the cards without reading English."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from cribbage.cards import ACE, DECK, RANKS, SUIT_SYMBOLS, Card, Cards, rank_name
from cribbage.language.calls import listed


class Piece(NamedTuple):
    text: str
    card: Card | None = None
    ranks: bool = False  # Such as 5-5-J-Q, which is read as one thing.


Words = tuple[Piece, ...]


def words(*parts: str | Card | Words) -> Words:
    """A card is written out: "the 5 of hearts"."""
    pieces: list[Piece] = []
    for part in parts:
        if isinstance(part, Card):
            pieces.append(Piece(f"the {part.name}", part))
        elif isinstance(part, str):
            pieces.append(Piece(part))
        else:
            pieces += part
    return tuple(pieces)


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join([piece.text for piece in pieces])


def written_out(cards: Cards) -> Words:
    """As a list in a sentence: "the 8 of clubs and the 9 of hearts"."""
    joins = ["", *[", "] * (len(cards) - 2), " and "]
    pairs = zip(joins, cards, strict=False)
    return words(*[part for pair in pairs for part in pair if part])


@cache
def short_rank(card: Card) -> str:
    return RANKS[card.rank - 1].replace("T", "10")


@cache
def symbol(card: Card) -> str:
    return short_rank(card) + SUIT_SYMBOLS[card.suit]


def suited(cards: Cards) -> str:
    """Cards with their suits: "5♥ and 10♦"."""
    return listed([symbol(card) for card in cards])


_BY_SYMBOL = {symbol(card): card for card in DECK}
_RANK = "(?:10|[2-9AJQK])"
_NOTATION = re.compile(rf"(?=[1-9AJQK])({_RANK}[♣♦♥♠]|\b{_RANK}(?:-{_RANK})+\b)")


def from_notation(text: str) -> Words:
    """Our own text, which names no player, and writes its cards as 5♥ or 5-5-J-Q."""
    return tuple(map(_piece, filter(None, _NOTATION.split(text))))


@lru_cache(maxsize=1 << 12)  # The coach says the same few things between its cards.
def _piece(text: str) -> Piece:
    card = _BY_SYMBOL.get(text)
    return Piece(text, card, not card and bool(_NOTATION.fullmatch(text)))


def as_ranks(pieces: Words) -> Words:
    """With each card as its rank alone."""
    return tuple(
        Piece(short_rank(piece.card), Card(piece.card.rank, "")) if piece.card else piece
        for piece in pieces
    )


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


def percent(chance: float) -> str:
    """To a tenth, and never rounded to a certainty that it is not."""
    if 1e-9 < chance < 0.0005:
        return "under 0.1%"
    if 0.9995 <= chance < 1 - 1e-9:
        return "over 99.9%"
    return f"{100 * abs(chance):.1f}".removesuffix(".0") + "%"


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def paragraph(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))
