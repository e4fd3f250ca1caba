"""The counts and scores that were noted in a deal."""

from collections.abc import Mapping
from typing import NamedTuple

from cribbage.cards.scoring import BEST_HAND
from cribbage.errors import IllegalError, UnreadableError
from cribbage.notes.deals import Deal
from cribbage.notes.entries import Entry, Verb
from cribbage.records.lines import on_line
from cribbage.rules import events as e
from cribbage.rules.terms import Part, Seat
from cribbage.rules.variant import Layout
from cribbage.text import quoted

Counts = Mapping[tuple[Seat, Part], int]

# How far the table's count may be from the rules': a small miscount, or a flush and nobs.
_NEAR = range(-2, 7)
_NOTHING = 19  # No hand counts 19, so players say it of one that counts nothing.
_PARTS = {Verb.HAND_COUNT: Part.HAND, Verb.CRIB_COUNT: Part.CRIB, Verb.PEGGED: Part.PLAY}


class Tally(NamedTuple):
    counts: Counts
    after: tuple[int, ...] | None = None  # By side.


def counts_in(deal: Deal, dealer: Seat) -> dict[tuple[Seat, Part], int]:
    counts: dict[tuple[Seat, Part], int] = {}
    for entry in deal.of(*_PARTS):
        (points,), part = entry.numbers, _PARTS[entry.verb]
        points = 0 if points == _NOTHING and part is not Part.PLAY else points
        seat = dealer if entry.seat is None else entry.seat
        with on_line(entry.line):
            if part is Part.CRIB and seat != dealer:
                raise IllegalError("only the dealer has a crib")
            if points > BEST_HAND:
                raise IllegalError(f"a count is 0 to {BEST_HAND}, not {points}")
            if (known := counts.setdefault((seat, part), points)) != points:
                raise IllegalError(f"that was counted already, as {known}")
    return counts


def score_in(entries: list[Entry], layout: Layout, writer: Seat) -> tuple[int, ...] | None:
    """By side, from entries that give the writer's first, or each name a player."""
    sides = len(set(layout.sides))
    scores: dict[int, int] = {}
    for entry in entries:
        if len(entry.numbers) not in (1, sides):
            raise IllegalError(
                f"line {entry.line}: this game has {sides} scores, not {len(entry.numbers)}"
            )
        first = writer if entry.numbers[1:] else entry.seat or 0
        for side, score in enumerate(entry.numbers, first):
            # A winner may have had points to spare.
            score = layout.track if 0 < score - layout.track <= BEST_HAND else score
            if (known := scores.setdefault(side % sides, score)) != score:
                raise IllegalError(
                    f"line {entry.line}: another line has {known} for this score, not {score}"
                )
    if 0 < len(scores) < sides:
        raise IllegalError(f"line {entries[0].line}: a score needs a figure for every side")
    return tuple([scores[side] for side in range(sides)]) if scores else None


def made_in(events: list[e.Event], layout: Layout, *parts: Part) -> tuple[int, ...]:
    """By side."""
    made = [0] * len(set(layout.sides))
    for event in events:
        if isinstance(event, e.Pegged | e.Counted) and (event.part in parts or not parts):
            made[layout.sides[event.seat]] += event.points
    return tuple(made)


class Expected(NamedTuple):
    """What the rules make of a deal, by seat. Some seats have points that the rules cannot know."""

    before: tuple[int, ...]
    hands: Mapping[Seat, int]
    after: tuple[int, ...]
    unknown: Mapping[Seat, Part]


def with_figures(
    tally: Tally, figures: list[Entry], expected: Expected, layout: Layout, *, running: bool
) -> Tally:
    """ "Me 8, Bill 14" may be the hands, the deal's points or the score. Just one must fit.

    `running` is whether such figures are known to be the score, from those of another deal.
    """
    given = {entry.seat or 0: entry.numbers[0] for entry in figures}
    if len(given) < len(figures):
        raise UnreadableError(f"line {figures[-1].line}: say which is a count, and which the score")
    readings: dict[str, tuple[Tally, dict[Seat, int]]] = {}
    counted = any((seat, Part.HAND) in tally.counts for seat in given)
    gained = all("+" in entry.text for entry in figures)
    if max(given.values()) <= BEST_HAND and not (counted or gained):
        counts = {**tally.counts, **{(seat, Part.HAND): n for seat, n in given.items()}}
        over = {seat: n - expected.hands.get(seat, 0) for seat, n in given.items()}
        readings["the hands' counts"] = tally._replace(counts=counts), over
    if sorted({layout.sides[seat] for seat in given}) == sorted(set(layout.sides)):
        for name, start in (("the score", None), ("this deal's points", expected.before)):
            reached = {seat: n + (start[seat] if start else 0) for seat, n in given.items()}
            after = tuple(
                [
                    min(reached[x], layout.track)
                    for x in sorted(reached, key=layout.sides.__getitem__)
                ]
            )
            over = {
                seat: min(n, layout.track) - expected.after[seat] for seat, n in reached.items()
            }
            if tally.after in (None, after) and (
                start is not None if gained else start is None or any(start)
            ):
                readings[name] = tally._replace(after=after), over

    def is_near(name: str) -> bool:
        unknown = (Part.HAND,) if "hands" in name else (Part.HAND, Part.CRIB)
        return all(
            over in _NEAR or (over > 0 and expected.unknown.get(seat) in unknown)
            for seat, over in readings[name][1].items()
        )

    exact = [name for name, (_, over) in readings.items() if not any(over.values())]
    score = ["the score"] * (running and "the score" in readings)
    fitting = score or exact[:1] or list(filter(is_near, readings)) or list(readings)
    if len(fitting) != 1:
        said = quoted(", ".join([entry.text for entry in figures]))
        raise UnreadableError(
            f"line {figures[0].line}: {said} may be {' or '.join(fitting) or 'anything'}: "
            "write 'my hand 8' for a count, or put 'score' first"
        )
    return readings[fitting[0]][0]
