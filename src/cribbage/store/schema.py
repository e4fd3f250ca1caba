"""The tables, and the way from an older version of them to this one."""

from collections.abc import Callable

import sqlalchemy as sa

from cribbage.store.errors import StoreError


class OutdatedError(StoreError):
    """The database needs migrating, and was to be left as it is."""


metadata = sa.MetaData()

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False),  # A hash of the cookie, never the cookie.
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("turn", sa.Integer, nullable=False, default=0),
    sa.Column("first_event", sa.Integer, nullable=False, default=0),  # Of the latest move.
    sa.Column("finished", sa.Boolean, nullable=False),
    # Apart from the record, so that a hint need not rewrite it and a move cannot undo the mark.
    sa.Column("assisted", sa.Boolean, nullable=False),
    sa.Column("imported", sa.Boolean, nullable=False, default=False),
    sa.Column("started", sa.Double, nullable=False),  # Seconds since 1970, as is `updated`.
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("summary", sa.Text),  # Figures for the statistics, worked out from the record.
    sa.Column("record", sa.Text, nullable=False),
    sa.Index("games_by_player", "player", "started"),
)

feedback = sa.Table(
    "feedback",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("date", sa.Date, nullable=False),
    sa.Column("message", sa.Text, nullable=False),
    sa.Column("receipt", sa.Text),  # The id that its sender gave the message, if any.
    sa.Index("feedback_by_receipt", "receipt", unique=True),
)

versions = sa.Table("cribbage_schema", metadata, sa.Column("version", sa.Integer, nullable=False))


def _give_messages_receipts(connection: sa.Connection) -> None:
    connection.exec_driver_sql("ALTER TABLE feedback ADD COLUMN receipt TEXT")
    connection.exec_driver_sql("CREATE UNIQUE INDEX feedback_by_receipt ON feedback (receipt)")


# To change the tables, edit them above and append a function that brings the last version up.
MIGRATIONS: list[Callable[[sa.Connection], object]] = [_give_messages_receipts]


def latest_version() -> int:
    return len(MIGRATIONS) + 1


def version_of(connection: sa.Connection) -> int | None:
    """None for a database with nothing of ours in it. Refuses one that this release cannot use."""
    tables = set(sa.inspect(connection).get_table_names())
    if versions.name not in tables:
        # A PostgreSQL database may be shared with other programs, but a file is someone else's.
        if tables if connection.dialect.name == "sqlite" else tables & metadata.tables.keys():
            raise StoreError("the database belongs to another program")
        return None
    version = connection.scalar(sa.select(versions.c.version))
    if not isinstance(version, int) or version < 1:
        raise StoreError("the database is damaged: it has lost its version")
    if version > latest_version():
        raise StoreError(
            f"the database is from a newer release, with schema {version} where this one knows "
            f"{latest_version()}: upgrade Fifteen Two"
        )
    if version == latest_version() and (missing := metadata.tables.keys() - tables):
        raise StoreError(f"the database is damaged: it has lost its table of {min(missing)}")
    return version


def migrate(connection: sa.Connection) -> None:
    """Create the tables or bring them up to date. The caller makes it one transaction."""
    version = version_of(connection)
    if version is None:
        metadata.create_all(connection)
        connection.execute(versions.insert().values(version=latest_version()))
        return
    for migration in MIGRATIONS[version - 1 :]:
        migration(connection)
    connection.execute(versions.update().values(version=latest_version()))
