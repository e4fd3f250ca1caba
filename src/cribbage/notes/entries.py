"""What one line of a person's notes says about the game."""

from enum import StrEnum
from typing import NamedTuple

from cribbage.cards import Cards, to_codes
from cribbage.errors import UnreadableError
from cribbage.records.lines import StepLine, on_line
from cribbage.rules.steps import Challenge, Claim, Cut, Deal, DealCrib, Discard, Play, Resign, Step
from cribbage.rules.terms import Seat
from cribbage.text import quoted

YOU, THEM = 0, 1  # The seats of whoever writes the notes, and of the other player.


class Verb(StrEnum):
    CUT = "cut"
    DEALS = "deals"
    DEALT = "dealt"
    DISCARD = "discard"
    KEEP = "keep"
    PLAY = "play"
    CRIB = "crib"
    CRIB_OWNER = "whose crib"
    CRIB_DEALT = "crib dealt"
    CLAIM = "claim"
    ACCEPT = "accept"
    MUGGINS = "muggins"
    RESIGN = "resign"
    GO = "go"


class Entry(NamedTuple):
    """One line of the game. `seat` is None where the line names nobody."""

    line: int
    seat: Seat | None
    verb: Verb
    cards: Cards = ()
    number: int | None = None  # Where the pack was cut, or the points claimed or in a crib.
    counts: tuple[int | None, ...] = ()  # As noted after each of the ranks of a play.

    def step_lines(self) -> list[StepLine]:
        """For a game in which every card is given."""
        with on_line(self.line):
            return [StepLine(self.line, step, self.seat is not None) for step in self.steps(YOU)]

    def steps(self, to_move: Seat) -> list[Step]:
        seat = to_move if self.seat is None else self.seat
        if not all(card.suit for card in self.cards):
            raise UnreadableError(
                f"{quoted(to_codes(self.cards))} has no suits: write cards as 5H or JC"
            )
        match self.verb:
            case Verb.CUT:
                return [Cut(seat, self.cards[0], self.number)]
            case Verb.DEALT:
                return [Deal(seat, tuple(sorted(self.cards)))]
            case Verb.CRIB_DEALT:
                return [DealCrib(seat, self.cards)]
            case Verb.DISCARD:
                return [Discard(seat, tuple(sorted(self.cards)))]
            case Verb.PLAY:
                return [Play(seat, card) for card in self.cards]
            case Verb.CLAIM:
                return [Claim(seat, self.number or 0)]
            case Verb.ACCEPT | Verb.MUGGINS:
                return [Challenge(seat, self.number)]
            case Verb.RESIGN:
                return [Resign(seat)]
            case _:
                raise UnreadableError(f"'{self.verb}' is only for two-player games with no shuffle")
