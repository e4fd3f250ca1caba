"""Positions: all that one seat knows when it must choose. The engine is given nothing else.

Every position has the `action` that is wanted, the `hand` to choose from, the `options`, and the
name of its `evaluator`. A discard says whether it is `our_crib`, and a play has its `pile`. Only
Solitaire's evaluator reads more than that of Solitaire's two.
"""

from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING, ClassVar, Literal

from cribbage.cards import DECK, Card, Cards, require_distinct, without
from cribbage.cards.drawing import drawn_position
from cribbage.cards.scoring import BEST_HAND, MAX_COUNT, count_of, fitting
from cribbage.errors import IllegalError
from cribbage.rules.moves import Action
from cribbage.rules.refusals import require_size
from cribbage.rules.solitaire import CARDS_A_DEAL, Form
from cribbage.rules.terms import EvaluatorName, Seat

if TYPE_CHECKING:
    from cribbage.rules.variant import Layout

_MOST_PEGGED = 64  # More than any play makes.


@dataclass(frozen=True, slots=True)
class _InRace:
    """A seat in a race round the board. With `match_points` a skunk counts for more than a win."""

    evaluator: EvaluatorName = field(repr=False)
    layout: "Layout" = field(repr=False)
    seat: Seat
    dealer: Seat
    scores: tuple[int, ...]  # By seat.
    hand: Cards  # Still held.
    match_points: bool = field(default=False, kw_only=True, repr=False)

    @property
    def target(self) -> int:
        return self.layout.track

    @property
    def is_dealer(self) -> bool:
        return self.seat == self.dealer

    @property
    def our_crib(self) -> bool:
        return self.layout.sides[self.seat] == self.layout.sides[self.dealer]

    @property
    def standing(self) -> tuple[int, int]:
        """My score, and that of the seat on my right, who is always a rival."""
        return self.scores[self.seat], self.scores[self.seat - 1]

    def _repr_html_(self) -> str:
        scores, whose = "-".join(map(str, self.scores)), f"seat {self.dealer}'s"
        return drawn_position(f"Seat {self.seat}, {whose} crib, at {scores} to {self.target}", self)


@dataclass(frozen=True, slots=True)
class ToDiscard(_InRace):
    action: ClassVar[Literal[Action.DISCARD]] = Action.DISCARD

    # The play has yet to begin.
    discarded: ClassVar[Cards] = ()
    starter: ClassVar[None] = None
    played: ClassVar[tuple[tuple[Seat, Card], ...]] = ()
    pile: ClassVar[Cards] = ()
    said_go: ClassVar[tuple[Seat, ...]] = ()
    count: ClassVar[int] = 0

    @property
    def kept(self) -> Cards:
        return self.hand

    @property
    def options(self) -> list[Cards]:
        return list(combinations(sorted(self.hand), self.layout.sent))


@dataclass(frozen=True, slots=True)
class ToPlay(_InRace):
    action: ClassVar[Literal[Action.PLAY]] = Action.PLAY

    discarded: Cards
    starter: Card
    played: tuple[tuple[Seat, Card], ...] = ()  # In this deal.
    pile: Cards = ()  # Since the count restarted.
    said_go: tuple[Seat, ...] = ()  # In this count.

    @property
    def laid(self) -> Cards:
        return tuple([card for _, card in self.played])

    @property
    def turns(self) -> tuple[tuple[Card, bool], ...]:
        """Each card of this deal, and whether I laid it."""
        return tuple([(card, seat == self.seat) for seat, card in self.played])

    @property
    def kept(self) -> Cards:
        return (*self.hand, *[card for seat, card in self.played if seat == self.seat])

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def options(self) -> list[Cards]:
        return [(card,) for card in sorted(fitting(self.hand, self.pile))]


@dataclass(frozen=True, slots=True)
class SolitairePosition:
    """A discard in Solitaire. One that cannot arise is refused when it is made."""

    hand: Cards
    kept: Cards = ()  # Hand 1's four, when Hand 2 is to discard.
    crib: Cards = ()
    seen: Cards = ()  # All the cards of earlier deals.
    total: int = 0
    form: Form = field(default=Form.CLASSIC, kw_only=True, repr=False)

    action: ClassVar[Literal[Action.DISCARD]] = Action.DISCARD
    evaluator: ClassVar[EvaluatorName] = EvaluatorName.SOLITAIRE
    our_crib: ClassVar[bool] = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "form", Form(self.form))  # A program gives it by name.
        require_size("the hand", self.hand, 6)
        if (len(self.kept), len(self.crib)) not in ((0, 0), (4, 2)):
            raise IllegalError("Hand 1 has kept four cards and sent two, or has yet to discard")
        finished, odd = divmod(len(self.seen), CARDS_A_DEAL)
        if odd or finished >= self.form.deals:
            shown = "0, 13, 26 or 39" if self.form.deals > 1 else "no"
            raise IllegalError(f"earlier deals show {shown} cards, not {len(self.seen)}")
        require_distinct(self.hand + self.kept + self.crib + self.seen)
        _check_total(self.total, self.form)

    @property
    def options(self) -> list[Cards]:
        return list(combinations(sorted(self.hand), 2))

    def _repr_html_(self) -> str:
        return drawn_position(f"A total of {self.total}, to beat {self.form.to_beat}", self)


@dataclass(frozen=True, slots=True)
class SolitairePlayPosition:
    """The play, in Solitaire with pegging."""

    hand: Cards  # What is left of the hand whose turn it is.
    other: Cards
    pile: Cards
    seen: Cards  # All the cards of this deal and of earlier ones.
    total: int
    show: int  # What the hands and the crib are going to count.

    action: ClassVar[Literal[Action.PLAY]] = Action.PLAY
    evaluator: ClassVar[EvaluatorName] = EvaluatorName.SOLITAIRE

    def __post_init__(self) -> None:
        require_distinct(in_play := self.hand + self.other + self.pile)
        require_distinct(self.seen)
        if max(len(self.hand), len(self.other)) > 4 or count_of(self.pile) > MAX_COUNT:
            raise IllegalError(f"a hand holds four cards at most, and a pile {MAX_COUNT}")
        if len(self.seen) % CARDS_A_DEAL or without(in_play, self.seen):
            raise IllegalError("the cards seen are whole deals, and include those in play")
        _check_total(self.total, Form.PEGGING)
        _check_total(self.total + self.show, Form.PEGGING)
        if not self.options:
            raise IllegalError(f"no card in the hand fits a count of {count_of(self.pile)}")

    def _repr_html_(self) -> str:
        return drawn_position(f"A total of {self.total}, with {self.show} to come", self)

    @property
    def options(self) -> list[Cards]:
        return [(card,) for card in sorted(fitting(self.hand, self.pile))]


RacePosition = ToDiscard | ToPlay
Position = RacePosition | SolitairePosition | SolitairePlayPosition


def unseen_in(position: SolitairePosition) -> Cards:
    return without(DECK, position.seen + position.kept + position.crib + position.hand)


def deals_after(position: SolitairePosition) -> int:
    return position.form.deals - 1 - len(position.seen) // CARDS_A_DEAL


def _check_total(total: int, form: Form) -> None:
    most_in_a_deal = 3 * BEST_HAND + (_MOST_PEGGED if form.pegs else 0)
    if not 0 <= total <= form.deals * most_in_a_deal:
        raise IllegalError(f"a total of {total} is not possible")
