"""Run as `uv run python -m benchmarks.hosting`. Exits 1 if a figure misses its target."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import click

from benchmarks.hosting import faults, load, scale
from benchmarks.hosting.servers import Scratch, Server, scratch_database

database_argument = click.argument("kind", type=click.Choice(["sqlite", "postgres"]))
workers_option = click.option("--workers", default=1)


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Each benchmark starts its own servers and database on loopback, and removes them after."""


@contextmanager
def _serving(kind: str, workers: int = 1) -> Iterator[tuple[Server, Scratch]]:
    with scratch_database(kind) as database, Server(database.location, workers) as server:
        server.wait_until_warm()
        yield server, database


def _report(tally: Counter[str], failure: str) -> None:
    for what, count in sorted({failure: 0, **tally}.items()):
        print(f"{count:8,} {what}")
    sys.exit(tally[failure] > 0)


@main.command("load")
@database_argument
@workers_option
@click.option("--players", default=200)
@click.option("--seconds", default=300)
@click.option("--reviewers", default=0, help="Clients that ask for reviews without a pause.")
def load_command(kind: str, workers: int, players: int, seconds: int, reviewers: int) -> None:
    """Players who each move every two seconds against master."""
    with _serving(kind, workers) as (server, _):
        sys.exit(not asyncio.run(load.load(server, players, seconds, reviewers)))


@main.command("capacity")
@database_argument
@workers_option
@click.option("--seconds", default=20, help="For each trial.")
@click.option("--trials", default=6)
def capacity_command(kind: str, workers: int, seconds: int, trials: int) -> None:
    """The most players for whom `load` still meets its target."""
    with _serving(kind, workers) as (server, _):
        sys.exit(not asyncio.run(load.capacity(server, seconds, trials)))


@main.command("scale")
@database_argument
@click.option("--games", default=100_000)
def scale_command(kind: str, games: int) -> None:
    """A move and the statistics, with 1,000 stored games and with many more."""
    sys.exit(not asyncio.run(scale.scale(kind, games)))


@main.command("kills")
@database_argument
@workers_option
@click.option("--kills", default=100)
@click.option("--players", default=20)
def kills_command(kind: str, workers: int, kills: int, players: int) -> None:
    """Kill a busy server again and again. PostgreSQL is also restarted after every tenth kill."""
    with _serving(kind, workers) as (server, database):
        tally = asyncio.run(faults.kills(server, kills, players, database.crash))
    _report(tally, "games that lost or repeated a move")


@main.command("race")
@database_argument
@click.option("--moves", default=1000)
def race_command(kind: str, moves: int) -> None:
    """Send every move to two servers at once."""
    with _serving(kind) as (first, database), Server(database.location) as second:
        second.wait_until_warm()
        tally = asyncio.run(faults.race(first, second, moves))
    _report(tally, "moves not applied once")


main()
