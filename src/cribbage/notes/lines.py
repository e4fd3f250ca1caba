"""A person's text, sorted into its header and its entries, without bullets or markup."""

import re
from typing import NamedTuple

from cribbage.errors import IllegalError, UnreadableError
from cribbage.notes.columns import Lines, by_cell
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.faults import Faults
from cribbage.notes.header import field_in, is_of_a_seat, labels_of, strict_value
from cribbage.notes.names import names_in, note_game, note_players
from cribbage.notes.parsing import entries_in
from cribbage.notes.words import Names
from cribbage.records.lines import STAMP, Field, Header, add_field, labels_in
from cribbage.text import decoded, lines_of, require_short, tidied

MAX_LENGTH = 200_000
MAX_LINE = 1_000
MAX_LINES = 2_000  # Ten times a long game.
MAX_WRITTEN = 50_000  # Characters, without comments.

_COMMENT = re.compile(r"(?i)(?<!deal )(?<!hand )(?<!round )#(?![\t,;|]| \|)|#(?![0-9\t,;|]| \|)")
_BOLD = re.compile(r"\*\*(?=\w)(.+?)\*\*")
_RULED = re.compile(r"[-=_*~–—─.,;:| \t]*")
_BULLET = re.compile(r"\A *[-*•·–—>] ")


class Noted(NamedTuple):
    header: Header
    entries: list[Entry]
    faults: Faults


def read_lines(record: str | bytes, first_line: int = 1) -> Noted:
    require_short(record, MAX_LENGTH, "a record")
    noted, steps = Noted({}, [], Faults()), Lines()
    header, faults = noted.header, noted.faults
    for number, line in _content(record, first_line):
        with faults.at(number):
            require_short(line, MAX_LINE, "a line")
            if not (field := field_in(" ".join(line.split()), among_steps=bool(steps))):
                steps.append((number, line))
            elif field[1]:
                add_field(header, field[0], Field(number, strict_value(*field)))
    require_short("".join([line.strip() for _, line in steps]), MAX_WRITTEN, "a game's steps")
    if not (header or steps or faults):
        raise UnreadableError(f"line {first_line}: the record is empty")
    if STAMP not in header and "secret" not in header:
        note_game(header, steps)
        note_players(header, steps)
    with faults.at(first_line):
        _read_steps(noted, steps, names_in(header))
    return noted


def _content(record: str | bytes, first_line: int) -> Lines:
    text = decoded(record) if isinstance(record, bytes) else record
    lines = Lines()
    for number, raw in enumerate(lines_of(text), first_line):
        content = _COMMENT.split(raw, maxsplit=1)[0].rstrip(" ") if "#" in raw else raw
        if _RULED.fullmatch(content):
            continue
        lines.append((number, _plain(content) if len(content) <= MAX_LINE else content))
        if len(lines) > MAX_LINES:
            raise UnreadableError(
                f"line {number}: too many steps: the limit is {MAX_LINES:,} lines"
            )
    return [(number, line) for number, line in lines if line.strip()]


def _plain(content: str) -> str:
    line = _BULLET.sub("", tidied(content))
    if is_of_a_seat(line.strip().lower()):
        return line  # A name may hold what looks like markup.
    return re.sub(r"#(?=[0-9])", "", _BOLD.sub(r"\1", line))


def _read_steps(noted: Noted, lines: Lines, names: Names) -> None:
    header, faults = noted.header, noted.faults
    for key in ("first dealer", "reader"):
        if field := header.get(key):
            with faults.at(field.line):
                del header[key]
                header[key] = Field(field.line, labels_of(field.text, names, labels_in(header)))
    for number, text in by_cell(lines, names):
        if faults.too_many:
            return
        with faults.at(number):
            for entry in entries_in(text, names):
                _add(noted, entry._replace(line=number))


def _add(noted: Noted, entry: Entry) -> None:
    if entry.verb is not Verb.TARGET:
        noted.entries.append(entry)
        return
    target = str(entry.numbers[0])
    if (known := noted.header.setdefault("target", Field(entry.line, target))).text != target:
        raise IllegalError(f"line {known.line} has the game to {known.text}, not {target}")
