"""The play on its own, outside any game: what each card pegs, in the order laid."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from cribbage.cards import DECK, Card, Cards, to_codes, without
from cribbage.cards.given import unsuited, without_suits
from cribbage.cards.notation import TypedCards
from cribbage.cards.scoring import MAX_COUNT, Scores, count_of, fitting, piles, score_pile
from cribbage.errors import IllegalError
from cribbage.rules.cribbage.state import CribbageState
from cribbage.rules.events import Pegged
from cribbage.rules.steps import Play
from cribbage.rules.terms import Counting, Phase
from cribbage.rules.variants import TWO_PLAYER

CARDS_IN_PLAY = 8
_ROLES = ("pone", "dealer")
# Pone counts for themselves, so the rules stop short of the show.
_RULES = TWO_PLAYER.agreed((Counting.PRACTICE,), first_dealer=_ROLES.index("dealer"))


class Laid(NamedTuple):
    card: Card
    running_count: int
    items: Scores
    by: str | None = None  # "pone" or "dealer", where the hands are known.


def peg(order: TypedCards, pone: TypedCards | None = None) -> list[Laid]:
    """Gos depend on who holds what, so they are pegged only when pone's cards are named."""
    if not 1 <= len(order.cards) <= CARDS_IN_PLAY:
        raise IllegalError(f"the play is one to eight cards, not {len(order.cards)}")
    laid = list(_whole_play(order, pone) if pone else _without_gos(order.cards))
    if order.ranks_only:
        return [
            one._replace(card=Card(one.card.rank, ""), items=without_suits(one.items))
            for one in laid
        ]
    return laid


def _without_gos(order: Cards) -> Iterator[Laid]:
    for pile in piles(order):
        yield Laid(pile[-1], count_of(pile), score_pile(pile))


def _whole_play(order: TypedCards, pone: TypedCards) -> Iterator[Laid]:
    if (len(order.cards), len(pone.cards)) != (CARDS_IN_PLAY, 4):
        raise IllegalError(
            "gos need all eight cards in order and pone's four, "
            f"not {len(order.cards)} and {len(pone.cards)}"
        )
    if pone.ranks_only and not order.ranks_only:
        raise IllegalError("the play is written with suits, so pone's cards need theirs")
    state = _about_to_lead(order, pone)
    for card in order.cards:
        seat, pile = state.to_move, state.pile
        held = _find(card, state.held[seat], by_rank=order.ranks_only)
        if held is None or not fitting([held], pile):
            raise _out_of_turn(card, state, by_rank=order.ranks_only)
        state, events = _RULES.apply(state, Play(seat, held))
        items = [item for event in events if isinstance(event, Pegged) for item in event.items]
        yield Laid(held, count_of((*pile, held)), tuple(items), _ROLES[seat])


def _about_to_lead(order: TypedCards, pone: TypedCards) -> CribbageState:
    dealer = order.cards
    for card in pone.cards:
        held = _find(card, dealer, by_rank=order.ranks_only)
        if held is None:
            shown = unsuited([card])[0] if pone.ranks_only else card
            raise IllegalError(f"pone's {shown} is not among the cards played")
        dealer = without(dealer, (held,))
    hands = (without(order.cards, dealer), dealer)
    starter = without(DECK, order.cards)[0]
    return replace(_RULES.start(), phase=Phase.PLAY, dealt=hands, held=hands, starter=starter)


def _find(card: Card, cards: Cards, *, by_rank: bool) -> Card | None:
    alike = (other for other in cards if other == card or (by_rank and other.rank == card.rank))
    return next(alike, None)


def _out_of_turn(card: Card, state: CribbageState, *, by_rank: bool) -> IllegalError:
    playable = fitting(state.held[state.to_move], state.pile)
    shown = unsuited((card, *playable)) if by_rank else (card, *playable)
    return IllegalError(
        f"{shown[0]} cannot be card {len(state.played) + 1}: the count is {count_of(state.pile)} "
        f"of {MAX_COUNT}, and {_ROLES[state.to_move]} must play from {to_codes(shown[1:])}"
    )
