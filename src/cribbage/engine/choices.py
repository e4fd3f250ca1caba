"""What the engine answers: every option, with its value. The best comes first."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cribbage.cards import Card, Cards
from cribbage.rules.moves import Action, Move
from cribbage.rules.positions import RacePosition

TIE_BREAK = 1e-7  # What a point is worth between equal chances of winning.
# Match points are 2 for a win and 3 for a skunk. So between the two players a win instead of a
# loss is worth 4, and a skunk 1 more.
SKUNK_WORTH = 1 / 4


@dataclass(frozen=True, slots=True)
class Choice:
    """`win` is the chance of winning the game after sending or laying `cards`.

    `skunk` is the chance of winning by a skunk, and `skunked` of losing by one. Solitaire has none.
    """

    cards: Cards
    win: float
    skunk: float = field(default=0.0, kw_only=True)
    skunked: float = field(default=0.0, kw_only=True)

    @property
    def move(self) -> str:
        return str(Move(self._action, self.cards))

    @property
    def _action(self) -> Action:
        """A bare choice comes from no position, so it has only its cards to go by."""
        return Action.PLAY if len(self.cards) == 1 else Action.DISCARD


@dataclass(frozen=True, slots=True)
class DiscardChoice(Choice):
    """Average points: the hand kept, the crib (whoever owns it), and my pegging less theirs."""

    keep: Cards
    hand: float
    crib: float
    pegging: float
    starters: Mapping[Card, float] = field(repr=False)  # The chance of winning with each.

    _action = Action.DISCARD


@dataclass(frozen=True, slots=True)
class PlayChoice(Choice):
    """`pegging` is my points less theirs, on average, from this card to the end of the play."""

    pegging: float


@dataclass(frozen=True, slots=True)
class SolitaireChoice(Choice):
    """Average points: of the hand kept, of the crib, of the whole deal, and of any play."""

    keep: Cards
    hand: float
    crib: float
    points: float
    pegging: float = field(default=0.0, kw_only=True, repr=False)


@dataclass(frozen=True, slots=True)
class SolitairePlayChoice(PlayChoice):
    """`pegging` is exact: what the `line` makes, which is the best order of all the cards left."""

    line: Cards

    @property
    def points(self) -> float:
        return self.pegging


def worth(choice: Choice, position: RacePosition) -> float:
    """What the engine plays for: the win, and skunks too where match points are at stake."""
    if position.match_points:
        return choice.win + SKUNK_WORTH * (choice.skunk - choice.skunked)
    return choice.win


def best_first(chance: float, points: float) -> tuple[float, float]:
    """A key to sort by. Points decide between chances that differ by no more than rounding."""
    return -round(chance, 6), -points


def discards_first(position: RacePosition, choice: DiscardChoice) -> tuple[float, float]:
    """That key, for the discards of a race."""
    crib = choice.crib if position.our_crib else -choice.crib
    return best_first(worth(choice, position), choice.hand + crib + choice.pegging)
