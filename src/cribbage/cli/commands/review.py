"""`cribbage review`: grade the choices in a record, and tell luck from skill."""

import textwrap
from typing import Any

import click

from cribbage.cli.printing import echo_json, echo_table, json_option, styled
from cribbage.cli.reading import read_file

_WIDTH = 88
_ERROR_COLOURS = {"inaccuracy": "yellow", "mistake": "red", "blunder": "red"}


@click.command("review")
@click.argument("file")
@click.option("--all", "every", is_flag=True, help="List every choice, not only the errors.")
@json_option
def command(file: str, every: bool, as_json: bool) -> None:
    """Grade every real choice in a record, and tell luck from skill.

    FILE is the record of a game, or - for standard input. Each choice is judged only by what
    its player could see, and its cost is the chance of winning that it gave up.
    """
    from cribbage.coach.review import name_of_opponent, review_json
    from cribbage.games.record import read_record

    game = read_record(read_file(file))
    report = review_json(game)
    if as_json:
        echo_json(report)
        return
    click.echo(styled(report["headline"], bold=True))
    _say(report["verdict"])
    if report["solitaire"]:
        _say(report["solitaire"]["text"])
    _show_graph(report["graph"])
    names = {"you": "You", "computer": name_of_opponent(game) or "Computer"}
    _show_sides(report["sides"], names)
    _show_decisions(report, names, every)


def _say(text: str, indent: str = "") -> None:
    lines = textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    click.echo(lines)


def _show_graph(graph: list[dict[str, Any]]) -> None:
    after = {point["deal"]: point["win"] for point in graph[1:]}
    chances = [graph[0]["win"], *after.values()]
    click.echo()
    echo_table(
        [
            ["After deal", "-", *map(str, after)],
            ["Your chance", *(f"{chance:.0%}" for chance in chances)],
        ],
        "<" + ">" * len(chances),
        header=True,
    )


def _show_sides(sides: dict[str, Any], names: dict[str, str]) -> None:
    rows = [
        ["", "Deal luck", "Cut luck", "Skill", "Choices", "Inaccuracies", "Mistakes", "Blunders"]
    ]
    for seat, side in sides.items():
        chances = [f"{side[key]:+.1%}" for key in ("deals", "cuts", "skill")]
        counts = [side["decisions"], *(side["grades"][grade] for grade in _ERROR_COLOURS)]
        rows.append([names[seat], *chances, *map(str, counts)])
    click.echo()
    echo_table(rows, "<>>>>>>>", header=True)


def _show_decisions(report: dict[str, Any], names: dict[str, str], every: bool) -> None:
    places = {entry["decision"]: place for place, entry in enumerate(report["costliest"])}
    for index, decision in enumerate(report["decisions"]):
        colour = _ERROR_COLOURS.get(decision["grade"])
        if not (colour or every):
            continue
        scores = "-".join(map(str, decision["scores"]))
        pile = f" after {' '.join(decision['pile'])}" if decision["pile"] else ""
        heading = (
            f"Deal {decision['deal']}, at {scores}. {names[decision['by']]}: {decision['move']}"
            f"{pile}, holding {' '.join(decision['hand'])}"
        )
        if index in places:
            heading += f" (your {('', 'second ', 'third ')[places[index]]}costliest)"
        click.echo("\n" + styled(heading, fg=colour, bold=index in places))
        _say(decision["comment"], indent="  ")
