"""Games for programs. Cuts and all forced steps are made, so every move is a real choice."""

from typing import Self, cast

from cribbage.cards import Card, Cards, DrawnCards
from cribbage.cards.drawing import drawn, printed
from cribbage.cards.given import CardsLike
from cribbage.engine.choices import Choice
from cribbage.errors import IllegalError
from cribbage.library.drawing import table_of
from cribbage.library.events import Event, events_in
from cribbage.records.record import FIXED_CUT, Player, Record
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action
from cribbage.rules.positions import Position, SolitairePlayPosition, SolitairePosition
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.solitaire import Form
from cribbage.rules.solitaire.state import PLAYER
from cribbage.rules.typed_moves import move_meant
from cribbage.rules.variants import form_of, rules_for

_READER = 0  # The seat that events are told to, unless another is named.
_CUTTING = {phase for phase, action in ASKED_IN.items() if action is Action.CUT}


class Played:
    """The caller sits in every seat. All that it holds is frozen, so copies can share it."""

    _record: Record

    def _start(self, game: Game, *players: Player) -> None:
        self._record = with_cuts_made(Record.of(game, *players))

    @classmethod
    def _of(cls, record: Record) -> Self:
        played = cls.__new__(cls)
        played._record = record
        return played

    @property
    def _game(self) -> Game:
        return self._record.game

    def _position(self) -> Position:
        return self._record.position(self._game.to_move)

    @property
    def over(self) -> bool:
        return self._record.game.over

    @property
    def hand(self) -> Cards:
        """The cards that the player to move has to choose from."""
        return DrawnCards(self._record.view(self._game.to_move).hand)

    @property
    def legal_moves(self) -> list[str]:
        """Such as "discard 5H 5D" or "play 7C"."""
        record = self._record
        return [move.text for move in record.moves(record.game.to_move)]

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, in order, as the first seat saw it."""
        return events_in(self._record, _READER)

    def move(self, move: CardsLike | Card | Choice) -> list[Event]:
        """Make a move for the player to move, and return what came of it.

        It is text, a card, cards or one of the engine's choices. A refused move changes nothing.
        """
        before = self._record.game
        seat = before.to_move
        meant = move_meant(before, seat, move if isinstance(move, str) else _text_of(move))
        self._record = with_cuts_made(self._record.after(seat, meant))
        return events_in(self._record, _READER, since=before.event_count)

    def undo(self) -> None:
        """Take back the latest discard or card played. The same cards will come again."""
        self._record = self._record.back_at(self._game.taken_back())

    def copy(self) -> Self:
        """A game that goes its own way from here, with the same cards to come."""
        return self._of(self._record)

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __str__(self) -> str:
        return printed(*table_of(self._record))

    def _repr_html_(self) -> str:
        return drawn(*table_of(self._record))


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
        """Take back the latest discard or card played, unless the game is over."""
        if self.over:
            raise IllegalError("a finished game is final")
        super().undo()

    def __repr__(self) -> str:
        return f"<Solitaire {self.total}, {self.result or f'deal {self._game.deal}'}>"


def shuffle_for(seed: int | str | None) -> Shuffle:
    return Shuffle.fresh() if seed is None else Shuffle.repeatable(seed)


def with_cuts_made(record: Record) -> Record:
    """No place in a shuffled pack is better than another."""
    while record.game.shuffle and record.game.phase in _CUTTING:
        record = record.after(record.game.to_move, FIXED_CUT)
    return record


def _text_of(move: CardsLike | Card | Choice) -> str:
    if isinstance(move, Choice):
        return move.move
    return str(move) if isinstance(move, Card) else " ".join(map(str, move))
