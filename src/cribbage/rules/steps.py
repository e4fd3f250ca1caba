"""Steps: the cards that came and the choices that were made. A game is its list of steps."""

from dataclasses import dataclass

from cribbage.cards import Card, Cards
from cribbage.rules.terms import Seat


@dataclass(frozen=True, slots=True)
class Cut:
    """For the first deal, or for the starter. A cut made at a real table has no place."""

    seat: Seat
    card: Card
    place: int | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    seat: Seat  # Who receives the cards.
    cards: Cards


@dataclass(frozen=True, slots=True)
class DealCrib:
    """Cards that go straight from the pack to the crib, which nobody sees."""

    seat: Seat  # The dealer.
    cards: Cards


@dataclass(frozen=True, slots=True)
class Discard:
    seat: Seat
    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Claim:
    seat: Seat
    points: int


@dataclass(frozen=True, slots=True)
class Challenge:
    """An opponent's answer to a claim: muggins with what they make it, or None to accept it."""

    seat: Seat
    points: int | None


@dataclass(frozen=True, slots=True)
class Resign:
    seat: Seat


Step = Cut | Deal | DealCrib | Discard | Play | Claim | Challenge | Resign
