"""Options that several commands share."""

import click

from cribbage.cli.printing import F

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="CRIBBAGE_DB",
    show_envvar=True,
    help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
)


def standing_options(command: F) -> F:
    """Who deals, the score and the target."""
    for option in (
        click.option(
            "--target", default=121, metavar="61|121", show_default=True, help="Game length."
        ),
        click.option(
            "--score", default="0-0", metavar="MINE-THEIRS", help="A star marks the dealer."
        ),
        click.option("--pone", is_flag=True, help="It is their crib."),
        click.option("--dealer", is_flag=True, help="It is your crib."),
    ):
        command = option(command)
    return command


def standing_from(dealer: bool, pone: bool, score: str) -> tuple[tuple[int, int], bool]:
    """The scores, and whether it is your crib."""
    from cribbage.cards.notation import parse_score, standing

    if dealer and pone:
        raise click.UsageError("Give --dealer or --pone, not both.")
    if not (dealer or pone or parse_score(score).dealer is not None):
        raise click.UsageError("Whose crib is it? Give --dealer or --pone.")
    return standing(dealer if dealer or pone else None, score)
