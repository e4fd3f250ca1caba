"""Who comes to a table and who goes.

Nobody gets two seats' cards by leaving and coming back, and the record names everyone who has
had a seat's cards.
"""

import time
from typing import NamedTuple

from msgspec.structs import replace

from cribbage.errors import IllegalError
from cribbage.records.players import counting_for
from cribbage.records.record import MOST_HOLDERS, Player
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Seat, put
from cribbage.rules.variants import rules_for
from cribbage.session.details import Departure
from cribbage.session.errors import ConflictError
from cribbage.session.occupants import Empty, Occupant, Person
from cribbage.session.table import STALLED_AFTER_DAYS, Table


class Comer(NamedTuple):
    """Someone who accepts an invitation."""

    player: str
    known_as: tuple[str, ...]  # This player, and any who have become them by joining devices.
    name: str | None
    await_seed: bool


def name_for(seat: Seat) -> str:
    """For a person who gives none."""
    return f"Player {seat + 1}"


# Coming


def joined(table: Table, comer: Comer) -> Table:
    if table.seats_of(comer.player):
        return table
    for seat in _seats_for(table, comer):
        player = _holder_of(table, seat, comer)
        table = with_occupant(table, seat, Person(comer.player), player, comer.await_seed)
        comer = comer._replace(await_seed=False)  # One seed will do for all of a device's seats.
    others = [each for each in table.details.departures if each.player not in comer.known_as]
    return table.with_details(departures=tuple(others)).settled()


def _seats_for(table: Table, comer: Comer) -> list[Seat]:
    """Those that they left; or else the empty seat that has their name, or the first."""
    empty = table.seats_with(Empty())
    had = {each.seat for each in table.details.departures if each.player in comer.known_as}
    if not empty:
        raise ConflictError("every seat at this table is taken")
    if own := [seat for seat in empty if seat in had]:
        return own
    if had and table.game.deal:
        raise ConflictError("your seat has been taken, and you cannot have another in this game")
    named = [seat for seat in empty if comer.name and table.record.players[seat].name == comer.name]
    return [(named or empty)[0]]


def _holder_of(table: Table, seat: Seat, comer: Comer) -> Player:
    """The seat's line in the record, once the comer has it."""
    player = table.record.players[seat]
    if not player.name:
        return Player(comer.name or name_for(seat))
    leavers = [each.player for each in table.details.departures if each.seat == seat]
    if leavers and leavers[-1] in comer.known_as:
        return player
    if len(player.holders) >= MOST_HOLDERS - 1:  # The last place is kept for the computer.
        raise ConflictError("too many people have had this seat: only the computer can take it now")
    return player.followed_by(comer.name or name_for(seat), from_step=len(table.game.steps) + 1)


# Going


def others_stay(table: Table, seat: Seat) -> bool:
    """Whether the game outlasts this player's leaving. Before it begins, it needs its opener."""
    others = len(table.occupants) > 2 and len(table.people) > 1
    return others and (table.begun or table.details.host not in table.own_seats(seat))


def can_leave(table: Table, seat: Seat) -> bool:
    """Without a loss, which is whenever leaving spoils no game that another person is playing."""
    if table.over:
        return False
    spoils_nothing = len(table.people) == 1 or not (table.full and table.game.steps)
    return spoils_nothing or others_stay(table, seat) or table.stalled_for(seat)


def leave(table: Table, seat: Seat) -> Table:
    if not can_leave(table, seat):
        table.require_in_play()
        # Such as a host who withdraws an invitation just as it is accepted. A seed takes a turn.
        if table.turn(seat) <= int(seat in table.details.seeding):
            raise IllegalError("everyone has sat down and the game has begun, so play on or resign")
        raise IllegalError(
            "the game has begun, so play on or resign. It can be left once another player has "
            f"kept it waiting for {STALLED_AFTER_DAYS} days"
        )
    if not others_stay(table, seat):
        return table.turn_taken(seat).with_details(left_by=seat)
    for own in table.own_seats(seat):
        # A seat that has played keeps its name, for the record and in case they come back.
        player = table.record.players[own] if table.game.steps else Player()
        table = with_occupant(departed(table.turn_taken(own), own), own, Empty(), player)
    return table


def departed(table: Table, seat: Seat, *, replaced: bool = False) -> Table:
    if not isinstance(person := table.occupants[seat], Person):
        return table
    departure = Departure(seat, person.player, replaced)
    return table.with_details(departures=(*table.details.departures, departure))


# Changing who has a seat


def with_occupant(
    table: Table, seat: Seat, occupant: Occupant, player: Player, await_seed: bool = False
) -> Table:
    """A seed can be added only to a shuffle from which no card has come."""
    shuffle = table.game.shuffle
    assert isinstance(shuffle, Shuffle)
    if not table.game.steps:
        shuffle = Shuffle(shuffle.secret, put(shuffle.seeds, seat, None if await_seed else ""))
    seeding = {*table.details.seeding, seat} if await_seed else {*table.details.seeding} - {seat}
    table = replace(table, occupants=put(table.occupants, seat, occupant))
    table = table.with_details(seeding=tuple(sorted(seeding)), moved=int(time.time()))
    return with_players(table, put(table.record.players, seat, player), shuffle)


def with_players(table: Table, players: tuple[Player, ...], shuffle: Shuffle) -> Table:
    """Who counts their own cards depends on who sits where."""
    rules = table.game.rules
    counting = counting_for(players, table.record.counting)
    rules = rules_for(rules.name, counting, rules.layout.target, rules.first_dealer)
    game = Game.new(rules, shuffle, table.game.steps)
    return replace(table, record=replace(table.record, game=game, players=players))
