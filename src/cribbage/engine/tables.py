"""What self-play taught the engine: how the tables are laid out, and their file.

docs/engine.md has a glossary. Wherever an index is a seat, pone is 0.
"""

from collections.abc import Container, Iterator, Mapping
from functools import cache
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
from numpy import float32, float64, int8, int16, int32, int64, uint8, uint16

from cribbage.engine.more_seats.weights import WEIGHTS
from cribbage.engine.structs import Array, Struct, as_bytes, field
from cribbage.errors import UnreadableError

TABLES_FILE = Path(__file__).with_name("tables.npz")
VERSION = 5  # Raised whenever a table changes its shape or its meaning.

PONE, DEALER = 0, 1
RANKS, THROWS, KEEPS, SIXES = 13, 91, 1820, 18_564
SETS = (1, RANKS, THROWS, 455, KEEPS)  # How many sets there are of each size.
HAND_SCORES = 30
PEGS = 16  # The pegging table stops at 15 points a side.

HOLES = 121
SKUNK_LINE = 90  # A loser on or before this hole is skunked.
LATE = 21  # A game is late when neither side needs more than this.
BOARD = HOLES + 128  # With room for all that a deal can add.
WINS, SKUNKS, SKUNKED = range(3)  # How a game can end, for pone. A skunk is also a win.

# A Solitaire outlook is the chance of winning by how far an average finish would be past the
# mark, in quarter points, with par in the middle.
STEPS, PAR = 4, 2048


class Pile(Struct):
    """Piles that will always score alike are one. Pile 0 is empty, and 31 leads back to it."""

    next: Array = field(uint16, RANKS)
    points: Array = field(uint8, RANKS)
    fits: int = field(uint8)  # The ranks below this can be laid.
    total: int = field(uint8)  # The count.
    threats: Array = field(uint8, RANKS)  # One of THREATS: how many replies score, and how much.
    appeal: Array = field(float32, RANKS)  # To an ordinary player, who looks one card ahead.


PILES, THREATS = 22_412, 16


class Policy(Struct):
    """The equilibrium of the play, wherever it departs from the most appealing card.

    A row for each history, in order, has an entry for each such hand, in order.
    """

    ROWS, ENTRIES = 400_000, 1_600_000

    histories: Array = field(int64, ROWS)
    starts: Array = field(int32, ROWS + 1)
    hands: Array = field(uint16, ENTRIES)
    weights: Array = field(uint16, ENTRIES)  # Four bits for each card of the hand, lowest first.


# The understudy sees a card of the play through its features, each of which picks one row of a
# table. Most have rows for each seat.
NEEDS, COUNTS, CHOICES = LATE + 1, 32, 16
SHORT, CLOSE, BIG_PEG = 16, 10, 8  # A shortfall, a close need and a card's points stop below these.
SMALL_SETS = sum(SETS[:4])  # Of up to three ranks: all that a hand can be once a card is laid.
_FEATURES = {
    "both needs": 2 * CLOSE * CLOSE,
    "stage": 2 * 5 * 5 * CLOSE * CLOSE,  # Cards held by each, with both needs.
    "need": 2 * NEEDS,
    "count": 2 * COUNTS * RANKS,
    "room": 2 * 5 * 2 * COUNTS,  # The count, with the other's cards and whether go has been said.
    "points": BIG_PEG * THREATS,
    "threat": CLOSE * THREATS,  # With the other's need.
    "earlier choice": CHOICES * RANKS,
    "shortfall": 2 * SHORT * NEEDS,  # What the hand leaves to be pegged, and the other's need.
    "chances left": 2 * 4 * SHORT * SHORT,  # The same, with how many cards are left to peg it.
    "hand": 2 * SMALL_SETS * RANKS,
    "card left": 2 * 4 * RANKS * (RANKS + 1),  # One row for each of three cards, or for none.
    "lowest left": COUNTS * RANKS * (RANKS + 1),  # The two lowest, with the count.
    "reply": 2 * CHOICES * RANKS * (RANKS + 1),  # Each of those two, with the last choice.
}
(
    BY_BOTH_NEEDS, BY_STAGE, BY_NEED, BY_COUNT, BY_ROOM, BY_POINTS, BY_THREAT, BY_EARLIER_CHOICE,
    BY_SHORTFALL, BY_CHANCES_LEFT, BY_HAND, BY_CARD_LEFT, BY_LOWEST_LEFT, BY_REPLY, FEATURE_ROWS,
) = accumulate(_FEATURES.values(), initial=0)  # fmt: skip
UNITS = 32
FINEST = 256  # Its weights are rounded to this many steps in 1, to pack smaller.

# It sees a keep as the chance of each point in the show, and a keep and a throw as learned traits.
STRETCH = 4  # Until the game is late, this many holes share a taste.
STRETCHES = HOLES // STRETCH + 1
POINTS_SEEN, TRAITS = 24, 12
TASTES = POINTS_SEEN + 2 * TRAITS


class Understudy(Struct):
    """A quick player, learned by self-play, that stands in for either seat."""

    features: Array = field(int16, FEATURE_ROWS, UNITS)  # In steps. A row fills one line of cache.
    outputs: Array = field(float32, 2, UNITS)
    # The rest are by [whether it is late, seat].
    tastes: Array = field(float32, 2, 2, STRETCHES, STRETCHES, TASTES)  # Pone's need, dealer's.
    keep_traits: Array = field(float32, 2, 2, KEEPS, TRAITS)
    throw_traits: Array = field(float32, 2, 2, THROWS, TRAITS)


class Tables(Struct):
    understudy: Understudy = field(Understudy)  # First, so that its rows are aligned.

    # From the rules alone.
    piles: Array = field(Pile, PILES)
    rank_points: Array = field(uint8, KEEPS, RANKS)  # Fifteens, pairs and runs, by starter.
    at_least: Array = field(float32, 2, KEEPS, POINTS_SEEN)  # [flush]: to count 1, 2, 3... or more.
    sixes: Array = field(uint16, KEEPS, THROWS)  # The set that the two make together.

    # Pone's prospects once a deal is counted, by [ending, pone's hole, dealer's hole]. Where pone
    # has counted out no skunk is listed, as the dealer's show then never came.
    after_show: Array = field(float32, 3, BOARD, BOARD)
    # By [seat, keep]: the square root of the chance of [pone's pegging, the dealer's], and
    # what a card of each rank being out of play adds to pone's lead, in hundredths of a point.
    pegging: Array = field(uint8, 2, KEEPS, PEGS, PEGS)
    removal: Array = field(int8, 2, KEEPS, RANKS)
    policy: Policy = field(Policy)
    more_seats: Array = field(float32, WEIGHTS)  # The understudy for every other layout.

    # Solitaire, by deals to come. They average n·richness·n, for n cards left of each rank.
    richness: Array = field(float64, 5, RANKS, RANKS)
    outlook: Array = field(float64, 5, 2 * PAR)


def _names_in(record: Any) -> Iterator[str]:
    for name, (kind, _) in record.fields.items():
        yield from [f"{name}.{each}" for each in _names_in(kind)] if kind.names else [name]


NAMES = tuple(_names_in(Tables.dtype))
# These rise steadily, so the steps between their numbers pack smaller.
_AS_STEPS = ("sixes", "policy.histories", "policy.starts", "policy.hands")


def save(tables: Tables, path: Path) -> None:
    packed: dict[str, Any] = {"version": np.array(VERSION)}
    for name, table in _each_table(tables):
        flat = table.ravel()
        packed[name] = np.diff(flat, prepend=flat.dtype.type(0)) if name in _AS_STEPS else flat
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, allow_pickle=False, **packed)
    draft.replace(path)


def load(path: Path = TABLES_FILE) -> Tables:
    image = bytearray(Tables.dtype.itemsize)
    for start, chunk in chunks(path):
        image[start : start + len(chunk)] = chunk
    return Tables.from_bytes(image)


def chunks(
    path: Path = TABLES_FILE, only: Container[str] = NAMES
) -> Iterator[tuple[int, memoryview]]:
    """Each table's place in `Tables`, and its bytes. A phone has no room to hold them all twice."""
    packed = _open(path)
    for prefix, start, holder in _holders(Tables.dtype):
        if prefix + holder.dtype.names[0] in only:
            for name, table in _each_table(holder, prefix):
                flat = packed[name].cumsum(dtype=table.dtype) if name in _AS_STEPS else packed[name]
                table[...] = flat.reshape(table.shape)
            yield start, as_bytes(holder)


@cache
def shipped(name: str) -> Array:
    """One of the small tables, for a question that needs no kernel."""
    tables = (each for at, _, holder in _holders(Tables.dtype) for each in _each_table(holder, at))
    return _open(TABLES_FILE)[name].reshape(next(x.shape for its, x in tables if its == name))


def holes(scores: tuple[int, int], dealer: bool, target: int) -> tuple[int, int]:
    """Pone's hole and the dealer's. A game to 61 is the long board from hole 60."""
    mine, theirs = (score + HOLES - target for score in scores)
    return (theirs, mine) if dealer else (mine, theirs)


def _open(path: Path) -> Mapping[str, Array]:
    packed: Mapping[str, Array] = np.load(path)
    if (found := int(packed.get("version", 1))) != VERSION:
        raise UnreadableError(
            f"{path} holds tables of version {found}, and this engine reads version {VERSION}: "
            "`cribbage train` makes them"
        )
    return packed


def _holders(record: Any, prefix: str = "", start: int = 0) -> Iterator[tuple[str, int, Any]]:
    """A blank record for each array in turn, with the prefix of its name and its place."""
    for name, (kind, at) in record.fields.items():
        if kind.names:
            yield from _holders(kind, f"{prefix}{name}.", start + at)
        else:
            yield prefix, start + at, np.zeros(1, [(name, kind)])[0]


def _each_table(record: Any, prefix: str = "") -> Iterator[tuple[str, Array]]:
    for name in record.dtype.names:
        if record[name].dtype.names:
            yield from _each_table(record[name], f"{prefix}{name}.")
        else:
            yield prefix + name, record[name]
