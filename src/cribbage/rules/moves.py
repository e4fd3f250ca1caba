"""Moves: what a player may ask to do, and the text that programs send for each."""

from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from cribbage.cards import Cards, from_code
from cribbage.errors import UnreadableError
from cribbage.rules.terms import Phase

_FORMS = "'cut 17', 'discard 5H 5D', 'play 7C' or 'claim 12'"


class Action(StrEnum):
    SHUFFLE = "shuffle"
    CUT = "cut"
    DISCARD = "discard"
    PLAY = "play"
    CLAIM = "claim"
    ACCEPT = "accept"
    MUGGINS = "muggins"
    RESIGN = "resign"


ASKED_IN = {
    Phase.SHUFFLE: Action.SHUFFLE,
    Phase.CUT_FOR_DEAL: Action.CUT,
    Phase.DISCARD: Action.DISCARD,
    Phase.CUT: Action.CUT,
    Phase.PLAY: Action.PLAY,
    Phase.CLAIM: Action.CLAIM,
    Phase.CHALLENGE: Action.MUGGINS,
}


class Move(Struct, frozen=True, dict=True):
    action: Action
    cards: Cards = ()
    number: int | None = None  # Where to cut, or the points claimed.
    seed: str = ""

    def __str__(self) -> str:
        return self.text

    @cached_property  # The legal moves are made once, and listed again and again.
    def text(self) -> str:
        if self.number is not None:
            return f"{self.action} {self.number}"
        return " ".join([self.action, *map(str, self.cards), self.seed]).rstrip()


def read_move(text: str) -> Move:
    verb, *words = text.lower().split() or [""]
    match verb, words:
        case Action.SHUFFLE, [] | [_]:
            return Move(Action.SHUFFLE, seed="".join(words))
        case (Action.DISCARD, _) | (Action.PLAY, [_]):
            return Move(Action(verb), tuple(sorted(map(from_code, words))))
        case Action.ACCEPT | Action.RESIGN, []:
            return Move(Action(verb))
        case Action.CUT | Action.CLAIM | Action.MUGGINS, [number]:
            return Move(Action(verb), number=read_number(number))
    shown = " ".join([verb, *words])[:40]
    raise UnreadableError(f"{shown!r} is not a move such as {_FORMS}")


def read_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 4):
        raise UnreadableError(f"{word[:20]!r} is not a small whole number")
    return int(word)
