"""Whether a move and a player's statistics slow down as the database fills."""

import asyncio
import random
import secrets
import statistics
from contextlib import ExitStack
from itertools import cycle, islice
from typing import Any

import sqlalchemy as sa

from benchmarks.hosting.players import Player, expect
from benchmarks.hosting.servers import Server, scratch_database
from cribbage.store.database import Database
from cribbage.store.schema import games, seats

SMALL = 1000
GAMES_A_PLAYER = 50
SAMPLES = 400
ALLOWED_SLOWDOWN = 1.5

_GAMES_AND_SEATS = sa.select(games, seats).join_from(games, seats, seats.c.game == games.c.id)

Row = dict[str, Any]


async def scale(kind: str, large: int) -> bool:
    """The same player has the same games in both databases, which are timed by turns."""
    with ExitStack() as stack:
        locations = [stack.enter_context(scratch_database(kind)).location for _ in range(2)]
        servers = [stack.enter_context(Server(location)) for location in locations]
        for server in servers:
            server.wait_until_warm()
        token = await _play_history(servers[0])
        with Database(locations[0]) as database, database.read() as connection:
            history = [dict(row) for row in connection.execute(_GAMES_AND_SEATS).mappings()]
        for location, size in zip(locations, (SMALL, large), strict=True):
            _fill(location, history, size)
        players = [Player(server.port, token=token) for server in servers]
        held = _report("Statistics", large, await _time_statistics(players))
        return _report("A move", large, await _time_moves(players)) and held


async def _play_history(server: Server) -> str:
    player = Player(server.port)
    for _ in range(GAMES_A_PLAYER):
        await player.finish(expect(201, await player.start()))
    while expect(200, await player.ask("GET", "/api/statistics"))["pending"]:
        await asyncio.sleep(0.1)
    return player.token


def _fill(location: str, history: list[Row], size: int) -> None:
    """The player's games lie scattered among copies that belong to others."""
    others = [secrets.token_hex(16) for _ in range(size // GAMES_A_PLAYER)]
    rows = history + [
        row
        | dict.fromkeys(("id", "game"), secrets.token_hex(10))
        | {"player": random.choice(others)}
        for row in islice(cycle(history), size - len(history))
    ]
    random.shuffle(rows)
    with Database(location, serve=False) as database, database.transaction() as connection:
        for table in (games, seats):
            connection.execute(table.delete())
            connection.execute(
                table.insert(), [{c.name: row[c.name] for c in table.c} for row in rows]
            )


async def _time_moves(players: list[Player]) -> list[list[float]]:
    times: list[list[float]] = [[], []]
    views = [{"over": True}] * 2
    for _ in range(SAMPLES):
        for at, player in enumerate(players):
            if views[at]["over"]:
                views[at] = expect(201, await player.start())
            answer = await player.move(views[at])
            views[at] = expect(200, answer)
            times[at].append(answer.seconds)
    return times


async def _time_statistics(players: list[Player]) -> list[list[float]]:
    times: list[list[float]] = [[], []]
    for _ in range(SAMPLES):
        for at, player in enumerate(players):
            answer = await player.ask("GET", "/api/statistics")
            expect(200, answer)
            times[at].append(answer.seconds)
    return times


def _report(what: str, large: int, times: list[list[float]]) -> bool:
    few, many = (statistics.median(sample) * 1000 for sample in times)
    print(
        f"{what}: median {few:.2f} ms with {SMALL:,} games and {many:.2f} ms with {large:,}, "
        f"or {many / few:.2f} times as long"
    )
    return many / few <= ALLOWED_SLOWDOWN
