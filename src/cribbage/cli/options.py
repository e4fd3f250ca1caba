"""Options that several commands share."""

import re
from collections.abc import Callable
from functools import reduce
from typing import TYPE_CHECKING, TypedDict

import click

from cribbage.cli.printing import F

if TYPE_CHECKING:
    from cribbage.coach.standings import Standing

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="CRIBBAGE_DB",
    show_envvar=True,
    help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
)


game_option = click.option(
    "--game",
    type=click.Choice(["two-player", "three-player", "four-player", "five-card"]),
    help="By default, the one that the cards and the score fit.",
)


def standing_options(score_help: str) -> Callable[[F], F]:
    """The game, who deals, the score and the target."""
    options = (
        game_option,
        click.option("--target", type=int, metavar="61|121", help="121, or in five-card 61."),
        click.option(
            "--score",
            default="",
            metavar="MINE-THEIRS",
            help=f"{score_help} A star marks the dealer. With three, go round from your left.",
        ),
        click.option(
            "--dealt-by",
            type=click.Choice(["left", "partner", "right"]),
            help="Who deals, with three or four players.",
        ),
        click.option("--pone", is_flag=True, help="It is their crib, and you lead."),
        click.option("--dealer", is_flag=True, help="It is your crib."),
    )
    return lambda command: reduce(lambda so_far, option: option(so_far), options, command)


class StandingOptions(TypedDict):
    game: str | None
    target: int | None
    score: str
    dealt_by: str | None
    pone: bool
    dealer: bool


def standing_from(
    options: StandingOptions, usual_game: str, my_crib: bool | None = None
) -> "Standing":
    """`my_crib` is what the words beside the cards say."""
    from cribbage.coach.standings import race_named, seat_called, standing_in

    score, place = options["score"], options["dealt_by"]
    if len(re.findall("[0-9]+", score)) == 3:
        usual_game = "three-player"
    elif place == "partner":
        usual_game = "four-player"
    rules = race_named(options["game"] or usual_game, options["target"])
    said = {0} if options["dealer"] or my_crib else set()
    said |= {rules.layout.seats[-1]} if options["pone"] or my_crib is False else set()
    said |= {seat_called(place, rules.layout)} if place else set()
    if len(said) > 1:
        raise click.UsageError("Give --dealer or --pone, not both.")
    if not (said or "*" in score):
        raise click.UsageError("Whose crib is it? Give --dealer or --pone.")
    return standing_in(rules, score, next(iter(said), None))
