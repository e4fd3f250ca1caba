"""The slowest text that a seeded search can find for each parser of cards, scores and records.

uv run python -m benchmarks.parsers

Each text is a few pieces, repeated up to the length limit. Exits 1 if cards take over 50 ms,
or a record of the greatest length over a second.
"""

import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from cribbage.cards.notation import MAX_LENGTH, parse_hand, parse_play, parse_score
from cribbage.errors import CribbageError
from cribbage.records import lines
from cribbage.records.reading import read_record

CARDS_SECONDS, RECORD_SECONDS = 0.05, 1
TRIES = 1500
PIECES = [
    *["a ", "A ", "an ", "and ", "with ", "cut ", "go ", "keep ", "of ", "king "],
    *["5", "5H ", "10", "29 ", "(4)", "(20)", "(6-2)"],
    *"()[]*|,-= ♥🂡\ufdfa\u0301\u0316\u200b",
]


def seconds(parser: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    with suppress(CribbageError):
        parser(text)
    return time.process_time() - start


def longest_record(unit: str) -> str:
    """A long name, and many long steps by that player."""
    name = (unit * lines.MAX_LINE)[:400].strip()
    step = f"{name} play {unit * (400 // len(unit))} 5H\n"
    return (f"opponent: {name}\n" + step * lines.MAX_ENTRIES)[: lines.MAX_LENGTH]


def main() -> int:
    dice, missed = random.Random(1), False
    units = ["".join(dice.choices(PIECES, k=dice.randint(1, 4))) for _ in range(TRIES)]
    cards = {unit: unit * (MAX_LENGTH // len(unit)) for unit in units}
    records = {unit: longest_record(unit) for unit in [*PIECES, "play ", "x ", *units[:100]]}
    for parser, texts, allowed in (
        *[(each, cards, CARDS_SECONDS) for each in (parse_hand, parse_play, parse_score)],
        (read_record, records, RECORD_SECONDS),
    ):
        taken, unit = max((seconds(parser, text), unit) for unit, text in texts.items())
        print(f"{parser.__name__:<12} {taken * 1000:5.1f} ms  {unit!r}, repeated")
        missed |= taken > allowed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
