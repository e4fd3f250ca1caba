"""Where the counts and scores that were noted at a real board differ from the rules' own."""

from collections.abc import Iterator
from typing import NamedTuple

from cribbage.cards import JACK, Cards
from cribbage.language.calls import listed
from cribbage.language.naming import Naming
from cribbage.records.gaps import Missing, deals_missing, deals_named
from cribbage.records.record import Record
from cribbage.rules import events as e
from cribbage.rules.steps import NotedCount, NotedScore, Skip
from cribbage.rules.terms import Part, Seat


class Difference(NamedTuple):
    deal: int
    seat: Seat
    part: Part  # A hand, the crib, or with `BOARD`, the score as the deal ended.
    noted: int
    counted: int
    cards: Cards  # Of the seat's hand, or the crib.

    @property
    def over(self) -> int:
        return self.noted - self.counted


def checks_of(record: Record) -> Iterator[Difference]:
    """Each noted figure that the rules can count too, even where they agree."""
    counts, scored, hands = set[tuple[Seat, Part]](), False, dict[Seat, Cards]()
    for state, step, events in record.game.course() if record.from_a_real_board else ():
        if any(isinstance(event, e.NewDeal) for event in events):
            counts, scored, hands = set(), False, {}
        if isinstance(step, NotedCount):
            counts.add((step.seat, step.part))
        scored = (scored or isinstance(step, NotedScore)) and not isinstance(step, Skip)
        moved = {x.seat: x for x in events if isinstance(x, e.Pegged) and x.part is Part.BOARD}
        for x in events:
            if isinstance(x, e.Counted) and (x.seat, x.part) in counts:
                yield Difference(state.deal, x.seat, x.part, x.points, x.worth, x.cards)
            if isinstance(x, e.Counted) and x.part is Part.HAND:
                hands[x.seat] = x.cards
        if scored and any(isinstance(x, e.Counted | e.Won) for x in events):
            for seat in {*hands, *moved}:
                score, over = (moved[seat].score, moved[seat].points) if seat in moved else (0, 0)
                yield Difference(
                    state.deal, seat, Part.BOARD, score, score - over, hands.get(seat, ())
                )


def could_be_a_flush(record: Record, deal: int, seat: Seat) -> bool:
    """Unless the hand's count, or else the score after it, leaves no room for one."""
    checks = [x for x in checks_of(record) if (x.deal, x.seat) == (deal, seat) and x.cards]
    partners = record.game.layout.partners(seat)[1:]
    telling = [x for x in checks if x.part is Part.HAND or (x.part is Part.BOARD and not partners)]
    # One that goes out may have had points to spare.
    return not telling or any(
        x.over >= len(x.cards) - 1 or x.noted == record.game.layout.track for x in telling
    )


def differences_told(record: Record, naming: Naming) -> list[str]:
    """In sentences. Cards that were made up have no count to differ from."""
    checks, said = list(checks_of(record)), []
    unsuited = deals_missing(record.gaps, Missing.SUITS, Missing.OTHER_SUITS)
    for each in checks:
        if each.over and not _is_made_up(record, each):
            what = "score" if each.part is Part.BOARD else each.part
            said.append(
                f"In deal {each.deal}, {naming.whose(each.seat)} {what} was {each.noted} at the "
                f"table and {each.counted} by the cards: {_cause(each, each.deal in unsuited)}."
            )
    settled = {x.deal for x in checks if x.part is Part.BOARD}
    settled |= {x.deal for x, _, _ in record.game.course() if getattr(x, "noted_scores", ())}
    hands = [x.deal for x in checks if x.part is Part.HAND]
    seats = len(record.game.layout.seats)
    shown = {x.deal for x, _, events in record.game.course() if e.Counted in map(type, events)}
    if unsure := [x for x in unsuited if x in shown - settled and hands.count(x) < seats]:
        said.append(
            f"Without suits, a flush or nobs could not be counted in {deals_named(unsure)}. "
            "Give each hand's count, or the score after the deal, and it will be believed."
        )
    return said


def _is_made_up(record: Record, each: Difference) -> bool:
    def missing(*kinds: Missing) -> bool:
        return each.deal in deals_missing(record.gaps, *kinds)

    if each.part is Part.CRIB:
        return missing(Missing.CRIB, Missing.CRIB_CARDS)
    return each.seat not in record.readers and missing(Missing.HANDS)


def _cause(each: Difference, unsuited: bool) -> str:
    size, ranks = len(each.cards), {card.rank for card in each.cards}
    flushes = (size, size + 1) if len(ranks) == size else ()
    causes = {1: "nobs"} if JACK in ranks else {}
    causes |= {points + 1: "a flush and nobs" for points in flushes[1:] if JACK in ranks}
    causes |= dict.fromkeys(flushes, "a flush")
    if unsuited and size and each.over in causes:
        return f"{causes[each.over]}, it seems"
    unseen = ["the crib"] if each.part is Part.BOARD and each.over > 0 else []
    return listed([*unseen, "a miscount at the table"]).replace(" and ", " or ") + ", perhaps"
