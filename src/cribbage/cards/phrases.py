"""Phrases that name several cards at once: "a pair of 7s", "4 5 6 J all hearts"."""

import re

_MANY = {"a pair of": 2, "pair of": 2, "both": 2, "two": 2, "three": 3, "four": 4}
_RANK = "10|[2-9ajqk]|ace|deuce|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
_SUIT = "club|diamond|heart|spade"
_ALIKE = re.compile(rf"\b({'|'.join(_MANY)}) ({_RANK})['’]?e?s\b(?! of)", re.IGNORECASE)
_ONE_SUIT = re.compile(
    rf"((?:\b(?:{_RANK}|t)\b(?:[ ,-]|\band\b)+){{2,6}})all (?:of )?({_SUIT})s\b", re.IGNORECASE
)


def card_by_card(text: str) -> str:
    text = _ONE_SUIT.sub(_each_with_its_suit, text)
    return _ALIKE.sub(_each_of_a_rank, text)


def _each_with_its_suit(found: re.Match[str]) -> str:
    return re.sub(rf"\b(?:{_RANK}|t)\b", rf"\g<0> of {found[2]}s", found[1], flags=re.IGNORECASE)


def _each_of_a_rank(found: re.Match[str]) -> str:
    """Among cards with suits, they have the suits that are left, if those are just enough."""
    many, rank = _MANY[found[1].lower()], found[2]
    rest = found.string[: found.start()] + found.string[found.end() :]
    named = re.findall(rf"\b{rank}(?: of )?([cdhs])", rest, re.IGNORECASE)
    left = sorted(set("CDHS") - {suit.upper() for suit in named})
    has_suits = re.search(rf"{_SUIT}|\b(?:{_RANK})[cdh]\b", rest, re.IGNORECASE)
    suits = left if has_suits and len(left) == many else [""] * many
    return ", ".join([f"{rank.upper()} {suit}".strip() for suit in suits])
