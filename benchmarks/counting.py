"""Counting, against the cribbage scorers on PyPI, and the time that `cribbage score` takes.

uv run python benchmarks/counting.py
"""

import json
import random
import subprocess
import sys
import time
import timeit
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

import cribbage

HANDS, BULK_HANDS, ROUNDS, LAUNCHES = 10_000, 1_000_000, 7, 40
RIVALS = ["cribbage-scorer", "pycribbage"]


def seconds(work: Callable[[], object]) -> float:
    return min(timeit.repeat(work, timer=time.process_time, repeat=ROUNDS, number=1))


def time_rivals(hands: Sequence[Sequence[cribbage.Card]]) -> dict[str, float]:
    """They run on the same Python and the same hands, in an environment of their own."""
    uv = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    script = Path(__file__).with_name("counting_rivals.py")
    answer = subprocess.check_output(
        [*uv, *(f"--with={rival}" for rival in RIVALS), "python", "-P", script, str(ROUNDS)],
        input=json.dumps(hands),
        text=True,
    )
    return {rival: took / len(hands) for rival, took in json.loads(answer).items()}


def time_ours(hands: Sequence[Sequence[cribbage.Card]]) -> dict[str, float]:
    texts = [" ".join(map(str, hand)) for hand in hands]
    pack = np.tile(np.arange(52, dtype=np.uint8), (BULK_HANDS, 1))
    many = np.random.default_rng(0).permuted(pack, axis=1)[:, :5].astype(np.int64)
    return {
        "count_hand, from cards": seconds(lambda: list(map(cribbage.count_hand, hands))) / HANDS,
        "count_hand, from text": seconds(lambda: list(map(cribbage.count_hand, texts))) / HANDS,
        "count_many": seconds(lambda: cribbage.count_many(many)) / BULK_HANDS,
    }


def time_launches(*commands: list[str]) -> list[float]:
    """The quickest launch of each, taken in turn."""

    def launch(command: list[str]) -> float:
        return timeit.timeit(lambda: subprocess.check_output(command), number=1)

    rounds = [[launch(command) for command in commands] for _ in range(LAUNCHES)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    chance = random.Random(0)
    hands = [chance.sample(cribbage.DECK, 5) for _ in range(HANDS)]
    rivals = time_rivals(hands)
    fastest = min(rivals.values())
    for name, took in (rivals | time_ours(hands)).items():
        print(f"{name:<24}{took * 1e6:9.3f} µs a hand {fastest / took:8.1f} × the fastest rival")
    score = [str(Path(sys.executable).with_name("cribbage")), "score", "5H 5D 5S JC 5C"]
    bare, ours = time_launches([sys.executable, "-c", "pass"], score)
    print(f"cribbage score takes {ours * 1e3:.0f} ms, {ours / bare:.1f} × python -c pass")


if __name__ == "__main__":
    main()
