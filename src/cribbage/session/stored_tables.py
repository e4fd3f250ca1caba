"""A table as a store keeps it, and back again."""

import msgspec
from msgspec.structs import replace

from cribbage.errors import CribbageError
from cribbage.rules.moves import ASKED_IN
from cribbage.session.details import read_details
from cribbage.session.errors import DamagedGameError
from cribbage.session.news import news_for
from cribbage.session.occupants import Person
from cribbage.session.replays import Replays, extended, stored_text
from cribbage.session.storage import Change, Status, StoredGame, StoredSeat
from cribbage.session.table import Table


def new_stored_game(table: Table) -> StoredGame:
    return _stored_game(table, stored_text(table))


def change_of(
    stored: StoredGame, before: Table, after: Table, by: str, device: str | None
) -> Change:
    """What must be stored once a player has changed a table."""
    game = _stored_game(after, extended(stored.record, before, after))
    reseated = {each.seat for each in {*game.seats} ^ {*_stored_seats(before)}}
    listening = {x.player for x in stored.seats if x.subscribed and not x.gone}
    told = listening if len(before.people | after.people) > 1 else ()
    return Change(
        game,
        stored,
        tuple(sorted(reseated)),
        next_game=new_stored_game(after.just_dealt) if after.just_dealt else None,
        news=tuple([news for player in told for news in news_for(player, before, after, by=by)]),
        by_device=device,
    )


def _stored_game(table: Table, record_text: str) -> StoredGame:
    return StoredGame(
        id=table.id,
        kind=table.game.rules.family,
        version=table.version,
        status=_status(table),
        solo=table.solo,
        assisted=table.record.assisted,
        invitation=table.invitation,
        details=msgspec.json.encode(table.details).decode(),
        record=record_text,
        seats=_stored_seats(table),
    )


def _stored_seats(table: Table) -> tuple[StoredSeat, ...]:
    sitting = [
        StoredSeat(seat, occupant.player)
        for seat, occupant in enumerate(table.occupants)
        if isinstance(occupant, Person)
    ]
    replaced = [
        StoredSeat(each.seat, each.player, gone=True, replaced=True)
        for each in table.details.departures
        if each.replaced
    ]
    return (*sitting, *replaced)


def _status(table: Table) -> Status:
    if table.finished:
        return Status.BETWEEN_GAMES if table.between_games else Status.FINISHED
    return Status.ABANDONED if table.over else Status.PLAYING


def table_from(stored: StoredGame, replays: Replays) -> Table:
    try:
        record, details = replays.record(stored), read_details(stored.details)
    except (CribbageError, msgspec.DecodeError):
        raise DamagedGameError(stored.id) from None
    if stored.assisted:
        record = replace(record, assisted=True)
    if details.match and details.match.by_points and not (game := record.game).over:
        # A game that was begun before record format 3 does not say so itself.
        record = replace(record, game=replace(game, rules=game.rules.for_match_points()))
    sitting = [each for each in stored.seats if not each.replaced]
    gone = tuple([each.seat for each in sitting if each.gone])
    table = Table(record, (), stored.id, stored.version, details, stored.invitation, gone)
    table = table.occupied_by({x.seat: Person(x.player, x.present) for x in sitting})
    if not _is_whole(table):
        raise DamagedGameError(stored.id)
    return table


def _is_whole(table: Table) -> bool:
    """A stored game has had all its replies, so one that waits for any was cut short."""
    game = table.game
    if table.finished:
        return True
    if not table.full:
        return table.invitation is not None
    waits_for_person = any(isinstance(table.occupants[seat], Person) for seat in game.waiting)
    return bool(game.shuffle) and waits_for_person and game.phase in ASKED_IN and not game.due
