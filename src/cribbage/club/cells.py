"""Spreadsheets as people save or paste them, and as they need to be given."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cribbage.club.roster import name_key
from cribbage.errors import UnreadableError
from cribbage.text import decoded, lines_of

MOST_BYTES = 1_000_000
DELIMITERS = "\t,;|"
_TITLE_ROWS = 30  # How far down the headings may be.
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_STARTS_A_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
# Marks that pasting leaves behind. The joiners are not among them, since names need those.
_STRAY = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060, 0xFEFF])


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def text_of(data: bytes) -> str:
    if data.startswith(_WORKBOOKS):
        raise UnreadableError("this is a whole workbook: save the sheet as CSV, and use that")
    if len(data) > MOST_BYTES:
        raise UnreadableError(f"a sheet has at most {MOST_BYTES:,} bytes")
    lines = lines_of(decoded(data).translate(_STRAY).rstrip("\x1a\0"))
    # A sheet that was copied from a message may still have its fences.
    return "\n".join("" if line.startswith("```") else line for line in lines)


def rows_in(text: str, delimiter: str) -> Iterator[Row]:
    """Those that have anything in them."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            row = Row(line, [_plain(cell) for cell in cells])
            line = reader.line_num + 1
            if any(row.cells):
                yield row
    except csv.Error as error:
        raise UnreadableError(f"line {line}: this is not a row of a sheet: {error}") from None


def _plain(cell: str) -> str:
    cell = " ".join(cell.split())
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_STARTS_A_FORMULA) else cell


def headings_of(row: Row) -> list[str]:
    """In small letters, with no marks: "Loser's score:" is "losers score"."""
    plain = (name_key(cell).replace("'", "") for cell in row.cells)
    return [" ".join(re.findall(r"[^\W_]+", cell)) for cell in plain]


def table_in(
    text: str, are_headings: Callable[[list[str]], bool]
) -> tuple[list[str], list[Row]] | None:
    """The headings and the rows below them. The delimiter is whichever finds the most headings."""
    found = []
    for delimiter in DELIMITERS:
        rows = rows_in(text, delimiter)
        for _, row in zip(range(_TITLE_ROWS), rows, strict=False):
            if are_headings(headings := headings_of(row)):
                found.append((headings, rows))
                break
    if not found:
        return None
    headings, rows = max(found, key=lambda each: len(each[0]))
    # Sheets that were pasted together repeat their headings.
    return headings, [row for row in rows if headings_of(row) != headings]


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """With the mark that tells Excel it is UTF-8, and no text that it would run as a formula."""
    file = io.StringIO()
    # Text is quoted, or a spreadsheet that splits at semicolons could find a formula inside it.
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    return "\ufeff" + file.getvalue()


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_STARTS_A_FORMULA) else cell
