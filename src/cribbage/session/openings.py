"""New games: from what a player asks for to a stored table."""

from functools import partial
from hashlib import sha256
from typing import Annotated, assert_never

from msgspec import Meta, Struct
from msgspec.structs import replace

from cribbage.coach import shuffles
from cribbage.engine import LEVELS
from cribbage.errors import IllegalError
from cribbage.records.header import read_date
from cribbage.records.record import Player
from cribbage.rules.shuffle import ChosenShuffle
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variant import Layout
from cribbage.rules.variants import form_of, rules_for
from cribbage.session import rematches
from cribbage.session.dealing import Terms, lay_table
from cribbage.session.details import Details
from cribbage.session.games import Games
from cribbage.session.matches import Length, Match
from cribbage.session.positions import Start
from cribbage.session.seating import name_for
from cribbage.session.table import Table
from cribbage.text import checked_name

ME, INVITE = "me", "invite"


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
    game: str
    target: int | None = None
    level: str = "club"
    counting: Counting = Counting.AUTOMATIC
    await_seed: bool = False
    rematch: str | None = None
    shuffle: Daily | Shared | Replay | Winnable | None = None
    date: str | None = None  # By the player's calendar, which may not be the server's.
    match: Length | None = None
    match_points: bool = False
    seats: list[str] | None = None
    name: str | None = None
    names: list[str | None] = []  # By seat, for pass and play.
    hints: bool | None = None
    quick: bool = False
    position: Annotated[str, Meta(max_length=1000)] | None = None  # On the analysis board.
    id: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{16,64}$")] | None = None  # Of the request.


def open_game(games: Games, player: str, wanted: NewGame, start: Start | None = None) -> Table:
    """A request that is sent again with its `id` gets the same game. `start` is its position."""
    terms = _terms(games, player, wanted)
    if start:
        terms = _played_out(terms, wanted, start)
    if wanted.rematch is not None:
        return _rematch_on(games, player, wanted.rematch, terms)
    table = lay_table(terms)
    if games.on_device and not table.full:
        raise IllegalError("a game by link needs a server")
    return table if games.add(table) else games.load(player, table.id)


def ask_for_rematch(
    games: Games, player: str, game_id: str, date: str | None = None, *, await_seed: bool = False
) -> Table:
    """Returns the finished game, which names the next once every person has asked for it."""
    amend = partial(Terms._replace, date=_date(date), on_device=games.on_device)
    ask = partial(rematches.asked, player=player, await_seed=await_seed, amend=amend)
    return games.change(player, game_id, ask)


def _rematch_on(games: Games, player: str, game_id: str, terms: Terms) -> Table:
    """The next game at a solo table, whose one player may change its terms."""

    def ask(table: Table) -> Table:
        if table.game.rules.name != terms.kind:
            raise IllegalError(f"a rematch follows a finished {terms.kind} game")
        if not table.solo or table.seat_of(player):
            raise IllegalError("a rematch with other people needs every player to ask for it")
        return rematches.asked(
            table, player, amend=lambda same: terms._replace(first_dealer=same.first_dealer)
        )

    return games.load(player, games.change(player, game_id, ask).details.next_game or "")


def _terms(games: Games, player: str, wanted: NewGame) -> Terms:
    layout = rules_for(wanted.game).layout
    if wanted.shuffle and not layout.deals:
        raise IllegalError("only Solitaire can be played with a chosen shuffle")
    if layout.alone and (wanted.rematch is not None or wanted.match):
        raise IllegalError("Solitaire has no rematch, but its shuffle can be replayed")
    if layout.alone and wanted.quick:
        raise IllegalError("Solitaire keeps nobody waiting, so it has no quick table")
    if wanted.rematch is not None and wanted.seats is not None:
        raise IllegalError("a rematch with other people needs every player to ask for it")
    if wanted.match is Length.NINE_GAME_CARD and len(layout.seats) > 2:
        raise IllegalError("a nine-game card is for two players")
    seats = _seats(wanted, layout)
    first = seats.index(ME)
    return Terms(
        kind=wanted.game,
        target=wanted.target,
        counting=wanted.counting,
        players=tuple([_player(seat, seats, wanted) for seat in layout.seats]),
        people={seat: player for seat, who in enumerate(seats) if who == ME},
        details=Details(
            hints=INVITE not in seats if wanted.hints is None else wanted.hints,
            quick=wanted.quick,
            host=first,
            seeding=(first,) if wanted.await_seed else (),
            match=Match.new(wanted.match, len(seats)) if wanted.match else None,
        ),
        date=_date(wanted.date),
        shuffle=_chosen(games, player, wanted),
        on_device=games.on_device,
        match_points=wanted.match_points,
        id=wanted.id and sha256(f"{player} {wanted.id}".encode()).hexdigest()[:20],
    )


def _played_out(terms: Terms, wanted: NewGame, start: Start) -> Terms:
    """No seed is awaited, since the game has no proof to add to."""
    rules = start.standing.rules
    if wanted.seats is not None or wanted.rematch is not None or wanted.match:
        raise IllegalError("a position is played out against a level, with no seats and no match")
    if rules.name != wanted.game or wanted.target not in (None, rules.layout.target):
        raise IllegalError(f"this position is from a {rules.name} game to {rules.layout.target}")
    return terms._replace(
        target=rules.layout.target,
        first_dealer=start.standing.dealer,
        match_points=terms.match_points or rules.match_points,
        details=replace(terms.details, seeding=(), position=wanted.position),
        start=start,
    )


def _seats(wanted: NewGame, layout: Layout) -> list[str]:
    """Without any, the player sits first, against `level` in every other seat."""
    if wanted.seats is None:
        return [ME, *[_one_of(wanted.level, LEVELS) for _ in layout.seats[1:]]]
    if layout.alone:
        raise IllegalError("Solitaire is for one, so it takes no seats")
    if len(wanted.seats) != len(layout.seats):
        raise IllegalError(f"this game has {len(layout.seats)} seats, not {len(wanted.seats)}")
    if ME not in wanted.seats:
        raise IllegalError("one of the seats must be 'me'")
    return [_one_of(who, (ME, INVITE, *LEVELS)) for who in wanted.seats]


def _one_of(who: str, choices: tuple[str, ...]) -> str:
    if who not in choices:
        raise IllegalError(f"{who[:20]!r} is not a level: choose {', '.join(choices)}")
    return who


def _player(seat: Seat, seats: list[str], wanted: NewGame) -> Player:
    if seats[seat] != ME:
        return Player() if seats[seat] == INVITE else Player(level=seats[seat])
    if wanted.seats is None and len(seats) <= 2:
        return Player()  # With one rival at most, and no names given, nobody needs telling apart.
    name = next(iter(wanted.names[seat:]), None)
    if name is None and seat == seats.index(ME):
        name = wanted.name
    return Player(name_for(seat) if name is None else checked_name(name))


def _date(text: str | None) -> str | None:
    return None if text is None else read_date(text)


def _chosen(games: Games, player: str, wanted: NewGame) -> ChosenShuffle | None:
    match wanted.shuffle:
        case None:
            return None
        case Daily(date):
            return shuffles.daily(date, form_of(wanted.game))
        case Shared(code):
            return shuffles.shared(code)
        case Winnable():
            return shuffles.winnable(form_of(wanted.game))
        case Replay(game_id):
            return shuffles.replay(games.load(player, game_id).game)
        case _:
            assert_never(wanted.shuffle)
