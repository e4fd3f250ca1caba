"""Notes in columns and lists. A cell is read as if its heading were written before it."""

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from cribbage.notes.words import Names, folded, kinds_of, words_in

Lines = list[tuple[int, str]]

_DELIMITERS = ("\t", "|", ";", ",", "/", "  ", " ")
_PLAYER = re.compile("[wrx]")
_HEADING = re.compile("[wrx]?(?:[dghktuleEbs]{1,2}|t?ib|[AB]?s[AB]?|[hbeE][Pms]|P)?|A")
_ASIDES = ("notes", "note", "comment", "comments", "date", "remarks", "#", "no", "no.", "game")
_COUNT = "count"  # Beside the players, it is the count after the cards of each row.
_EMPTY = ("", "-", "–", "—")
_POINTS = re.compile(r"\b(hand|crib|box|pegging|peg) (?:score|points|pts|total)$", re.IGNORECASE)
_OF_SEVERAL = re.compile(r"(?<=[A-Za-z])[ _]?[1-6](?![^\t,;|])")  # "Card 1", "Card 2", and so on.
_MINE_FIRST = re.compile(r" *\(me(?:[-–/]\w+| first)\)$", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:\A *|(?<= ))([0-9]{1,3})[.)](?: +|\Z)")
_LETTERED = re.compile(
    r"\A *([DHR])([0-9]{1,2})(?:[.:)]? +|\Z)"
)  # "H2" may be a card; "H1" is not.
_AFTER_A_LABEL = re.compile(r" [-–—] |^([A-Za-z ]{3,}),(?=\S)")  # These do as a colon does.
_PICTURES = re.compile("(?![✂❤])[\u2700-\u27bf\U0001f0cf\U0001f300-\U0001faff]")


class Columns(NamedTuple):
    delimiter: str
    headings: list[str]
    by_player: bool

    def clauses(self, row: str) -> list[str] | None:
        """Nothing, if it is no row of these columns."""
        cells = _cells(row, self.delimiter)
        lacks_a_place = " " in self.delimiter and len(cells) < len(self.headings)
        if len(cells) < 2 or any(cells[len(self.headings) :]) or lacks_a_place:
            return None
        filled = [
            (heading, cell)
            for heading, cell in zip(self.headings, cells, strict=False)
            if cell not in _EMPTY and folded(heading) not in _ASIDES
        ]
        starts = [kinds_of(words_in(cell))[:1] for heading, cell in filled if heading]
        if self.by_player and not all(kind in "cnNo(" for kind in starts):
            return None
        clauses: list[str] = []
        for at, (heading, cell) in enumerate(filled):
            if at and heading == filled[at - 1][0] and not self.by_player:
                clauses[-1] += f" {cell}"
            elif folded(heading) == _COUNT and self.by_player and clauses:
                clauses[-1] += f" ({cell})"
            else:
                clauses.append(f"{heading}: {cell}" if heading else cell)
        return clauses


def by_cell(lines: Lines, names: Names) -> Iterator[tuple[int, str]]:
    """Each line, or each cell of a row, as the grammar takes it."""
    columns, due, letter, deal = None, {1}, "", 0
    for number, line in lines:
        if (mark := _LETTERED.match(line)) and letter in ("", mark[1]) and int(mark[2]) == deal + 1:
            letter, deal = mark[1], deal + 1
            line = f"deal {deal}: {line[mark.end() :]}"
        row = _unnumbered(line, due)
        if headings := _columns_in(line, names):
            columns = headings
        elif (cells := columns.clauses(row) if columns else None) is not None:
            yield from [(number, _spaced(cell)) for cell in cells]
        else:
            yield number, _spaced(row)


def _unnumbered(line: str, due: set[int]) -> str:
    """Without the numbers of a list. `due` has those that could come next, and is added to."""

    def dropped(found: re.Match[str]) -> str:
        number, within = int(found[1]), found.start() > 0
        if (within and (has_words or number - 1 not in seen)) or not (within or number in due):
            return found[0]
        seen.add(number)
        due.add(number + 1)
        return "/ " * within

    seen, has_words = set[int](), bool(re.search("[a-z]{3}", line, re.IGNORECASE))
    return _NUMBERED.sub(dropped, line)


def _spaced(clause: str) -> str:
    words = _PICTURES.sub(" ", clause).replace("_", " ").split()
    return _AFTER_A_LABEL.sub(r"\1: ", " ".join(words))


def _columns_in(line: str, names: Names) -> Columns | None:
    """If the line is a row of headings."""
    delimiter = next((each for each in _DELIMITERS if each in line.strip()), None)
    if not delimiter or re.search("[0-9:]", _OF_SEVERAL.sub("", line) if "1" in line else line):
        return None
    headings = [_heading(cell, names) for cell in _cells(line, delimiter)]
    named = [each for each in headings if each and folded(each) not in (*_ASIDES, _COUNT)]
    kinds = [kinds_of(words_in(each, names)) for each in named]
    if len(kinds) < 2 or not all(map(_HEADING.fullmatch, kinds)):
        return None
    if all(map(_PLAYER.fullmatch, kinds)):
        is_pair = set(kinds) == {"r"} or ("w" in kinds and "r" not in kinds)
        return Columns(delimiter, headings, by_player=True) if is_pair else None
    enough = (
        len([kind for kind in kinds if kind and "x" not in kind]) > (delimiter not in "\t|") + 1
    )
    return Columns(delimiter, headings, by_player=False) if enough and delimiter != " " else None


def _heading(cell: str, names: Names) -> str:
    """As it would be written before a value."""
    heading = _MINE_FIRST.sub("", _OF_SEVERAL.sub("", cell.replace("_", " ")))
    if heading.lower() in ("c", "card"):
        return "cards"
    if re.fullmatch("[eEhs][wx]", kinds_of(words_in(heading, names))) and heading.count(" ") == 1:
        heading = " ".join(heading.split()[::-1])
    return _POINTS.sub(_of_points, heading)


def _of_points(heading: re.Match[str]) -> str:
    return "pegged" if heading[1].lower().startswith("peg") else heading[1]


def _cells(row: str, delimiter: str) -> list[str]:
    if " " in delimiter:
        return re.split(f"{delimiter} *", row.strip())
    if delimiter == "|":
        row = row.strip().removeprefix("|").removesuffix("|")
    (cells,) = csv.reader([row.replace("\0", "")], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in cells]
