import click

from cribbage.cli.options import db_option
from cribbage.engine import LEVELS
from cribbage.rules.terms import TARGETS, Counting


@click.command("play", context_settings={"show_default": True})
@click.option("--level", type=click.Choice(LEVELS), default="club", help="The computer's skill.")
@click.option("--target", type=click.Choice(TARGETS), default=121, help="Game length.")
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
    level: str, target: int, counting: str, new: bool, record: bool, db: str | None
) -> None:
    """Play the computer in the terminal.

    Every move is saved, and the same command resumes the game. Level, target and counting apply
    to a new game. At the prompt, type a move, or hint, board, help or quit.
    """
    from cribbage.cli.terminal.sitting import print_record, sit_down
    from cribbage.session.openings import NewGame

    if record:
        print_record(db, "two-player")
    else:
        sit_down(db, NewGame("two-player", target, level, Counting(counting)), new=new)
