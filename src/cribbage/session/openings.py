"""New games and rematches: from what a player asks for to a table."""

from hashlib import sha256
from typing import Literal, assert_never

from msgspec import Struct

from cribbage.coach import shuffles
from cribbage.engine import LEVELS
from cribbage.errors import IllegalError
from cribbage.records.header import read_date
from cribbage.records.players import checked_name, counting_for
from cribbage.records.record import SEAT_LABELS, SHORT_LABELS, Player, Record, labels_for
from cribbage.rules.game import Game
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.terms import Counting, Result, Seat
from cribbage.rules.variant import Layout
from cribbage.rules.variants import form_of, rules_for
from cribbage.session.games import Games
from cribbage.session.matches import Length, Match
from cribbage.session.notes import Notes
from cribbage.session.occupants import Computer, Empty, Occupant, Person
from cribbage.session.seating import name_for
from cribbage.session.table import Table

GameKind = Literal[
    "two-player",
    "three-player",
    "four-player",
    "five-card",
    "solitaire",
    "one-deal-solitaire",
    "pegging-solitaire",
]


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
    target: int | None = None
    level: str = "club"
    counting: Counting = Counting.AUTOMATIC
    await_seed: bool = False
    rematch: str | None = None
    shuffle: Daily | Shared | Replay | Winnable | None = None
    date: str | None = None  # By the player's calendar, which may not be the server's.
    match: Length | None = None
    seats: list[str] | None = None
    name: str | None = None
    names: list[str | None] = []  # By seat, for pass and play.
    hints: bool | None = None


def open_game(games: Games, player: str, wanted: NewGame) -> Table:
    """Lay the table and keep it."""
    layout = rules_for(wanted.game).layout
    occupants = _occupants(player, wanted, layout)
    if wanted.shuffle and not layout.deals:
        raise IllegalError("only Solitaire can be played with a chosen shuffle")
    if layout.alone and (wanted.rematch is not None or wanted.match):
        raise IllegalError("Solitaire has no rematch, but its shuffle can be replayed")
    loser = None
    if wanted.rematch is not None:
        if wanted.seats is not None:
            raise IllegalError("a rematch with seats needs every player to ask for it")
        loser = _loser_of(games.load(player, wanted.rematch).game, wanted.game)
    seated = wanted.seats is not None or len(occupants) > len(SHORT_LABELS)
    players = tuple(
        [_player(seat, each, wanted, seated=seated) for seat, each in enumerate(occupants)]
    )
    rules = rules_for(wanted.game, counting_for(players, wanted.counting), wanted.target, loser)
    seeding = (occupants.index(Person(player)),) if wanted.await_seed else ()
    shuffle = _chosen(games, player, wanted) or _fresh(seeding, len(players) if seated else 1)
    record = Record(
        Game.new(rules, shuffle), players, _date(wanted.date), labels=labels_for(players)
    )
    notes = Notes(
        hints=Empty() not in occupants if wanted.hints is None else wanted.hints,
        seeding=seeding,
        match=Match.new(wanted.match, len(players)) if wanted.match else None,
        host=occupants.index(Person(player)),
        seatless=seated and wanted.seats is None,
    )
    return games.start(Table(record, occupants, notes=notes))


def ask_for_rematch(
    games: Games, player: str, game_id: str, date: str | None = None, *, await_seed: bool = False
) -> Table:
    """Once every person has asked there is one next game, however often it is asked for."""
    date = _date(date)

    def ask(table: Table) -> Table:
        game, notes = table.game, table.notes
        if game.layout.alone or not (game.shuffle and table.full):
            raise IllegalError("only a game that was dealt here against someone has a rematch")
        loser = _loser_of(game, game.rules.name)
        ready = {*notes.ready, *table.seats_of(player)}
        people = {seat for seat, each in enumerate(table.occupants) if isinstance(each, Person)}
        seeding = {*notes.seeding, *(table.seats_of(player)[:1] if await_seed else ())}
        table = table.noting(ready=tuple(sorted(ready)), seeding=tuple(sorted(seeding)))
        if notes.next_game or people - ready:
            return table
        return table.noting(next_game=games.start(_next_table(table, loser, date)).id)

    return games.change(player, game_id, ask)


def _next_table(table: Table, first_dealer: Seat, date: str | None) -> Table:
    record, notes, game = table.record, table.notes, table.game
    # A computer that took over a seat now has it from the start.
    players = tuple([Player(level=x.level) if x.from_step else x for x in record.players])
    counting = (
        counting_for(players, record.counting)
        if record.labels == SEAT_LABELS
        else game.rules.counting
    )
    rules = rules_for(game.rules.name, counting, game.layout.target, first_dealer)
    shuffle = _fresh(notes.seeding, len(record.players) if record.labels == SEAT_LABELS else 1)
    match = notes.match and notes.match.after(game)
    if match and match.winner is not None:
        match = match.restarted()
    return Table(
        Record(Game.new(rules, shuffle), players, date, labels=record.labels),
        table.occupants,
        # Two servers that lay it at once agree on its id, so the store keeps only one.
        id=sha256(f"after {table.id}".encode()).hexdigest()[:20],
        notes=Notes(
            hints=notes.hints,
            seeding=notes.seeding,
            match=match,
            host=notes.host,
            seatless=notes.seatless,
        ),
    )


def _occupants(player: str, wanted: NewGame, layout: Layout) -> tuple[Occupant, ...]:
    if wanted.seats is None:
        return Person(player), *[_computer(wanted.level) for _ in layout.seats[1:]]
    if layout.alone:
        raise IllegalError("Solitaire is for one, so it takes no seats")
    if len(wanted.seats) != len(layout.seats):
        raise IllegalError(f"this game has {len(layout.seats)} seats, not {len(wanted.seats)}")
    if "me" not in wanted.seats:
        raise IllegalError("one of the seats must be 'me'")
    people: dict[str, Occupant] = {"me": Person(player), "invite": Empty()}
    return tuple([people.get(who) or _computer(who, *people) for who in wanted.seats])


def _computer(level: str, *other_choices: str) -> Computer:
    if level not in LEVELS:
        choices = ", ".join((*other_choices, *LEVELS))
        raise IllegalError(f"{level[:20]!r} is not a level: choose {choices}")
    return Computer(level)


def _player(seat: Seat, occupant: Occupant, wanted: NewGame, *, seated: bool) -> Player:
    if isinstance(occupant, Computer):
        return Player(level=occupant.level)
    if not seated or isinstance(occupant, Empty):
        return Player()
    name = next(iter(wanted.names[seat:]), None)
    if name is None and seat == (wanted.seats or ["me"]).index("me"):
        name = wanted.name
    return Player(name_for(seat) if name is None else checked_name(name))


def _date(text: str | None) -> str | None:
    return None if text is None else read_date(text)


def _loser_of(game: Game, kind: str) -> Seat:
    """The loser deals first in a rematch."""
    if game.rules.name != kind or not game.over:
        raise IllegalError(f"a rematch follows a finished {kind} game")
    losers = [seat for seat in game.layout.seats if game.result(seat) is Result.LOST]
    return min(losers, key=game.scores.__getitem__)


def _fresh(seeding: tuple[Seat, ...], seeds: int) -> Shuffle:
    return Shuffle.fresh(tuple([None if seat in seeding else "" for seat in range(seeds)]))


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
