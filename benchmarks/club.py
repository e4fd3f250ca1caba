"""What entering a result costs in a big club and an old one, beside a first night of 20.

    uv run python -m benchmarks.club [--db URL] [--device]

Each club's night is in its last round. The three take turns, so that they share any noise.
"""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from benchmarks.hosting.servers import Server
from cribbage.club.rotation import rotation

CLUBS = {"A first night of 20": (20, 1), "200 players": (200, 1), "Ten seasons": (20, 360)}
GAMES, RESULTS, BATCH = 9, 150, 500

Entry = dict[str, Any]
Ask = Callable[[str, str, object], float]  # Returns the milliseconds that a request took.

_ids = count()
_TIMED_IN_THE_PAGE = """async ([method, path, body]) => {
  const main = document.querySelector("script[type=module]").src;
  const { request } = await import(new URL("../api.js", main));
  const sent = JSON.parse(body) ?? undefined;
  const start = performance.now();
  await request(method, path, sent);
  return performance.now() - start;
}"""


def entry(kind: str, **fields: object) -> Entry:
    return {"type": kind, "id": f"{next(_ids):012}", "time": "2027-01-05T19:30", **fields}


def club_log(size: int, nights: int) -> list[Entry]:
    """Every game has its result, so the last entry is one of the last round."""
    players = [f"{number:012}" for number in range(size)]
    rounds = rotation(players, GAMES)
    seating = {"first": 1, "games": GAMES, "players": players, "fixed": {}, "rounds": rounds}
    log = [entry("founding", name="The Crown")]
    log += [entry("player", player=x, name=f"Player {int(x)}") for x in players]
    for number in range(nights):
        night, day = f"n{number}", date(2017, 1, 3) + timedelta(weeks=number)
        log.append(entry("night", night=night, date=day, season=str(number // 36), rules={}))
        log += [entry("check-in", night=night, player=player, here=True) for player in players]
        log.append(entry("seating", night=night, seating=seating))
        log += [
            entry("result", night=night, round=at, winner=one, loser=other, score=80 + table % 40)
            for at, each in enumerate(rounds, 1)
            for table, (one, other) in enumerate(each.pairs)
        ]
    return log


@contextmanager
def on_a_server(db: str) -> Iterator[Ask]:
    with Server(db) as server, closing(HTTPConnection("127.0.0.1", server.port)) as connection:
        server.wait_until_warm()
        headers = {"Accept-Encoding": "gzip"}

        def ask(method: str, path: str, body: object) -> float:
            sent, start = body and msgspec.json.encode(body), time.perf_counter()
            connection.request(method, path, sent or None, headers)
            answer = connection.getresponse()
            content = answer.read()
            took = time.perf_counter() - start
            assert answer.status == 200, content
            headers["Cookie"] = answer.headers["Set-Cookie"].partition(";")[0]
            return 1000 * took

        yield ask


@contextmanager
def on_a_device(folder: Path) -> Iterator[Ask]:
    from tests.browser.harness import chromium
    from tests.browser.static_host import StaticHost

    with StaticHost(folder) as host, chromium() as browser:
        host.publish()
        page = browser.new_page()
        page.goto(f"{host.url}/club/")
        page.get_by_label("Your club’s name").wait_for(timeout=120_000)
        yield lambda method, path, body: page.evaluate(
            _TIMED_IN_THE_PAGE, [method, path, msgspec.json.encode(body).decode()]
        )


def measure(ask: Ask) -> dict[str, dict[str, float]]:
    last = {}
    for club, (name, shape) in enumerate(CLUBS.items()):
        log = club_log(*shape)
        last[name] = f"/api/clubs/bench{time.time_ns()}-{club}", log[-1]
        for at in range(0, len(log), BATCH):
            ask("POST", f"{last[name][0]}/entries", {"format": 1, "entries": log[at : at + BATCH]})
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in CLUBS}
    for turn in range(RESULTS):
        for name, (path, like) in last.items():
            result = like | entry("result", score=turn % 121, corrects=True)
            stored = ask("POST", f"{path}/entries", {"format": 1, "entries": [result]})
            times[name].append(
                (stored, stored + ask("GET", f"{path}/nights/{like['night']}", None))
            )
    medians = {
        name: list(map(statistics.median, zip(*x, strict=True))) for name, x in times.items()
    }
    first = next(iter(medians.values()))
    return {
        name: {
            "stored, ms": round(stored, 1),
            "stored, times": round(stored / first[0], 2),
            "with the night again, ms": round(shown, 1),
            "with the night again, times": round(shown / first[1], 2),
        }
        for name, (stored, shown) in medians.items()
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--db", help="a PostgreSQL URL; by default, a new SQLite file")
    parser.add_argument("--device", action="store_true", help="a static site, in Chromium")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        db = options.db or f"{folder}/club.db"
        with on_a_device(Path(folder)) if options.device else on_a_server(db) as asker:
            for name, figures in measure(asker).items():
                print(name, json.dumps(figures))
