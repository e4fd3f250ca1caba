"""Many games in one file: their records, one after another."""

import re
from typing import NamedTuple

from cribbage.errors import IllegalError
from cribbage.notes.reading import check_game
from cribbage.records.record import Record
from cribbage.text import decoded, lines_of

MAX_GAMES = 1000

# A record's first line, of any version. Files that were joined may each bring a byte-order mark.
_STAMP = re.compile(r"[\ufeff\s]*cribbage\s+record\s", re.IGNORECASE)


class GameText(NamedTuple):
    first_line: int
    text: str


def split(data: bytes, first_line: int = 1, most: int = MAX_GAMES) -> list[GameText]:
    """Each record, with where it starts. Comments above the first stay with it."""
    lines = lines_of(decoded(data))
    starts = [at for at, line in enumerate(lines) if _STAMP.match(line)]
    if starts and not any(line.partition("#")[0].strip() for line in lines[: starts[0]]):
        del starts[0]
    if len(starts) >= most:
        raise IllegalError(f"at most {most:,} games can be read at a time")
    spans = zip([0, *starts], [*starts, len(lines)], strict=True)
    return [GameText(first_line + start, "\n".join(lines[start:end])) for start, end in spans]


def is_download(game: GameText) -> bool:
    """As a program wrote it, and not a person."""
    return any(map(_STAMP.match, lines_of(game.text)))


def finished_game(game: GameText, *, unless_typed: bool = False) -> Record:
    """A record that has a secret must agree with it, since its cards will count as dealt.

    With `unless_typed`, one from a real board may stop anywhere.
    """
    record = check_game(game.text, first_line=game.first_line)
    if not (record.game.over or (unless_typed and record.from_a_real_board)):
        raise IllegalError(f"line {game.first_line}: the game that starts here is not finished")
    return record
