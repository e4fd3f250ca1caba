import click

from cribbage.cli.options import db_option
from cribbage.rules.solitaire import Form
from cribbage.rules.terms import Counting


@click.command("solitaire")
@click.option(
    "--form",
    type=click.Choice([form.value for form in Form]),
    default=Form.CLASSIC.value,
    show_default=True,
    help="Of a new game: four deals, the first alone, or four in which the hands are also played.",
)
@click.option(
    "--counting",
    type=click.Choice([Counting.AUTOMATIC.value, Counting.PRACTICE.value]),
    default=Counting.AUTOMATIC.value,
    show_default=True,
    help="Who counts the hands of a new game: the computer, or you.",
)
@click.option("--new", is_flag=True, help="Leave the game in progress and start another.")
@click.option("--record", is_flag=True, help="Print the record of the game just finished.")
@db_option
def command(form: str, counting: str, new: bool, record: bool, db: str | None) -> None:
    """Play Cribbage Solitaire in the terminal.

    Four deals of two hands and a crib, to beat 101. Every move is saved, and the same command
    resumes the game. At the prompt, type your cards, or hint, undo, board, help or quit.
    """
    from cribbage.cli.terminal.sitting import print_record, sit_down
    from cribbage.session.openings import NewGame

    if record:
        print_record(db, "solitaire")
    else:
        kind = Form(form).kind
        sit_down(db, NewGame(kind, counting=Counting(counting)), new=new)
