"""Games already replayed from their records, so that a move need not replay a whole game."""

import copy
import threading

from cribbage.games.record import read_record
from cribbage.games.solitaire import Solitaire
from cribbage.games.two_player import TwoPlayer


class Replays:
    """The latest `size` games in play. One is used only if the stored record is still its own."""

    def __init__(self, size: int = 1500) -> None:
        self._size = size
        self._games: dict[str, tuple[str, TwoPlayer | Solitaire]] = {}
        self._lock = threading.Lock()

    def game(self, game_id: str, record: str) -> TwoPlayer | Solitaire:
        """The game that `record` describes, for the caller to change as it likes."""
        kept = self._games.get(game_id)
        return _copy(kept[1]) if kept and kept[0] == record else read_record(record)

    def keep(self, game_id: str, record: str, game: TwoPlayer | Solitaire) -> None:
        with self._lock:
            self._games.pop(game_id, None)
            if not game.over:
                self._games[game_id] = (record, _copy(game))
            if len(self._games) > self._size:
                del self._games[next(iter(self._games))]


def _copy(game: TwoPlayer | Solitaire) -> TwoPlayer | Solitaire:
    """All else in a game is frozen."""
    twin = copy.copy(game)
    twin.steps, twin.events = game.steps.copy(), game.events.copy()
    return twin
