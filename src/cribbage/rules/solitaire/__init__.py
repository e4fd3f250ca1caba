"""Cribbage Solitaire: one player works through a pack, two hands and a crib at a time."""

from enum import StrEnum
from typing import NoReturn

from cribbage.errors import UnreadableError
from cribbage.text import quoted

DEALT, SENT = 6, 2
CARDS_A_DEAL = 2 * DEALT + 1


class Form(StrEnum):
    """docs/engine.md has the measurement behind the total to beat with pegging."""

    CLASSIC = "classic"
    ONE_DEAL = "one-deal"
    PEGGING = "pegging"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise UnreadableError(f"the forms are {', '.join(cls)}, not {quoted(str(value))}")

    def __repr__(self) -> str:
        """As a program writes it."""
        return repr(self.value)

    @property
    def kind(self) -> str:
        """What records and routes call it."""
        return "solitaire" if self is Form.CLASSIC else f"{self}-solitaire"

    @property
    def deals(self) -> int:
        return 1 if self is Form.ONE_DEAL else 4

    @property
    def to_beat(self) -> int:
        return {Form.CLASSIC: 101, Form.ONE_DEAL: 25, Form.PEGGING: 147}[self]

    @property
    def pegs(self) -> bool:
        return self is Form.PEGGING
