"""Hands in the rows of a spreadsheet, whose headings say which column has the starter."""

import csv
import re
from typing import NamedTuple

from cribbage.errors import UnreadableError
from cribbage.text import quoted, tidied

_DELIMITERS = "\t;|,"
_STARTER = re.compile(r"(?:the )?(?:starter|start|cut|turn(?:ed)? ?up|turn|flip|up)(?: ?card)?")
_HELD = re.compile(
    r"(?:my )?(?:(?:hand|cards?|held|kept|crib)(?: cards?)?(?: ?[1-5])?|[ch] ?[1-5])"
)
_A_CARD = re.compile(r"\b(?:10|[2-9jqk])[cdhs]?\b(?<!card [2-5])(?<!hand [2-5])|[♣♦♥♠]")


class HandColumns(NamedTuple):
    delimiter: str
    held: list[int]
    starter: int | None
    is_crib: bool
    width: int

    def hand_in(self, row: str) -> str:
        """As it would be typed. Other columns, such as a name or a total, are not cards."""
        cells = _cells(row.strip(" "), self.delimiter)
        if self.delimiter in " ," and self.width == 2 and self.starter is not None and cells[2:]:
            # The hand's own spaces or commas part it too.
            first = self.starter == 0
            cells = [cells[0], " ".join(cells[1:])] if first else [" ".join(cells[:-1]), cells[-1]]
        if any(cells[self.width :]) or len(cells) <= max(*self.held, self.starter or 0):
            raise UnreadableError(
                f"{quoted(row)} has {len(cells)} columns, and the headings have {self.width}"
            )
        held = " ".join([cells[at] for at in self.held])
        hand = held if self.starter is None else f"[{held}] [{cells[self.starter]}]"
        return f"crib {hand}" if self.is_crib else hand


def is_blank(line: str) -> bool:
    return not tidied(line).strip(_DELIMITERS + ' "')


def columns_in(line: str) -> HandColumns | None:
    """If the line is a row of headings."""
    text = tidied(line[:500]).lower().replace("_", " ")
    if not re.search("hand|card|held|kept|crib|[ch] ?1", text) or _A_CARD.search(text):
        return None
    delimiter = next(
        (each for each in _DELIMITERS if each in text), " " if " " in text.strip() else ","
    )
    cells = _cells(text.strip(" "), delimiter)
    held = [at for at, cell in enumerate(cells) if _HELD.fullmatch(cell)]
    starters = [at for at, cell in enumerate(cells) if _STARTER.fullmatch(cell)]
    if not held or (delimiter == " " and not starters):
        return None
    is_crib = ["crib" in cells[at] for at in held]
    if starters[1:] or len(set(is_crib)) > 1:
        raise UnreadableError(
            f"cannot follow the headings {quoted(line)}: give one hand and one starter"
        )
    return HandColumns(delimiter, held, next(iter(starters), None), all(is_crib), len(cells))


def _cells(row: str, delimiter: str) -> list[str]:
    (cells,) = csv.reader([row.replace("\0", "")], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]
