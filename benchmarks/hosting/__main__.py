"""Run as `uv run python -m benchmarks.hosting`. Exits 1 if a figure misses its target."""

import asyncio
import gc
import resource
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
import uvloop

from benchmarks.hosting import cost, crowds, faults, load, neighbours, scale
from benchmarks.hosting.servers import Scratch, Server, scratch_database

database_argument = click.argument("kind", type=click.Choice(["sqlite", "postgres"]))
workers_option = click.option("--workers", default=1)
arriving_option = click.option(
    "--arriving",
    default=0,
    help="Untimed seconds over which the players come. With none, their games keep in step.",
)


@click.group(context_settings={"show_default": True})
def main() -> None:
    """Each benchmark starts its own servers and database on loopback, and removes them after."""


@contextmanager
def _serving(
    kind: str, workers: int = 1, python: str | Path = sys.executable
) -> Iterator[tuple[Server, Scratch]]:
    with scratch_database(kind) as database, Server(database.location, workers, python) as server:
        server.wait_until_warm()
        yield server, database


def _report(tally: Counter[str], failure: str) -> None:
    for what, count in sorted({failure: 0, **tally}.items()):
        print(f"{count:8,} {what}")
    sys.exit(tally[failure] > 0)


@main.command("load")
@database_argument
@workers_option
@arriving_option
@click.option("--players", default=1000)
@click.option("--seconds", default=60)
@click.option("--reviewers", default=0, help="Clients that ask for reviews without a pause.")
def load_command(
    kind: str, workers: int, arriving: int, players: int, seconds: int, reviewers: int
) -> None:
    """Players who each move every two seconds, half against master and half in pairs."""
    with _serving(kind, workers) as (server, _):
        sys.exit(not asyncio.run(load.load(server, players, seconds, arriving, reviewers)))


@main.command("capacity")
@database_argument
@workers_option
@arriving_option
@click.option("--seconds", default=20, help="For each trial.")
@click.option("--trials", default=6)
def capacity_command(kind: str, workers: int, arriving: int, seconds: int, trials: int) -> None:
    """The most players for whom `load` still meets its target."""
    with _serving(kind, workers) as (server, _):
        sys.exit(not asyncio.run(load.capacity(server, seconds, arriving, trials)))


@main.command("scale")
@database_argument
@click.option("--games", default=100_000)
def scale_command(kind: str, games: int) -> None:
    """A move and the statistics, with 1,000 stored games and with many more."""
    sys.exit(not asyncio.run(scale.scale(kind, games)))


@main.command("neighbours")
@database_argument
@click.option("--history", default=5000, help="The other player's finished games.")
def neighbours_command(kind: str, history: int) -> None:
    """Moves and reviews, while another player asks for the dearest things in ten tabs."""
    with _serving(kind) as (server, database):
        sys.exit(not asyncio.run(neighbours.neighbours(server, database.location, history)))


@main.command("open")
@database_argument
@click.option("--games", default=5000)
@click.option("--moves", default=10_000)
def open_command(kind: str, games: int, moves: int) -> None:
    """The processor time of a move, with a few games open and with many."""
    with _serving(kind) as (server, _):
        sys.exit(not asyncio.run(crowds.open_games(server, games, moves)))


@main.command("cost")
@database_argument
@click.argument("other", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--players", default=40)
@click.option("--rounds", default=10)
@click.option("--moves", default=25, help="For each player in each round.")
@click.option("--pause", default=0.2, help="The mean seconds between a player's moves.")
def cost_command(
    kind: str, other: Path, players: int, rounds: int, moves: int, pause: float
) -> None:
    """The processor time of a move, here and in the checkout OTHER, after `uv sync` there."""
    python = other.absolute() / ".venv" / "bin" / "python"
    with _serving(kind) as (ours, _), _serving(kind, python=python) as (theirs, _):
        sys.exit(not asyncio.run(cost.compare(ours, theirs, players, rounds, moves, pause)))


@main.command("relay")
@database_argument
@click.option("--moves", default=600)
def relay_command(kind: str, moves: int) -> None:
    """How soon a move reaches the other seat, through another server."""
    with _serving(kind) as (first, database), Server(database.location) as second:
        second.wait_until_warm()
        sys.exit(not asyncio.run(crowds.relay(first, second, moves)))


@main.command("waiting")
@database_argument
@click.option("--people", default=5000)
@click.option("--seconds", default=50)
def waiting_command(kind: str, people: int, seconds: int) -> None:
    """What it costs to keep many people waiting for each other."""
    with _serving(kind) as (server, _):
        sys.exit(not asyncio.run(crowds.waiting(server, people, seconds)))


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


_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
gc.freeze()
gc.set_threshold(50_000)  # A pause of the players would be counted against the server.
asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
main()
