"""From any text about a game, a record or a person's own notes, to its record."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from cribbage.errors import CribbageError, UnreadableError
from cribbage.notes.deals import SCORES
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.faults import Faults
from cribbage.notes.lines import MAX_LENGTH, Noted, read_lines
from cribbage.notes.real_board import Understood, replay_notes
from cribbage.records.header import record_begun
from cribbage.records.lines import STAMP, Field, Header, StepLine
from cribbage.records.lines import read_lines as lines_as_written
from cribbage.records.proof import checked, require_proof
from cribbage.records.reading import replayed, require_cards
from cribbage.records.record import Record
from cribbage.text import quoted

_Replay = Callable[[Header, list[StepLine]], Record]


class Reading(NamedTuple):
    """All that could be made of a text. The record is whole only if there are no faults."""

    record: Record | None
    deals: list[Understood]
    remarks: list[Entry]
    faults: Faults

    def whole(self) -> Record:
        self.faults.require_none()
        assert self.record
        return self.record


def read_game(text: str | bytes, *, first_line: int = 1) -> Record:
    """The game that the text describes, replayed by the rules. Its proof is not checked."""
    return read_notes(text, first_line).whole()


def check_game(text: str | bytes, *, first_line: int = 1) -> Record:
    """As `read_game`, but a record that has a secret must agree with it, and with its seal."""
    if isinstance(text, str) and len(text) <= MAX_LENGTH and "\nseal: " in text:
        # Most are as a program wrote them. The grammar is for the rest, and names every fault.
        with suppress(CribbageError):
            return checked(*lines_as_written(text))
    return read_notes(text, first_line, checked).whole()


def verify_game(text: str | bytes, *, first_line: int = 1) -> Record:
    """The game, or an `IllegalError` if it breaks a rule, fails its proof or has none."""
    record = check_game(text, first_line=first_line)
    require_proof(record)
    return record


def read_notes(text: str | bytes, first_line: int = 1, replay: _Replay = replayed) -> Reading:
    header, entries, faults = noted = read_lines(text, first_line)
    remarks = [entry for entry in entries if entry.verb is Verb.REMARK]
    record, deals = None, list[Understood]()
    with faults.at(first_line):
        if STAMP in header or "secret" in header:
            _refuse_remarks(remarks, header, faults)
        if (begun := record_begun(header)).from_a_real_board:
            record, deals = replay_notes(begun, entries, faults)
            if not faults:
                _require_a_game(record, remarks)
        else:
            lines = _step_lines(noted)
            record = None if faults else replay(header, lines)
    return Reading(record, deals, remarks, faults)


def _refuse_remarks(remarks: list[Entry], header: Header, faults: Faults) -> None:
    """In a record that a program wrote, anything but a title is damage."""
    top = min(field.line for field in header.values())
    for remark in remarks:
        with faults.at(remark.line):
            if remark.line > top:
                raise UnreadableError(f"{quoted(remark.text)} is neither a header nor a step")


def _require_a_game(record: Record, remarks: list[Entry]) -> None:
    if remarks and not record.game.steps:
        raise UnreadableError(
            f"line {remarks[0].line}: {quoted(remarks[0].text)} is neither a header such as "
            "'target: 61' nor a step such as 'you play 7C'"
        )
    require_cards(record.game)


def _step_lines(noted: Noted) -> list[StepLine]:
    """Of a game whose every card is given."""
    lines: list[StepLine] = []
    for entry in noted.entries:
        with noted.faults.at(entry.line):
            if entry.verb in SCORES and not lines:
                noted.header["score"] = Field(entry.line, "-".join(map(str, entry.numbers)))
            else:
                lines += entry.step_lines()
    return lines
