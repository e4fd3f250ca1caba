"""A row sets up its inputs from a round's dice, and says what to time."""

import random
import time
from collections.abc import Callable
from typing import Any, NamedTuple


class Work(NamedTuple):
    run: Callable[[], object]
    units: float = 1  # How many of the things in the row's name one run does.
    clock: Callable[[], float] = time.process_time


SetUp = Callable[[random.Random], Work]


class Row(NamedTuple):
    set_up: SetUp
    rival: SetUp | None = None  # It is timed in place of the other checkout.


ROWS: dict[str, Row] = {}


def row(name: str) -> Callable[[SetUp], SetUp]:
    def listed(set_up: SetUp) -> SetUp:
        ROWS[name] = Row(set_up)
        return set_up

    return listed


def each(function: Callable[[Any], object], inputs: list[Any]) -> Work:
    return Work(lambda: list(map(function, inputs)), len(inputs))


CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]


def cards(dice: random.Random, number: int) -> str:
    return " ".join(dice.sample(CARDS, number))


def played(game: Any, dice: random.Random, moves: int = 1000) -> Any:
    for _ in range(moves):
        if game.over:
            break
        game.move(dice.choice(game.legal_moves))
    return game


def games(dice: random.Random, number: int, moves: int = 1000) -> list[Any]:
    """Two-player games after so many random moves."""
    import cribbage

    return [played(cribbage.TwoPlayer(seed=dice.random()), dice, moves) for _ in range(number)]


def records(dice: random.Random, number: int) -> list[str]:
    import cribbage

    return list(map(cribbage.write_record, games(dice, number)))
