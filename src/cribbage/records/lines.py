"""A record's text, sorted into its header and its steps. No rule is checked here."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from cribbage.cards import Cards, from_code, from_codes, require_distinct
from cribbage.errors import CribbageError, IllegalError, UnreadableError
from cribbage.language.naming import Naming
from cribbage.records.record import SEAT_LABELS, SHORT_LABELS, VERSION
from cribbage.rules.refusals import OutOfTurnError
from cribbage.rules.steps import (
    Challenge,
    Claim,
    Cut,
    Deal,
    DealCrib,
    Discard,
    NotedCount,
    NotedScore,
    Play,
    Resign,
    Skip,
    Step,
)
from cribbage.rules.terms import Part, Seat
from cribbage.text import quoted

STAMP = "cribbage record"
KEYS = (
    *("game", "id", "date", "target", "score", "player", "opponent", *SEAT_LABELS, "reader"),
    *("first dealer", "counting", "match points", "assisted", "stand-ins", "not noted", "device"),
    *("given steps", "commitment", "secret", "seed", "chosen", "pack", "checksum", "seal"),
)
HOLDER_KEY = re.compile(r"(seat [0-3]) holder [0-9]{1,2}")
_STAMPED = re.compile(f"{STAMP} ([0-9]{{1,9}})")
_CRIB_DEALT, SCORE_AFTER, SKIP = "crib dealt ", "score after ", "rest not noted"
_NAME_NO_SEAT = {DealCrib, NotedScore, Skip}


class Field(NamedTuple):
    line: int
    text: str


Header = dict[str, Field]


class StepLine(Struct, frozen=True, gc=False):
    line: int
    step: Step
    named: bool = True  # A line that names no seat belongs to whoever is to move.

    def step_when(self, to_move: Seat) -> Step:
        return self.step if self.named else replace(self.step, seat=to_move)


class on_line(Struct):  # noqa: N801 - Named as it reads in a `with`, like `suppress`.
    """Makes any error name its line, unless that is 0, and with `naming`, whose turn it is."""

    number: int
    naming: Naming | None = None

    def __enter__(self) -> Self:
        """A loop can move its `number` on."""
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, OutOfTurnError):
            cause = f"it is {self.naming.whose(error.to_move)} turn" if self.naming else error
            raise IllegalError(f"{self.where}{cause}") from None
        if isinstance(error, CribbageError):
            raise type(error)(f"{self.where}{error}") from None

    @property
    def where(self) -> str:
        return f"line {self.number}: " if self.number else ""


def read_lines(text: str) -> tuple[Header, list[StepLine]]:
    """Exactly as `writing` writes them: the stamp, the header, a blank line and the steps."""
    head, _, body = text.partition("\n\n")
    stamp, *fields = head.removesuffix("\n").split("\n")
    header: Header = {}
    with on_line(1) as at:
        if not (version := version_in(stamp)):
            raise UnreadableError(f"{quoted(stamp)} is not a stamp such as '{STAMP} {VERSION}'")
        header[STAMP] = Field(1, version)
        for number, line in enumerate(fields, 2):
            at.number = number
            key, _, value = line.partition(": ")
            if not (is_key(key) and value):
                raise UnreadableError(f"{quoted(line)} is not a header such as 'target: 61'")
            add_field(header, key, Field(number, value))
    return header, read_steps(body, labels_in(header), first_line=len(fields) + 3)


def version_in(line: str) -> str | None:
    """If it is a stamp. A newer format is refused here, before any of its lines can be."""
    if not (stamp := _STAMPED.fullmatch(line)):
        return None
    if not 1 <= int(stamp[1]) <= VERSION:
        raise UnreadableError(
            f"this record is in format {stamp[1]}, and this release reads up to {VERSION}"
        )
    return stamp[1]


def is_key(key: str) -> bool:
    return key in KEYS or bool(HOLDER_KEY.fullmatch(key))


def add_field(header: Header, key: str, field: Field) -> None:
    if key in header:
        raise UnreadableError(f"a second '{key}' line; a record holds one game")
    header[key] = field


def labels_in(header: Header) -> tuple[str, ...]:
    """What the record calls each seat."""
    return SEAT_LABELS if any(label in header for label in SEAT_LABELS) else SHORT_LABELS


def read_steps(text: str, labels: Sequence[str], first_line: int = 1) -> list[StepLine]:
    """Lines that `writing.step_line` wrote, with any comments and blank lines."""
    steps, labels = [], tuple(labels)
    with on_line(first_line) as at:
        for number, line in enumerate(text.split("\n"), first_line):
            if content := line.partition("#")[0].strip():
                at.number = number
                step = _step(content, labels)
                steps.append(StepLine(number, step, type(step) not in _NAME_NO_SEAT))
    return steps


@lru_cache(maxsize=4096)  # Most lines are in many games.
def _step(line: str, labels: tuple[str, ...]) -> Step:
    if line.startswith(_CRIB_DEALT):
        return DealCrib(0, cards_in(line.removeprefix(_CRIB_DEALT)))
    if line.startswith(SCORE_AFTER):
        return NotedScore(0, scores_in(line.removeprefix(SCORE_AFTER)))
    if line == SKIP:
        return Skip(0)
    for seat, label in enumerate(labels):
        if line.startswith(f"{label} ") and (step := _step_by(seat, line[len(label) :].split())):
            return step
    raise UnreadableError(f"{quoted(line)} is not a step such as '{labels[0]} play 7C'")


def _step_by(seat: Seat, words: list[str]) -> Step | None:
    match words:
        case ["cut", card]:
            return Cut(seat, from_code(card))
        case ["cut", card, "at", place]:
            return Cut(seat, from_code(card), whole_number(place))
        case ["dealt", *cards]:
            return Deal(seat, tuple(sorted(cards_in(" ".join(cards)))))
        case ["discard", *cards]:
            return Discard(seat, tuple(sorted(cards_in(" ".join(cards)))))
        case ["play", card]:
            return Play(seat, from_code(card))
        case ["claim", points]:
            return Claim(seat, whole_number(points))
        case ["hand" | "crib" as part, "counted", points]:
            return NotedCount(seat, Part(part), whole_number(points))
        case ["accept"]:
            return Challenge(seat, None)
        case ["muggins", points]:
            return Challenge(seat, whole_number(points))
        case ["resign"]:
            return Resign(seat)
    return None


def cards_in(codes: str) -> Cards:
    require_distinct(cards := from_codes(codes))
    return cards


def scores_in(text: str) -> tuple[int, ...]:
    return tuple(map(whole_number, text.split("-")))


def whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,4}", text):
        raise UnreadableError(f"{quoted(text)} is not a small whole number")
    return int(text)
