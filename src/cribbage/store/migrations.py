"""Each brings the tables up one version. They are plain SQL, so that they never change."""

import sqlalchemy as sa


def give_messages_receipts(connection: sa.Connection) -> None:
    connection.exec_driver_sql("ALTER TABLE feedback ADD COLUMN receipt TEXT")
    connection.exec_driver_sql("CREATE UNIQUE INDEX feedback_by_receipt ON feedback (receipt)")


def give_games_seats(connection: sa.Connection) -> None:
    """A game's one player moves to seat 0, and its turn to its notes."""
    double = sa.Double().compile(connection.dialect)
    statements = f"""
        CREATE TABLE seats (
            game TEXT NOT NULL, seat INTEGER NOT NULL, player TEXT NOT NULL,
            started {double} NOT NULL, replaced BOOLEAN NOT NULL, gone BOOLEAN NOT NULL,
            summary TEXT, server TEXT, heard {double}, PRIMARY KEY (game, seat));
        INSERT INTO seats (game, seat, player, started, replaced, gone, summary)
            SELECT id, 0, player, started, EXISTS (
                SELECT 1 FROM games later WHERE later.player = games.player
                AND later.kind = games.kind AND later.started > games.started AND NOT later.imported
            ), FALSE, summary FROM games;
        CREATE INDEX seats_by_player ON seats (player, started);
        CREATE INDEX seats_by_server ON seats (server);

        ALTER TABLE games ADD COLUMN seated BOOLEAN NOT NULL DEFAULT FALSE;
        ALTER TABLE games ADD COLUMN invitation TEXT;
        ALTER TABLE games ADD COLUMN notes TEXT NOT NULL DEFAULT '';
        UPDATE games SET notes =
            '{{"seeding":[0],"turns":[' || turn || '],"first_event":' || first_event || '}}';
        ALTER TABLE games RENAME COLUMN turn TO version;
        DROP INDEX games_by_player;
        ALTER TABLE games DROP COLUMN player;
        ALTER TABLE games DROP COLUMN first_event;
        ALTER TABLE games DROP COLUMN started;
        ALTER TABLE games DROP COLUMN summary;
        CREATE UNIQUE INDEX games_by_invitation ON games (invitation);
        CREATE INDEX games_by_change ON games (updated);

        CREATE TABLE devices (id TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL);
        CREATE INDEX devices_by_player ON devices (player);
        CREATE TABLE device_keys (
            id TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL, expires {double});
        CREATE INDEX device_keys_by_player ON device_keys (player);
        CREATE TABLE player_settings (player TEXT NOT NULL PRIMARY KEY, settings TEXT NOT NULL)
    """
    for statement in statements.split(";"):
        connection.exec_driver_sql(statement)


def mark_matches_between_games(connection: sa.Connection) -> None:
    connection.exec_driver_sql(
        "ALTER TABLE games ADD COLUMN between_games BOOLEAN NOT NULL DEFAULT FALSE"
    )


def give_games_a_status(connection: sa.Connection) -> None:
    """A game that a later one replaced was given up. It is off the list until it is played on."""
    statements = """
        ALTER TABLE games ADD COLUMN status TEXT NOT NULL DEFAULT '';
        ALTER TABLE games ADD COLUMN solo BOOLEAN NOT NULL DEFAULT FALSE;
        UPDATE games SET solo = NOT seated, status = CASE
            WHEN between_games THEN 'between-games'
            WHEN finished THEN 'finished'
            WHEN notes <> replace(notes, '"left_by"', '') THEN 'abandoned'
            WHEN EXISTS (SELECT 1 FROM seats WHERE game = games.id AND replaced) THEN 'abandoned'
            ELSE 'playing' END;
        UPDATE seats SET replaced = FALSE;
        ALTER TABLE games RENAME COLUMN notes TO details;
        ALTER TABLE games DROP COLUMN seated;
        ALTER TABLE games DROP COLUMN finished;
        ALTER TABLE games DROP COLUMN between_games;

        ALTER TABLE devices ADD COLUMN seen BOOLEAN NOT NULL DEFAULT TRUE;
        CREATE TABLE successors (id TEXT NOT NULL PRIMARY KEY, successor TEXT NOT NULL);
        CREATE INDEX successors_by_successor ON successors (successor)
    """
    for statement in statements.split(";"):
        connection.exec_driver_sql(statement)


def add_push(connection: sa.Connection) -> None:
    double = sa.Double().compile(connection.dialect)
    statements = f"""
        CREATE TABLE server_keys (use TEXT NOT NULL PRIMARY KEY, secret TEXT NOT NULL);
        CREATE TABLE push_subscriptions (
            device TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL, endpoint TEXT NOT NULL,
            p256dh TEXT NOT NULL, auth TEXT NOT NULL, site TEXT NOT NULL,
            paused_until {double} NOT NULL);
        CREATE INDEX push_subscriptions_by_player ON push_subscriptions (player);
        CREATE TABLE push_outbox (
            game TEXT NOT NULL, device TEXT NOT NULL, version INTEGER NOT NULL, title TEXT,
            body TEXT, urgent BOOLEAN NOT NULL, noted {double} NOT NULL, due {double},
            tries INTEGER NOT NULL, shown BOOLEAN NOT NULL, PRIMARY KEY (game, device));
        CREATE INDEX push_outbox_by_due ON push_outbox (due)
    """
    for statement in statements.split(";"):
        connection.exec_driver_sql(statement)


def add_pegboard(connection: sa.Connection) -> None:
    connection.exec_driver_sql(
        "CREATE TABLE pegboard_entries (player TEXT NOT NULL, id TEXT NOT NULL, "
        "entry TEXT NOT NULL, PRIMARY KEY (player, id))"
    )


def add_clubs(connection: sa.Connection) -> None:
    statements = """
        CREATE TABLE clubs (
            id TEXT NOT NULL PRIMARY KEY, format INTEGER NOT NULL, entries INTEGER NOT NULL,
            size INTEGER NOT NULL);
        CREATE TABLE club_entries (
            club TEXT NOT NULL, number INTEGER NOT NULL, id TEXT NOT NULL, part TEXT NOT NULL,
            entry TEXT NOT NULL, PRIMARY KEY (club, number));
        CREATE UNIQUE INDEX club_entries_by_id ON club_entries (club, id);
        CREATE INDEX club_entries_by_part ON club_entries (club, part, number);
        CREATE TABLE club_keepers (
            player TEXT NOT NULL, club TEXT NOT NULL, role TEXT NOT NULL,
            PRIMARY KEY (player, club));
        CREATE INDEX club_keepers_by_club ON club_keepers (club);
        CREATE TABLE club_links (
            token TEXT NOT NULL PRIMARY KEY, club TEXT NOT NULL, kind TEXT NOT NULL,
            subject TEXT NOT NULL);
        CREATE UNIQUE INDEX club_links_by_subject ON club_links (club, kind, subject)
    """
    for statement in statements.split(";"):
        connection.exec_driver_sql(statement)
