import click

from cribbage.cli.options import db_option
from cribbage.engine import LEVELS
from cribbage.rules.terms import TARGETS, Counting
from cribbage.rules.variants import TWO_PLAYER, VARIANTS


@click.command("play", context_settings={"show_default": True})
@click.option(
    "--game",
    type=click.Choice([name for name, rules in VARIANTS.items() if not rules.layout.alone]),
    default=TWO_PLAYER.name,
    help="Computers take every other seat.",
)
@click.option("--level", type=click.Choice(LEVELS), default="club", help="The computer's skill.")
@click.option(
    "--target",
    type=click.Choice(TARGETS),
    show_default="121, or 61 in five-card",
    help="Game length.",
)
@click.option(
    "--counting",
    type=click.Choice([mode.value for mode in Counting]),
    default=Counting.AUTOMATIC.value,
    help="Who counts your hands: the computer, you, or you at the risk of muggins.",
)
@click.option("--new", is_flag=True, help="Leave the game in progress and start another.")
@click.option("--record", is_flag=True, help="Print the record of the game just finished.")
@db_option
def command(
    game: str,
    level: str,
    target: int | None,
    counting: str,
    new: bool,
    record: bool,
    db: str | None,
) -> None:
    """Play the computer in the terminal.

    Every move is saved, and the same command resumes the game. Level, target and counting apply
    to a new game. At the prompt, type a move, or hint, board, help or quit.
    """
    from cribbage.cli.terminal.sitting import print_record, sit_down
    from cribbage.session.openings import NewGame

    if record:
        print_record(db, game)
    else:
        sit_down(db, NewGame(game, target, level, Counting(counting)), new=new)
