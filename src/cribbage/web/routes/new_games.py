"""From a request for a new game to the game."""

from typing import Literal, assert_never

from msgspec import Struct

from cribbage.coach import deals
from cribbage.engine import LEVELS
from cribbage.errors import IllegalError
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Counting
from cribbage.games.two_player import TwoPlayer
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.web.api import Call


class _Chosen(Struct, tag_field="kind", tag=str.lower, forbid_unknown_fields=True):
    pass


class Daily(_Chosen):
    date: str


class Shared(_Chosen):
    code: str


class Replay(_Chosen):
    game: str


class Winnable(_Chosen):
    pass


class NewGame(Struct, forbid_unknown_fields=True):
    game: Literal["two-player", "solitaire"]
    target: int = 121
    level: str = "club"
    counting: Counting = Counting.AUTOMATIC
    await_seed: bool = False
    rematch: str | None = None
    shuffle: Daily | Shared | Replay | Winnable | None = None


def needs_search(call: Call) -> bool:
    """Whether the engine must play through packs to find this game's."""
    return isinstance(call.json(NewGame).shuffle, Winnable)


def new_game(call: Call) -> TwoPlayer | Solitaire:
    wanted = call.json(NewGame)
    return _solitaire(call, wanted) if wanted.game == Solitaire.kind else _two_player(call, wanted)


def _two_player(call: Call, wanted: NewGame) -> TwoPlayer:
    if wanted.level not in LEVELS:
        raise IllegalError(f"{wanted.level[:20]!r} is not a level: choose {', '.join(LEVELS)}")
    if wanted.shuffle:
        raise IllegalError("only Solitaire can be played with a chosen shuffle")
    loser = None
    if wanted.rematch is not None:
        last = call.games.load(call.player, wanted.rematch).game
        if not isinstance(last, TwoPlayer) or last.state.winner is None:
            raise IllegalError("a rematch follows a finished two-player game")
        loser = last.state.winner.other
    shuffle = Shuffle.fresh(await_seed=wanted.await_seed)
    return TwoPlayer(shuffle, wanted.target, wanted.counting, loser, wanted.level)


def _solitaire(call: Call, wanted: NewGame) -> Solitaire:
    if wanted.rematch is not None:
        raise IllegalError("Solitaire has no rematch, but its shuffle can be replayed")
    return Solitaire(_solitaire_shuffle(call, wanted), wanted.counting)


def _solitaire_shuffle(call: Call, wanted: NewGame) -> Shuffle | ChosenShuffle:
    match wanted.shuffle:
        case None:
            return Shuffle.fresh(await_seed=wanted.await_seed)
        case Daily(date):
            return deals.daily(date)
        case Shared(code):
            return deals.shared(code)
        case Winnable():
            return deals.winnable()
        case Replay(game_id):
            played = call.games.load(call.player, game_id).game
            if not isinstance(played, Solitaire):
                raise IllegalError("only a game of Solitaire can be replayed")
            return deals.replay(played)
        case _:
            assert_never(wanted.shuffle)
