"""Two-player positions as a player describes them: my cards, whether I deal, and my score first.

These are what comes from outside: from programs, commands and the analysis board. One that cannot
arise is refused when it is made. `by_seat` turns it into the position that the engine takes.
"""

from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from typing import overload

from cribbage.cards import Card, Cards, require_distinct
from cribbage.cards.drawing import drawn_position
from cribbage.cards.scoring import MAX_COUNT, count_of, fitting
from cribbage.errors import IllegalError
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay
from cribbage.rules.refusals import check_scores, require_size
from cribbage.rules.variant import Layout
from cribbage.rules.variants import TWO_PLAYER

MINE, THEIRS = 0, 1  # The seats.


@dataclass(frozen=True, slots=True)
class DiscardPosition:
    hand: Cards
    dealer: bool
    scores: tuple[int, int] = (0, 0)
    target: int = 121
    match_points: bool = field(default=False, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        require_size("the hand", self.hand, 6)
        require_distinct(self.hand)
        check_scores(self.scores, self.target)

    @property
    def options(self) -> list[Cards]:
        return list(combinations(sorted(self.hand), 2))

    def _repr_html_(self) -> str:
        return _drawn(self)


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
        require_size("the discard", self.discarded, 2)
        require_size("the hand, with those played from it,", self.kept, 4)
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

    def _repr_html_(self) -> str:
        return _drawn(self)


Described = DiscardPosition | PlayPosition


@overload
def by_seat(position: DiscardPosition) -> ToDiscard: ...
@overload
def by_seat(position: PlayPosition) -> ToPlay: ...
def by_seat(position: Described) -> RacePosition:
    dealer = MINE if position.dealer else THEIRS
    table = TWO_PLAYER.evaluator, _layout(position.target), MINE, dealer, position.scores
    if isinstance(position, DiscardPosition):
        return ToDiscard(*table, position.hand, match_points=position.match_points)
    played = tuple([(MINE if mine else THEIRS, card) for card, mine in position.played])
    cards = position.hand, position.discarded, position.starter, played, position.pile
    return ToPlay(*table, *cards, match_points=position.match_points)


@overload
def described(position: ToDiscard) -> DiscardPosition: ...
@overload
def described(position: ToPlay) -> PlayPosition: ...
def described(position: RacePosition) -> Described:
    standing = position.is_dealer, position.standing, position.target
    if position.action is Action.DISCARD:
        return DiscardPosition(position.hand, *standing, match_points=position.match_points)
    cards = position.hand, position.discarded, position.starter, position.turns, position.pile
    return PlayPosition(*cards, *standing, match_points=position.match_points)


def _drawn(position: Described) -> str:
    whose, (mine, theirs) = "Your" if position.dealer else "Their", position.scores
    return drawn_position(f"{whose} crib, at {mine}-{theirs} to {position.target}", position)


@cache
def _layout(target: int) -> Layout:
    return TWO_PLAYER.agreed(target=target).layout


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
