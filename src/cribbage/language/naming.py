"""What the players are called, in sentences that one of them reads."""

import unicodedata
from typing import NamedTuple

from cribbage.rules.terms import Part, Seat

_HANDS = {Part.HAND_1: "Hand 1", Part.HAND_2: "Hand 2"}
_RIGHT_TO_LEFT = ("R", "AL")


class Naming(NamedTuple):
    """The reader is "you", and a seat with no name is "the computer". A name is never altered."""

    reader: Seat | None
    names: tuple[str | None, ...]
    sides: tuple[int, ...] = ()  # Needed only where there are partners.

    def name(self, seat: Seat) -> str | None:
        """One that runs right to left is isolated, so that it leaves its sentence in order."""
        if not (name := self.names[seat]) or name.isascii():
            return name
        backwards = any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in name)
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if backwards else name

    def who(self, seat: Seat) -> str:
        return "you" if seat == self.reader else self.name(seat) or "the computer"

    def title(self, seat: Seat) -> str:
        """For a heading: "You", "Computer", "Ann"."""
        return "You" if seat == self.reader else self.name(seat) or "Computer"

    def does(self, seat: Seat, verb: str) -> str:
        """To begin a sentence: "You play", "Ann plays"."""
        return f"{self.subject(seat)} {verb}{'s' * (seat != self.reader)}"

    def side(self, seat: Seat) -> list[Seat]:
        """A seat and any partner, with the reader first."""
        seats = [each for each, side in enumerate(self.sides) if side == self.sides[seat]]
        return sorted(seats or [seat], key=lambda each: each != self.reader)

    def side_does(self, seat: Seat, verb: str) -> str:
        """To begin a sentence: "Ann wins", "You and Bob win"."""
        first, *partners = self.side(seat)
        if not partners:
            return self.does(seat, verb)
        return f"{self.subject(first)} and {self.who(partners[0])} {verb}"

    def lays(self, seat: Seat, part: Part) -> str:
        """To begin a sentence: "You play", "Hand 2 plays"."""
        return f"{_HANDS[part]} plays" if part in _HANDS else self.does(seat, "play")

    def subject(self, seat: Seat) -> str:
        return "You" if seat == self.reader else self.name(seat) or "The computer"

    def whose(self, seat: Seat) -> str:
        return "your" if seat == self.reader else f"{self.who(seat)}'s"

    def own(self, seat: Seat) -> str:
        """For something of a seat's, in a sentence that the seat began."""
        return "your" if seat == self.reader else "their own" if self.names[seat] else "its own"

    def cards_of(self, seat: Seat, part: Part) -> str:
        """To begin a sentence: "Your crib", "Ann's hand", "Hand 2"."""
        owner = "Your" if seat == self.reader else f"{self.subject(seat)}'s"
        return _HANDS.get(part, f"{owner} {part}")
