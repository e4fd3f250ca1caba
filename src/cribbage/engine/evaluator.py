"""What a variant's evaluator does. Each is in its own folder, and the variant names it."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from cribbage.engine.choices import Choice, PlayChoice
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout, StateT

DiscardT = TypeVar("DiscardT")
PlayT = TypeVar("PlayT")


class Evaluator(ABC, Generic[DiscardT, PlayT, StateT]):
    """For the positions and the states that its variants make. Rankings have the best first."""

    @abstractmethod
    def rank_discards(self, position: DiscardT, *, in_full: bool) -> Sequence[Choice]:
        """Unless `in_full` only a move is wanted, so figures may be rougher, or left out."""

    @abstractmethod
    def rank_plays(self, position: PlayT, *, in_full: bool) -> Sequence[PlayChoice]: ...

    @abstractmethod
    def chance_before_deal(self, layout: Layout, state: StateT, seat: Seat) -> float:
        """A seat's chance of winning, leaving aside any cards of this deal."""

    def master_choice(
        self, position: DiscardT | PlayT, ranked: Sequence[Choice], dice: random.Random
    ) -> Choice:
        return ranked[0]

    @abstractmethod
    def dice_seed(self, position: DiscardT | PlayT) -> str:
        """A position as text. To change a letter of it changes what every seeded level plays."""
