import click

from cribbage.cards.notation import MAX_LENGTH
from cribbage.cli.counts import count_lines, count_one
from cribbage.cli.printing import json_option
from cribbage.cli.reading import input_lines


@click.command("score")
@click.argument("cards", nargs=-1, required=True)
@click.option("--crib", is_flag=True, help="Count a crib, whose flush needs all five cards.")
@json_option
@click.pass_context
def command(ctx: click.Context, cards: tuple[str, ...], crib: bool, as_json: bool) -> None:
    """Count a hand or crib, item by item.

    CARDS is five cards. The starter is the last, unless another is in brackets or stands alone
    beside a bar. With -, each line of standard input is a hand, and gets one line in answer.

    \b
      cribbage score 5H 5D 5S JC 5C
      cribbage score "(king of spades) 2♥ 4♥ 6♥ 8♥" --crib
      cribbage score 4-5-5-6-J
    """
    if cards == ("-",):
        ctx.exit(count_lines(input_lines(MAX_LENGTH), crib=crib, as_json=as_json))
    count_one(" ".join(cards), crib=crib, as_json=as_json)
