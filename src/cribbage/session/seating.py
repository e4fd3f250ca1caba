"""Who comes to a table and who goes, and what its host may arrange."""

import time

from cribbage.engine.levels import check_level
from cribbage.errors import IllegalError
from cribbage.records.players import counting_for
from cribbage.records.record import Player
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Seat, T, put
from cribbage.rules.variants import rules_for
from cribbage.session.errors import ConflictError
from cribbage.session.occupants import Empty, Occupant, Person
from cribbage.session.table import Table

ABANDONED_AFTER_DAYS = 3
MISSED_AFTER_MINUTES = 10


def name_for(seat: Seat) -> str:
    """For a person who gives none."""
    return f"Player {seat + 1}"


def joined(table: Table, player: str, name: str | None, *, await_seed: bool) -> Table:
    """With the player in the first empty seat, unless they have a seat already."""
    if table.seats_of(player):
        return table
    if table.full:
        raise ConflictError("every seat at this table is taken")
    seat = table.occupants.index(Empty())
    name = name or table.record.players[seat].name or name_for(seat)
    return _seated(table, seat, Person(player), Player(name), await_seed=await_seed).settled()


# Leaving


def others_stay(table: Table, seat: Seat) -> bool:
    """Whether the game outlasts this player's leaving. Before it begins, it needs its host."""
    others = len(table.occupants) > 2 and len(table.people) > 1
    return others and (table.begun or not hosts(table, seat))


def can_leave(table: Table, seat: Seat) -> bool:
    """Without a loss: while a seat is empty, if others stay, or once they abandon the game."""
    if table.over or table.solo or not table.full or others_stay(table, seat):
        return not table.over
    return bool(_abandoning(table)) and table.occupants[seat] not in _abandoning(table)


def leave(table: Table, seat: Seat) -> Table:
    if not can_leave(table, seat):
        table.require_in_play()
        raise IllegalError(
            "a game can be left once another player has kept it waiting for "
            f"{ABANDONED_AFTER_DAYS} days; until then, play on or resign"
        )
    if not others_stay(table, seat):
        return table.turn_taken(seat).noting(left_by=seat)
    for own in table.seats_with(table.occupants[seat]):
        # A seat that has played keeps its name, for the record and in case they come back.
        player = table.record.players[own] if table.game.steps else Player()
        table = _seated(table.turn_taken(own), own, Empty(), player)
    return table


# The host


def host(table: Table) -> Seat | None:
    """Whoever opened the table, or if they have gone, the next person round it."""
    seats, first, gone = list(table.game.layout.seats), table.notes.host, _abandoning(table)
    people = [x for x in seats[first:] + seats[:first] if isinstance(table.occupants[x], Person)]
    return min(people, key=lambda seat: table.occupants[seat] in gone, default=None)


def hosts(table: Table, seat: Seat) -> bool:
    return host(table) in table.seats_with(table.occupants[seat])


def can_hand_over(table: Table, by: Seat, seat: Seat) -> bool:
    """An empty seat; or with three or four, that of someone who is away and holds up the game."""
    occupant = table.occupants[seat]
    if isinstance(occupant, Person) and not occupant.present and len(table.occupants) > 2:
        free = seat in table.waiting and _idle(table) > MISSED_AFTER_MINUTES * 60
    else:
        free = isinstance(occupant, Empty)
    return free and not table.over and hosts(table, by) and occupant != table.occupants[by]


def handed_over(table: Table, by: Seat, seat: Seat, level: str) -> Table:
    check_level(level)
    _require_host(table, by, seat)
    if not can_hand_over(table, by, seat):
        raise IllegalError(
            "the computer can take only an empty seat or, with three or four players, that of "
            f"someone who is away and has kept the game waiting for {MISSED_AFTER_MINUTES} minutes"
        )
    steps, name = len(table.game.steps), table.record.players[seat].name
    player = Player(name, level, from_step=steps + 1 if name else 0)
    return _seated(table.turn_taken(by), seat, table.computer(level), player).settled()


def can_partner(table: Table, by: Seat, seat: Seat) -> bool:
    """Until the first card is cut."""
    partners = table.game.layout.partners(by)
    open_yet = not (table.over or table.game.steps)
    return open_yet and len(partners) > 1 and seat not in partners and hosts(table, by)


def partnered(table: Table, by: Seat, seat: Seat) -> Table:
    """Whoever has this seat changes places with the host's partner."""
    _require_host(table, by, seat)
    if not can_partner(table, by, seat):
        raise IllegalError(
            "a new partner is chosen from the other side, before a four-player game's first cut"
        )
    table, shuffle = table.turn_taken(by), table.game.shuffle
    assert isinstance(shuffle, Shuffle)
    (opposite,) = set(table.game.layout.partners(by)) - {by}
    places = {seat: opposite, opposite: seat}

    def swapped(by_seat: tuple[T, ...]) -> tuple[T, ...]:
        return tuple([by_seat[places.get(each, each)] for each in range(len(by_seat))])

    notes = table.notes
    table = table._replace(occupants=swapped(table.occupants)).noting(
        turns=swapped(notes.turns),
        host=places.get(notes.host, notes.host),
        seeding=tuple([places.get(each, each) for each in notes.seeding]),
        notices=tuple([each.by(places.get(each.seat, each.seat)) for each in notes.notices]),
        match=notes.match and notes.match.restarted(),
    )
    shuffle = Shuffle(shuffle.secret, swapped(shuffle.seeds))
    return _relaid(table, swapped(table.record.players), shuffle).settled()


def _require_host(table: Table, by: Seat, seat: Seat) -> None:
    if seat not in table.game.layout.seats:
        raise IllegalError(f"this game has no seat {seat}")
    if table.over:
        raise IllegalError("the game is over")
    if not hosts(table, by):
        raise IllegalError("only the host arranges the seats")


def _idle(table: Table) -> float:
    return time.time() - table.notes.moved


def _abandoning(table: Table) -> list[Occupant]:
    stalled = _idle(table) > ABANDONED_AFTER_DAYS * 24 * 60 * 60
    return [table.occupants[seat] for seat in table.waiting] if stalled else []


def _seated(
    table: Table, seat: Seat, occupant: Occupant, player: Player, *, await_seed: bool = False
) -> Table:
    """A seed can be added only to a shuffle from which no card has come."""
    shuffle = table.game.shuffle
    assert isinstance(shuffle, Shuffle)
    if not table.game.steps:
        shuffle = Shuffle(shuffle.secret, put(shuffle.seeds, seat, None if await_seed else ""))
    seeding = [each for each in table.notes.seeding if each != seat] + [seat] * await_seed
    table = table._replace(occupants=put(table.occupants, seat, occupant))
    table = table.noting(seeding=tuple(seeding), moved=int(time.time()))
    return _relaid(table, put(table.record.players, seat, player), shuffle)


def _relaid(table: Table, players: tuple[Player, ...], shuffle: Shuffle) -> Table:
    """Who counts their own cards depends on who sits where."""
    rules = table.game.rules
    counting = counting_for(players, table.record.counting)
    rules = rules_for(rules.name, counting, rules.layout.target, rules.first_dealer)
    game = Game.new(rules, shuffle, table.game.steps)
    return table._replace(record=table.record._replace(game=game, players=players))
