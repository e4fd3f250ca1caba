"""A person's text, sorted into its header and its entries, without titles, bullets or markup."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import cached_property

from cribbage.errors import UnreadableError
from cribbage.notes import jottings
from cribbage.notes.entries import Entry, Verb
from cribbage.notes.header import field_in, is_of_a_seat, names_in
from cribbage.notes.wording import VERBS, entries_in, neither
from cribbage.records.lines import KEYS, Field, Header, add_field, on_line
from cribbage.text import decoded, lines_of, require_short, tidied

MAX_LENGTH = 200_000
MAX_LINE = 1_000
MAX_ENTRIES = 2_000  # Ten times a long game.
_KEPT = 4

_HEADING = re.compile(
    r"\A(?:deal [0-9]+\b|(?:hand|round) [0-9]+(?=\Z|[:.]| [-–—(]))[-:.,–— ]*", re.IGNORECASE
)
_SHORT_GAME = re.compile(r"\bto 61\b", re.IGNORECASE)
_NUMBERED = re.compile(r"\A((?:deal|hand|round) )#(?=[0-9])", re.IGNORECASE)  # No comment.
_BOLD = re.compile(r"\*\*(?=\w)(.+?)\*\*")
_SCORE_AND_MORE = re.compile(r"(score: [^,;–-]+[-–][^,;]+)[,;] (.+)", re.IGNORECASE)
_CRIB_ASIDE = re.compile(r"\(([^()]+ (?:crib|deal))\)\.?\Z", re.IGNORECASE)
# Or it would pass for a title, and the game would start from the wrong holes.
_NO_COLON = re.compile(r"\A(score|target) (?=\*?[0-9])", re.IGNORECASE)
_RULED = re.compile(r"[-=_*~–—─. ]{3,}")
_BULLET = re.compile(r"\A(?:[-*•·–—>] |[0-9]{1,3}[.)] (?=[^\W\d]))")
_A_CARD = re.compile(r"\b(?:10|[A2-9TJQK])[CDHS♣♦♥♠](?![a-z])")
_WHOSE_CRIB = re.compile(r"(?:my|your|her|his|their|\S+['’]s) crib\.?", re.IGNORECASE)
_SOME_RANKS = re.compile(r"(?:\b(?:10|[A2-9TJQK])\b[ ,-]*){4}")
_LITTLE = re.compile(r"(?:(?:\w\w?|the|first|ace|jack|queen|king)\b[ ,]*)*+")
_LATE_SCORE = (
    "'score' is where the record starts, so it goes above the play; "
    "put a # before a score that is only a note"
)


def read_lines(record: str | bytes, first_line: int = 1) -> tuple[Header, list[Entry]]:
    require_short(record, MAX_LENGTH, "a record")
    text = decoded(record) if isinstance(record, bytes) else record
    reader = _Reader(text)
    for number, raw in enumerate(lines_of(text), first_line):
        if (content := _NUMBERED.sub(r"\1", raw).partition("#")[0]).strip():
            with on_line(number):
                require_short(content, MAX_LINE, "a line")
                reader.read(number, _plain(content))
    if not reader.header and not reader.entries:
        if reader.title:
            with on_line(reader.title.line):
                raise neither(reader.title.text)
        raise UnreadableError(f"line {first_line}: the record is empty")
    if reader.title and _SHORT_GAME.search(reader.title.text) and "game" not in reader.header:
        reader.header.setdefault("target", Field(reader.title.line, "61"))
    return reader.header, reader.entries


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.header: Header = {}
        self.entries: list[Entry] = []
        self.title: Field | None = None
        self.names = names_in(self.header)

    def read(self, number: int, line: str) -> None:
        if not line or _RULED.fullmatch(line):
            return
        if both := _SCORE_AND_MORE.fullmatch(line):
            self.read(number, both[1])
            self.read(number, both[2])
        elif field := field_in(line):
            self.note(number, *field)
        elif self.title or self.header or self.entries or not _could_be_title(line):
            self.entries += self.understood(number, line.rstrip("."))
        else:
            self.title = Field(number, line)
            with suppress(UnreadableError):  # "Her deal" is a step after all, but not "Crib 2026".
                jotted = self.jotted(number, line.rstrip(".")) or ()
                self.entries += [entry for entry in jotted if entry.verb is not Verb.CRIB]
        if len(self.entries) > MAX_ENTRIES:
            raise UnreadableError(f"too many steps: the limit is {MAX_ENTRIES:,}")

    def note(self, number: int, key: str, value: str) -> None:
        if not value:
            return
        if key == "score" and any(entry.verb is Verb.PLAY for entry in self.entries):
            raise UnreadableError(_LATE_SCORE)
        add_field(self.header, key, Field(number, value))
        if key in ("player", "opponent") or is_of_a_seat(key):
            self.names = names_in(self.header)

    def understood(self, number: int, line: str) -> list[Entry]:
        try:
            entries = list(entries_in(number, line, self.names))
        except UnreadableError:
            if (jotted := self.jotted(number, line)) is None:
                raise
            return jotted
        # "Kept 4 6 9 10, threw Q K" is also a way to write six cards.
        split = any(entry.verb is Verb.KEEP and len(entry.cards) > _KEPT for entry in entries)
        return (split and self.jotted(number, line)) or entries

    def jotted(self, number: int, line: str) -> list[Entry] | None:
        """Only a game from a real board is written in a player's own words."""
        if "secret" in self.header or "you" not in self.names:
            return None
        if self.other_player and self.other_player in line and "opponent" not in self.header:
            self.note(number, "opponent", self.other_player)
        in_play = bool(self.entries) and self.entries[-1].verb in (Verb.CUT, Verb.PLAY)
        steps = jottings.in_plain_steps(line, self.names, in_play=in_play)
        if steps is None:
            return None
        return [entry for step in steps for entry in entries_in(number, step, self.names)]

    @cached_property
    def other_player(self) -> str | None:
        named_below = re.search(r"(?i)opponent *: *\w", self.text)
        return None if named_below else jottings.other_player_in(self.text, self.names)


def _plain(content: str) -> str:
    line = " ".join(tidied(content).split())
    if is_of_a_seat((bare := _BULLET.sub("", line)).lower()):
        return bare  # A name may hold what looks like markup.
    line = _HEADING.sub("", _BULLET.sub("", _BOLD.sub(r"\1", line)))
    return _NO_COLON.sub(r"\1: ", _CRIB_ASIDE.sub(r"\1", line))


def _could_be_title(line: str) -> bool:
    """Not if it looks like a header or a step that was mistyped, or nobody would be told."""
    key, colon, _ = line.lower().partition(":")
    words = line.lower().replace(":", " ").rstrip(".").split()
    mistyped = colon and get_close_matches(key, KEYS, cutoff=0.75)
    # Players call the game itself crib. Any other verb is a step's if little but cards follows.
    has_cards = _A_CARD.search(line) or _SOME_RANKS.search(line)
    is_step = _WHOSE_CRIB.fullmatch(line) or any(
        VERBS.get(word, Verb.CRIB) is not Verb.CRIB and _LITTLE.fullmatch(" ".join(words[at:]))
        for at, word in enumerate(words[:3], 1)
    )
    return line[0].isalnum() and line.isprintable() and not (mistyped or has_cards or is_step)
