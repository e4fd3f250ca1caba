"""What a player keeps of games with real cards: results, and the figures that tallies start from.

They hold no cards, so the coach never sees them.
"""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from cribbage.errors import IllegalError, UnreadableError
from cribbage.session.storage import PegboardStore
from cribbage.text import checked_name

MOST_ENTRIES = 10_000
# In a file of games an entry is a comment, which a program that wants only records passes over.
_STAMP = "# pegboard 1: "
_ANY_STAMP = re.compile(r"[\ufeff\s]*#\s*pegboard\s+(\d+)\s*:")

_Id = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
_Count = Annotated[int, Meta(ge=0, le=999_999)]
_BySide = Annotated[list[_Count], Meta(min_length=2, max_length=3)]


class PeggedGame(Struct, tag="game", forbid_unknown_fields=True):
    """A finished game. The player's own side is first, and a name may be empty."""

    id: _Id
    ended: str  # By the clock on the wall: 2027-01-31T21:05.
    target: Literal[61, 121]
    names: list[str]
    scores: _BySide

    def __post_init__(self) -> None:
        self.ended = datetime.fromisoformat(self.ended).isoformat(timespec="minutes")[:16]
        if len(self.names) != len(self.scores):
            raise ValueError("each side has one name and one score")
        if max(self.scores) != self.target or self.scores.count(self.target) > 1:
            raise ValueError(f"one side has {self.target}, and the others have less")


class TallyStart(Struct, tag="start", forbid_unknown_fields=True):
    """The games and skunks that each side had won before any was pegged here."""

    id: _Id
    names: list[str]
    wins: _BySide
    skunks: _BySide

    def __post_init__(self) -> None:
        if not len(self.names) == len(self.wins) == len(self.skunks):
            raise ValueError("each side has one name, and one figure each for wins and skunks")
        if not all(self.names[1:]):
            raise ValueError("a tally needs the name of each opponent")


Entry = PeggedGame | TallyStart
_DECODER = msgspec.json.Decoder(Entry)


class Pegboard:
    def __init__(self, store: PegboardStore, player: str) -> None:
        self._store, self._player = store, player

    def entries(self) -> list[Entry]:
        """The starts of tallies, and then games, oldest first."""
        entries = map(_DECODER.decode, self._store.entries(self._player).values())
        return sorted(entries, key=lambda each: (getattr(each, "ended", ""), each.id))

    def put(self, entry: Entry) -> None:
        """In place of any with its id."""
        self._put([entry])

    def add(self, entries: Sequence[Entry]) -> int:
        """Those that are not here yet. Returns how many that is."""
        known = self._store.entries(self._player)
        new = {each.id: each for each in entries if each.id not in known}
        self._put(list(new.values()))
        return len(new)

    def delete(self, entry_id: str | None = None) -> int:
        return self._store.delete(self._player, entry_id)

    def as_lines(self) -> str:
        return "".join([f"{_STAMP}{_text_of(each)}\n" for each in self.entries()])

    def _put(self, entries: Sequence[Entry]) -> None:
        texts = {each.id: _text_of(each) for each in entries}
        if texts and not self._store.put(self._player, texts, MOST_ENTRIES):
            raise IllegalError(
                f"a history holds at most {MOST_ENTRIES:,} pegboard results: delete some, and "
                "start the tally from their figures"
            )


def read_entry(text: str | bytes) -> Entry:
    try:
        entry: Entry = _DECODER.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UnreadableError(f"that is no pegboard result: {error}"[:200]) from None
    entry.names = [name and checked_name(name) for name in entry.names]
    return entry


def entries_in(lines: list[str], first_line: int) -> tuple[list[Entry], list[str], list[str]]:
    """A file's entries, why any could not be read, and its lines with theirs left empty."""
    entries, refusals, rest = [], [], []
    for number, line in enumerate(lines, first_line):
        stamp = _ANY_STAMP.match(line)
        rest.append("" if stamp else line)
        if stamp and stamp[1] != "1":
            refusals.append(f"line {number}: this pegboard result is from a newer release")
        elif stamp:
            try:
                entries.append(read_entry(line[stamp.end() :]))
            except (UnreadableError, IllegalError) as error:
                refusals.append(f"line {number}: {error}")
    return entries, refusals, rest


def _text_of(entry: Entry) -> str:
    return msgspec.json.encode(entry).decode()
