"""The tables, and the way from an older version of them to this one."""

from collections.abc import Callable

import sqlalchemy as sa

from cribbage.store import migrations
from cribbage.store.errors import StoreError


class OutdatedError(StoreError):
    """The database needs migrating, and was to be left as it is."""


metadata = sa.MetaData()

# Times are in seconds since 1970.
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),  # Rises with every change.
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("solo", sa.Boolean, nullable=False),  # One person plays, alone or with the computer.
    sa.Column("assisted", sa.Boolean, nullable=False),
    sa.Column("imported", sa.Boolean, nullable=False, default=False),
    sa.Column("updated", sa.Double, nullable=False),  # By the database's clock.
    sa.Column("invitation", sa.Text),
    sa.Column("details", sa.Text, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
    sa.Index("games_by_invitation", "invitation", unique=True),
    sa.Index("games_by_change", "updated"),
)

# The seats that people have.
seats = sa.Table(
    "seats",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("player", sa.Text, nullable=False),  # A hash of a cookie, never the cookie.
    sa.Column("started", sa.Double, nullable=False),
    sa.Column("replaced", sa.Boolean, nullable=False, default=False),  # By the computer.
    sa.Column("gone", sa.Boolean, nullable=False, default=False),
    sa.Column("summary", sa.Text),  # Figures for the statistics, worked out from the record.
    sa.Column("server", sa.Text),  # The one through which the player is at the table, if any.
    sa.Column("heard", sa.Double),  # When that server last said so.
    sa.Index("seats_by_player", "player", "started"),
    sa.Index("seats_by_server", "server"),
)

# Only for devices that have joined another, or been cut off.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("seen", sa.Boolean, nullable=False, default=True),  # Since the last recovery.
    sa.Index("devices_by_player", "player"),
)

# Players who have joined another, and who that now is.
successors = sa.Table(
    "successors",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("successor", sa.Text, nullable=False),
    sa.Index("successors_by_successor", "successor"),
)

keys = sa.Table(
    "device_keys",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),  # A hash of a code or of a recovery link.
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("expires", sa.Double),
    sa.Index("device_keys_by_player", "player"),
)

settings = sa.Table(
    "player_settings",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("settings", sa.Text, nullable=False),
)

# Results of games with real cards, and the figures that tallies start from.
pegboard = sa.Table(
    "pegboard_entries",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("entry", sa.Text, nullable=False),
)

clubs = sa.Table(
    "clubs",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("format", sa.Integer, nullable=False),  # That of its entries.
    sa.Column("entries", sa.Integer, nullable=False),
    sa.Column("size", sa.Integer, nullable=False),
)

club_entries = sa.Table(
    "club_entries",
    metadata,
    sa.Column("club", sa.Text, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("id", sa.Text, nullable=False),
    sa.Column("part", sa.Text, nullable=False),
    sa.Column("entry", sa.Text, nullable=False),
    sa.Index("club_entries_by_id", "club", "id", unique=True),
    sa.Index("club_entries_by_part", "club", "part", "number"),
)

# A club's organiser, and her deputies.
club_keepers = sa.Table(
    "club_keepers",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("club", sa.Text, primary_key=True),
    sa.Column("role", sa.Text, nullable=False),
    sa.Index("club_keepers_by_club", "club"),
)

club_links = sa.Table(
    "club_links",
    metadata,
    sa.Column("token", sa.Text, primary_key=True),
    sa.Column("club", sa.Text, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("subject", sa.Text, nullable=False),
    sa.Index("club_links_by_subject", "club", "kind", "subject", unique=True),
)

server_keys = sa.Table(
    "server_keys",
    metadata,
    sa.Column("use", sa.Text, primary_key=True),
    sa.Column("secret", sa.Text, nullable=False),
)

subscriptions = sa.Table(
    "push_subscriptions",
    metadata,
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, nullable=False),
    sa.Column("endpoint", sa.Text, nullable=False),
    sa.Column("p256dh", sa.Text, nullable=False),
    sa.Column("auth", sa.Text, nullable=False),
    sa.Column("site", sa.Text, nullable=False),
    sa.Column("paused_until", sa.Double, nullable=False),
    sa.Index("push_subscriptions_by_player", "player"),
)

# A game has at most one notification on a device.
outbox = sa.Table(
    "push_outbox",
    metadata,
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("device", sa.Text, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("title", sa.Text),
    sa.Column("body", sa.Text),
    sa.Column("urgent", sa.Boolean, nullable=False),
    sa.Column("noted", sa.Double, nullable=False),
    sa.Column("due", sa.Double),  # Nothing, once it has been sent.
    sa.Column("tries", sa.Integer, nullable=False),
    sa.Column("shown", sa.Boolean, nullable=False),
    sa.Index("push_outbox_by_due", "due"),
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


# To change the tables, edit them above and append a migration that brings the last version up.
MIGRATIONS: list[Callable[[sa.Connection], object]] = [
    migrations.give_messages_receipts,
    migrations.give_games_seats,
    migrations.mark_matches_between_games,
    migrations.give_games_a_status,
    migrations.add_push,
    migrations.add_pegboard,
    migrations.add_clubs,
]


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
