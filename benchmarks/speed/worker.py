"""Times rows as they are asked for, in the Python of one checkout, or in the rivals'."""

import json
import random
import sys
from importlib import import_module
from importlib.util import find_spec

from benchmarks.speed.rows import ROWS, Row

OURS = bool(find_spec("cribbage"))


def all_rows() -> dict[str, Row]:
    for module in ["library", "rivals", "commands", "routes"] if OURS else ["rivals"]:
        import_module(f"benchmarks.speed.{module}")
    return ROWS


def seconds(name: str, seed: str) -> float:
    row = all_rows()[name]
    run, units, clock = (row.set_up if OURS or not row.rival else row.rival)(random.Random(seed))
    started = clock()
    run()
    return (clock() - started) / units


if __name__ == "__main__":
    for line in sys.stdin:
        try:
            print(seconds(*json.loads(line)), flush=True)
        except Exception as error:  # An older checkout lacks some features.
            print(json.dumps(f"not timed in {sys.prefix}: {error!r}"), flush=True)
