"""What a clause of a person's notes says about the game."""

from enum import StrEnum
from typing import NamedTuple

from cribbage.cards import Cards, to_codes
from cribbage.errors import UnreadableError
from cribbage.records.lines import StepLine, on_line
from cribbage.rules.steps import Challenge, Claim, Cut, Deal, DealCrib, Discard, Play, Resign, Step
from cribbage.rules.terms import Seat
from cribbage.text import quoted

YOU, THEM = 0, 1  # The seats of whoever writes the notes, and of the other player.
DEALER, PONE = -1, -2  # In place of a seat, until it is known who deals.
EVERYONE = -3


class Verb(StrEnum):
    HEADING = "deal"
    DEALS = "deals"
    DEALT = "dealt"
    DISCARD = "discard"
    KEEP = "keep"
    CRIB_DEALT = "crib dealt"
    CUT = "cut"
    PLAY = "play"
    GO = "go"
    SKIP = "rest not noted"
    CRIB = "crib"
    HAND_COUNT = "hand counted"
    CRIB_COUNT = "crib counted"
    PEGGED = "pegged"
    SCORE = "score"
    SCORE_BEFORE = "score before"
    SCORE_AFTER = "score after"
    CLAIM = "claim"
    ACCEPT = "accept"
    MUGGINS = "muggins"
    RESIGN = "resign"
    TARGET = "game to"
    REMARK = "remark"

    # What these are depends on where in a deal they stand.
    HAND = "hand"  # As dealt, or as kept.
    HAND_NUMBER = "hand number"  # "Hand 2" is a heading or a count.
    CARDS = "cards"  # With no verb. They have `numbers` too, if they could be a score.
    PAIRED = "paired"  # The card is of the latest one's rank.
    MARGIN = "margin"  # How far ahead its player finished.
    FIGURE = "figure"  # "Bill 10" is a card, a count or a score.


class Entry(NamedTuple):
    """`seat` is None where nobody is named. In a score, it is one side's, or else the starred."""

    verb: Verb
    seat: Seat | None = None
    cards: Cards = ()
    numbers: tuple[int, ...] = ()  # In the play, those noted with its last card.
    text: str = ""  # As it was written.
    line: int = 0

    def step_lines(self) -> list[StepLine]:
        """For a game in which every card is given."""
        with on_line(self.line):
            return [StepLine(self.line, step, self.seat is not None) for step in self.steps(YOU)]

    def steps(self, to_move: Seat) -> list[Step]:
        seat = to_move if self.seat is None else self.seat
        number = next(iter(self.numbers), None)
        if not all(card.suit for card in self.cards):
            raise UnreadableError(
                f"{quoted(to_codes(self.cards))} has no suits: write cards as 5H or JC"
            )
        match self.verb if seat >= 0 else None:
            case Verb.CUT:
                return [Cut(seat, self.cards[0], number)]
            case Verb.DEALT | Verb.HAND:
                return [Deal(seat, tuple(sorted(self.cards)))]
            case Verb.CRIB_DEALT:
                return [DealCrib(seat, self.cards)]
            case Verb.DISCARD:
                return [Discard(seat, tuple(sorted(self.cards)))]
            case Verb.PLAY:
                return [Play(seat, card) for card in self.cards]
            case Verb.CLAIM:
                return [Claim(seat, number or 0)]
            case Verb.ACCEPT | Verb.MUGGINS:
                return [Challenge(seat, number)]
            case Verb.RESIGN:
                return [Resign(seat)]
            case Verb.GO | Verb.HEADING | Verb.REMARK:
                return []
        raise UnreadableError(f"{quoted(self.text)} is only for a game from a real board")
