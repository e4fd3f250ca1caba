"""Laying a table for a new game. A first game and a rematch are laid the same way."""

import datetime
import secrets
import time
from typing import NamedTuple

from msgspec.structs import replace

from cribbage.records.players import counting_for
from cribbage.records.record import Player, Record
from cribbage.rules.shuffle import ChosenShuffle
from cribbage.rules.terms import Counting, Seat
from cribbage.rules.variants import rules_for
from cribbage.session.details import Details
from cribbage.session.occupants import Person
from cribbage.session.positions import Start, set_up
from cribbage.session.table import Table


class Terms(NamedTuple):
    """All that is agreed before a card is dealt."""

    kind: str
    target: int | None
    counting: Counting
    players: tuple[Player, ...]
    people: dict[Seat, str]  # A seat with neither a person nor a level is empty.
    details: Details
    date: str | None = None
    first_dealer: Seat | None = None
    shuffle: ChosenShuffle | None = None
    on_device: bool = False
    id: str | None = None
    invitation: str | None = None
    match_points: bool = False  # Even if it is not part of a match that counts them.
    start: Start | None = None  # If it is played out from a position.


def lay_table(terms: Terms) -> Table:
    players = terms.players
    counting = counting_for(players, terms.counting)
    rules = rules_for(terms.kind, counting, terms.target, terms.first_dealer)
    if terms.match_points or (terms.details.match and terms.details.match.by_points):
        rules = rules.for_match_points()
    game_id = terms.id or secrets.token_hex(10)
    date = terms.date or datetime.date.today().isoformat()
    first_is_taken, seeding = 0 in terms.people, terms.details.seeding
    record = Record.begun(rules, players, seeding, terms.shuffle, first_is_taken=first_is_taken)
    record = replace(record, id=game_id, date=date, on_device=terms.on_device)
    if terms.start:
        record = set_up(record, terms.start)
    table = Table(record, (), game_id, details=terms.details).with_details(moved=int(time.time()))
    table = table.occupied_by({seat: Person(player) for seat, player in terms.people.items()})
    if not table.full or len(table.people) > 1:
        table = replace(table, invitation=terms.invitation or secrets.token_urlsafe(16))
    return table.settled()
