"""Games through the session layer alone: no store, and no server."""

import random

import pytest

from cribbage.errors import IllegalError
from cribbage.records.proof import verify_record
from cribbage.records.writing import write_record
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Phase
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.session.occupants import Computer, Person
from cribbage.session.table import Table


def table_of(kind, *occupants, **rules):
    return Table.of(Game.new(rules_for(kind, **rules), Shuffle.repeatable(1)), *occupants)


@pytest.mark.parametrize("kind", VARIANTS)
def test_a_person_in_every_seat(kind):
    people = [f"player {seat}" for seat in rules_for(kind).layout.seats]
    table, dice = table_of(kind, *map(Person, people)), random.Random(0)
    while not table.game.over:
        assert table.moved_on() is None
        seat = table.seat_of(people[dice.choice(table.game.waiting)])
        table = table.move(seat, dice.choice(table.moves(seat)))
    assert verify_record(write_record(table.record)).game == table.game


@pytest.mark.parametrize("first", [0, 1])
def test_either_person_may_discard_first_and_only_once(first):
    table = table_of("two-player", Person("a"), Person("b"), first_dealer=0)
    assert table.game.waiting == (0, 1)
    sent, other = table.moves(first)[0], table.moves(1 - first)[0]
    table = table.move(first, sent)
    with pytest.raises(IllegalError, match="discards once"):
        table.move(first, sent)
    assert table.move(1 - first, other).game.phase is Phase.CUT


@pytest.mark.parametrize("seat", [0, 1])
def test_the_computer_replies_from_any_seat(seat):
    occupants = [Computer("club"), Computer("club")]
    occupants[seat] = Person("a")
    table = table_of("two-player", *occupants, target=61).settled()
    while not table.game.over:
        assert seat in table.game.waiting
        table = table.move(seat, table.moves(seat)[0])
    assert max(table.game.scores) == 61
