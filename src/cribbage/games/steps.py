"""Steps: the cards that came and the choices that were made. A game is its list of steps."""

from dataclasses import dataclass

from cribbage.cards import Card, Cards, require_distinct, to_codes
from cribbage.cards.scoring import BEST_HAND
from cribbage.errors import IllegalError
from cribbage.games.terms import Phase, Seat


@dataclass(frozen=True, slots=True)
class Cut:
    """For the first deal, or for the starter. A cut made at a real table has no position."""

    by: Seat
    card: Card
    position: int | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    by: Seat  # Who receives the cards.
    cards: Cards


@dataclass(frozen=True, slots=True)
class Discard:
    by: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    by: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Claim:
    by: Seat
    points: int


Step = Cut | Deal | Discard | Play | Claim

_WAITING_FOR = {
    Phase.SHUFFLE: "the pack has still to be shuffled",
    Phase.CUT_FOR_DEAL: "the players have still to cut for deal",
    Phase.DEAL: "the cards have still to be dealt",
    Phase.DISCARD: "two cards have still to go to the crib",
    Phase.CUT: "the starter has still to be cut",
    Phase.PLAY: "the play is not finished",
    Phase.CLAIM: "a hand has still to be counted",
    Phase.OVER: "the game is over",
}


def out_of_place(action: str, phase: Phase) -> IllegalError:
    return IllegalError(f"cannot {action} now: {_WAITING_FOR[phase]}")


def check_deal(cards: Cards, already_dealt: Cards) -> None:
    if len(cards) != 6:
        raise IllegalError(f"a hand is dealt six cards, not {len(cards)}")
    require_distinct(already_dealt + cards)


def check_discard(cards: Cards, hand: Cards) -> None:
    if len(cards) != 2:
        raise IllegalError(f"two cards go to the crib, not {len(cards)}")
    require_distinct(cards)
    for card in cards:
        if card not in hand:
            raise IllegalError(f"{card} is not in the hand {to_codes(hand)}")


def check_claim(points: int) -> None:
    if not 0 <= points <= BEST_HAND:
        raise IllegalError(f"a hand is worth 0 to {BEST_HAND}, not {points}")
