"""The words of a person's notes. Each is of one kind, as `vocabulary` lists them."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from cribbage.notes.vocabulary import (
    CARD,
    FILLER,
    NO_CARD,
    NUMBER,
    NUMBERS,
    PLAYER,
    RANK,
    UNKNOWN,
    VOCABULARY,
)

# What each player may be called, in lower case, with their seat.
Names = tuple[tuple[str, int], ...]


class Word(NamedTuple):
    kind: str
    value: int  # Of a number, a player, or a word for being ahead (1) or behind (-1).
    start: int
    end: int


_HIGHEST = 150  # Of scores. Any higher number is cards run together.
_RANK, _SUIT = "(?:10|[0-9atjqk])", "[cdhs♣♧♦♢♥♡❤♠♤]"
_RANK_WORD = "ace|deuce|trey|knave|jack|queen|king"
_MANY = f"(?:{_RANK}|{_RANK_WORD}|{'|'.join(NUMBERS[2:11])})'?e?s"
_SEVERAL = f"(?:pair of|both|two|three|four) {_MANY}"
_SUIT_WORD = re.compile("(?:club|diamond|heart|spade)s?")
PLURAL = re.compile(f"(?:{_RANK_WORD}|{'|'.join(NUMBERS[2:11])})e?s")
_CARD = re.compile(
    f"{_RANK}+|(?:{_RANK}{_SUIT})+|(?:{_SUIT}{_RANK})+|{_SUIT}|{_RANK_WORD}|{_SEVERAL}"
    f"|{PLURAL.pattern}|{_SUIT_WORD.pattern}|[\U0001f0a0-\U0001f0df]+"
)
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|[eyt]|ust|t?[eo]m?ber)?"
)
# What looks like numbers or cards, but only says when and where a game was played.
_OCCASION = "|".join(
    [
        "[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}|[0-9]{1,2}[/.][0-9]{1,2}[/.](?:20)?[1-9][0-9]",
        f"[0-9]{{1,2}}(?:st|nd|rd|th)? (?:of )?{_MONTH}|{_MONTH} [0-9]{{1,2}}",
        "(?:19|20)[0-9]{2}|[0-9:.]{1,5} ?[ap]m",
        "(?:game|table|board|leg|day|week|match) [0-9]{1,2}(?<!61)(?! ?[-–:] ?[0-9])",
        f"(?:{'|'.join(NUMBERS[1:10])}) (?:hands|deals|games|legs)|(?:on )?[a-z]+ street|g[0-9]",
        "this one|next one|one(?= (?!for|point|in|and)[a-z])",
        "(?:won|lost) the cut|cut for deal|club",
    ]
)
_LETTERS = r"[\w♣♧♦♢♥♡❤♠♤\U0001f0a0-\U0001f0df]"
_ORDINAL = re.compile("[0-9]{1,2}(?:st|nd|rd|th)")
_ADVERB = re.compile("[a-z]{5,}ly")
_BETWEEN_DIGITS = re.compile("[0-9]/[0-9]")
_AS_A_WORD = re.compile(" (?:the|dealer|pone|non)")


@cache
def _pattern() -> re.Pattern[str]:
    phrases = [word for word in VOCABULARY if len(word) > 1 and not word.isalnum()]
    longest_first = "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
    return re.compile(
        rf"(?P<occasion>(?<!of )(?:{_OCCASION})\b)|{_SEVERAL}\b(?! of)|->|=>"
        rf"|(?:{longest_first})(?!\w)|{_LETTERS}+(?:'{_LETTERS}+)*|\S"
    )


def folded(text: str) -> str:
    """In lower case, and of the same length."""
    return text.replace("İ", "I").lower().replace("’", "'")


def words_in(line: str, names: Names = ()) -> list[Word]:
    """Without those that add nothing, such as "the"."""
    text, words, at = folded(line), list[Word](), 0
    named = [(name, seat) for name, seat in names if name in text]
    while found := _pattern().search(text, at):
        start, at = found.span()
        kind, value = (UNKNOWN, 0) if found["occasion"] else _kind_of(found[0])
        if found[0] == "as" and not _AS_A_WORD.match(text, at):
            kind = CARD
        elif found[0] == "/" and _BETWEEN_DIGITS.match(text, max(0, start - 1)):
            kind = "-"
        elif kind == "a" and line[start:at] == "A":
            kind = CARD
        for name, seat in named:
            after = start + len(name)
            end = _end_of_name(text, after) if text.startswith(name, start) else 0
            if end >= at and (kind != CARD or _is_subject(text, after)):
                kind, value, at = PLAYER, seat, end
        if kind != FILLER and not (kind == UNKNOWN and _ADVERB.fullmatch(line[start:at])):
            words[-2:] = _in_context(words[-2:], Word(kind, value, start, at), text)
    return words


def _in_context(before: list[Word], word: Word, text: str) -> list[Word]:
    """The latest words, where one changes what another is."""
    kinds, said = kinds_of(before), text[word.start : word.end]
    is_a_value = word.kind in (CARD, RANK, NUMBER)
    if kinds.endswith(PLAYER) and (word.kind, word.value) == (PLAYER, before[-1].value):
        return [*before[:-1], word._replace(start=before[-1].start)]  # "My friend Ann".
    if kinds.endswith("a") and word.kind in (UNKNOWN, "O"):
        return [*before[:-1], Word(UNKNOWN, 0, before[-1].start, word.end)]
    if is_a_value and kinds.endswith(UNKNOWN) and text.startswith(("a ", "an "), before[-1].start):
        return [*before[:-1], word]  # "A whopping 2".
    if word.kind == "Y" and before and _SUIT_WORD.fullmatch(text, *before[-1][2:]):
        return [*before[:-1], word._replace(start=before[-1].start)]  # "A heart flush".
    if PLURAL.fullmatch(said) and not text.endswith(("the ", "my "), 0, word.start):
        return [*before, word._replace(kind=UNKNOWN)]
    if said == "left" and word.kind != PLAYER and not kinds.endswith((RANK, NUMBER, "P")):
        return [*before, word._replace(kind="A")]  # "That left me on 49", but "I had 4 left".
    if _SUIT_WORD.fullmatch(said) and not kinds.endswith((CARD, RANK, "a", "_", "V")):
        return [*before, word._replace(kind=UNKNOWN)]
    return [*before, word]


def kinds_of(words: list[Word]) -> str:
    return "".join([word.kind for word in words])


@lru_cache(maxsize=4096)
def _kind_of(word: str) -> tuple[str, int]:
    if word in VOCABULARY:
        return VOCABULARY[word]
    if word.isascii() and word.isdigit() and len(word) <= 3 and int(word) <= _HIGHEST:
        return RANK if 2 <= int(word) <= 10 else NUMBER, int(word)
    if _ORDINAL.fullmatch(word):
        return "O", 0
    if _CARD.fullmatch(word):
        return CARD, 0
    return NO_CARD if re.search("[0-9♣♦♥♠]|^[xz]$", word) else UNKNOWN, 0


def _end_of_name(text: str, at: int) -> int:
    """After any "'s", or a phone's plain "s". It is 0 if the word goes on."""
    found = re.compile(r"(?:'s|(?<=\w{3})s)?(?![\w'])").match(text, at)
    return found.end() if found else 0


def _is_subject(text: str, at: int) -> bool:
    """For a player who is called Jack."""
    return bool(re.compile(r"'s|:| (?!and|then)[a-z]{3}").match(text, at))
