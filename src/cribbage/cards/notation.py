"""Cards and scores as people write them. docs/commands.md lists the forms."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from cribbage.cards import (
    RANKS,
    SUITS,
    Card,
    Cards,
    DrawnCards,
    from_codes,
    rank_name,
    require_distinct,
)
from cribbage.cards.articles import without_articles
from cribbage.cards.count_notes import require_only_play, without_notes
from cribbage.cards.starter_marks import marked_starters
from cribbage.cards.tokens import DASHES, Token, of_kind, rank_of, refusal, suit_of, tokens_in
from cribbage.errors import IllegalError, UnreadableError
from cribbage.text import quoted, require_short, tidied

MAX_LENGTH = 2_000

_CODES = re.compile(f"(?:[{RANKS}][{SUITS}] ){{0,51}}[{RANKS}][{SUITS}]")
_BETWEEN_SCORES = re.compile(rf" ?(?:[{DASHES}:/,]|to) ?| (?=\*?[0-9])", re.IGNORECASE)
_ONE_SCORE = re.compile(r"\*?([0-9]{1,3})(?: ?\*)?")
_AROUND_A_SCORE = " ()[]{}\"'‘’“”"
# A total, and the word "at", are spelt with the same characters as ranks.
_NOT_RANKS = re.compile(r"(?<=[0-9ATJQKatjqk])(?: at | ?= ?(?=[0-9]{1,2}\.?$))")
# Points that were pegged, and the numbers of a list, look like ranks too.
_NOT_PLAYED = re.compile(r"^\S+ [^+]*\+ ?[0-9]{1,2}(?![^ ,])|^1[.)] .* 2[.)] ")


class TypedCards(NamedTuple):
    """When only ranks were typed, the cards have stand-in suits that make no flush."""

    cards: Cards
    ranks_only: bool


class TypedHand(NamedTuple):
    hand: Cards
    starter: Card
    ranks_only: bool


class TypedScore(NamedTuple):
    """Each side's, from mine round the table, and which of them deals, if a star says."""

    scores: tuple[int, ...]
    starred: int | None


def parse_cards(text: str) -> Cards:
    """Any number of different cards, each with its suit, in the order written."""
    cards, ranks_only = parse_cards_or_ranks(text)
    if ranks_only:
        raise UnreadableError(f"{quoted(text.strip())} has no suits: write cards as 5H or JC")
    return DrawnCards(cards)


def parse_card(text: str) -> Card:
    """One card, with its suit."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise UnreadableError(f"{quoted(text.strip())} is not one card, such as 5H or JC")
    return cards[0]


def parse_cards_or_ranks(text: str) -> TypedCards:
    return _plain_codes(text) or _cards_of(_tokens(text))


def parse_play(text: str) -> TypedCards:
    """Cards in the order laid, from a lead. Any gos and notes of the count must fit them."""
    if plain := _plain_codes(text):
        return plain
    tokens = _tokens(text, whole_play=True)
    if _NOT_PLAYED.search(text) and " + " not in text:
        raise UnreadableError(f"{quoted(text)} has numbers that may not be cards: leave them out")
    require_only_play(tokens)
    return _cards_of(tokens)


def parse_hand(text: str) -> TypedHand:
    """Four cards, or five-card's three, and the starter, which is last unless another is marked.

    After three it must be marked, since a card may just have been left out.
    """
    plain = _plain_codes(text)
    tokens = [] if plain else _tokens(text)
    cards, ranks_only = plain or _cards_of(tokens)
    marked = set(marked_starters(tokens, len(cards)))
    if len(cards) != 5 and not (len(cards) == 4 and marked):
        raise IllegalError(
            f"a count needs five cards, four and the starter, "
            f"and {quoted(text.strip())} is {len(cards)}"
            + ". In the five-card game, mark the starter, as in 5 5 J (K)"
            * (len(cards) == 4)
        )
    at = marked.pop() if marked else len(cards) - 1
    if marked or at is None:
        raise UnreadableError(
            f"cannot tell which card of {quoted(text.strip())} is the starter: put it last"
        )
    return TypedHand(cards[:at] + cards[at + 1 :], cards[at], ranks_only)


def parse_score(text: str, sides: int = 2) -> TypedScore:
    """Such as "107-97*": mine first, and a star for the dealer."""
    require_short(text, MAX_LENGTH, "a score")
    parts = _BETWEEN_SCORES.split(" ".join(tidied(text).split()).strip(_AROUND_A_SCORE))
    found = [each for each in map(_ONE_SCORE.fullmatch, parts) if each]
    if not len(found) == len(parts) == sides:
        example = "-".join(["107", "97", "88"][:sides])
        raise UnreadableError(f"{quoted(text)} is not a score such as {example} or {example}*")
    starred = [side for side, part in enumerate(parts) if "*" in part]
    if starred[1:]:
        raise IllegalError(f"{quoted(text)} stars more than one player, and only one deals")
    return TypedScore(tuple([int(each[1]) for each in found]), next(iter(starred), None))


def standing(dealer: bool | None, score: str | tuple[int, int]) -> tuple[tuple[int, int], bool]:
    """Between two: the scores, and whether I deal, by `dealer` or by a star in the score."""
    (mine, theirs), starred = parse_score(score) if isinstance(score, str) else (score, None)
    if dealer is None and starred is None:
        raise IllegalError("whose crib is it? Say who deals, or star them, as in 107-97*")
    if None not in (dealer, starred) and dealer != (starred == 0):
        raise IllegalError(f"the star in {score!r} marks the other player as the dealer")
    return (mine, theirs), bool(dealer or starred == 0)


# From text to cards


def _plain_codes(text: str) -> TypedCards | None:
    """A short cut for the form that we write ourselves."""
    if not _CODES.fullmatch(text):
        return None
    cards = from_codes(text)
    require_distinct(cards)
    return TypedCards(cards, ranks_only=False)


def _tokens(text: str, *, whole_play: bool = False) -> list[Token]:
    """Those that are cards or say something about them, with no articles and no notes."""
    tokens = without_notes(without_articles(tokens_in(text, MAX_LENGTH)), whole_play=whole_play)
    cards = len(of_kind(tokens, "rank"))
    for word in of_kind(tokens, "starter", "choice", "divider"):
        if whole_play and (word.lastgroup != "divider" or word[0].lower() == "on"):
            raise refusal(word, "has no place in the play: give the cards in the order laid")
        if word.lastgroup == "starter" and cards > 5:
            raise refusal(word, f"marks the starter of five cards, and here are {cards}")
        if word.lastgroup == "choice" and cards != 6:
            raise refusal(word, f"needs all six cards of the deal, and here are {cards}")
    if cards and not of_kind(tokens, "suit"):
        _require_only_ranks(tokens)
    return tokens


def _require_only_ranks(tokens: list[Token]) -> None:
    text, ends = tokens[0].string, {token.end() for token in of_kind(tokens, "rank")}
    for found in _NOT_RANKS.finditer(text):
        if found.start() in ends:
            raise UnreadableError(
                f"{quoted(text[found.start() :].strip())} may be cards or a remark: "
                "give the cards alone, in capitals"
            )


def _cards_of(tokens: list[Token]) -> TypedCards:
    parts = of_kind(tokens, "rank", "suit")
    if parts and all(part.lastgroup == "rank" for part in parts):
        return TypedCards(_with_stand_in_suits([rank_of(part) for part in parts]), ranks_only=True)
    cards = tuple([Card(rank_of(rank), suit_of(suit)) for rank, suit in _paired(parts)])
    require_distinct(cards)
    return TypedCards(cards, ranks_only=False)


def _paired(parts: list[Token]) -> Iterator[tuple[Token, Token]]:
    """Each rank with its suit. The first card shows which way round they are written."""
    for at in range(0, len(parts), 2):
        one, other = parts[at], parts[min(at + 1, len(parts) - 1)]
        if one.lastgroup == other.lastgroup or one.lastgroup != parts[0].lastgroup:
            if one.lastgroup == "suit":
                raise refusal(one, "has a suit with no rank")
            if at == 2 * 5 and len(parts) - at <= 2:
                raise refusal(one, "is a sixth column, after the five cards: leave it out")
            raise refusal(one, "has a rank with no suit: give every card's suit, or none")
        yield (one, other) if one.lastgroup == "rank" else (other, one)


def _with_stand_in_suits(ranks: list[int]) -> Cards:
    for rank in ranks:
        if (alike := ranks.count(rank)) > len(SUITS):
            raise IllegalError(f"{rank_name(rank)} appears {alike} times, and a pack has only four")
    by_rank = sorted(range(len(ranks)), key=ranks.__getitem__)
    suits = dict(zip(by_rank, cycle(SUITS)))
    return tuple([Card(rank, suits[at]) for at, rank in enumerate(ranks)])
