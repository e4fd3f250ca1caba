"""A game of any variant: its rules, its shuffle, and the steps so far."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from cribbage.cards import DECK, Cards
from cribbage.cards.scoring import BEST_HAND, fitting
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules.moves import Action, Move
from cribbage.rules.positions import Position
from cribbage.rules.refusals import OutOfTurnError, out_of_place
from cribbage.rules.shuffle import AnyShuffle, Shuffle
from cribbage.rules.steps import Challenge, Claim, Cut, Discard, Play, Resign, Step
from cribbage.rules.terms import Phase, Result, Seat
from cribbage.rules.variant import AnyVariant, Layout, SeatView, State

Taken = tuple[State, Step, list[e.Event]]  # A step, the state before it, and what came of it.

_STEPS_OF_A_MOVE = 8  # With its replies, as a rule.

# Each of these moves is made once, and so is quick to list.
_TO_PLAY = {card: Move(Action.PLAY, (card,)) for card in DECK}
_TO_CUT = [Move(Action.CUT, number=place) for place in range(1, len(DECK) + 1)]


@cache
def _to_discard(cards: Cards) -> Move:
    return Move(Action.DISCARD, cards)


class Game(Struct, frozen=True, eq=False, gc=False):
    """Frozen, so a move that is refused has changed nothing.

    `move` is for players, and deals from the shuffle whatever cards come next. `take` is for
    records, which name their own cards; a game typed in from a real table has no shuffle.
    """

    rules: AnyVariant
    shuffle: AnyShuffle | None
    state: State
    steps: tuple[Step, ...] = ()
    event_count: int = 0
    remembered: tuple[Taken, ...] = ()  # The latest steps: all of them, until it is `lightened`.

    @classmethod
    def new(
        cls, rules: AnyVariant, shuffle: AnyShuffle | None = None, steps: Iterable[Step] = ()
    ) -> "Game":
        game = cls(rules, shuffle, rules.start())
        for step in steps:
            game = game.take(step)
        return game.dealt_on()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self._as_played == other._as_played

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._as_played)

    @property
    def _as_played(self) -> tuple[object, ...]:
        """However much it remembers."""
        return self.state, self.steps, self.rules, self.shuffle

    # Where it stands

    @property
    def layout(self) -> Layout:
        return self.rules.layout

    @property
    def phase(self) -> Phase:
        return Phase.SHUFFLE if self.shuffle and self.shuffle.awaited else self.state.phase

    @property
    def over(self) -> bool:
        return self.state.phase is Phase.OVER

    @property
    def deal(self) -> int:
        return self.state.deal

    @property
    def scores(self) -> tuple[int, ...]:
        return self.state.scores

    @property
    def waiting(self) -> tuple[Seat, ...]:
        """The seats that may move: several at once, when they discard."""
        return (self.shuffle and self.shuffle.awaited) or self.rules.waiting(self.state)

    @property
    def to_move(self) -> Seat:
        awaited = self.shuffle and self.shuffle.awaited
        return awaited[0] if awaited else self.state.to_move

    @property
    def resigned(self) -> bool:
        return self.over and isinstance(self.steps[-1], Resign)

    def result(self, seat: Seat) -> Result | None:
        return self.rules.result(self.state, seat)

    # What a seat may know

    def view(self, seat: Seat) -> SeatView:
        return self.rules.view(self.state, seat)

    def position(self, seat: Seat) -> Position:
        if self.phase is Phase.SHUFFLE:
            raise out_of_place("choose a card", self.phase)
        if self.phase in (Phase.DISCARD, Phase.PLAY) and seat not in self.waiting:
            raise OutOfTurnError(self.to_move)
        return self.rules.position(self.state, seat)

    def events(self, since: int = 0) -> list[e.Event]:
        """From number `since` on, with every card face up."""
        latest: list[e.Event] = []
        first = self.event_count
        for _, _, events in reversed(self.remembered):
            latest[:0] = events
            if (first := first - len(events)) <= since:
                return latest[since - first :]
        return [event for _, _, events in self.course() for event in events][since:]

    def course(self) -> Iterator[Taken]:
        """Every step. Any that are not remembered are worked out again."""
        state = self.rules.start()
        for step in self.steps[: len(self.steps) - len(self.remembered)]:
            after, events = self.rules.apply(state, step)
            yield state, step, events
            state = after
        yield from self.remembered

    def lightened(self) -> "Game":
        """The same game in a tenth of the memory, for whoever holds thousands."""
        return replace(self, remembered=self.remembered[-_STEPS_OF_A_MOVE:])

    # Moving

    def moves(self, seat: Seat) -> list[Move]:
        if seat != self.to_move and seat not in self.waiting:
            return []
        match self.phase:
            case Phase.PLAY:
                return [_TO_PLAY[card] for card in fitting(self.state.held[seat], self.state.pile)]
            case Phase.DISCARD:
                sets = combinations(self.state.held[seat], self.layout.sent)
                return list(map(_to_discard, sets))
            case Phase.SHUFFLE:
                return [Move(Action.SHUFFLE)]
            case Phase.CUT_FOR_DEAL | Phase.CUT:
                return _TO_CUT[: len(self._pack_to_cut())]
            case Phase.CLAIM:
                return [Move(Action.CLAIM, number=points) for points in range(BEST_HAND + 1)]
            case Phase.CHALLENGE:
                others = [points for points in range(BEST_HAND + 1) if points != self.state.claim]
                return [Move(Action.ACCEPT), *[Move(Action.MUGGINS, number=n) for n in others]]
            case _:
                return []

    def move(self, seat: Seat, move: Move) -> "Game":
        if move.action is Action.SHUFFLE:
            return self._seeded(seat, move.seed).dealt_on()
        if self.shuffle and self.shuffle.awaited and move.action is Action.RESIGN:
            return self._seeded(self.to_move, "").move(seat, move)
        return self.take(self._step(seat, move)).dealt_on()

    def take(self, step: Step) -> "Game":
        if self.shuffle and self.shuffle.awaited:
            raise out_of_place("move", self.phase)
        state, events = self.rules.apply(self.state, step)
        steps, remembered = self.steps, self.remembered
        steps += (step,)
        remembered += ((self.state, step, events),)
        count = self.event_count + len(events)
        return Game(self.rules, self.shuffle, state, steps, count, remembered)

    def dealt_on(self) -> "Game":
        """With the cards that need no choice brought from the shuffle."""
        game = self
        while step := game.due:
            game = game.take(step)
        return game

    @property
    def due(self) -> Step | None:
        if self.shuffle is None or self.shuffle.awaited:
            return None
        return self.rules.due(self.state, self.shuffle)

    @property
    def can_undo(self) -> bool:
        return self.layout.undo and not self.over and Discard in map(type, self.steps)

    def undone(self) -> "Game":
        """As it was before the latest discard. The same cards will come again."""
        if not self.layout.undo:
            raise IllegalError("only Solitaire has undo")
        if not self.can_undo:
            raise IllegalError("a finished game is final" if self.over else "nothing to undo")
        return self.taken_back()

    def taken_back(self) -> "Game":
        """As it was before the latest discard or card played, whatever the rules allow."""
        course, count = self.remembered, self.event_count
        if len(course) < len(self.steps):
            course = tuple(self.course())
        for at in reversed(range(len(course))):
            state, step, events = course[at]
            count -= len(events)
            if isinstance(step, (Discard, Play)):
                return Game(self.rules, self.shuffle, state, self.steps[:at], count, course[:at])
        raise IllegalError("nothing to undo")

    def _seeded(self, seat: Seat, seed: str) -> "Game":
        if not isinstance(self.shuffle, Shuffle) or self.phase is not Phase.SHUFFLE:
            raise self._out_of_place("shuffle")
        if seat not in self.waiting:
            raise OutOfTurnError(self.to_move)
        return replace(self, shuffle=self.shuffle.seeded(seat, seed))

    def _step(self, seat: Seat, move: Move) -> Step:
        match move.action:
            case Action.PLAY if len(move.cards) == 1:
                return Play(seat, move.cards[0])
            case Action.DISCARD:
                return Discard(seat, tuple(sorted(move.cards)))
            case Action.CUT if move.number is not None:
                return self._cut(seat, move.number)
            case Action.CLAIM if move.number is not None:
                return Claim(seat, move.number)
            case Action.ACCEPT | Action.MUGGINS:
                return Challenge(seat, move.number)
            case Action.RESIGN:
                return Resign(seat)
        raise IllegalError(f"one card is played at a time, not {len(move.cards)}")

    def _cut(self, seat: Seat, place: int) -> Cut:
        if self.phase not in (Phase.CUT, Phase.CUT_FOR_DEAL):
            raise self._out_of_place("cut")
        if seat not in self.waiting:
            raise OutOfTurnError(self.to_move)
        if not (pack := self._pack_to_cut()):
            raise IllegalError("this game has no shuffle to cut")
        if not 1 <= place <= len(pack):
            raise IllegalError(f"the pack is cut at 1 to {len(pack)}, not {place}")
        return Cut(seat, pack[place - 1], place)

    def _pack_to_cut(self) -> Cards:
        return self.rules.pack_to_cut(self.state, self.shuffle) if self.shuffle else ()

    def _out_of_place(self, action: str) -> IllegalError:
        return out_of_place(action, self.phase, self.layout.sent)
