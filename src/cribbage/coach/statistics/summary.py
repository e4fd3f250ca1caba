"""A finished game in brief. It is stored beside the game, so statistics never replay one twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import cast

import msgspec

from cribbage.cards import to_codes
from cribbage.coach.drills.difficulty import CLEAR
from cribbage.coach.drills.questions import (
    Drill,
    Question,
    Show,
    Topic,
    topic_of,
    write_question,
)
from cribbage.coach.explainers import EXPLAINERS
from cribbage.coach.review.findings import Decision, Miscount, Review
from cribbage.coach.statistics.strength import Slips, slips_in
from cribbage.language.prompts import scores_for
from cribbage.records.gaps import Gap, Missing
from cribbage.records.record import Record
from cribbage.records.writing import checksum
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.positions import RacePosition
from cribbage.rules.shuffle import ChosenShuffle
from cribbage.rules.steps import Discard
from cribbage.rules.terms import Part, Result, Seat

# Raise this when a field or the engine's judgement changes: old summaries are then made again.
VERSION = 6


class Group(StrEnum):
    """Games that are counted together. Only regular ones were dealt blind and played alone."""

    REGULAR = "regular"
    ASSISTED = "assisted"
    CHOSEN = "chosen"
    TYPED = "typed"
    PEOPLE = "people"
    PASS_AND_PLAY = "pass-and-play"
    PLAYED_OUT = "played-out"  # From a position. These have no result, and so no figures.


class Whose(StrEnum):
    """Points are kept for the reader and for her rivals. A partner is neither."""

    OWN = "own"
    RIVAL = "rival"


class BestCount(msgspec.Struct, frozen=True, array_like=True):
    points: int
    cards: str
    starter: str


class Loss(msgspec.Struct, frozen=True, array_like=True):
    """The chance of winning given up on one topic."""

    drill: Drill
    dealer: bool
    street: int
    cost: float


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    version: int
    fingerprint: str
    game: str
    date: str | None
    level: str | None
    target: int | None
    result: Result | None
    scores: tuple[int, ...]
    skunks: int
    group: Group
    chosen: str | None
    points: dict[str, tuple[int, int]]  # Such as "own pone hand": the points, over so many deals.
    resigned: bool = False  # By anybody.
    resigned_by_reader: bool = False
    best_hand: BestCount | None = None
    best_crib: BestCount | None = None
    # These take a review, so they are filled in later.
    error: float | None = None
    losses: tuple[Loss, ...] = ()
    mistakes: tuple[str, ...] = ()  # As questions for the trainer.
    slips: Slips | None = None  # If the game tells how good its player is.

    def to_text(self) -> str:
        return msgspec.json.encode(self).decode()

    @staticmethod
    def from_text(text: str | None) -> "Summary | None":
        """Nothing, if the summary has to be made again."""
        try:
            summary = msgspec.json.decode(text or "", type=Summary)
        except msgspec.DecodeError:
            return None
        return summary if summary.version == VERSION else None


def summarise(record: Record, found: Review | None = None) -> Summary:
    """From its reader's side."""
    game, seat = record.game, record.readers[0]
    events = list(_own_events(record, seat))
    # It may be a what-if, and at best is part of a game.
    is_position = record.played_out or (record.from_a_real_board and bool(game.rules.head_start))
    counts = [count for count in _true_counts(events, record.gaps) if count.seat == seat]
    drilled = found if EXPLAINERS[game.rules.evaluator].has_lessons else None
    return Summary(
        version=VERSION,
        fingerprint=_fingerprint(record),
        game=game.rules.name,
        date=record.date,
        level=record.opponent(seat),
        target=game.layout.target,
        result=None if is_position else game.result(seat),
        scores=scores_for(game, seat)[: len(set(game.layout.sides))],  # Partners share one.
        skunks=sum(
            _skunks(x, game, seat) for x in events if isinstance(x, e.Won) and not is_position
        ),
        group=_group_of(record),
        chosen=chosen_of(game),
        points={} if game.layout.alone else _points(events, seat, game.layout.sides),
        resigned=game.resigned,
        resigned_by_reader=game.resigned and game.steps[-1].seat == seat,
        best_hand=_best([count for count in counts if count.part is not Part.CRIB]),
        best_crib=_best([count for count in counts if count.part is Part.CRIB]),
        error=found.error(seat) if found else None,
        losses=_losses(drilled) if drilled else (),
        mistakes=_mistakes(drilled, counts) if drilled else (),
        slips=slips_in(drilled) if drilled and _shows_strength(record) else None,
    )


def _shows_strength(record: Record) -> bool:
    """Only a game that was dealt blind, to one player who had no help."""
    return _group_of(record) in (Group.REGULAR, Group.PEOPLE) and not record.assisted


def chosen_of(game: Game) -> str | None:
    return game.shuffle.reason if isinstance(game.shuffle, ChosenShuffle) else None


def _own_events(record: Record, seat: Seat) -> Iterator[e.Event]:
    """Without the deals in which somebody else chose the seat's hand, but with the game's end."""
    deal, is_own = list[e.Event](), True
    for number, (_, step, events) in enumerate(record.game.course(), 1):
        if any(isinstance(event, e.NewDeal) for event in events):
            yield from deal * is_own
            deal, is_own = [], True
        if isinstance(step, Discard) and step.seat == seat:
            is_own = record.players[seat].took(number)
        deal += events
    yield from (event for event in deal if is_own or isinstance(event, e.Won))


def _true_counts(events: list[e.Event], gaps: tuple[Gap, ...]) -> Iterator[e.Counted]:
    """Not those of cards or suits that were made up, for a game from a real board."""
    missing = set[Missing]()
    for event in events:
        if isinstance(event, e.NewDeal):
            missing = {gap.missing for gap in gaps if gap.deal == event.number}
        elif isinstance(event, e.Counted):
            made_up = missing if event.part is Part.CRIB else Missing.SUITS in missing
            if not made_up:
                yield event


def _best(counts: list[e.Counted]) -> BestCount | None:
    best = max(counts, key=lambda count: count.worth, default=None)
    if not (best and best.items):
        return None
    return BestCount(best.worth, to_codes(best.cards), str(best.starter))


def _choices(decisions: Iterable[Decision | Miscount]) -> Iterator[tuple[Question, Decision]]:
    for each in decisions:
        if isinstance(each, Decision):
            yield cast(RacePosition, each.position), each


def _losses(found: Review) -> tuple[Loss, ...]:
    costs = defaultdict[Topic, float](float)
    for question, decision in _choices(found.decisions_of(found.seat)):
        costs[topic_of(question)] += decision.cost
    return tuple(
        Loss(drill, bool(dealer), street, round(cost, 5))
        for (drill, dealer, street), cost in costs.items()
        if drill and street and cost
    )


def _mistakes(found: Review, counts: list[e.Counted]) -> tuple[str, ...]:
    """The costliest choices that had a clear answer, and every miscount."""
    questions = [question for question, made in _choices(found.costliest) if made.cost >= CLEAR]
    questions += [
        Show(count.cards, count.starter, count.part is Part.CRIB)
        for count in counts
        if count.claim not in (None, count.worth)
    ]
    return tuple(map(write_question, questions))


def _skunks(won: e.Won, game: Game, seat: Seat) -> int:
    """Of two losers, only one may be behind the line."""
    return won.skunks if game.result(seat) is Result.WON else won.skunked[seat]


def _group_of(record: Record) -> Group:
    if record.played_out:
        return Group.PLAYED_OUT
    if record.from_a_real_board:
        return Group.TYPED
    if len(record.readers) > 1:
        return Group.PASS_AND_PLAY
    if record.people > 1:
        return Group.PEOPLE
    if record.assisted:
        return Group.ASSISTED
    if record.game.shuffle is None or record.game.rules.head_start:
        return Group.TYPED
    return Group.CHOSEN if chosen_of(record.game) else Group.REGULAR


def _fingerprint(record: Record) -> str:
    """The cards and moves say which game it is, unless they were chosen or are very few."""
    if record.from_a_real_board and record.id:
        return f"noted {record.id}"  # It is still the same game when it has been put right.
    moves, chosen = checksum(record.game.steps, record.labels), chosen_of(record.game)
    if record.game.rules.head_start or not record.game.over:
        moves += f" {record.game.layout.track} {record.game.rules.head_start}"
    if not (chosen or record.game.resigned or record.played_out):
        return moves
    return f"{moves} {record.id}" if record.id else f"{moves} {record.date} {chosen}"


def _points(
    events: list[e.Event], reader: Seat, sides: tuple[int, ...]
) -> dict[str, tuple[int, int]]:
    """Hands and cribs at their true worth, and pegging with heels, in each play that finished."""
    made: defaultdict[str, list[int]] = defaultdict(list)
    dealer, pegged = 0, Counter[Seat]()

    def note(seat: Seat, part: str, points: int) -> None:
        role = "dealer" if seat == dealer else "pone"
        if seat == reader:
            made[f"{Whose.OWN} {role} {part}"].append(points)
        elif sides[seat] != sides[reader]:
            made[f"{Whose.RIVAL} {role} {part}"].append(points)

    for event in events:
        match event:
            case e.NewDeal():
                dealer = event.dealer
            case e.Dealt(seat):
                pegged[seat] = 0
            case e.Pegged(seat, Part.HEELS | Part.PLAY, _, points):
                pegged[seat] += points
            case e.Shown():
                while pegged:
                    seat, points = pegged.popitem()
                    note(seat, "pegging", points)
            case e.Counted(seat, part, claim=claim, points=points):
                note(seat, part, points if claim is None else event.worth)
    return {key: (sum(each), len(each)) for key, each in made.items()}
