"""`cribbage feedback`."""

import click

from cribbage.cli.options import db_option
from cribbage.cli.printing import echo_json, json_option, styled

# They join the letters of some scripts and the parts of an emoji, and can hide nothing.
_JOINERS = "\u200c\u200d"


@click.command("feedback")
@db_option
@json_option
def command(db: str | None, as_json: bool) -> None:
    """List the messages that players have sent, oldest first."""
    from cribbage.store.database import Database
    from cribbage.store.feedback import messages

    # The usual file may simply not be needed yet, but one that is named should be there.
    with Database(db, create=db is None) as database:
        sent = messages(database)
    if as_json:
        echo_json({"messages": [{"date": str(date), "message": text} for date, text in sent]})
        return
    if not sent:
        click.echo("No messages yet.")
    for date, text in sent:
        click.echo(styled(str(date), bold=True))
        # Indented, so that no message can pass part of itself off as another.
        for line in text.replace("\r\n", "\n").split("\n"):
            click.echo(f"    {_inert(line)}".rstrip())
        click.echo()


def _inert(line: str) -> str:
    """What could drive the terminal or turn the text round is spelt out, as \\x1b."""
    return "".join(
        char if char.isprintable() or char in _JOINERS else ascii(char)[1:-1] for char in line
    )
