"""A record's text, sorted into its header and its entries. No rule is checked here."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from difflib import get_close_matches
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from cribbage.cards import Cards, to_codes
from cribbage.errors import CribbageError, IllegalError, UnreadableError
from cribbage.language.naming import Naming
from cribbage.notes import jottings
from cribbage.records import details
from cribbage.records.record import COMPUTER, SEAT_LABELS, SHORT_LABELS, VERSION, YOU
from cribbage.rules.refusals import OutOfTurnError
from cribbage.rules.steps import Challenge, Claim, Cut, Deal, DealCrib, Discard, Play, Resign, Step
from cribbage.rules.terms import Seat
from cribbage.text import decoded, lines_of, quoted, require_short, tidied

STAMP = "cribbage record"
MAX_LENGTH = 200_000
MAX_LINE = 1_000
MAX_ENTRIES = 2_000  # Ten times a long game.
_KEPT = 4

KEYS = (
    *(
        "game",
        "date",
        "target",
        "score",
        "player",
        "opponent",
        "first dealer",
        "counting",
        "assisted",
    ),
    *("commitment", "secret", "seed", "checksum", "chosen", "pack", "stand ins", "id", "seal"),
    *("not noted", "device", "reader", *SEAT_LABELS),
)
HOLDER_KEY = re.compile(r"(seat [0-3]) holder [0-9]{1,2}")
_NAMING = ("player", "opponent", "chosen", "id", *SEAT_LABELS)
_OTHER_PLAYER = ("they", "them", "their", "she", "her", "he", "him", "his", "opponent")


class Verb(StrEnum):
    CUT = "cut"
    DEALS = "deals"
    DEALT = "dealt"
    DISCARD = "discard"
    KEEP = "keep"
    PLAY = "play"
    CRIB = "crib"
    CRIB_OWNER = "whose crib"
    CRIB_DEALT = "crib dealt"
    CLAIM = "claim"
    ACCEPT = "accept"
    MUGGINS = "muggins"
    RESIGN = "resign"
    GO = "go"


_VERBS = {
    **{verb + ending: verb for verb in Verb for ending in ("", "s")},
    "deal": Verb.DEALS,
    "starter": Verb.CUT,
    "discarded": Verb.DISCARD,
    **dict.fromkeys(["toss", "tosses", "tossed", "throw", "throws", "threw"], Verb.DISCARD),
    "resigned": Verb.RESIGN,
    "kept": Verb.KEEP,
    "played": Verb.PLAY,
    "claimed": Verb.CLAIM,
}
_STAMP = re.compile(r"cribbage record ([0-9]{1,9})", re.IGNORECASE)
_HEADING = re.compile(
    r"\A(?:deal [0-9]+\b|(?:hand|round) [0-9]+(?=\Z|[:.]| [-–—(]))[-:.,–— ]*", re.IGNORECASE
)
_SHORT_GAME = re.compile(r"\bto 61\b", re.IGNORECASE)
_NUMBERED = re.compile(r"\A((?:deal|hand|round) )#(?=[0-9])", re.IGNORECASE)  # No comment.
_BOLD = re.compile(r"\*\*(?=\w)(.+?)\*\*")
_SCORE_AND_MORE = re.compile(r"(score: [^,;]+[-–][^,;]+)[,;] (.+)", re.IGNORECASE)
_CRIB_ASIDE = re.compile(r"\(([^()]+ (?:crib|deal))\)\.?\Z", re.IGNORECASE)
# Or it would pass for a title, and the game would start from the wrong holes.
_NO_COLON = re.compile(r"\A(score|target) (?=\*?[0-9])", re.IGNORECASE)
_RULED = re.compile(r"[-=_*~–—─. ]{3,}")
_BULLET = re.compile(r"\A(?:[-*•·–—>] |[0-9]{1,3}[.)] (?=[^\W\d]))")
_TO_THE_CRIB = re.compile(r",? (?:to|into|in)$|,$", re.IGNORECASE)
_A_CARD = re.compile(r"\b(?:10|[A2-9TJQK])[CDHS♣♦♥♠](?![a-z])")
_WHOSE_CRIB = re.compile(r"(?:my|your|her|his|their|\S+['’]s) crib\.?", re.IGNORECASE)
_SOME_RANKS = re.compile(r"(?:\b(?:10|[A2-9TJQK])\b[ ,-]*){4}")
_LITTLE = re.compile(r"(?:(?:an?|the|of|first|[0-9]{1,2}|\w\w?|ace|jack|queen|king)\b[ ,]*)*")
_LATE_SCORE = (
    "'score' is where the record starts, so it goes above the play; "
    "put a # before a score that is only a note"
)


class Field(NamedTuple):
    line: int
    text: str


Header = dict[str, Field]


class Entry(NamedTuple):
    """One line of the game. `seat` is None where the line names nobody."""

    line: int
    seat: Seat | None
    verb: Verb
    cards: Cards = ()
    number: int | None = None  # Where the pack was cut, or the points claimed or in a crib.
    counts: tuple[int | None, ...] = ()  # As noted after each of the ranks of a play.

    def steps(self, to_move: Seat) -> list[Step]:
        seat = to_move if self.seat is None else self.seat
        if not all(card.suit for card in self.cards):
            raise UnreadableError(
                f"{quoted(to_codes(self.cards))} has no suits: write cards as 5H or JC"
            )
        match self.verb:
            case Verb.CUT:
                return [Cut(seat, self.cards[0], self.number)]
            case Verb.DEALT:
                return [Deal(seat, tuple(sorted(self.cards)))]
            case Verb.CRIB_DEALT:
                return [DealCrib(seat, self.cards)]
            case Verb.DISCARD:
                return [Discard(seat, tuple(sorted(self.cards)))]
            case Verb.PLAY:
                return [Play(seat, card) for card in self.cards]
            case Verb.CLAIM:
                return [Claim(seat, self.number or 0)]
            case Verb.ACCEPT | Verb.MUGGINS:
                return [Challenge(seat, self.number)]
            case Verb.RESIGN:
                return [Resign(seat)]
            case _:
                raise UnreadableError(f"'{self.verb}' is only for two-player games with no shuffle")


@contextmanager
def on_line(number: int, naming: Naming | None = None) -> Iterator[None]:
    """Makes any error name its line, and with `naming`, whose turn it is."""
    try:
        yield
    except OutOfTurnError as error:
        cause = f"it is {naming.whose(error.to_move)} turn" if naming else error
        raise IllegalError(f"line {number}: {cause}") from None
    except CribbageError as error:
        raise type(error)(f"line {number}: {error}") from None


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
                raise _neither(reader.title.text)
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
        elif field := _field(line):
            self.note(number, *field)
        elif self.title or self.header or self.entries or not _could_be_title(line):
            self.entries += self.entries_in(number, line.rstrip("."))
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
        if key in self.header:
            raise UnreadableError(f"a second '{key}' line; a record holds one game")
        self.header[key] = Field(number, value)
        self.names = names_in(self.header)

    def entries_in(self, number: int, line: str) -> list[Entry]:
        try:
            entries = list(_entries(number, line, self.names))
        except UnreadableError:
            if (jotted := self.jotted(number, line)) is None:
                raise
            return jotted
        # "Kept 4 6 9 10, threw Q K" is also a way to write six cards.
        split = any(entry.verb is Verb.KEEP and len(entry.cards) > _KEPT for entry in entries)
        return (split and self.jotted(number, line)) or entries

    def jotted(self, number: int, line: str) -> list[Entry] | None:
        """Only a game from a real board is written in a player's own words."""
        if "secret" in self.header or SHORT_LABELS[YOU] not in self.names:
            return None
        if self.other_player and self.other_player in line and "opponent" not in self.header:
            self.note(number, "opponent", self.other_player)
        in_play = bool(self.entries) and self.entries[-1].verb in (Verb.CUT, Verb.PLAY)
        steps = jottings.in_plain_steps(line, self.names, in_play=in_play)
        if steps is None:
            return None
        return [entry for step in steps for entry in _entries(number, step, self.names)]

    @cached_property
    def other_player(self) -> str | None:
        named_below = re.search(r"(?i)opponent *: *\w", self.text)
        return None if named_below else jottings.other_player_in(self.text, self.names)


def read_steps(text: str, labels: Sequence[str]) -> list[Entry]:
    """Lines that `writing.step_lines` wrote."""
    names = {label: seat for seat, label in enumerate(labels)}
    return [_entry(number, line, names) for number, line in enumerate(text.splitlines(), 1)]


def names_in(header: Header) -> dict[str, Seat]:
    """What each player may be called, in lower case."""
    if seated := {label: seat for seat, label in enumerate(SEAT_LABELS) if label in header}:
        return seated
    names = dict.fromkeys(["i", "me", "my", "your"], YOU)
    names |= dict.fromkeys([*_OTHER_PLAYER, "opp", "opp's", "opponent's"], COMPUTER)
    given = {
        folded(header[key].text) + whose: seat
        for key, seat in (("player", YOU), ("opponent", COMPUTER))
        if key in header
        for whose in ("", "'s")
    }
    return names | given | {label: seat for seat, label in enumerate(SHORT_LABELS)}


def _plain(content: str) -> str:
    line = _BOLD.sub(r"\1", " ".join(tidied(content).split()))
    line = _HEADING.sub("", _BULLET.sub("", line))
    return _NO_COLON.sub(r"\1: ", _CRIB_ASIDE.sub(r"\1", line))


def folded(name: str) -> str:
    return name.lower().replace("’", "'").rstrip(".")


def _could_be_title(line: str) -> bool:
    """Not if it looks like a header or a step that was mistyped, or nobody would be told."""
    key, colon, _ = line.lower().partition(":")
    words = line.lower().replace(":", " ").rstrip(".").split()
    mistyped = colon and get_close_matches(key, KEYS, cutoff=0.75)
    # Players call the game itself crib. Any other verb is a step's if little but cards follows.
    has_cards = _A_CARD.search(line) or _SOME_RANKS.search(line)
    is_step = _WHOSE_CRIB.fullmatch(line) or any(
        _VERBS.get(word, Verb.CRIB) is not Verb.CRIB and _LITTLE.fullmatch(" ".join(words[at:]))
        for at, word in enumerate(words[:3], 1)
    )
    return line[0].isalnum() and line.isprintable() and not (mistyped or has_cards or is_step)


def _field(line: str) -> tuple[str, str] | None:
    if stamp := _STAMP.fullmatch(line.rstrip(".")):
        if not 1 <= int(stamp[1]) <= VERSION:
            raise UnreadableError(
                f"this record is in format {stamp[1]}, and this release reads up to {VERSION}"
            )
        return STAMP, stamp[1]
    key, colon, value = line.partition(":")
    key = key.strip().lower().replace("-", " ")
    # A name may end in a full stop of its own.
    holder = HOLDER_KEY.fullmatch(key)
    value = value.strip() if holder or key in _NAMING else value.strip().rstrip(". ")
    return (key, value) if colon and (holder or key in KEYS) else None


def _entries(number: int, line: str, names: dict[str, Seat]) -> Iterator[Entry]:
    """ "Her crib", alone or after a discard, says who deals."""
    whole = folded(line)
    for name, seat in names.items():
        if whole == f"{name} crib" or whole.endswith(f" {name} crib"):
            yield Entry(number, seat, Verb.CRIB_OWNER)
            line = _TO_THE_CRIB.sub("", line[: -len(f"{name} crib")].rstrip())
            break
    if line and (entry := _entry(number, line, names)).verb is not Verb.GO:
        yield entry


def _entry(number: int, line: str, names: dict[str, Seat]) -> Entry:
    words = line.replace(":", " ").split()
    if " ".join(words[:2]).lower() == Verb.CRIB_DEALT:
        return Entry(number, None, Verb.CRIB_DEALT, *_details(Verb.DEALT, " ".join(words[2:])))
    # A verb can only stand after as many words as some name has.
    for at in sorted({0, *[name.count(" ") + 1 for name in names]}):
        name, word = folded(" ".join(words[:at])), "".join(words[at : at + 1]).lower()
        if (verb := _VERBS.get(word)) and (not name or name in names):
            return Entry(number, names.get(name), verb, *_details(verb, " ".join(words[at + 1 :])))
    if len(words) > 1 and words[1].lower() in _VERBS:
        mend = (
            "name them in an 'opponent:' line above"
            if SHORT_LABELS[YOU] in names
            else "say their seat"
        )
        raise UnreadableError(f"no player is called {quoted(words[0])}; {mend}")
    raise _neither(line)


def _neither(line: str) -> UnreadableError:
    return UnreadableError(
        f"{quoted(line)} is neither a header such as 'target: 61' nor a step such as 'you play 7C'"
    )


@lru_cache(maxsize=4096)  # A server reads the same lines again at every move.
def _details(verb: Verb, text: str) -> details.Details:
    match verb:
        case Verb.DEALS | Verb.GO | Verb.ACCEPT | Verb.RESIGN:
            if text:
                raise UnreadableError(f"nothing follows '{verb}', but here is {quoted(text)}")
            return details.Details()
        case Verb.CLAIM | Verb.MUGGINS:
            return details.Details(number=whole_number(text))
        case Verb.CUT:
            return details.of_cut(text)
        case Verb.CRIB if noted := details.of_crib_without_cards(text):
            return noted
    found = details.of_play(text) if verb is Verb.PLAY else details.Details(details.cards_in(text))
    if not found.cards:
        raise UnreadableError(f"'{verb}' needs cards after it")
    return found


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise UnreadableError(f"{quoted(text)} is not a small whole number")
    return int(text)
