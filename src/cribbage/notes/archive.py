"""Many games in one file: their records, one after another."""

import re
from typing import NamedTuple

from cribbage.errors import IllegalError
from cribbage.notes.typed import is_typed
from cribbage.records.proof import verify_record
from cribbage.records.reading import read_record
from cribbage.records.record import Record
from cribbage.rules.shuffle import Shuffle
from cribbage.text import decoded, lines_of

MAX_GAMES = 1000

# A record's first line, of any version. Files that were joined may each bring a byte-order mark.
_STAMP = re.compile(r"[\ufeff\s]*cribbage\s+record\s", re.IGNORECASE)


class Piece(NamedTuple):
    first_line: int
    text: str


def split(data: bytes, first_line: int = 1, most: int = MAX_GAMES) -> list[Piece]:
    """Each record, with where it starts. Comments above the first stay with it."""
    lines = lines_of(decoded(data))
    starts = [at for at, line in enumerate(lines) if _STAMP.match(line)]
    if starts and not any(line.partition("#")[0].strip() for line in lines[: starts[0]]):
        del starts[0]
    if len(starts) >= most:
        raise IllegalError(f"at most {most:,} games can be read at a time")
    spans = zip([0, *starts], [*starts, len(lines)], strict=True)
    return [Piece(first_line + start, "\n".join(lines[start:end])) for start, end in spans]


def finished_game(piece: Piece, *, unless_typed: bool = False) -> Record:
    """A record that claims a proof has to pass it, since it will count as dealt blind.

    With `unless_typed`, one from a real board may stop anywhere.
    """
    record = read_record(piece.text, first_line=piece.first_line)
    if isinstance(record.game.shuffle, Shuffle) and not record.on_device:
        verify_record(piece.text, first_line=piece.first_line)
    if not (record.game.over or (unless_typed and is_typed(record, record.game.shuffle))):
        raise IllegalError(f"line {piece.first_line}: the game that starts here is not finished")
    return record
