"""Whether one player's dearest requests hold up another's moves and reviews."""

import asyncio
import secrets
import statistics
from itertools import cycle, islice
from typing import Any

import sqlalchemy as sa

from benchmarks.hosting.players import Player, View, expect
from benchmarks.hosting.servers import Server
from cribbage.store.database import Database
from cribbage.store.schema import games, seats

ALLOWED_SLOWDOWN = 5
TABS, MOVES, REVIEWS, GOING = 10, 300, 12, 200
_FINISHED = 12  # Games that are really played. The rest of the history is copies of them.
_WINNABLE = {"game": "pegging-solitaire", "shuffle": {"kind": "winnable"}}

Request = tuple[str, str, object]


async def neighbours(server: Server, location: str, history: int) -> bool:
    """Both players are at one address. Each trial begins as a new release's first start does."""
    heavy, other = Player(server.port), Player(server.port, 1)
    played = [await heavy.finish(expect(201, await heavy.start())) for _ in range(_FINISHED)]
    file = expect(200, await heavy.ask("GET", "/api/history/export"))
    going = await _half_played(heavy)
    _copy(location, [view["id"] for view in played], history)
    _copy(location, [going["id"]], GOING)
    solitaire = expect(201, await heavy.start({"game": "pegging-solitaire"}))
    reviewed = await other.finish(expect(201, await other.start()))
    dearest: dict[str, Request] = {
        "statistics": ("GET", "/api/statistics", None),
        "opponents": ("GET", "/api/opponents", None),
        "export": ("GET", "/api/history/export", None),
        "import": ("POST", "/api/history/import", b"\n\n".join([file] * (10**6 // len(file) - 1))),
        "lists": ("GET", "/api/games", None),
        "hints": ("POST", f"/api/games/{solitaire['id']}/hint", {"turn": 0}),
        "reviews": ("GET", f"/api/games/{played[0]['id']}/review", None),
        "winnable packs": ("POST", "/api/games", _WINNABLE),
    }
    trials = {name: [request] for name, request in dearest.items()}
    worst = 0.0
    for name, requests in (trials | {"all of those": list(dearest.values())}).items():
        _restart(server, location)
        usual = await _timed(other, reviewed)
        tabs = [
            asyncio.create_task(
                _repeat(Player(server.port, token=heavy.token, reads=False), request)
            )
            for request in islice(cycle(requests), TABS)
        ]
        beside = await _timed(other, reviewed)
        for tab in tabs:
            tab.cancel()
        ratios = [slowed / alone for slowed, alone in zip(beside, usual, strict=True)]
        worst = max(worst, *ratios)
        print(
            "Beside {}: a move takes {:.1f} times as long, its 95th percentile {:.1f}, "
            "and a review {:.1f}".format(name, *ratios),
            flush=True,
        )
    return worst <= ALLOWED_SLOWDOWN


async def _half_played(player: Player) -> View:
    view: View = expect(201, await player.start())
    while max(view["scores"]) < 60:
        view = expect(200, await player.move(view))
    return view


def _copy(location: str, ids: list[str], count: int) -> None:
    both = sa.select(games, seats).join_from(games, seats, seats.c.game == games.c.id)
    with Database(location, serve=False) as database, database.transaction() as connection:
        originals = connection.execute(both.where(games.c.id.in_(ids))).mappings().all()
        rows: list[dict[str, Any]] = [
            dict(row) | dict.fromkeys(("id", "game"), secrets.token_hex(10))
            for row in islice(cycle(originals), count - len(ids))
        ]
        for table in (games, seats):
            connection.execute(table.insert(), [{c.name: x[c.name] for c in table.c} for x in rows])


def _restart(server: Server, location: str) -> None:
    server.kill()
    with Database(location, serve=False) as database, database.write() as connection:
        connection.execute(seats.update().values(summary=None))
    server.start()
    server.wait_until_warm()


async def _repeat(player: Player, request: Request) -> None:
    while True:
        if (await player.ask(*request)).status not in (200, 201):
            await asyncio.sleep(1)


async def _timed(player: Player, reviewed: View) -> tuple[float, float, float]:
    """A move's median and 95th percentile, and a review's median."""
    player.close()
    moves, reviews, view = list[float](), list[float](), {"over": True}
    for number in range(MOVES):
        if view["over"]:
            view = expect(201, await player.start())
        answer = await player.move(view)
        view = expect(200, answer)
        moves.append(answer.seconds)
        if number % (MOVES // REVIEWS) == 0:
            answer = await player.ask("GET", f"/api/games/{reviewed['id']}/review")
            expect(200, answer)
            reviews.append(answer.seconds)
    slowest = statistics.quantiles(moves, n=20)[-1]
    return statistics.median(moves), slowest, statistics.median(reviews)
