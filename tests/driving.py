"""A game that a test drives move by move, sitting in every seat."""

import random

import msgspec
from msgspec.structs import replace

from cribbage.engine import LEVELS
from cribbage.notes.reading import read_game, verify_game
from cribbage.records.record import COMPUTER, YOU, Player, Record
from cribbage.records.writing import write_record
from cribbage.rules.game import Game
from cribbage.rules.moves import read_move
from cribbage.rules.solitaire import Form
from cribbage.rules.terms import Counting
from cribbage.rules.variants import rules_for
from cribbage.session.occupants import Computer, Person
from cribbage.session.table import Table
from cribbage.views.games import game_view

__all__ = ["COMPUTER", "YOU"]


class Driven:
    """It answers as its game does, but changes in place, and moves for whoever is to move."""

    def __init__(self, record):
        self.record = record

    def __getattr__(self, name):
        return getattr(self.record.game if hasattr(Game, name) else self.record, name)

    def __eq__(self, other):
        return self.record == other.record

    @property
    def table(self):
        return Table(self.record, tuple(Person(str(seat)) for seat in self.layout.seats))

    @property
    def events(self):
        return self.record.game.events()

    @property
    def legal_moves(self):
        return [str(move) for move in self.table.moves(self.to_move)]

    def hand(self, seat=YOU):
        return self.record.view(seat).hand

    def position(self):
        return self.record.position(self.to_move)

    def move(self, text):
        before = self.event_count
        self.record = self.table.move(self.to_move, read_move(text)).record
        return self.record.game.events(before)

    def undo(self):
        self.record = self.table.undo(YOU).record

    def take(self, step):
        self.record = replace(self.record, game=self.record.game.take(step))

    def change(self, **fields):
        """Any of the record's fields, or of its game's."""
        own = {name: fields.pop(name) for name in Record.__struct_fields__ if name in fields}
        game = replace(self.record.game, **fields).dealt_on()
        self.record = replace(self.record, game=game, **own)
        return self

    def against_computer(self, player):
        """The table that a server would keep."""
        levels = [other.level or "master" for other in self.record.players[1:]]
        return Table(self.record, (Person(player), *map(Computer, levels)))


def two_player_game(shuffle, target=121, counting="automatic", first_dealer=None, opponent=None):
    game = Game.new(rules_for("two-player", (Counting(counting),), target, first_dealer), shuffle)
    other = Player(level=opponent) if opponent in LEVELS else Player(opponent)
    return Driven(Record.of(game, Player(), other))


def solitaire_game(shuffle, counting="automatic", form="classic"):
    return Driven(Record.of(Game.new(rules_for(Form(form).kind, (Counting(counting),)), shuffle)))


def moments(game, seed=0):
    """The game before each of its random moves, and at the end."""
    dice = random.Random(seed)
    yield game
    while not game.over:
        game.move(dice.choice(game.legal_moves).replace("shuffle", "shuffle 0fab"))
        yield game


def finished(game, seed=0):
    return list(moments(game, seed))[-1]


def written(game):
    return write_record(game.record)


def read(text, **options):
    return Driven(read_game(text, **options))


def verified(text, **options):
    return Driven(verify_game(text, **options))


def as_sent(answer):
    return msgspec.json.decode(msgspec.json.encode(answer))


def view(game, seat=YOU):
    """As the page gets it, with every event."""
    return as_sent(game_view(Driven(game.record).table, seat, since=0))
