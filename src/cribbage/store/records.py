"""A game is stored as its record. These spare a move from writing or replaying all of it."""

import copy
import threading

from cribbage.errors import UnreadableError
from cribbage.games.record import STAMP, read_record, step_line, write_record
from cribbage.games.record_header import header_of
from cribbage.games.solitaire import Solitaire
from cribbage.games.steps import Step
from cribbage.games.terms import Seat
from cribbage.games.two_player import TwoPlayer


def stored_form(game: TwoPlayer | Solitaire) -> str:
    """Until the game is over its record has no comments or checksum, so steps can be appended."""
    if game.over:
        return write_record(game)
    fields = "".join(f"{key}: {value}\n" for key, value in header_of(game).items() if value)
    return f"{STAMP}\n{fields}\n{_lines(game.steps)}"


def extended(record: str, steps_in_it: int, game: TwoPlayer | Solitaire) -> str:
    """The record after a move. The seed, an undo and the end change more than its last lines."""
    if game.over or not 0 < steps_in_it < len(game.steps):
        return stored_form(game)
    return record + _lines(game.steps[steps_in_it:])


def _lines(steps: list[Step]) -> str:
    return "".join(f"{step_line(step)}\n" for step in steps)


class Replays:
    """The latest `size` games in play, at up to 100 kB each.

    One is used only if the stored record is still its own, so another server may move in it.
    """

    def __init__(self, size: int = 800) -> None:
        self._size = size
        self._games: dict[str, tuple[str, TwoPlayer | Solitaire]] = {}
        self._lock = threading.Lock()

    def game(self, game_id: str, record: str) -> TwoPlayer | Solitaire:
        """The game that `record` describes, for the caller to change as it likes."""
        kept = self._games.get(game_id)
        return _copy(kept[1]) if kept and kept[0] == record else _replay(record)

    def keep(self, game_id: str, record: str, game: TwoPlayer | Solitaire) -> None:
        with self._lock:
            self._games.pop(game_id, None)
            if not game.over:
                self._games[game_id] = (record, _copy(game))
            if len(self._games) > self._size:
                del self._games[next(iter(self._games))]


def _replay(record: str) -> TwoPlayer | Solitaire:
    """A record that was cut short can still be read, but would leave its player with no move."""
    game = read_record(record)
    if not game.over and not (game.shuffle and game.to_move is Seat.YOU and game.legal_moves):
        raise UnreadableError("the record stops in the middle of a move")
    return game


def _copy(game: TwoPlayer | Solitaire) -> TwoPlayer | Solitaire:
    """All else in a game is frozen."""
    twin = copy.copy(game)
    twin.steps, twin.events = game.steps.copy(), game.events.copy()
    return twin
