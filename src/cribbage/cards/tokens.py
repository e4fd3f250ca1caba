"""Typed cards, cut into ranks, suits, and the words and marks that stand around them."""

import re

from cribbage.cards import RANKS
from cribbage.cards.phrases import card_by_card
from cribbage.errors import UnreadableError
from cribbage.text import quoted, require_short, tidied

Token = re.Match[str]  # Its kind is its `lastgroup`.

DASHES = "‐‒–—−\\-"  # As a character class needs them.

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
      (?P<divider> w/ | [+/:;&→] | with\b | \bon\b | -> | (?<=\s) [-–—] (?=\s) )
    | (?P<filler>  of | (?:and|the|hand)\b | \b (?:then|is|was) \b | \b an (?=\s)
                   | (?<=\s) (?-i:as) (?=\sthe\s(?:starter|cut|turn))
                   | [\s,._~=·•'"`‘’“”\\{DASHES}、] )
    | (?P<starter> ✂ | (?:starter|cut|turn(?:ed)?(?:[-\s]?up)?|flip(?:ped)?) (?:\scard)? \b )
    | (?P<go>      go\b )
    | (?P<choice>  \b (?:keep|kept|hold|held|toss(?:ed)?|thr[oe]w|discard(?:ed)?) \b )
    | (?P<note>    [(\[{{] \s? (?P<count> [12]?[0-9] | 3[01] )
                   (?: \s? (?:[{DASHES}/,:+]|for) \s? (?P<points> [0-9]{{1,2}} ) )?
                   (?: ,? \s go )? \s? [)\]}}] )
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


def tokens_in(text: str, limit: int) -> list[Token]:
    text = text[: limit + 1].translate(_PICTURES)
    require_short(text, limit, "cards")
    text = card_by_card(" ".join(tidied(text).split()))
    return _between(text, 0, len(text))


def opened(note: Token) -> list[Token]:
    """Numbers in brackets, read as cards after all."""
    text, start, end = note.string, note.start(), note.end()
    return _between(text, start, start + 1) + _between(text, start + 1, end)


def _between(text: str, start: int, end: int) -> list[Token]:
    tokens = [token for token in _TOKEN.finditer(text, start, end) if token.lastgroup != "filler"]
    for token in tokens:
        if token.lastgroup == "number":
            raise refusal(token, "is not a rank: write A, 2 to 10, J, Q or K")
        if token[0] in "xX":
            raise refusal(token, "is unclear: X is any ten-card, so write T, J, Q or K")
        if token.lastgroup == "unknown":
            raise refusal(token, "is not a card such as AC, 5H, 10D or KS")
    return tokens


def of_kind(tokens: list[Token], *kinds: str) -> list[Token]:
    return [token for token in tokens if token.lastgroup in kinds]


def gap(one: Token | None, other: Token | None) -> str:
    """The spaces, punctuation and small words between neighbours. None is an end of the text."""
    either = one or other
    assert either
    return either.string[one.end() if one else 0 : other.start() if other else None]


def rank_of(token: Token) -> int:
    return _RANKS[token[0].lower()]


def suit_of(token: Token) -> str:
    return _SUIT_SYMBOLS.get(token[0], token[0][0].upper())


def refusal(token: Token, why: str) -> UnreadableError:
    """Quotes the whole word that a token is in."""
    before = re.split("[ ,;]", token.string[: token.start()])[-1]
    after = re.split("[ ,;]", token.string[token.end() :])[0]
    return UnreadableError(f"{quoted(before[-20:] + token[0] + after)} {why}")
