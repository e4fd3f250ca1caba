"""The next game at a table: asking for it, declining it, and dealing it once all have answered."""

import time
from collections.abc import Callable

from cribbage.errors import IllegalError
from cribbage.records.record import Player
from cribbage.rules.terms import Result, Seat
from cribbage.session.dealing import Terms, lay_table
from cribbage.session.notes import Notes
from cribbage.session.occupants import Person
from cribbage.session.table import NextGame, Table


def asked(
    table: Table, player: str, *, await_seed: bool = False, amend: Callable[[Terms], Terms]
) -> Table:
    """There is one next game, however often it is asked for. `amend` may change its terms."""
    game, notes, own = table.game, table.notes, table.seats_of(player)
    if game.layout.alone or not (game.shuffle and table.full):
        raise IllegalError("only a game that was dealt here against someone has a rematch")
    if not game.over:
        raise IllegalError(f"a rematch follows a finished {game.rules.name} game")
    if notes.next_game:
        return table
    if not set(own) <= set(notes.ready):
        table = table.noting(moved=int(time.time()))
    table = table.noting(
        ready=_with(notes.ready, own),
        declined=_without(notes.declined, own),
        substitutes=tuple([each for each in notes.substitutes if each[0] not in own]),
        seeding=_with(notes.seeding, own[:1] if await_seed else ()),
    )
    if not table.can_play_again:
        raise IllegalError("the other player has left the table, so there is no next game")
    return _dealt_if_agreed(table, amend)


def taken_back(table: Table, player: str) -> Table:
    if table.notes.next_game:
        raise IllegalError("the next game has been dealt already")
    return table.noting(ready=_without(table.notes.ready, table.seats_of(player)))


def can_decline(table: Table, seat: Seat) -> bool:
    """Once a next game is expected: in a match, or because someone has asked for one."""
    return table.expects_next_game and seat in table.staying


def declined(table: Table, seat: Seat) -> Table:
    """With three or four the others play on, and the seat is empty in their next game."""
    if not can_decline(table, seat):
        raise IllegalError("the game is over, and nobody is waiting for you to play another")
    own, notes = table.own_seats(seat), table.notes
    table = table.turn_taken(seat).noting(
        ready=_without(notes.ready, own), declined=_with(notes.declined, own)
    )
    return _dealt_if_agreed(table) if table.can_play_again else table.noting(ready=())


def with_substitute(table: Table, seat: Seat, level: str) -> Table:
    """The computer will play the next game for someone who is away."""
    return _dealt_if_agreed(table.noting(substitutes=(*table.notes.substitutes, (seat, level))))


def _dealt_if_agreed(table: Table, amend: Callable[[Terms], Terms] = lambda same: same) -> Table:
    if table.awaited or not table.notes.ready:
        return table
    dealt = lay_table(amend(_same_terms(table)))
    players = frozenset(person.player for person in dealt.people)
    # The table's link goes with it to the new game.
    return table.noting(next_game=dealt.id)._replace(
        invitation=None, next_game=NextGame(players, dealt.invitation), just_dealt=dealt
    )


def _same_terms(table: Table) -> Terms:
    record, notes, game = table.record, table.notes, table.game
    people = {
        seat: occupant.player
        for seat, occupant in enumerate(table.occupants)
        if isinstance(occupant, Person) and seat in table.staying
    }
    levels = dict(notes.substitutes)
    players = [
        Player(each.name) if seat in people else Player(level=levels.get(seat, each.level))
        for seat, each in enumerate(record.players)
    ]
    match = notes.match and notes.match.after(game)
    if match and (match.winner is not None or notes.match_lost):
        match = match.restarted()
    seeding = tuple([seat for seat in notes.seeding if seat in people])
    return Terms(
        kind=game.rules.name,
        target=game.layout.target,
        counting=record.counting,
        players=tuple(players),
        people=people,
        notes=Notes(hints=notes.hints, host=notes.host, seeding=seeding, match=match),
        first_dealer=_loser(table),
        invitation=table.invitation,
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
