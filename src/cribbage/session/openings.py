"""New games and rematches: from what a player asks for to a table."""

from typing import Literal, assert_never

from msgspec import Struct

from cribbage.coach import shuffles
from cribbage.engine import LEVELS
from cribbage.errors import IllegalError
from cribbage.records.header import read_date
from cribbage.rules.game import Game
from cribbage.rules.shuffle import AnyShuffle, Shuffle
from cribbage.rules.terms import Counting, Result, Seat
from cribbage.rules.variants import rules_for
from cribbage.session.games import Games
from cribbage.session.occupants import Computer, Person
from cribbage.session.table import Table

GameKind = Literal["two-player", "solitaire"]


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
    game: GameKind
    target: int = 121
    level: str = "club"
    counting: Counting = Counting.AUTOMATIC
    await_seed: bool = False
    rematch: str | None = None
    shuffle: Daily | Shared | Replay | Winnable | None = None
    date: str | None = None  # By the player's calendar, which may not be the server's.


def open_game(games: Games, player: str, wanted: NewGame) -> Table:
    """Lay the table and keep it."""
    layout = rules_for(wanted.game).layout
    computers = [_computer(wanted.level) for _ in layout.seats[1:]]
    if wanted.shuffle and not layout.deals:
        raise IllegalError("only Solitaire can be played with a chosen shuffle")
    if wanted.rematch is not None and layout.alone:
        raise IllegalError("Solitaire has no rematch, but its shuffle can be replayed")
    loser = None
    if wanted.rematch is not None:
        loser = _loser_of(games.load(player, wanted.rematch).game, wanted.game)
    rules = rules_for(wanted.game, (wanted.counting,), wanted.target, loser)
    table = Table.of(Game.new(rules, _shuffle(games, player, wanted)), Person(player), *computers)
    date = None if wanted.date is None else read_date(wanted.date)
    return games.start(player, table._replace(record=table.record._replace(date=date)))


def _computer(level: str) -> Computer:
    if level not in LEVELS:
        raise IllegalError(f"{level[:20]!r} is not a level: choose {', '.join(LEVELS)}")
    return Computer(level)


def _loser_of(game: Game, kind: str) -> Seat:
    """The loser deals first in a rematch."""
    if game.rules.name != kind or not game.over:
        raise IllegalError(f"a rematch follows a finished {kind} game")
    losers = [seat for seat in game.layout.seats if game.result(seat) is Result.LOST]
    return min(losers, key=game.scores.__getitem__)


def _shuffle(games: Games, player: str, wanted: NewGame) -> AnyShuffle:
    match wanted.shuffle:
        case None:
            return Shuffle.fresh((None if wanted.await_seed else "",))
        case Daily(date):
            return shuffles.daily(date)
        case Shared(code):
            return shuffles.shared(code)
        case Winnable():
            return shuffles.winnable()
        case Replay(game_id):
            return shuffles.replay(games.load(player, game_id).game)
        case _:
            assert_never(wanted.shuffle)
