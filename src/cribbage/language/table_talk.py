"""What is said round a table, apart from the game itself."""

from enum import StrEnum

from cribbage.language.naming import Naming
from cribbage.rules.terms import Seat


class Phrase(StrEnum):
    """All the talk there is, so that a host has nothing to moderate."""

    HELLO = "Hello"
    GOOD_LUCK = "Good luck"
    NICE_HAND = "Nice hand"
    WELL_PLAYED = "Well played"
    BAD_LUCK = "Bad luck"
    THANKS = "Thanks"
    BACK_SOON = "Back soon"
    GOOD_GAME = "Good game"


def said(seat: Seat, phrase: Phrase | None, naming: Naming) -> str:
    """With no phrase, that a hint was taken."""
    return f"{naming.title(seat)}: {phrase}" if phrase else f"{naming.subject(seat)} took a hint."


class Leaving(StrEnum):
    """Why a game is over, with no winner, for the reader."""

    REPLACED = "The computer took your seat while the game was waiting for you."
    OTHERS_STAY = "{} left the table. The others can play on."
    WITHDRAWN = "{} withdrew the invitation."
    GIVEN_UP = "{} gave up this game. It counts for nobody."
    NOT_BEGUN = "{} left before the game began. It counts for nobody."
    STALLED = "{} left, as the game had stalled. It counts for nobody."


def left(seat: Seat, why: Leaving, naming: Naming) -> str:
    return why.format(naming.subject(seat))


def seat_taken(seat: Seat, before: Naming, after: Naming, *, by_computer: bool) -> str:
    """A newcomer has seen the seat's cards, even if they leave without a move."""
    if by_computer:
        return f"The computer took over {before.whose(seat)} seat."
    if seat != after.reader and after.names[seat] == before.names[seat]:
        return f"Someone took over {before.whose(seat)} seat from another browser, under that name."
    return f"{after.subject(seat)} took over {before.whose(seat)} seat."
