"""Where the cards come from. docs/fairness.md describes the committed shuffle."""

import re
import secrets
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import sha256
from typing import ClassVar

from cribbage.cards import DECK, Card, Cards, without
from cribbage.errors import IllegalError, UnreadableError
from cribbage.rules.terms import Seat, put

_CODES = [(str(card).encode(), card) for card in DECK]


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Every pack of a game follows from a secret and the players' seeds, in the order of seats.

    A seed is None while its player has yet to give one, and empty if they gave none.
    """

    secret: str
    seeds: tuple[str | None, ...] = ("",)
    awaited: tuple[Seat, ...] = field(init=False, repr=False)  # Those who have yet to give one.
    seed: str | None = field(init=False, repr=False)  # All the seeds as one, once they have come.

    def __post_init__(self) -> None:
        awaited = tuple([seat for seat, seed in enumerate(self.seeds) if seed is None])
        object.__setattr__(self, "awaited", awaited)
        object.__setattr__(self, "seed", None if awaited else ":".join(map(str, self.seeds)))

    @classmethod
    def fresh(cls, seeds: tuple[str | None, ...] = ("",)) -> "Shuffle":
        return cls(secrets.token_hex(32), seeds)

    @classmethod
    def repeatable(cls, key: object) -> "Shuffle":
        """The same cards for the same key, for tests and matches."""
        return cls(sha256(str(key).encode()).hexdigest())

    @property
    def commitment(self) -> str:
        return sha256(self.secret.encode()).hexdigest()

    def seeded(self, seat: Seat, seed: str) -> "Shuffle":
        if not re.fullmatch(r"[0-9a-f]{0,64}", seed):
            raise UnreadableError("a seed is at most 64 hexadecimal digits, 0-9 and a-f")
        return replace(self, seeds=put(self.seeds, seat, seed))

    def pack(self, label: str) -> Cards:
        """The 52 cards, top first, for one use: "cut 1", "deal 3", "solitaire"."""
        return _pack(f"{self.secret}:{self.seed}:{label}:".encode())


@lru_cache(maxsize=2048)  # A pack is wanted for each hand, and again for the cut.
def _pack(prefix: bytes) -> Cards:
    begun, cards = sha256(prefix), {}
    for code, card in _CODES:
        hashed = begun.copy()
        hashed.update(code)
        cards[hashed.digest()] = card
    return tuple(map(cards.__getitem__, sorted(cards)))


@dataclass(frozen=True, slots=True)
class ChosenShuffle:
    """A Solitaire pack that was picked and not dealt blind, so it carries no proof."""

    cards: Cards
    reason: str  # Such as "daily 2026-12-25", "shared", "replay" or "winnable".
    awaited: ClassVar[tuple[Seat, ...]] = ()

    def __post_init__(self) -> None:
        if tuple(sorted(self.cards)) != DECK:
            raise IllegalError("a pack holds each of the 52 cards once")

    def pack(self, label: str) -> Cards:
        return self.cards


@dataclass(frozen=True, slots=True)
class StackedShuffle:
    """The first deal's pack has some cards put in their places, so it carries no proof."""

    shuffle: Shuffle
    placed: tuple[tuple[int, Card], ...]  # Each with its place, from 0 at the top.
    awaited: ClassVar[tuple[Seat, ...]] = ()

    def pack(self, label: str) -> Cards:
        pack, placed = self.shuffle.pack(label), dict(self.placed)
        if label != "deal 1":
            return pack
        rest = iter(without(pack, tuple(placed.values())))
        return tuple([placed.get(place) or next(rest) for place in range(len(pack))])


AnyShuffle = Shuffle | ChosenShuffle | StackedShuffle
