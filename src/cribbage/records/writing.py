"""From a game to its record's text."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import assert_never

from cribbage.cards import to_codes
from cribbage.language.calls import call_peg
from cribbage.records.header import header_of
from cribbage.records.lines import SCORE_AFTER, SKIP, STAMP
from cribbage.records.record import SEAT_LABELS, YOU, Record
from cribbage.rules import events as e
from cribbage.rules.shuffle import Shuffle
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

_COMMENT_COLUMN = 18


def write_record(record: Record) -> str:
    """The record of a game, finished or not. It holds every hidden card, and the secret."""
    header = header_of(record)
    if isinstance(record.game.shuffle, Shuffle):
        header["checksum"] = checksum(record.game.steps, record.labels)
        if record.version > 1:
            header["seal"] = seal(record)
    return "\n".join([*_heading(record, header), *_body(record), ""])


def with_reader(text: str, seats: Iterable[Seat]) -> str:
    """A written record as one player's copy. Without seats it is the first player's already."""
    head, gap, steps = text.removesuffix("\n").partition("\n\n")
    if f"\n{SEAT_LABELS[0]}: " not in head:
        return text
    return f"{head}\nreader: {', '.join([SEAT_LABELS[seat] for seat in seats])}{gap}{steps}\n"


def write_briefly(record: Record) -> str:
    """With no comments or checksum, so that `step_lines` can be appended to it."""
    steps = step_lines(record.game.steps, record.labels)
    return "\n".join([*_heading(record, header_of(record)), "", steps])


def step_lines(steps: Iterable[Step], labels: Sequence[str]) -> str:
    return "".join([f"{step_line(step, labels)}\n" for step in steps])


def step_line(step: Step, labels: Sequence[str]) -> str:
    return _line(step, labels[step.seat])


@lru_cache(maxsize=4096)  # Most lines are in many games, and each is wanted for the checksum too.
def _line(step: Step, by: str) -> str:
    match step:
        case Cut(_, card, place):
            return f"{by} cut {card}" + ("" if place is None else f" at {place}")
        case Deal(_, cards):
            return f"{by} dealt {to_codes(sorted(cards))}"
        case DealCrib(_, cards):
            return f"crib dealt {to_codes(cards)}"
        case Discard(_, cards):
            return f"{by} discard {to_codes(sorted(cards))}"
        case Play(_, card):
            return f"{by} play {card}"
        case Claim(_, points):
            return f"{by} claim {points}"
        case Challenge(_, points):
            return f"{by} accept" if points is None else f"{by} muggins {points}"
        case Resign():
            return f"{by} resign"
        case NotedCount(_, part, points):
            return f"{by} {part} counted {points}"
        case NotedScore(_, scores):
            return SCORE_AFTER + "-".join(map(str, scores))
        case Skip():
            return SKIP
        case _:
            assert_never(step)


def checksum(steps: Iterable[Step], labels: Sequence[str]) -> str:
    """Shows up a choice that was changed for another legal one, which the shuffle cannot."""
    return sha256(step_lines(steps, labels).rstrip().encode()).hexdigest()[:16]


def seal(record: Record) -> str:
    """Shows up a change to the header, of which the shuffle can prove nothing."""
    lines = [f"{key}: {value}" for key, value in header_of(record).items()]
    return sha256("\n".join(lines).casefold().encode()).hexdigest()[:16]


def _heading(record: Record, header: dict[str, str]) -> list[str]:
    return [f"{STAMP} {record.version}", *[f"{key}: {value}" for key, value in header.items()]]


def _body(record: Record) -> Iterator[str]:
    """The steps, with what came of them in comments. A comment never names a card."""
    for number, (_, step, events) in enumerate(record.game.course()):
        line, first = step_line(step, record.labels), next(iter(events), None)
        if isinstance(first, e.NewDeal):
            whose = "your" if first.dealer == YOU else "their"
            whose = f"{record.labels[first.dealer]}'s" if record.labels == SEAT_LABELS else whose
            yield f"\n# Deal {first.number}, {whose} crib"
        elif number == 0:
            yield ""
        yield f"{line:{_COMMENT_COLUMN}}# {first.count}" if isinstance(first, e.Played) else line
        yield from filter(None, [_comment(event, record.labels) for event in events])


def _comment(event: e.Event, labels: Sequence[str]) -> str | None:
    match event:
        case e.Pegged(seat, Part.BOARD, score=score):
            return f"# {labels[seat]}: to {score}, as noted"
        case e.Pegged(seat, _, items, _, score):
            return f"{'':{_COMMENT_COLUMN}}# {labels[seat]}: {call_peg(items)}, to {score}"
        case e.Counted(seat, part, points=points, score=score):
            return f"# {labels[seat]}: {points} in {part}, to {score}"
        case e.Won(seat, scores):
            lowest = min(scores[:seat] + scores[seat + 1 :])
            return f"\n# Won by {labels[seat]}, {scores[seat]} to {lowest}"
        case e.Finished(total, result):
            return f"\n# {result.capitalize()} with {total}"
    return None
