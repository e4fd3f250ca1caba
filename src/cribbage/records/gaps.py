"""What a game from a real board left out, so that cards had to be made up for it."""

import re
from enum import StrEnum
from typing import NamedTuple

from cribbage.errors import UnreadableError
from cribbage.language.calls import listed
from cribbage.text import quoted


class Missing(StrEnum):
    SUITS = "suits"
    OTHER_SUITS = "other suits"  # The writer's own hand had its suits.
    CRIB_CARDS = "crib cards"  # What it counted, or the score after it, was noted.
    CRIB = "crib"
    HANDS = "hands"  # Some of the others' cards were never played or shown.
    HAND_COUNTS = "hand counts"  # Of such hands.
    PEGGING = "pegging"


class Gap(NamedTuple):
    missing: Missing
    deal: int

    def __str__(self) -> str:
        return f"{self.missing} {self.deal}"


_GAP = re.compile(f"({'|'.join(Missing)}) ([0-9]{{1,3}})")
_UPSHOTS = {
    Missing.CRIB: "The crib was not noted in {}, so only its sure points are counted, "
    "and the scores from there on may be too low.",
    Missing.HAND_COUNTS: "A hand was neither seen nor counted in {}, so only its sure points are "
    "counted, and the scores from there on may be too low.",
    Missing.PEGGING: "The pegging was not noted in {}, so the scores from there on may be too low.",
}
_MADE_UP = "The cards that nobody noted in {} are made up, and the choice of them is not graded."
UNSEEN = Missing.CRIB, Missing.CRIB_CARDS, Missing.HANDS


def read_gaps(text: str) -> tuple[Gap, ...]:
    found = [_GAP.fullmatch(part) for part in text.split(", ")]
    if not all(found):
        raise UnreadableError(f"{quoted(text)} is not a list such as 'suits 1, crib 2'")
    return tuple([Gap(Missing(each[1]), int(each[2])) for each in found if each])


def deals_missing(gaps: tuple[Gap, ...], *kinds: Missing) -> list[int]:
    return sorted({gap.deal for gap in gaps if gap.missing in kinds})


def suits_are_made_up(gaps: tuple[Gap, ...], deal: int, *, own_discard: bool) -> bool:
    """Of the cards that a choice was made from. The writer's discard is from her hand alone."""
    others = () if own_discard else (Missing.OTHER_SUITS,)
    return deal in deals_missing(gaps, Missing.SUITS, *others)


def gaps_told(gaps: tuple[Gap, ...]) -> list[str]:
    """What could not be counted or graded, in sentences."""
    said, made_up = scores_in_doubt(gaps), deals_missing(gaps, *UNSEEN)
    return [*said, _MADE_UP.format(deals_named(made_up))] if made_up else said


def scores_in_doubt(gaps: tuple[Gap, ...]) -> list[str]:
    return [
        upshot.format(deals_named(deals))
        for missing, upshot in _UPSHOTS.items()
        if (deals := deals_missing(gaps, missing))
    ]


def deals_named(deals: list[int]) -> str:
    if len(deals) > 2 and deals[-1] - deals[0] == len(deals) - 1:
        return f"deals {deals[0]} to {deals[-1]}"
    return f"deal{'s' * (len(deals) > 1)} {listed(list(map(str, deals)))}"
