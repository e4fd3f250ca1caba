"""`cribbage feedback`."""

import re

import click

from cribbage.cli.options import db_option
from cribbage.cli.printing import echo_json, json_option, styled

# Control characters but the tab, and the marks that turn the rest of a line round.
_DRIVERS = re.compile("[\0-\x08\n-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@click.command("feedback")
@db_option
@json_option
def command(db: str | None, as_json: bool) -> None:
    """List the messages that players have sent, oldest first."""
    from cribbage.store.database import Database
    from cribbage.store.feedback import messages
    from cribbage.store.upkeep import reading

    # The usual file may simply not be needed yet, but one that is named should be there.
    with reading(db) if db else Database() as database:
        sent = messages(database)
    if as_json:
        echo_json({"messages": [{"date": str(date), "message": text} for date, text in sent]})
        return
    if not sent:
        click.echo("No messages yet.")
    for date, text in sent:
        click.echo(styled(str(date), bold=True))
        # Indented, so that no message can pass part of itself off as another.
        for line in re.split("\r?\n|[\u2028\u2029]", text):
            click.echo(f"    {_inert(line)}".rstrip())
        click.echo()


def _inert(line: str) -> str:
    """What could drive the terminal or turn the text round is spelt out, as \\x1b."""
    return _DRIVERS.sub(lambda found: ascii(found[0])[1:-1], line)
