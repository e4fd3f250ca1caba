"""`cribbage backup`."""

import click

from cribbage.cli.options import db_option


@click.command("backup")
@click.argument("destination")
@db_option
def command(destination: str, db: str | None) -> None:
    """Copy the database, safely while it is being served.

    DESTINATION is a new SQLite file, or the URL of an empty PostgreSQL database. Either can be
    served as it is. To restore, back up the backup: --db FILE, and the new home as DESTINATION.
    """
    from cribbage.store.upkeep import back_up, reading

    with reading(db) as database:
        counts = back_up(database, destination)
    click.echo(f"Games copied: {counts['games']:,}. Messages copied: {counts['feedback']:,}.")
