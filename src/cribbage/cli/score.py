import sys

import click

from cribbage.calls import calls, near_misses
from cribbage.cli import BAD_INPUT, complain
from cribbage.cli._input import input_lines
from cribbage.cli._output import (
    codes,
    echo_json,
    echo_table,
    items_json,
    json_option,
    show_card,
    show_cards,
    styled,
)
from cribbage.counting import HandCount, count_hand
from cribbage.errors import CribbageError
from cribbage.notation import MAX_LENGTH
from cribbage.text import tidied

_RANKS_ONLY = "Ranks only: flush and nobs are not counted."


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
        ctx.exit(_count_lines(crib, as_json))
    count = count_hand(" ".join(cards), crib=crib)
    if as_json:
        echo_json(_json(count, crib))
    else:
        _explain(count, crib)


def _explain(count: HandCount, crib: bool) -> None:
    click.echo(f"{_cards(count)}\n")
    rows = [(call.words, show_cards(call.cards), str(call.points)) for call in calls(count.items)]
    echo_table([*rows, ("Total", "", styled(str(count.total), bold=True))], "<<>")
    notes = [*near_misses(count.hand, count.starter, crib=crib), *[_RANKS_ONLY] * count.ranks_only]
    if notes:
        click.echo("\n".join(["", *notes]))


def _count_lines(crib: bool, as_json: bool) -> int:
    status = 0
    for number, line in enumerate(input_lines(MAX_LENGTH), 1):
        if len(line) <= MAX_LENGTH and not tidied(line).strip():
            continue
        try:
            count = count_hand(line, crib=crib)
        except CribbageError as error:
            _refuse_line(number, error, as_json)
            status = BAD_INPUT
            continue
        if as_json:
            echo_json({**_json(count, crib), "line": number})
        else:
            note = f". {_RANKS_ONLY}" * count.ranks_only
            click.echo(f"{count.total:<2}  {_cards(count)}  {count}{note}")
    return status


def _refuse_line(number: int, error: CribbageError, as_json: bool) -> None:
    """The error takes the answer's place, so that the answers stay in step with the hands."""
    message = f"line {number}: {error}"
    if as_json:
        echo_json({"error": message, "line": number})
    elif not sys.stdout.isatty():
        click.echo(f"error: {message}")
    complain(message)


def _cards(count: HandCount) -> str:
    return f"{show_cards(count.hand)} | {show_card(count.starter)}"


def _json(count: HandCount, crib: bool) -> dict[str, object]:
    return {
        "total": count.total,
        "items": items_json(count.items),
        "hand": codes(count.hand),
        "starter": str(count.starter),
        "crib": crib,
        "ranks_only": count.ranks_only,
        **({"note": _RANKS_ONLY} if count.ranks_only else {}),
    }
