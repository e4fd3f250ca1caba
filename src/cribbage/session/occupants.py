"""Who can sit in a seat, and the moves that each makes unasked."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from cribbage import engine
from cribbage.cards import Cards
from cribbage.cards.scoring import total
from cribbage.records.record import FIXED_CUT
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Phase, Seat


@dataclass(frozen=True, slots=True)
class Person:
    """Makes every move, the cuts too."""

    player: str
    present: bool = field(default=False, compare=False)

    def move(self, game: Game, seat: Seat) -> None:
        return None


@dataclass(frozen=True, slots=True)
class Empty:
    """Kept for whoever accepts the invitation."""

    def move(self, game: Game, seat: Seat) -> None:
        return None


@dataclass(frozen=True, slots=True)
class Bot:
    """A program that is asked for each choice, and is shown only its position."""

    choose: Callable[[Any], Cards]

    def move(self, game: Game, seat: Seat) -> Move:
        action = ASKED_IN[game.phase]
        return FIXED_CUT if action is Action.CUT else Move(action, self.choose(game.position(seat)))


@dataclass(frozen=True, slots=True)
class Computer:
    level: str

    def move(self, game: Game, seat: Seat) -> Move:
        action = ASKED_IN[game.phase]
        if action is Action.CUT:
            return FIXED_CUT
        if game.phase in (Phase.CLAIM, Phase.CHALLENGE):
            return _true_count(game)
        position = game.position(seat)
        return Move(action, engine.choose(position, self.level, _seed(game)))


Occupant = Person | Empty | Bot | Computer


def _true_count(game: Game) -> Move:
    """A computer that took a person's place is asked to count, as they were."""
    points = total(game.state.next_count)
    if points == game.state.claim:
        return Move(Action.ACCEPT)
    return Move(ASKED_IN[game.phase], number=points)


def _seed(game: Game) -> str:
    """Unknown to the player, yet the same on every server, so a resent move gets the same reply."""
    assert isinstance(game.shuffle, Shuffle)
    return sha256(f"reply {len(game.steps)} {game.shuffle.secret}".encode()).hexdigest()
