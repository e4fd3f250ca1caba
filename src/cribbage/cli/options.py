"""The option that names a database."""

import click

db_option = click.option(
    "--db",
    metavar="PATH_OR_URL",
    envvar="CRIBBAGE_DB",
    show_envvar=True,
    help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
)
