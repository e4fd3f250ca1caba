"""What both games share: the history, and moves as text."""

from abc import ABC, abstractmethod
from itertools import combinations
from typing import ClassVar, Generic, TypeVar

from cribbage.cards import Cards, from_code
from cribbage.cards.scoring import BEST_HAND
from cribbage.errors import UnreadableError
from cribbage.games import solitaire_rules, two_player_state
from cribbage.games.events import Event
from cribbage.games.steps import Claim, Discard, Play, Step, out_of_place
from cribbage.games.terms import Phase, Seat
from cribbage.rules.positions import Position, move_text
from cribbage.rules.shuffle import ChosenShuffle, Shuffle

StateT = TypeVar("StateT", two_player_state.State, solitaire_rules.State)

_MOVE_FORMS = "'cut 17', 'discard 5H 5D', 'play 7C' or 'claim 12'"


class Game(ABC, Generic[StateT]):
    """A game is its steps. The state and the events follow from them.

    `move` is for players, and deals from the shuffle whatever cards come next. `take` is for
    records, which name their own cards; a game typed in from a real table has no shuffle.
    """

    kind: ClassVar[str]

    def __init__(self, state: StateT, shuffle: Shuffle | ChosenShuffle | None) -> None:
        self.state: StateT = state
        self.shuffle = shuffle
        self.steps: list[Step] = []
        self.events: list[Event] = []
        self.assisted = False
        self.date: str | None = None
        self.stand_ins: Cards = ()  # For cards of a typed record's last deal that nobody saw.

    @property
    def phase(self) -> Phase:
        waiting = isinstance(self.shuffle, Shuffle) and self.shuffle.seed is None
        return Phase.SHUFFLE if waiting else self.state.phase

    @property
    def over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def legal_moves(self) -> list[str]:
        """The moves open to the seat whose turn it is."""
        match self.phase:
            case Phase.SHUFFLE:
                return ["shuffle"]
            case Phase.CUT_FOR_DEAL | Phase.CUT:
                return [f"cut {position}" for position in self._cut_positions()]
            case Phase.DISCARD:
                return [move_text(two) for two in combinations(self.hand(self.to_move), 2)]
            case Phase.PLAY:
                return [move_text(card) for card in self.position().options]
            case Phase.CLAIM:
                return [f"claim {points}" for points in range(BEST_HAND + 1)]
            case _:
                return []

    def move(self, move: str) -> list[Event]:
        """Make a move for the seat whose turn it is. A refused move changes nothing."""
        first = len(self.events)
        verb, *words = move.lower().split() or [""]
        if verb == "shuffle" and len(words) <= 1:
            self._add_seed("".join(words))
        else:
            self.take(self._read_move(verb, words))
        self.deal_on()
        return self.events[first:]

    def take(self, step: Step) -> None:
        if self.phase is Phase.SHUFFLE:
            raise out_of_place("move", self.phase)
        self.state, events = self._apply(step)
        self.steps.append(step)
        self.events += events

    def deal_on(self) -> None:
        """Bring from the shuffle the cards that need no choice."""
        while self.shuffle and (step := self._next_cards(self.shuffle)):
            self.take(step)

    def _add_seed(self, seed: str) -> None:
        if not isinstance(self.shuffle, Shuffle) or self.phase is not Phase.SHUFFLE:
            raise out_of_place("shuffle", self.phase)
        self.shuffle = self.shuffle.seeded(seed)

    def _read_move(self, verb: str, words: list[str]) -> Step:
        match verb, words:
            case "discard", codes:
                return Discard(self.to_move, tuple(sorted(map(from_code, codes))))
            case "play", [code]:
                return Play(self.to_move, from_code(code))
            case "cut", [number]:
                return self._cut(_read_number(number))
            case "claim", [number]:
                return Claim(self.to_move, _read_number(number))
        text = " ".join([verb, *words])[:40]
        raise UnreadableError(f"{text!r} is not a move such as {_MOVE_FORMS}")

    def _cut_positions(self) -> range:
        return range(0)

    def _cut(self, position: int) -> Step:
        raise out_of_place("cut", self.phase)

    @property
    @abstractmethod
    def to_move(self) -> Seat: ...

    @abstractmethod
    def hand(self, seat: Seat) -> Cards:
        """The cards that a seat has to choose from."""

    @abstractmethod
    def position(self) -> Position:
        """All that the seat to move knows, when it must discard or play."""

    @abstractmethod
    def _apply(self, step: Step) -> tuple[StateT, list[Event]]: ...

    @abstractmethod
    def _next_cards(self, shuffle: Shuffle | ChosenShuffle) -> Step | None: ...


def _read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 4):
        raise UnreadableError(f"{word[:20]!r} is not a small whole number")
    return int(word)
