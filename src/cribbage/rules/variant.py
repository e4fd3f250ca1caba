"""What every set of rules offers. Code above the rules needs to know nothing else of them."""

from functools import cache
from typing import Any, NamedTuple, Protocol, TypeVar

from cribbage.cards import Card, Cards
from cribbage.cards.scoring import Scores
from cribbage.errors import IllegalError
from cribbage.rules.events import Event
from cribbage.rules.positions import Position
from cribbage.rules.shuffle import AnyShuffle
from cribbage.rules.steps import Step
from cribbage.rules.terms import Counting, EvaluatorName, Part, Phase, Result, Seat


class Layout(NamedTuple):
    """The figures that a table is laid out to. A game is a race to `target`, or has `to_beat`."""

    sides: tuple[int, ...]  # For each seat. Partners have the same.
    dealt: int
    sent: int  # To the crib, from each hand.
    track: int
    target: int | None = None
    skunk_lines: tuple[int, ...] = ()
    to_beat: int | None = None
    deals: int | None = None  # Where one pack lasts the whole game.
    undo: bool = False
    to_crib: int = 0  # Cards that are dealt straight to the crib, face down.
    for_last: int = 0  # What the first pone pegs, to make up for not dealing.
    one_count: bool = False  # Whether the play ends with its first count.
    parts: tuple[Part, ...] = (Part.PLAY, Part.HAND, Part.CRIB)  # What a deal scores, in order.

    @property
    def seats(self) -> range:
        return range(len(self.sides))

    @property
    def kept(self) -> int:
        return self.dealt - self.sent

    @property
    def alone(self) -> bool:
        return len(self.sides) == 1

    def by_seat(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        """From a score for each side."""
        if len(scores) != (sides := len(set(self.sides))):
            raise IllegalError(f"this game has {sides} scores, not {len(scores)}")
        return tuple([scores[side] for side in self.sides])

    def by_side(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        return scores[: len(set(self.sides))]

    def partners(self, seat: Seat) -> tuple[Seat, ...]:
        """All the seats of a seat's side, itself included."""
        return _partners(self.sides, seat)


@cache
def _partners(sides: tuple[int, ...], seat: Seat) -> tuple[Seat, ...]:
    return tuple([each for each, side in enumerate(sides) if side == sides[seat]])


class SeatView(NamedTuple):
    """The table as one seat sees it."""

    hand: Cards  # The cards to choose from.
    part: Part  # Which hand that is.
    kept: tuple[Cards, ...]  # Hands that are laid aside until the show.
    crib: Cards  # Those that this seat sent.
    starter: Card | None
    pile: Cards
    deck: int
    dealer: Seat | None
    deal_score: int
    other_hand: Cards = ()  # In the play, where one player lays two hands in turn.


class State(Protocol):
    """Frozen, and holding no card that has yet to be dealt or cut."""

    @property
    def phase(self) -> Phase: ...

    @property
    def deal(self) -> int: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def to_move(self) -> Seat:
        """The first seat that is waited for, or once the game is over, the last that was."""

    @property
    def dealer(self) -> Seat: ...

    @property
    def dealt(self) -> tuple[Cards, ...]:
        """By seat, the cards that it has been given in this deal."""

    @property
    def held(self) -> tuple[Cards, ...]:
        """By seat, the cards that it has to choose from."""

    @property
    def pile(self) -> Cards: ...

    @property
    def next_count(self) -> Scores:
        """In the show, what the cards that are to be counted next are worth."""

    @property
    def claim(self) -> int | None:
        """A count that an opponent has yet to accept."""


StateT = TypeVar("StateT", bound=State)


class Variant(Protocol[StateT]):
    """A frozen value. docs/architecture.md shows how to add one."""

    @property
    def name(self) -> str: ...

    @property
    def family(self) -> str:
        """The name that it shares with the other forms of one game, if there are any."""

    @property
    def evaluator(self) -> EvaluatorName: ...

    @property
    def layout(self) -> Layout: ...

    @property
    def counting(self) -> tuple[Counting, ...]: ...

    @property
    def first_dealer(self) -> Seat | None:
        """Nobody, where the players cut for deal."""

    @property
    def head_start(self) -> tuple[int, ...]:
        """By seat, the scores that it starts from, unless they are all 0."""

    @property
    def match_points(self) -> bool:
        """Whether a skunk counts for more than a win. Every position of the game says so."""

    def agreed(
        self,
        counting: tuple[Counting, ...] = (),
        target: int | None = None,
        first_dealer: Seat | None = None,
    ) -> "Variant[StateT]":
        """On the players' terms. Seats that `counting` does not reach are counted for."""

    def starting_at(self, scores: tuple[int, ...]) -> "Variant[StateT]":
        """From a score for each side."""

    def for_match_points(self) -> "Variant[StateT]": ...

    def start(self) -> StateT: ...

    def waiting(self, state: StateT) -> tuple[Seat, ...]:
        """The seats that may take the next step."""

    def apply(self, state: StateT, step: Step) -> tuple[StateT, list[Event]]:
        """Take one step and all that it forces: a go, the show, the end of the game."""

    def due(self, state: StateT, shuffle: AnyShuffle) -> Step | None:
        """The cards that come next, if they need nobody's choice."""

    def pack_to_cut(self, state: StateT, shuffle: AnyShuffle) -> Cards: ...

    def view(self, state: StateT, seat: Seat) -> SeatView: ...

    def position(self, state: StateT, seat: Seat) -> Position:
        """All that a seat knows, as it comes to discard or to play."""

    def result(self, state: StateT, seat: Seat) -> Result | None: ...


AnyVariant = Variant[Any]  # Each is only ever handed back the states that it made.
