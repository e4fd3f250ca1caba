"""The names in a list that was typed, or pasted from a spreadsheet."""

import re

from cribbage.club.cells import Row, rows_in, table_in, text_of
from cribbage.club.roster import name_key
from cribbage.errors import CribbageError, UnreadableError
from cribbage.text import checked_name

MOST_NAMES = 1000

_TITLED = ("full name", "player name", "players name", "member name", "members name")
_WHOLE = (*_TITLED, "name", "player", "member")
_SEVERAL = ("names", "players", "members")
_FIRST = ("first name", "firstname", "first", "given name", "forename")
_LAST = ("last name", "lastname", "last", "surname", "family name")
_BULLET = re.compile(r"^(?:[0-9]{1,4}[.)]|[-*•]) +")
_STATUS = re.compile("member|guest|visitor", re.IGNORECASE)
# An email address, a number, nothing, or what a roster says about a person.
_NO_NAME = re.compile(rf"\S+@\S+|[\W\d_]*|{_STATUS.pattern}|yes|no|paid|unpaid", re.IGNORECASE)


def read_names(data: bytes) -> list[str]:
    """In their order. A name that is listed twice is here twice."""
    text = text_of(data)
    # Where most rows say "Member" or "Guest", the first that says "Member" is a person.
    statuses = [any(map(_STATUS.fullmatch, row.cells)) for row in _rows_with_no_headings(text)]
    ignored = "member" if _most(statuses) else None
    if table := table_in(text, lambda row: bool(_columns_in([x for x in row if x != ignored]))):
        headings, rows = table
        # A title such as "Members" may stand above the real headings.
        if len(list(filter(None, headings))) == 1:
            headings, rows = table_in(text, _are_several) or table
        columns = _columns_in(headings)
    else:
        rows = _rows_with_no_headings(text)
        columns = _likely_columns(rows)
    if len(rows) > MOST_NAMES:
        raise UnreadableError(f"a list has at most {MOST_NAMES:,} names, not {len(rows):,}")
    names = [name for row in rows if (name := _name_in(row, columns))]
    if not names:
        raise UnreadableError("there are no names here: put one on each line")
    return names


def _are_several(headings: list[str]) -> bool:
    return bool(_columns_in(headings)) and len(list(filter(None, headings))) > 1


def _columns_in(headings: list[str]) -> list[int]:
    whole, first, last = (
        [headings.index(form) for form in forms if form in headings][:1]
        for forms in (_WHOLE + _SEVERAL, _FIRST, _LAST)
    )
    return (first or whole) + last if last and (first or whole) else whole or first or last


def _rows_with_no_headings(text: str) -> list[Row]:
    if "\t" not in text and "\n" not in text.strip():
        return [Row(1, [name.strip()]) for name in re.split("[,;]", text)]
    # A person puts a space after the comma of "Smith, Ann", and a spreadsheet never does.
    marks = re.findall(r"[,;](?! )", text)
    return list(rows_in(text, marks[0] if marks and "\t" not in text else "\t"))


def _likely_columns(rows: list[Row]) -> list[int]:
    """The first that holds names, with the next if the two look like first and last names."""
    width = min(max((len(row.cells) for row in rows), default=0), 50)
    worded = [x for x in range(width) if _most([not _NO_NAME.fullmatch(y.cell(x)) for y in rows])]
    if len(worded) > 1 and worded[1] == worded[0] + 1:
        first_names = _most([" " not in row.cell(worded[0]) for row in rows])
        return worded[: 2 if first_names else 1]
    return worded[:1]


def _most(findings: list[bool]) -> bool:
    return 2 * sum(findings) > len(findings)


def _name_in(row: Row, columns: list[int]) -> str:
    name = _BULLET.sub("", " ".join(map(row.cell, columns)).strip())
    if name_key(name).rstrip(":") in ("", "total", "totals"):
        return ""
    try:
        return checked_name(name)
    except CribbageError as error:
        raise UnreadableError(f"line {row.line}: {error}") from None
