"""What a review finds: choices, strokes of luck, and the chance of winning as the game went."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from cribbage.cards import Cards
from cribbage.coach.grades import Grade, cost_of, grade_for, grade_of
from cribbage.engine.choices import Choice
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position
from cribbage.rules.terms import Seat


@dataclass(frozen=True, slots=True)
class Moment:
    """`at` counts the events that had happened. Scores are by seat."""

    at: int
    deal: int
    scores: tuple[int, ...]
    dealer: Seat


class Doubt(NamedTuple):
    """Suits that were not given could have earned a choice a better grade, which it then gets."""

    grade: Grade
    cost: float
    why: str  # "flush", "nobs" or "suits".


@dataclass(frozen=True, slots=True)
class Decision:
    """A discard or a play, with every option that the engine ranked."""

    seat: Seat
    moment: Moment
    position: Position
    ranked: Sequence[Choice]
    chosen: Choice
    doubt: Doubt | None = None

    @property
    def is_play(self) -> bool:
        return self.position.action is Action.PLAY

    @property
    def best(self) -> Choice:
        return self.chosen if self.grade is Grade.BEST else self.ranked[0]

    @property
    def cost(self) -> float:
        if self.doubt:
            return self.doubt.cost if self.grade.is_error else 0.0
        return cost_of(self.position, self.chosen, self.ranked[0])

    @property
    def grade(self) -> Grade:
        if self.doubt:
            return self.doubt.grade
        return grade_of(self.position, self.chosen, self.ranked[0])


@dataclass(frozen=True, slots=True)
class Miscount:
    """Under muggins. Between people it may not have been `caught`."""

    seat: Seat
    moment: Moment
    cards: Cards
    claimed: int
    worth: int
    cost: float
    caught: bool
    is_play: ClassVar[bool] = False

    @property
    def grade(self) -> Grade:
        return max(grade_for(self.cost), Grade.INACCURACY, key=list(Grade).index)


class Luck(NamedTuple):
    """What a deal or a cut did for one side's chance of winning, beyond what it could expect."""

    seat: Seat
    kind: str  # "deal" or "cut".
    deal: int
    at: int
    cards: Cards
    luck: float


class Point(NamedTuple):
    """Your chance of winning after `at` events, from what you could see."""

    at: int
    deal: int
    kind: str
    win: float


class Totals(NamedTuple):
    """Solitaire: what you scored, and what the same pack offered."""

    total: int
    best_play: int
    hindsight: int
    to_beat: int

    @property
    def winnable(self) -> bool:
        return self.hindsight > self.to_beat


class Balance(NamedTuple):
    """Where your chance of winning went: the first four add up to `end`."""

    start: float
    luck: float
    skill: float
    unexplained: float
    end: float


@dataclass(slots=True)
class Review:
    """From the side of one seat, which is "you"."""

    seat: Seat
    sides: tuple[int, ...]
    graph: list[Point] = field(default_factory=list)
    decisions: list[Decision | Miscount] = field(default_factory=list)
    strokes: list[Luck] = field(default_factory=list)
    totals: Totals | None = None
    to_beat: int | None = None
    match_points: bool = False

    def plot(self, point: Point) -> None:
        """The first word on a moment stands, unless the game ends there."""
        if self.graph and self.graph[-1].at == point.at:
            if point.kind != "end":
                return
            self.graph.pop()
        self.graph.append(point)

    @property
    def rivals(self) -> list[Seat]:
        return [seat for seat, side in enumerate(self.sides) if side != self.sides[self.seat]]

    @property
    def others(self) -> list[Seat]:
        """Round the table from your left."""
        seats = list(range(len(self.sides)))
        return seats[self.seat + 1 :] + seats[: self.seat]

    def bearing(self, seat: Seat) -> float:
        """What a gain for a seat does to your chance. Other sides share the loss equally."""
        return -1 / (len(set(self.sides)) - 1) if seat in self.rivals else 1

    def luck(self, seat: Seat, kind: str | None = None) -> float:
        strokes = [stroke for stroke in self.strokes if kind in (None, stroke.kind)]
        return sum(stroke.luck for stroke in strokes if stroke.seat == seat)

    def decisions_of(self, seat: Seat) -> list[Decision | Miscount]:
        return [decision for decision in self.decisions if decision.seat == seat]

    def given_up(self, seat: Seat) -> float:
        return sum(decision.cost for decision in self.decisions_of(seat))

    def error(self, seat: Seat) -> float:
        """The chance of winning given up by the average decision."""
        return self.given_up(seat) / max(1, len(self.decisions_of(seat)))

    @property
    def balance(self) -> Balance:
        start, end = self.graph[0].win, self.graph[-1].win
        seats = range(len(self.sides))
        luck = sum(self.bearing(seat) * self.luck(seat) for seat in seats)
        skill = sum(-self.bearing(seat) * self.given_up(seat) for seat in seats)
        return Balance(start, luck, skill, end - start - luck - skill, end)

    @property
    def costliest(self) -> list[Decision | Miscount]:
        """Your three worst discards, plays and counts, if they were errors at all."""
        errors = [decision for decision in self.decisions_of(self.seat) if decision.grade.is_error]
        return sorted(errors, key=lambda decision: -decision.cost)[:3]
