"""The words that every game is told in."""

from enum import StrEnum
from typing import TypeVar

T = TypeVar("T")

Seat = int  # From 0, clockwise.

TARGETS = (61, 121)


class Phase(StrEnum):
    """What a game is waiting for."""

    SHUFFLE = "shuffle"
    CUT_FOR_DEAL = "cut-for-deal"
    DEAL = "deal"
    DISCARD = "discard"
    CUT = "cut"
    PLAY = "play"
    CLAIM = "claim"
    CHALLENGE = "challenge"
    OVER = "over"


class Part(StrEnum):
    """Where in a deal points are made."""

    LAST = "last"  # Three for last, in the five-card game.
    HEELS = "heels"
    PLAY = "play"
    HAND = "hand"
    HAND_1 = "hand1"
    HAND_2 = "hand2"
    CRIB = "crib"
    MUGGINS = "muggins"
    BOARD = "board"  # A peg is moved to where it stood on a real board.


class Counting(StrEnum):
    """Who counts a seat's cards in the show, and what a slip costs."""

    AUTOMATIC = "automatic"
    PRACTICE = "practice"
    MUGGINS = "muggins"


class EvaluatorName(StrEnum):
    """Which part of the engine, and of the coach, judges a variant's moves."""

    TWO_PLAYER = "two-player"  # Trained for two seats that are dealt six cards and send two.
    MORE_SEATS = "more-seats"  # For a race with any layout.
    SOLITAIRE = "solitaire"


class Result(StrEnum):
    WON = "won"
    TIED = "tied"
    LOST = "lost"


def put(by_seat: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    """The same tuple, but for one seat's member."""
    members = list(by_seat)
    members[seat] = value
    return tuple(members)
