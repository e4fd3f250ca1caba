"""Games for programs. Cuts and all forced steps are made, so every move is a real choice."""

from typing import NamedTuple, Self, cast

from cribbage.cards import Card, Cards
from cribbage.cards.given import CardsLike
from cribbage.engine.choices import Choice
from cribbage.language.narration import narrate
from cribbage.language.words import text_of
from cribbage.records.record import Player, Record
from cribbage.rules import events
from cribbage.rules.game import Game
from cribbage.rules.positions import Position, SolitairePlayPosition, SolitairePosition
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.solitaire import Form
from cribbage.rules.solitaire.state import PLAYER
from cribbage.rules.typed_moves import move_meant
from cribbage.rules.variants import form_of, rules_for
from cribbage.session.occupants import Caller
from cribbage.session.table import Table

_READER = 0  # The seat that events are told to.


class Event(NamedTuple):
    """Something that happened, as the first seat saw it: others' hidden cards are left out."""

    type: str
    by: str | None
    cards: Cards
    points: int
    text: str

    def __str__(self) -> str:
        return self.text


class Played:
    """The caller sits in every seat."""

    _table: Table

    def _sit(self, record: Record) -> None:
        self._table = Table(record, (Caller(),) * len(record.players))

    def _start(self, game: Game, *players: Player) -> None:
        self._sit(Record.of(game, *players))
        self._table = self._table.settled()

    @classmethod
    def _of(cls, record: Record) -> Self:
        played = cls.__new__(cls)
        played._sit(record)
        return played

    @property
    def _game(self) -> Game:
        return self._table.game

    def _position(self) -> Position:
        return self._table.record.position(self._game.to_move)

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def hand(self) -> Cards:
        """The cards that the player to move has to choose from."""
        return self._table.record.view(self._game.to_move).hand

    @property
    def legal_moves(self) -> list[str]:
        """Such as "discard 5H 5D" or "play 7C"."""
        return [str(move) for move in self._table.moves(self._game.to_move)]

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, in order."""
        return _told(self._table.record, since=0)

    def move(self, move: CardsLike | Card | Choice) -> list[Event]:
        """Make a move for the player to move, and return what came of it.

        It is text, a card, cards or one of the engine's choices. A refused move changes nothing.
        """
        seat = self._game.to_move
        self._table = self._table.move(seat, move_meant(self._game, seat, _text_of(move)))
        return _told(self._table.record, self._table.details.first_event)


class Solitaire(Played):
    """Four deals to beat 101. The shuffle is fresh and secure, unless a `seed` is given.

    The `form` may also be "one-deal", or "pegging", where the two hands are played as well.
    """

    def __init__(self, *, seed: int | str | None = None, form: str = "classic") -> None:
        self._start(Game.new(rules_for(Form(form).kind), shuffle_for(seed)))

    @property
    def form(self) -> str:
        return form_of(self._game.rules.name).value

    @property
    def to_beat(self) -> int:
        return form_of(self._game.rules.name).to_beat

    @property
    def total(self) -> int:
        return self._game.scores[PLAYER]

    @property
    def result(self) -> str | None:
        """Once the game is over: "won", "tied" or "lost"."""
        result = self._game.result(PLAYER)
        return result.value if result else None

    def position(self) -> SolitairePosition | SolitairePlayPosition:
        """All that the player knows, and nothing else."""
        return cast(SolitairePosition | SolitairePlayPosition, self._position())

    def undo(self) -> None:
        """Take back the latest discard or card played. The same cards will come again."""
        self._table = self._table.undo(PLAYER)

    def __repr__(self) -> str:
        return f"<Solitaire {self.total}, {self.result or f'deal {self._game.deal}'}>"


def shuffle_for(seed: int | str | None) -> Shuffle:
    return Shuffle.fresh() if seed is None else Shuffle.repeatable(seed)


def _text_of(move: CardsLike | Card | Choice) -> str:
    if isinstance(move, Choice):
        return move.move
    return str(move) if isinstance(move, str | Card) else " ".join(map(str, move))


def _told(record: Record, since: int) -> list[Event]:
    return [_public(event, record) for event in record.seen_by(_READER, since)]


def _public(event: events.Event, record: Record) -> Event:
    seat, card = getattr(event, "seat", None), getattr(event, "card", None)
    return Event(
        type=events.type_name(type(event).__name__),
        by=None if seat is None else record.labels[seat],
        cards=(card,) if card else getattr(event, "cards", ()),
        points=getattr(event, "points", 0),
        text=text_of(narrate(event, record.naming(_READER))),
    )
