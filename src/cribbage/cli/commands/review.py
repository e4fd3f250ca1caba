"""`cribbage review`: grade the choices in a record, and tell luck from skill."""

import textwrap
from typing import TYPE_CHECKING

import click

from cribbage.cli.printing import echo_json, echo_table, json_option, styled
from cribbage.cli.reading import read_file

if TYPE_CHECKING:
    from cribbage.views.coaching import ParHole
    from cribbage.views.review import Point, Review

_WIDTH = 88
_ERROR_COLOURS = {"inaccuracy": "yellow", "mistake": "red", "blunder": "red"}


@click.command("review")
@click.argument("file")
@click.option("--all", "every", is_flag=True, help="List every choice, not only the errors.")
@click.option("--seat", type=int, help="Whose side to take, in a game between people.")
@json_option
def command(file: str, every: bool, seat: int | None, as_json: bool) -> None:
    """Grade every real choice in a record, and tell luck from skill.

    FILE is the record of a game, or - for standard input. Each choice is judged only by what
    its player could see, and its cost is the chance of winning that it gave up. In a game
    for match points, a skunk counts in that as a quarter of a win.
    """
    import msgspec

    from cribbage.notes.reading import read_game
    from cribbage.views.review import review_view

    record = read_game(read_file(file))
    seat = record.readers[0] if seat is None else seat
    if seat not in record.game.layout.seats:
        raise click.UsageError(f"This game has no seat {seat}.")
    review = review_view(record, seat)
    if as_json:
        echo_json(msgspec.to_builtins(review))
        return
    click.echo(styled(review.headline, bold=True))
    _say(review.verdict)
    for gap in review.gaps:
        _say(gap)
    if review.solitaire:
        _say(review.solitaire.text)
    _show_graph(review.graph)
    names = [record.naming(seat).title(each) for each in record.game.layout.seats]
    _show_seats(review, names)
    click.echo()
    _say(review.accounts)
    _show_par(review.par)
    _show_decisions(review, names, every)


def _say(text: str, indent: str = "") -> None:
    lines = textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    click.echo(lines)


def _show_graph(graph: "list[Point]") -> None:
    after = {point.deal: point.win for point in graph[1:]}
    chances = [graph[0].win, *after.values()]
    click.echo()
    echo_table(
        [
            ["After deal", "-", *map(str, after)],
            ["Your chance", *(f"{chance:.0%}" for chance in chances)],
        ],
        "<" + ">" * len(chances),
        header=True,
    )


def _show_seats(review: "Review", names: list[str]) -> None:
    rows = [
        ["", "Deal luck", "Cut luck", "Skill", "Choices", "Inaccuracies", "Mistakes", "Blunders"]
    ]
    seats = list(zip(names, review.by_seat, strict=True))
    for name, seat in seats[review.seat :] + seats[: review.seat]:
        chances = [f"{chance:+.1%}" for chance in (seat.deals, seat.cuts, seat.skill)]
        counts = [
            seat.decisions,
            *(count for grade, count in seat.grades.items() if grade.is_error),
        ]
        rows.append([name, *chances, *map(str, counts)])
    click.echo()
    echo_table(rows, "<>>>>>>>", header=True)


def _show_par(holes: "list[ParHole]") -> None:
    if holes:
        dealer, pone = (
            ", ".join(str(each.hole) for each in holes if each.dealer == deals)
            for deals in (True, False)
        )
        _say(f"Par holes, to reach before a deal: {dealer} as dealer; {pone} as pone.")


def _show_decisions(review: "Review", names: list[str], every: bool) -> None:
    places = {entry.decision: place for place, entry in enumerate(review.costliest)}
    for index, decision in enumerate(review.decisions):
        colour = _ERROR_COLOURS.get(decision.grade)
        if not (colour or every):
            continue
        scores = "-".join(map(str, decision.scores))
        pile = f" after {' '.join(decision.pile)} (count {decision.count})" if decision.pile else ""
        heading = (
            f"Deal {decision.deal}, at {scores}. {names[decision.seat]}: {decision.move}"
            f"{pile}, holding {' '.join(decision.hand)}"
        )
        if index in places:
            heading += f" (your {('', 'second ', 'third ')[places[index]]}costliest)"
        click.echo("\n" + styled(heading, fg=colour, bold=index in places))
        _say(decision.comment, indent="  ")
        if every and decision.board:
            _say(decision.board, indent="  ")
