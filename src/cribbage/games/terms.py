"""The words that both games are told in."""

from enum import StrEnum

TARGETS = (61, 121)


class Seat(StrEnum):
    YOU = "you"
    COMPUTER = "computer"

    @property
    def other(self) -> "Seat":
        return Seat.COMPUTER if self is Seat.YOU else Seat.YOU


class Phase(StrEnum):
    """What a game is waiting for."""

    SHUFFLE = "shuffle"
    CUT_FOR_DEAL = "cut-for-deal"
    DEAL = "deal"
    DISCARD = "discard"
    CUT = "cut"
    PLAY = "play"
    CLAIM = "claim"
    OVER = "over"


class Part(StrEnum):
    """Where in a deal points are made."""

    HEELS = "heels"
    PLAY = "play"
    HAND = "hand"
    HAND_1 = "hand1"
    HAND_2 = "hand2"
    CRIB = "crib"
    MUGGINS = "muggins"


class Counting(StrEnum):
    """Who counts your cards in the show, and what a slip costs."""

    AUTOMATIC = "automatic"
    PRACTICE = "practice"
    MUGGINS = "muggins"
