"""`cribbage prune`."""

import click

from cribbage.cli.options import db_option


@click.command("prune")
@click.option(
    "--days",
    type=click.IntRange(1, 36_500),
    metavar="N",
    default=90,
    show_default=True,
    help="How long a game must have gone without a move.",
)
@click.option("--dry-run", is_flag=True, help="Count them, and delete nothing.")
@db_option
def command(days: int, dry_run: bool, db: str | None) -> None:
    """Delete abandoned games. Finished games are always kept."""
    from cribbage.store.database import Database
    from cribbage.store.upkeep import prune

    with Database(db, create=False, serve=False) as database:
        count = prune(database, days, dry_run=dry_run)
    click.echo(f"Abandoned games {'to delete' if dry_run else 'deleted'}: {count:,}.")
