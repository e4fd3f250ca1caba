"""Cards and scores as people write them. docs/commands.md lists the forms."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from cribbage.cards import RANKS, SUITS, Card, Cards, from_codes, rank_name, require_distinct
from cribbage.errors import IllegalError, UnreadableError
from cribbage.text import quoted, require_short, tidied

MAX_LENGTH = 2_000

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {
    **{letter: rank for rank, letter in enumerate(RANKS.lower(), 1)},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)},
} | {"1": 1, "10": 10, "0": 10, "one": 1, "deuce": 2, "trey": 3, "knave": 11}
_SUIT_SYMBOLS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
# Unicode's pictures of cards have a row for each suit, and a knight before the queen.
_PICTURES = {
    row + column: f" {rank}{suit} "
    for row, suit in zip(range(0x1F0A0, 0x1F0E0, 16), "SHDC", strict=True)
    for column, rank in zip([*range(1, 12), 13, 14], RANKS, strict=True)
}
_SUIT_WORD = "(?:club|diamond|heart|spade)s?"
_TOKEN = re.compile(
    rf"""
      (?P<divider> [+/:;&→] | with\b | -> | (?<=\s) [-–—] (?=\s) )
    | (?P<filler>  of | (?:and|the|hand)\b | [\s,._~=·•'"`‘’“”\\\-‐‒–—−、] )
    | (?P<starter> (?:starter|cut|turn-?up|turn)\b )
    | (?P<number>  (?<![0-9]) 1[1-9] (?![0-9]) )
    | (?P<rank>    (?:{"|".join(word for word in _RANKS if len(word) > 2)})
                       (?: (?![a-z]) | (?=of|{_SUIT_WORD}) )
                   | 10 | [0-9atjqk] )
    | (?P<suit>    {_SUIT_WORD} | [cdhs{"".join(_SUIT_SYMBOLS)}] )
    | (?P<star>    \* )
    | (?P<bar>     \| )
    | (?P<open>    [(\[{{<] )
    | (?P<close>   [)\]}}>] )
    | (?P<unknown> . )
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_CODES = re.compile(f"(?:[{RANKS}][{SUITS}] ){{0,51}}[{RANKS}][{SUITS}]")
_SCORE = re.compile(
    r"(\*?)([0-9]{1,3})(\*?)(?: ?(?:[-‐‒–—−:/,]|to) ?| )(\*?)([0-9]{1,3})( ?\*|)", re.IGNORECASE
)


class TypedCards(NamedTuple):
    """When only ranks were typed, the cards have stand-in suits that make no flush."""

    cards: Cards
    ranks_only: bool


class TypedHand(NamedTuple):
    hand: Cards
    starter: Card
    ranks_only: bool


class TypedScore(NamedTuple):
    """(mine, theirs), and whether I deal, if a star says."""

    scores: tuple[int, int]
    dealer: bool | None


def parse_cards(text: str) -> Cards:
    """Any number of different cards, each with its suit, in the order written."""
    cards, ranks_only = parse_cards_or_ranks(text)
    if ranks_only:
        raise UnreadableError(f"{quoted(text.strip())} has no suits: write cards as 5H or JC")
    return cards


def parse_card(text: str) -> Card:
    """One card, with its suit."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise UnreadableError(f"{quoted(text.strip())} is not one card, such as 5H or JC")
    return cards[0]


def parse_cards_or_ranks(text: str) -> TypedCards:
    return _plain_codes(text) or _cards_of(_tokens(text))


def parse_deal(text: str) -> TypedCards:
    """The six cards that a player is dealt."""
    typed = parse_cards_or_ranks(text)
    if len(typed.cards) != 6:
        raise IllegalError(f"a deal is six cards, and {quoted(text.strip())} is {len(typed.cards)}")
    return typed


def parse_hand(text: str) -> TypedHand:
    """Four cards and the starter, which is the last unless another is marked."""
    plain = _plain_codes(text)
    tokens = [] if plain else _tokens(text)
    cards, ranks_only = plain or _cards_of(tokens)
    if len(cards) != 5:
        raise IllegalError(
            f"a count needs five cards, four and the starter, "
            f"and {quoted(text.strip())} is {len(cards)}"
        )
    marked = set(_marked_starters(tokens)) or {4}
    at = marked.pop()
    if marked or at is None:
        raise UnreadableError(
            f"cannot tell which card of {quoted(text.strip())} is the starter: put it last"
        )
    return TypedHand(cards[:at] + cards[at + 1 :], cards[at], ranks_only)


def parse_score(text: str) -> TypedScore:
    """Such as "107-97*": mine first, and a star for the dealer."""
    require_short(text, MAX_LENGTH, "a score")
    found = _SCORE.fullmatch(" ".join(tidied(text).split()))
    if not found:
        raise UnreadableError(f"{quoted(text)} is not a score such as 107-97 or 107-97*")
    mine_starred, theirs_starred = bool(found[1] or found[3]), bool(found[4] or found[6])
    if mine_starred and theirs_starred:
        raise IllegalError(f"{quoted(text)} stars both players, and only one deals")
    dealer = mine_starred if mine_starred or theirs_starred else None
    return TypedScore((int(found[2]), int(found[5])), dealer)


# From text to cards

_Token = re.Match[str]


def _plain_codes(text: str) -> TypedCards | None:
    """A short cut for the form that we write ourselves."""
    if not _CODES.fullmatch(text):
        return None
    cards = from_codes(text)
    require_distinct(cards)
    return TypedCards(cards, ranks_only=False)


def _tokens(text: str) -> list[_Token]:
    require_short(text, MAX_LENGTH, "cards")
    text = " ".join(tidied(text).translate(_PICTURES).split())
    tokens = [token for token in _TOKEN.finditer(text) if token.lastgroup != "filler"]
    for token in tokens:
        if token.lastgroup == "number":
            raise _refusal(token, "is not a rank: write A, 2 to 10, J, Q or K")
        if token[0] in "xX":
            raise _refusal(token, "is unclear: X is any ten-card, so write T, J, Q or K")
        if token.lastgroup == "unknown":
            raise _refusal(token, "is not a card such as AC, 5H, 10D or KS")
    return tokens


def _refusal(token: _Token, why: str) -> UnreadableError:
    """Quotes the whole word that a token is in."""
    before = re.split("[ ,;]", token.string[: token.start()])[-1]
    after = re.split("[ ,;]", token.string[token.start() :])[0]
    return UnreadableError(f"{quoted(before[-20:] + after)} {why}")


def _cards_of(tokens: list[_Token]) -> TypedCards:
    parts = [token for token in tokens if token.lastgroup in ("rank", "suit")]
    if parts and all(part.lastgroup == "rank" for part in parts):
        return TypedCards(_with_stand_in_suits([_rank(part) for part in parts]), ranks_only=True)
    cards = tuple([Card(_rank(rank), _suit(suit)) for rank, suit in _paired(parts)])
    require_distinct(cards)
    return TypedCards(cards, ranks_only=False)


def _paired(parts: list[_Token]) -> Iterator[tuple[_Token, _Token]]:
    """Each rank with its suit. The first card shows which way round they are written."""
    for at in range(0, len(parts), 2):
        one, other = parts[at], parts[min(at + 1, len(parts) - 1)]
        if one.lastgroup == other.lastgroup or one.lastgroup != parts[0].lastgroup:
            if one.lastgroup == "suit":
                raise _refusal(one, "has a suit with no rank")
            raise _refusal(one, "has a rank with no suit: give every card's suit, or none")
        yield (one, other) if one.lastgroup == "rank" else (other, one)


def _rank(token: _Token) -> int:
    return _RANKS[token[0].lower()]


def _suit(token: _Token) -> str:
    return _SUIT_SYMBOLS.get(token[0], token[0][0].upper())


def _with_stand_in_suits(ranks: list[int]) -> Cards:
    for rank in ranks:
        if (alike := ranks.count(rank)) > len(SUITS):
            raise IllegalError(f"{rank_name(rank)} appears {alike} times, and a pack has only four")
    by_rank = sorted(range(len(ranks)), key=ranks.__getitem__)
    suits = dict(zip(by_rank, cycle(SUITS)))
    return tuple([Card(rank, suits[at]) for at, rank in enumerate(ranks)])


def _marked_starters(tokens: list[_Token]) -> Iterator[int | None]:
    """Which of five cards each mark points to, or None for a mark that points to no one card."""
    cards_before, opened = 0, []
    gaps: dict[str | None, set[int]] = {"bar": set(), "divider": set()}
    for previous, token in zip([None, *tokens], tokens, strict=False):
        match token.lastgroup:
            case "rank":
                cards_before += 1
            case "star" if cards_before and previous and previous.end() == token.start():
                yield cards_before - 1
            case "starter" | "star":
                yield {0: 0, 4: 4, 5: 4}.get(cards_before)
            case "open":
                opened.append(cards_before)
            case "close":
                yield from _bracketed(opened.pop(), cards_before) if opened else [None]
            case "bar" | "divider" if 0 < cards_before < 5:
                gaps[token.lastgroup].add(cards_before)
    if opened:
        yield None
    for kind, places in gaps.items():
        if places in ({1}, {4}):
            yield 0 if places == {1} else 4
        elif kind == "bar" and 0 < len(places) < 4:
            yield None


def _bracketed(start: int, end: int) -> list[int | None]:
    """Brackets may hold the starter, the four cards of the hand, or all five."""
    if end - start == 1:
        return [start]
    if end - start == 4:
        return [0 if start else 4]
    return [] if end - start == 5 or start == end == 5 else [None]
