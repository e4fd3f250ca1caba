import click

from cribbage.arena import protocol
from cribbage.cli.printing import echo_json
from cribbage.cli.reading import input_lines
from cribbage.engine import LEVELS


@click.command("engine")
@click.option("--level", type=click.Choice(LEVELS), default="master", show_default=True)
@click.option("--seed", type=int, help="With a seed, a request always gets the same answer.")
def command(level: str, seed: int | None) -> None:
    """Speak the engine protocol until the input ends.

    One JSON request on each line of standard input gets one JSON answer.

    \b
      {"ask":"discard","hand":["5H","5D","JC","QS","2C","9D"],
       "dealer":true,"scores":[0,0],"target":121}
    """
    for line in input_lines(protocol.MAX_LINE):
        if line.strip():
            echo_json(protocol.answer(line, level, seed))
