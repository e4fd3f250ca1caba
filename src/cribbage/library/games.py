"""Games for programs. Cuts and all forced steps are made, so every move is a real choice."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from cribbage.cards import Card, Cards
from cribbage.cards.counting import CardsLike
from cribbage.engine.choices import Choice
from cribbage.errors import UnreadableError
from cribbage.games import events, proof, record, solitaire, solitaire_rules, two_player, views
from cribbage.games.narration import narrate
from cribbage.games.terms import Phase, Seat
from cribbage.games.typed_moves import move_meant
from cribbage.rules.positions import DiscardPosition, PlayPosition, SolitairePosition
from cribbage.rules.shuffle import Shuffle

RulesT = TypeVar("RulesT", two_player.TwoPlayer, solitaire.Solitaire)


class Event(NamedTuple):
    """Something that happened, as "you" saw it: the computer's hidden cards are left out."""

    type: str
    by: str | None
    cards: Cards
    points: int
    text: str

    def __str__(self) -> str:
        return self.text


class _Game(Generic[RulesT]):
    _game: RulesT

    @property
    def over(self) -> bool:
        return self._game.over

    @property
    def hand(self) -> Cards:
        """The cards that the player to move has to choose from."""
        return self._game.hand(self._game.to_move)

    @property
    def legal_moves(self) -> list[str]:
        """Such as "discard 5H 5D" or "play 7C"."""
        return self._game.legal_moves

    @property
    def events(self) -> list[Event]:
        """Everything that has happened, in order."""
        return _told(self._game.events)

    def move(self, move: CardsLike | Card | Choice) -> list[Event]:
        """Make a move for the player to move, and return what came of it.

        It is text, a card, cards or one of the engine's choices. A refused move changes nothing.
        """
        first = len(self._game.events)
        self._game.move(move_meant(self._game, _text_of(move)))
        self._cut()
        return _told(self._game.events[first:])

    def _cut(self) -> None:
        """No place in a shuffled pack is better than another."""
        while self._game.shuffle and self._game.phase in (Phase.CUT_FOR_DEAL, Phase.CUT):
            self._game.move(f"cut {two_player.COMPUTER_CUTS_AT}")


class TwoPlayer(_Game[two_player.TwoPlayer]):
    """Cribbage between the seats "you" and "computer". The caller moves for both.

    The shuffle is fresh and secure, unless a `seed` asks for the same cards every time. The
    players cut for deal, unless the first `dealer` is named.
    """

    def __init__(
        self, target: int = 121, *, dealer: str | None = None, seed: int | str | None = None
    ) -> None:
        if dealer not in (None, *Seat):
            raise UnreadableError(f"the dealer is 'you' or 'computer', not {dealer!r}")
        first_dealer = Seat(dealer) if dealer else None
        self._game = two_player.TwoPlayer(_shuffle(seed), target, first_dealer=first_dealer)
        self._cut()

    @property
    def target(self) -> int:
        return self._game.state.target

    @property
    def scores(self) -> tuple[int, int]:
        """Yours, then the computer's."""
        return self._game.state.scores.you, self._game.state.scores.computer

    @property
    def dealer(self) -> str:
        return self._game.state.dealer.value

    @property
    def to_move(self) -> str:
        return self._game.to_move.value

    @property
    def winner(self) -> str | None:
        winner = self._game.state.winner
        return winner.value if winner else None

    def position(self) -> DiscardPosition | PlayPosition:
        """All that the player to move knows, and nothing else."""
        return self._game.position()

    def __repr__(self) -> str:
        you, computer = self.scores
        standing = f"won by {self.winner}" if self.over else f"{self.to_move} to move"
        return f"<TwoPlayer {you}-{computer} to {self.target}, {standing}>"


class Solitaire(_Game[solitaire.Solitaire]):
    """Four deals to beat 101. The shuffle is fresh and secure, unless a `seed` is given."""

    def __init__(self, *, seed: int | str | None = None) -> None:
        self._game = solitaire.Solitaire(_shuffle(seed))

    @property
    def total(self) -> int:
        return self._game.state.total

    @property
    def result(self) -> str | None:
        """Once the game is over: "won", "tied" or "lost"."""
        return solitaire_rules.result(self.total) if self.over else None

    def position(self) -> SolitairePosition:
        """All that the player knows, and nothing else."""
        return self._game.position()

    def undo(self) -> None:
        """Take back the latest discard. The same cards will come again."""
        self._game.undo()

    def __repr__(self) -> str:
        return f"<Solitaire {self.total}, {self.result or f'deal {self._game.state.deal}'}>"


def write_record(game: TwoPlayer | Solitaire) -> str:
    """The game as text, finished or not. It holds the hidden cards and the shuffle's secret."""
    return record.write_record(game._game)


def read_record(text: str | bytes) -> TwoPlayer | Solitaire:
    """The game that a record describes, replayed by the rules."""
    return _wrapped(record.read_record(text))


def verify_record(text: str | bytes) -> TwoPlayer | Solitaire:
    """As `read_record`, but an `IllegalError` unless the cards follow from the shuffle."""
    return _wrapped(proof.verify_record(text))


def _wrapped(game: two_player.TwoPlayer | solitaire.Solitaire) -> TwoPlayer | Solitaire:
    if isinstance(game, solitaire.Solitaire):
        alone = Solitaire.__new__(Solitaire)
        alone._game = game
        return alone
    together = TwoPlayer.__new__(TwoPlayer)
    together._game = game
    return together


def _shuffle(seed: int | str | None) -> Shuffle:
    return Shuffle.fresh() if seed is None else Shuffle.repeatable(seed)


def _text_of(move: CardsLike | Card | Choice) -> str:
    if isinstance(move, Choice):
        return move.move
    return str(move) if isinstance(move, str | Card) else " ".join(map(str, move))


def _told(happened: Iterable[events.Event]) -> list[Event]:
    return [_public(events.seen_by(Seat.YOU, event)) for event in happened]


def _public(event: events.Event) -> Event:
    by, card = getattr(event, "by", None), getattr(event, "card", None)
    return Event(
        type=views.type_name(type(event).__name__),
        by=by and by.value,
        cards=(card,) if card else getattr(event, "cards", ()),
        points=getattr(event, "points", 0),
        text=narrate(event),
    )
