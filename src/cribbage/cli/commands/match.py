from dataclasses import asdict
from typing import TextIO

import click

from cribbage import arena
from cribbage.cli.printing import echo_json, json_option
from cribbage.cli.progress import progress_bar


@click.command("match")
@click.argument("first")
@click.argument("second")
@click.option("--games", default=1000, show_default=True, help="An even number.")
@click.option("--target", default=121, metavar="61|121", show_default=True, help="Game length.")
@click.option("--seed", type=int, help="The same seed gives the same shuffles.")
@click.option("--jobs", type=int, help="Processes.  [default: one for each core]")
@click.option("--time-limit", default=10.0, show_default=True, help="Seconds for each reply.")
@click.option(
    "--records", type=click.File("x", "utf-8", lazy=False), help="A new file for the games."
)
@json_option
def command(
    first: str,
    second: str,
    games: int,
    target: int,
    seed: int | None,
    jobs: int | None,
    time_limit: float,
    records: TextIO | None,
    as_json: bool,
) -> None:
    """Play a duplicate match between levels or outside commands.

    Each shuffle is played twice, with the seats swapped. A level is beginner, casual, club or
    master, and textbook plays for points as books teach. Anything else is run as a command that
    speaks the engine protocol.

    \b
      cribbage match master textbook
      cribbage match "python my_bot.py" casual --games 200
    """
    with progress_bar("Games", games) as advance:
        result = arena.match(
            first,
            second,
            games=games,
            target=target,
            seed=seed,
            jobs=jobs,
            time_limit=time_limit,
            progress=advance,
        )
    if records:
        records.write("\n\n".join(result.records))
    if as_json:
        figures = {name: value for name, value in asdict(result).items() if name != "records"}
        echo_json({**figures, "win_rate": result.win_rate})
    else:
        click.echo(f"{result} (seed {result.seed})")
