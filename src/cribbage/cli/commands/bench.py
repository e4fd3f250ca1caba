import click

from cribbage.arena.bench import bench
from cribbage.cli.printing import echo_json, echo_table, json_option


@click.command("bench")
@json_option
def command(as_json: bool) -> None:
    """Time the engine on fixed positions.

    The signature sums up its best moves, so a change that is meant only for speed must keep it.
    """
    timings, signature = bench()
    if as_json:
        echo_json({**{kind: t._asdict() for kind, t in timings.items()}, "signature": signature})
        return
    rows = [
        (kind, str(timing.positions), f"{timing.mean_ms:.2f}", f"{timing.slowest_ms:.2f}")
        for kind, timing in timings.items()
    ]
    echo_table([("Choice", "Positions", "Mean ms", "Slowest ms"), *rows], "<>>>", header=True)
    click.echo(f"\nSignature {signature}")
