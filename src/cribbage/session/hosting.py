"""What a table's host may arrange: who partners whom, and which seats the computer takes."""

from msgspec.structs import replace

from cribbage.engine.levels import check_level
from cribbage.errors import IllegalError
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Seat, T
from cribbage.session import rematches, seating
from cribbage.session.occupants import Computer, Empty, Person
from cribbage.session.table import Table

MISSED_AFTER_MINUTES = 10


def host(table: Table, reader: Seat | None) -> Seat | None:
    """Whoever opened the table, or if they have gone, the next person round it.

    A table that has stalled may have lost its host too, so then whoever is kept waiting is host.
    """
    seats, first = list(table.game.layout.seats), table.details.host
    people = [x for x in seats[first:] + seats[:first] if isinstance(table.occupants[x], Person)]
    if table.over and not table.expects_next_game:
        return next(iter(people), None)
    staying = table.staying
    people = [seat for seat in people if seat in staying]
    if not table.stalled:
        return next(iter(people), None)
    if reader in people and table.stalled_for(reader):
        return reader
    return min(people, key=lambda seat: seat in table.awaited, default=None)


def hosts(table: Table, seat: Seat) -> bool:
    return host(table, seat) in table.own_seats(seat)


def can_hand_over(table: Table, by: Seat, seat: Seat) -> bool:
    """An empty seat; or with three or four, that of someone who is away and holds up the table."""
    occupant = table.occupants[seat]
    if isinstance(occupant, Person) and not occupant.present and len(table.occupants) > 2:
        free = seat in table.awaited and table.idle_seconds > MISSED_AFTER_MINUTES * 60
    else:
        free = isinstance(occupant, Empty) and not table.over
    return free and hosts(table, by) and seat not in table.own_seats(by)


def handed_over(table: Table, by: Seat, seat: Seat, level: str) -> Table:
    check_level(level)
    _require_host(table, by, seat)
    if not can_hand_over(table, by, seat):
        raise IllegalError(
            "the computer can take only an empty seat or, with three or four players, that of "
            f"someone who is away and has kept the game waiting for {MISSED_AFTER_MINUTES} minutes"
        )
    table = table.turn_taken(by)
    if table.finished:
        return rematches.with_substitute(table, seat, level)
    player = table.record.players[seat].followed_by(
        level=level, from_step=len(table.game.steps) + 1
    )
    table = seating.departed(table, seat, replaced=True)
    return seating.with_occupant(table, seat, Computer(level), player).settled()


def can_partner(table: Table, by: Seat, seat: Seat) -> bool:
    """Until the first card is cut. In a match that is the first game's, as wins belong to sides."""
    partners, match = table.game.layout.partners(by), table.details.match
    too_late = table.over or table.game.steps or (match and match.played)
    return not too_late and len(partners) > 1 and seat not in partners and hosts(table, by)


def partnered(table: Table, by: Seat, seat: Seat) -> Table:
    """Whoever has this seat changes places with the host's partner."""
    _require_host(table, by, seat)
    if not can_partner(table, by, seat):
        raise IllegalError(
            "a new partner is chosen from the other side, before the first cut of a four-player "
            "game or match"
        )
    table, shuffle = table.turn_taken(by), table.game.shuffle
    assert isinstance(shuffle, Shuffle)
    (opposite,) = set(table.game.layout.partners(by)) - {by}

    def moved(each: Seat) -> Seat:
        return {seat: opposite, opposite: seat}.get(each, each)

    def swapped(by_seat: tuple[T, ...]) -> tuple[T, ...]:
        return tuple([by_seat[moved(each)] for each in range(len(by_seat))])

    details = table.details
    table = replace(table, occupants=swapped(table.occupants)).with_details(
        turns=swapped(details.turns),
        host=moved(details.host),
        seeding=tuple(map(moved, details.seeding)),
        notices=tuple([replace(each, seat=moved(each.seat)) for each in details.notices]),
        departures=tuple([replace(each, seat=moved(each.seat)) for each in details.departures]),
    )
    shuffle = Shuffle(shuffle.secret, swapped(shuffle.seeds))
    return seating.with_players(table, swapped(table.record.players), shuffle).settled()


def _require_host(table: Table, by: Seat, seat: Seat) -> None:
    if seat not in table.game.layout.seats:
        raise IllegalError(f"this game has no seat {seat}")
    if table.over and not table.awaited:
        raise IllegalError("the game is over")
    if not hosts(table, by):
        raise IllegalError("only the host arranges the seats")
