"""The next game at a table: asking for it, declining it, and dealing it once all have answered."""

import time
from collections.abc import Callable

from msgspec.structs import replace

from cribbage.errors import IllegalError
from cribbage.records.record import Player
from cribbage.rules.terms import Result, Seat
from cribbage.session.dealing import Terms, lay_table
from cribbage.session.details import Details
from cribbage.session.occupants import Person
from cribbage.session.table import NextGame, Table


def asked(
    table: Table, player: str, *, await_seed: bool = False, amend: Callable[[Terms], Terms]
) -> Table:
    """There is one next game, however often it is asked for. `amend` may change its terms."""
    game, details, own = table.game, table.details, table.seats_of(player)
    if game.layout.alone or not (game.shuffle and table.full):
        raise IllegalError("only a game that was dealt here against someone has a rematch")
    if not game.over:
        raise IllegalError(f"a rematch follows a finished {game.rules.name} game")
    if details.next_game:
        return table
    if not set(own) <= set(details.ready):
        table = table.with_details(moved=int(time.time()))
    table = table.with_details(
        ready=_with(details.ready, own),
        declined=_without(details.declined, own),
        substitutes=tuple([each for each in details.substitutes if each[0] not in own]),
        seeding=_with(details.seeding, own[:1] if await_seed else ()),
    )
    if not table.can_play_again:
        raise IllegalError("the other player has left the table, so there is no next game")
    return _dealt_if_agreed(table, amend)


def taken_back(table: Table, player: str) -> Table:
    if table.details.next_game:
        raise IllegalError("the next game has been dealt already")
    return table.with_details(ready=_without(table.details.ready, table.seats_of(player)))


def can_decline(table: Table, seat: Seat) -> bool:
    """Once a next game is expected: in a match, or because someone has asked for one."""
    return table.expects_next_game and seat in table.staying


def declined(table: Table, seat: Seat) -> Table:
    """With three or four the others play on, and the seat is empty in their next game."""
    if not can_decline(table, seat):
        raise IllegalError("the game is over, and nobody is waiting for you to play another")
    own, details = table.own_seats(seat), table.details
    table = table.turn_taken(seat).with_details(
        ready=_without(details.ready, own), declined=_with(details.declined, own)
    )
    return _dealt_if_agreed(table) if table.can_play_again else table.with_details(ready=())


def with_substitute(table: Table, seat: Seat, level: str) -> Table:
    """The computer will play the next game for someone who is away."""
    return _dealt_if_agreed(
        table.with_details(substitutes=(*table.details.substitutes, (seat, level)))
    )


def _dealt_if_agreed(table: Table, amend: Callable[[Terms], Terms] = lambda same: same) -> Table:
    if table.awaited or not table.details.ready:
        return table
    dealt = lay_table(amend(_same_terms(table)))
    players = frozenset(person.player for person in dealt.people)
    # The table's link goes with it to the new game.
    return replace(
        table.with_details(next_game=dealt.id),
        invitation=None,
        next_game=NextGame(players, dealt.invitation),
        just_dealt=dealt,
    )


def _same_terms(table: Table) -> Terms:
    record, details, game = table.record, table.details, table.game
    people = {
        seat: occupant.player
        for seat, occupant in enumerate(table.occupants)
        if isinstance(occupant, Person) and seat in table.staying
    }
    levels = dict(details.substitutes)
    players = [
        Player(each.name) if seat in people else Player(level=levels.get(seat, each.level))
        for seat, each in enumerate(record.players)
    ]
    match = details.match and details.match.after(game)
    if match and (match.winner is not None or details.match_lost):
        match = match.restarted()
    seeding = tuple([seat for seat in details.seeding if seat in people])
    return Terms(
        kind=game.rules.name,
        target=game.layout.target,
        counting=record.counting,
        players=tuple(players),
        people=people,
        details=Details(
            hints=details.hints,
            quick=details.quick,
            host=details.host,
            seeding=seeding,
            match=match,
        ),
        first_dealer=None if match and match.is_card else _loser(table),
        invitation=table.invitation,
        match_points=game.rules.match_points,
    )


def _loser(table: Table) -> Seat:
    """With three, the one who is furthest behind."""
    game = table.game
    losers = [seat for seat in game.layout.seats if game.result(seat) is Result.LOST]
    return min(losers, key=game.scores.__getitem__)


def _with(seats: tuple[Seat, ...], more: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple(sorted({*seats, *more}))


def _without(seats: tuple[Seat, ...], fewer: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple([seat for seat in seats if seat not in fewer])
