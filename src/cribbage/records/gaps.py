"""What a game from a real board left out, so that cards had to be made up for it."""

import re
from enum import StrEnum
from typing import NamedTuple

from cribbage.errors import UnreadableError
from cribbage.language.calls import listed
from cribbage.text import quoted


class Missing(StrEnum):
    SUITS = "suits"
    CRIB_CARDS = "crib cards"  # Its total was noted.
    CRIB = "crib"


class Gap(NamedTuple):
    missing: Missing
    deal: int

    def __str__(self) -> str:
        return f"{self.missing} {self.deal}"


_GAP = re.compile(f"({'|'.join(Missing)}) ([0-9]{{1,3}})")
_UPSHOTS = {
    Missing.SUITS: "Suits are missing in {}, so a flush or nobs could not be counted there, "
    "and the missing suits are made up.",
    Missing.CRIB: "The crib was not noted in {}, so only its sure points are counted, "
    "and the scores from there on may be too low.",
    Missing.CRIB_CARDS: "Only the crib's total was noted in {}.",
}
_MADE_UP = "The other player's two cards in such a crib are made up, so that discard is not graded."


def read_gaps(text: str) -> tuple[Gap, ...]:
    found = [_GAP.fullmatch(part) for part in text.split(", ")]
    if not all(found):
        raise UnreadableError(f"{quoted(text)} is not a list such as 'suits 1, crib 2'")
    return tuple([Gap(Missing(each[1]), int(each[2])) for each in found if each])


def deals_missing(gaps: tuple[Gap, ...], *kinds: Missing) -> list[int]:
    return sorted({gap.deal for gap in gaps if gap.missing in kinds})


def gaps_told(gaps: tuple[Gap, ...]) -> list[str]:
    """What could not be counted, in sentences."""
    said = [
        upshot.format(_deals_named(deals))
        for missing, upshot in _UPSHOTS.items()
        if (deals := deals_missing(gaps, missing))
    ]
    return said + [_MADE_UP] * bool(deals_missing(gaps, Missing.CRIB, Missing.CRIB_CARDS))


def _deals_named(deals: list[int]) -> str:
    if len(deals) > 2 and deals[-1] - deals[0] == len(deals) - 1:
        return f"deals {deals[0]} to {deals[-1]}"
    return f"deal{'s' * (len(deals) > 1)} {listed(list(map(str, deals)))}"
