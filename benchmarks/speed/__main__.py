"""Every feature, through each way that people call it. docs/speed.md has the method and figures.

uv run python -m benchmarks.speed --beside ../release --only 'import|discard'
"""

import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import click

from benchmarks.speed.worker import all_rows

ROOT = Path(__file__).parents[2]
RIVALS = {"open-spiel": "2.0.2", "cribbage-scorer": "0.2.5", "pycribbage": "1.0.0"}


@contextmanager
def worker(python: list[str], bytecode: str) -> Iterator[subprocess.Popen[str]]:
    """Each side has cached bytecode, as an installed program has."""
    env = os.environ | {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    command, pipe = [*python, "-m", "benchmarks.speed.worker"], subprocess.PIPE
    with subprocess.Popen(
        command, cwd=ROOT, env=env, stdin=pipe, stdout=pipe, text=True
    ) as process:
        yield process


def ask(process: subprocess.Popen[str], name: str, seed: str) -> float | None:
    """Seconds for each of the row's units, or None if that side lacks the feature."""
    assert process.stdin
    assert process.stdout
    print(json.dumps([name, seed]), file=process.stdin, flush=True)
    answer = json.loads(process.stdout.readline())
    if isinstance(answer, str):
        click.echo(f"{name}: {answer}", err=True)
        return None
    return float(answer)


def timed(sides: list[subprocess.Popen[str]], name: str, seeds: list[str]) -> list[list[float]]:
    """By side and round. The sides take turns, and their first round only warms them up."""
    able = [side for side in sides if ask(side, name, f"{seeds[0]} warming") is not None]
    rounds = [[ask(side, name, seed) if side in able else None for side in sides] for seed in seeds]
    return [[took for took in times if took] for times in zip(*rounds, strict=True)]


def shown(times: list[float]) -> str:
    if not times:
        return ""
    units = [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")]
    seconds = float(f"{median(times):.3g}")
    size, unit = next(each for each in units if seconds >= each[0])
    return f"{seconds / size:.3g} {unit}"


@click.command()
@click.option("--beside", type=click.Path(exists=True, path_type=Path), help="A synced checkout.")
@click.option("--only", default="", help="A regular expression for the rows' names.")
@click.option("--rounds", default=5, show_default=True, type=click.IntRange(1))
@click.option("--seed", default=secrets.token_hex(4), help="By default a fresh one.")
def main(beside: Path | None, only: str, rounds: int, seed: str) -> None:
    """Print a Markdown table of processor times."""
    if not (names := [name for name in all_rows() if re.search(only, name, re.IGNORECASE)]):
        raise click.UsageError("No row has such a name. They are:\n" + "\n".join(all_rows()))
    pythons = [sys.executable, *([beside.absolute() / ".venv/bin/python"] if beside else [])]
    uv = ["uv", "run", "--quiet", "--isolated", "--no-project", "--python", sys.executable]
    uv += [f"--with={name}=={version}" for name, version in RIVALS.items()]
    click.echo(f"Seed {seed}\n\n| Way | What | Time | Beside | Ratio |\n|---|---|---|---|---|")
    with ExitStack() as stack:
        bytecode = stack.enter_context(tempfile.TemporaryDirectory())
        ours = [stack.enter_context(worker([str(python)], bytecode)) for python in pythons]
        rivals = []
        if any(all_rows()[name].rival for name in names):
            rivals = [stack.enter_context(worker([*uv, "python"], bytecode))]
        for name in names:
            seeds = [f"{seed} {name} {number}" for number in range(rounds)]
            mine, *others = timed(
                [ours[0], *rivals] if all_rows()[name].rival else ours, name, seeds
            )
            theirs = others[0] if others else []
            ratios = [one / other for one, other in zip(mine, theirs, strict=False)]
            cells = [*name.split(": ", 1), shown(mine), shown(theirs)]
            click.echo(f"| {' | '.join(cells)} | {f'{median(ratios):.3g}' if ratios else ''} |")


main()
