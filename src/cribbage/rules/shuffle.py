"""Where the cards come from. docs/fairness.md describes the committed shuffle."""

import re
import secrets
from dataclasses import dataclass, replace
from hashlib import sha256

from cribbage.cards import DECK, Cards
from cribbage.errors import IllegalError, UnreadableError

_CODES = [(str(card).encode(), card) for card in DECK]


@dataclass(frozen=True, slots=True)
class Shuffle:
    """Every pack of a game follows from the dealer's secret and the player's seed.

    The seed is None while the player has yet to give one, and empty if they gave none.
    """

    secret: str
    seed: str | None = ""

    @classmethod
    def fresh(cls, *, await_seed: bool = False) -> "Shuffle":
        return cls(secrets.token_hex(32), None if await_seed else "")

    @classmethod
    def repeatable(cls, key: object) -> "Shuffle":
        """The same cards for the same key, for tests and matches."""
        return cls(sha256(str(key).encode()).hexdigest())

    @property
    def commitment(self) -> str:
        return sha256(self.secret.encode()).hexdigest()

    def seeded(self, seed: str) -> "Shuffle":
        if not re.fullmatch(r"[0-9a-f]{0,64}", seed):
            raise UnreadableError("a seed is at most 64 hexadecimal digits, 0-9 and a-f")
        return replace(self, seed=seed)

    def pack(self, label: str) -> Cards:
        """The 52 cards, top first, for one use: "cut 1", "deal 3", "solitaire"."""
        prefix = f"{self.secret}:{self.seed}:{label}:".encode()
        keyed = sorted([(sha256(prefix + code).digest(), card) for code, card in _CODES])
        return tuple([card for _, card in keyed])


@dataclass(frozen=True, slots=True)
class ChosenShuffle:
    """A Solitaire pack that was picked and not dealt blind, so it carries no proof."""

    cards: Cards
    reason: str  # Such as "daily 2026-12-25", "shared", "replay" or "winnable".

    def __post_init__(self) -> None:
        if tuple(sorted(self.cards)) != DECK:
            raise IllegalError("a pack holds each of the 52 cards once")

    def pack(self, label: str) -> Cards:
        return self.cards
