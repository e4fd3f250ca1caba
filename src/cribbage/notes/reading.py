"""From any text about a game, a record or a person's own notes, to its record."""

from cribbage.records.reading import read_record
from cribbage.records.record import Record


def read_game(text: str | bytes, *, first_line: int = 1) -> Record:
    return read_record(text, first_line=first_line)
