"""Positions: all that one seat knows when it must choose. The engine is given nothing else.

Scores are (mine, theirs). With `match_points` a skunk counts for more than a win; it is left out of
the repr, which seeds a level's dice. A position that cannot arise is refused when it is made.
"""

from dataclasses import dataclass, field
from itertools import combinations
from typing import TYPE_CHECKING

from cribbage.cards import DECK, Card, Cards, require_distinct, without
from cribbage.cards.scoring import BEST_HAND, MAX_COUNT, count_of, fitting
from cribbage.errors import IllegalError
from cribbage.rules.refusals import check_scores
from cribbage.rules.solitaire import CARDS_A_DEAL, Form
from cribbage.rules.terms import Seat

if TYPE_CHECKING:
    from cribbage.rules.variant import Layout

_MOST_PEGGED = 64  # More than any play makes.


@dataclass(frozen=True, slots=True)
class DiscardPosition:
    hand: Cards
    dealer: bool
    scores: tuple[int, int] = (0, 0)
    target: int = 121
    match_points: bool = field(default=False, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        _require_size("the hand", self.hand, 6)
        require_distinct(self.hand)
        check_scores(self.scores, self.target)

    @property
    def options(self) -> list[Cards]:
        return list(combinations(sorted(self.hand), 2))


@dataclass(frozen=True, slots=True)
class PlayPosition:
    hand: Cards  # Still held.
    discarded: Cards
    starter: Card
    played: tuple[tuple[Card, bool], ...]  # Each card of this deal, and whether I laid it.
    pile: Cards  # Since the count restarted.
    dealer: bool
    scores: tuple[int, int] = (0, 0)
    target: int = 121
    match_points: bool = field(default=False, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        _require_size("the discard", self.discarded, 2)
        _require_size("the hand, with those played from it,", self.kept, 4)
        require_distinct((*self.hand, *self.discarded, self.starter, *self.laid))
        check_scores(self.scores, self.target)
        if not self.options:
            raise IllegalError(f"no card in the hand fits a count of {self.count}")
        _check_order_of_play(self)

    @property
    def laid(self) -> Cards:
        return tuple([card for card, _ in self.played])

    @property
    def kept(self) -> Cards:
        return (*self.hand, *[card for card, mine in self.played if mine])

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def options(self) -> list[Cards]:
        return [(card,) for card in sorted(fitting(self.hand, self.pile))]


@dataclass(frozen=True, slots=True)
class SolitairePosition:
    hand: Cards
    kept: Cards = ()  # Hand 1's four, when Hand 2 is to discard.
    crib: Cards = ()
    seen: Cards = ()  # All the cards of earlier deals.
    total: int = 0
    form: Form = field(default=Form.CLASSIC, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "form", Form(self.form))  # A program gives it by name.
        _require_size("the hand", self.hand, 6)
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


@dataclass(frozen=True, slots=True)
class TablePosition:
    """A choice in the three-player, four-player or five-card game. Only a game makes one.

    It is a discard until there is a starter. Its scores are by seat.
    """

    layout: "Layout"
    seat: Seat
    dealer: Seat
    scores: tuple[int, ...]
    hand: Cards  # Still held.
    discarded: Cards = ()
    starter: Card | None = None
    played: tuple[tuple[Seat, Card], ...] = ()
    pile: Cards = ()
    said_go: tuple[Seat, ...] = ()  # In this count.

    @property
    def our_crib(self) -> bool:
        return self.dealer in self.layout.partners(self.seat)

    @property
    def kept(self) -> Cards:
        return (*self.hand, *[card for seat, card in self.played if seat == self.seat])

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def options(self) -> list[Cards]:
        if self.starter is None:
            return list(combinations(sorted(self.hand), self.layout.sent))
        return [(card,) for card in sorted(fitting(self.hand, self.pile))]


@dataclass(frozen=True, slots=True)
class SolitairePlayPosition:
    """The play, in Solitaire with pegging."""

    hand: Cards  # What is left of the hand whose turn it is.
    other: Cards
    pile: Cards
    seen: Cards  # All the cards of this deal and of earlier ones.
    total: int
    show: int  # What the hands and the crib are going to count.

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

    @property
    def options(self) -> list[Cards]:
        return [(card,) for card in sorted(fitting(self.hand, self.pile))]


Position = (
    DiscardPosition | PlayPosition | SolitairePosition | SolitairePlayPosition | TablePosition
)
PositionWithPile = PlayPosition | SolitairePlayPosition | TablePosition


def unseen_in(position: SolitairePosition) -> Cards:
    return without(DECK, position.seen + position.kept + position.crib + position.hand)


def deals_after(position: SolitairePosition) -> int:
    return position.form.deals - 1 - len(position.seen) // CARDS_A_DEAL


def _check_total(total: int, form: Form) -> None:
    if not 0 <= total <= form.deals * (3 * BEST_HAND + form.pegs * _MOST_PEGGED):
        raise IllegalError(f"a total of {total} is not possible")


def _require_size(what: str, cards: Cards, size: int) -> None:
    if len(cards) != size:
        raise IllegalError(f"{what} must have {size} cards, not {len(cards)}")


def _check_order_of_play(position: PlayPosition) -> None:
    """Follow the play so far, and refuse one that no hidden hand could have led to."""
    held, their_cards = list(position.kept), 4
    pile: list[Card] = []
    mine_last = position.dealer
    their_lowest = 1  # A go tells that they hold nothing smaller.
    for card, mine in (*position.played, (None, True)):
        room = MAX_COUNT - count_of(pile)
        fits = card.value <= room if card else bool(position.pile)
        restart = bool(pile) and not fits
        i_can_play = bool(fitting(held, pile))
        if restart:
            if i_can_play:
                raise IllegalError("the count restarted while a card in the hand still fitted")
            their_lowest, pile, room = max(their_lowest, room + 1), [], MAX_COUNT
            i_can_play = bool(held)
        if mine and mine_last and their_cards:
            their_lowest = max(their_lowest, room + 1)
        impossible = their_cards > 0 and their_lowest > 10
        if card and not mine:
            out_of_turn = not mine_last and i_can_play
            impossible = out_of_turn or their_cards == 0 or card.value < their_lowest
            their_cards -= 1
        if impossible:
            raise IllegalError(f"{card or 'the next card'} is out of turn, or follows a false go")
        if card:
            pile.append(card)
            held = [other for other in held if other != card]
            mine_last = mine
    if tuple(pile) != position.pile:
        raise IllegalError("the pile is not the cards played since the count restarted")
