"""The slowest text that a seeded search can find for each parser of cards and scores.

uv run python -m benchmarks.typed_cards

Each text is a few pieces, repeated up to the length limit. Exits 1 if any takes over 50 ms.
"""

import random
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from cribbage.cards.notation import MAX_LENGTH, parse_hand, parse_play, parse_score
from cribbage.errors import CribbageError

TARGET_SECONDS = 0.05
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


def main() -> int:
    dice, worst = random.Random(1), 0.0
    units = ["".join(dice.choices(PIECES, k=dice.randint(1, 4))) for _ in range(TRIES)]
    for parser in (parse_hand, parse_play, parse_score):
        taken, unit = max((seconds(parser, u * (MAX_LENGTH // len(u))), u) for u in units)
        print(f"{parser.__name__:<12} {taken * 1000:5.1f} ms  {unit!r}, repeated")
        worst = max(worst, taken)
    return int(worst > TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
