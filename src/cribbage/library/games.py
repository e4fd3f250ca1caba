"""Games for programs. Cuts and all forced steps are made, so every move is a real choice."""

from typing import Any, NamedTuple, Self, cast

from cribbage.cards import Card, Cards, require_distinct
from cribbage.cards.given import CardsLike, suited_cards
from cribbage.engine.choices import Choice
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.narration import narrate
from cribbage.language.words import text_of
from cribbage.records.record import COMPUTER_CUTS_AT, SHORT_LABELS, YOU, Record
from cribbage.rules import events
from cribbage.rules.game import Game
from cribbage.rules.positions import (
    DiscardPosition,
    PlayPosition,
    SolitairePlayPosition,
    SolitairePosition,
)
from cribbage.rules.shuffle import Shuffle, StackedShuffle
from cribbage.rules.solitaire import Form
from cribbage.rules.terms import Result
from cribbage.rules.typed_moves import move_meant
from cribbage.rules.variant import Variant
from cribbage.rules.variants import form_of, rules_for
from cribbage.session.occupants import Caller
from cribbage.session.table import Table


class Event(NamedTuple):
    """Something that happened, as "you" saw it: the computer's hidden cards are left out."""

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

    def _start(self, game: Game) -> None:
        self._sit(Record.of(game))
        self._table = self._table.settled()

    @classmethod
    def _of(cls, record: Record) -> Self:
        played = cls.__new__(cls)
        played._sit(record)
        return played

    @property
    def _game(self) -> Game:
        return self._table.game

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
        return _told(self._table.record, self._table.notes.first_event)


class TwoPlayer(Played):
    """Cribbage between the seats "you" and "computer". The caller moves for both.

    The shuffle is fresh and secure, unless a `seed` asks for the same cards every time. The
    players cut for deal, unless the first `dealer` is named. With one, the game may start from
    any `scores`, and its first deal may have any `hands` (yours first) and `starter`.
    """

    def __init__(
        self,
        target: int = 121,
        *,
        dealer: str | None = None,
        seed: int | str | None = None,
        scores: tuple[int, int] = (0, 0),
        hands: tuple[CardsLike, CardsLike] = ((), ()),
        starter: Card | str | None = None,
    ) -> None:
        if dealer not in (None, *SHORT_LABELS):
            raise UnreadableError(f"the dealer is 'you' or 'computer', not {dealer!r}")
        first_dealer = SHORT_LABELS.index(dealer) if dealer else None
        yours, theirs = scores
        rules = rules_for("two-player", (), target, first_dealer).starting_at((yours, theirs))
        shuffle, given = shuffle_for(seed), [suited_cards(hand) for hand in hands]
        turned = suited_cards([starter] if starter else ())
        if any(given) or turned:
            self._start(Game.new(rules, _stacked(shuffle, rules, given, turned)))
        else:
            self._start(Game.new(rules, shuffle))

    @property
    def target(self) -> int:
        return self._game.layout.track

    @property
    def scores(self) -> tuple[int, int]:
        """Yours, then the computer's."""
        yours, theirs = self._game.scores
        return yours, theirs

    @property
    def dealer(self) -> str:
        return SHORT_LABELS[int(self._game.state.dealer)]

    @property
    def to_move(self) -> str:
        return SHORT_LABELS[self._game.to_move]

    @property
    def winner(self) -> str | None:
        return SHORT_LABELS[self._game.result(YOU) is Result.LOST] if self.over else None

    def position(self) -> DiscardPosition | PlayPosition:
        """All that the player to move knows, and nothing else."""
        return cast(DiscardPosition | PlayPosition, self._table.record.position(self._game.to_move))

    def undo(self) -> None:
        """Take back either player's latest choice. The same cards will come again."""
        self._table = self._table.undo(self._game.to_move, freely=True)

    def __repr__(self) -> str:
        you, computer = self.scores
        standing = f"won by {self.winner}" if self.over else f"{self.to_move} to move"
        return f"<TwoPlayer {you}-{computer} to {self.target}, {standing}>"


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
        return self._game.scores[YOU]

    @property
    def result(self) -> str | None:
        """Once the game is over: "won", "tied" or "lost"."""
        result = self._game.result(YOU)
        return result.value if result else None

    def position(self) -> SolitairePosition | SolitairePlayPosition:
        """All that the player knows, and nothing else."""
        return cast(SolitairePosition | SolitairePlayPosition, self._table.record.position(YOU))

    def undo(self) -> None:
        """Take back the latest discard or card played. The same cards will come again."""
        self._table = self._table.undo(YOU)

    def __repr__(self) -> str:
        return f"<Solitaire {self.total}, {self.result or f'deal {self._game.deal}'}>"


def shuffle_for(seed: int | str | None) -> Shuffle:
    return Shuffle.fresh() if seed is None else Shuffle.repeatable(seed)


def _stacked(
    shuffle: Shuffle, rules: Variant[Any], hands: list[Cards], starter: Cards
) -> StackedShuffle:
    if rules.first_dealer is None:
        raise IllegalError("name the dealer of a deal whose cards are given")
    size, (pones, dealers) = rules.layout.dealt, hands if rules.first_dealer else hands[::-1]
    if (longest := max(map(len, hands))) > size:
        raise IllegalError(f"a hand is dealt {size} cards, not {longest}")
    require_distinct(pones + dealers + starter)
    cut_at = 2 * size + COMPUTER_CUTS_AT - 1
    placed = (*enumerate(pones), *enumerate(dealers, size), *enumerate(starter, cut_at))
    return StackedShuffle(shuffle, placed)


def _text_of(move: CardsLike | Card | Choice) -> str:
    if isinstance(move, Choice):
        return move.move
    return str(move) if isinstance(move, str | Card) else " ".join(map(str, move))


def _told(record: Record, since: int) -> list[Event]:
    return [_public(event, record) for event in record.seen_by(YOU, since)]


def _public(event: events.Event, record: Record) -> Event:
    seat, card = getattr(event, "seat", None), getattr(event, "card", None)
    return Event(
        type=events.type_name(type(event).__name__),
        by=None if seat is None else record.labels[seat],
        cards=(card,) if card else getattr(event, "cards", ()),
        points=getattr(event, "points", 0),
        text=text_of(narrate(event, record.naming(YOU))),
    )
