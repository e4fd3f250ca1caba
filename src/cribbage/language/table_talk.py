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


def left(seat: Seat, naming: Naming, *, begun: bool, others_stay: bool) -> str:
    if others_stay:
        return f"{naming.subject(seat)} left the table. The others can play on."
    if begun:
        return f"{naming.subject(seat)} left, as the game had stalled. It counts for nobody."
    return f"{naming.subject(seat)} withdrew the invitation."
