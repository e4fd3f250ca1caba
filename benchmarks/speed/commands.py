"""The commands, from launch to exit."""

import json
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.speed.rows import Work, cards, records, row

_FOLDER = TemporaryDirectory()


def _time_of_children() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def command(
    name: str,
    words: Callable[[Random], list[str]],
    lines: Callable[[Random], list[str]] | None = None,
) -> None:
    @row(f"command: {name}")
    def launched(dice: Random) -> Work:
        args = [Path(sys.executable).with_name("cribbage"), *words(dice)]
        text = "\n".join(lines(dice) if lines else [])
        return Work(
            lambda: subprocess.run(args, input=text, text=True, capture_output=True, check=True),
            clock=_time_of_children,
        )


def _file(dice: Random, games: int) -> str:
    (path := Path(_FOLDER.name, "games.txt")).write_text("\n".join(records(dice, games)))
    return str(path)


def _advice(dice: Random) -> list[str]:
    *kept, starter, led = cards(dice, 6).split()
    return ["advise", " ".join(kept), "--dealer", "--starter", starter, "--played", led]


def _requests(dice: Random) -> list[str]:
    asked = {"ask": "discard", "dealer": True, "scores": [0, 0], "target": 121}
    return [json.dumps(asked | {"hand": cards(dice, 6).split()}) for _ in range(200)]


command("`score`", lambda dice: ["score", cards(dice, 5)])
command(
    "`score`, 10,000 hands",
    lambda _: ["score", "-"],
    lambda dice: [cards(dice, 5) for _ in range(10_000)],
)
command("`peg`", lambda dice: ["peg", cards(dice, 8)])
command("`discard`", lambda dice: ["discard", cards(dice, 6), "--dealer"])
command("`advise`", _advice)
command("`engine`, 200 discards", lambda _: ["engine"], _requests)
command("`verify`", lambda dice: ["verify", _file(dice, 1)])
command("`verify`, 50 games", lambda dice: ["verify", _file(dice, 50)])
command("`review`", lambda dice: ["review", _file(dice, 1)])
command("`--help`", lambda _: ["--help"])
