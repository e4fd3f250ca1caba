"""A full disk, and a database that is away for a while."""

import secrets
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from starlette.testclient import TestClient

from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.web.app import create_app
from tests.store.databases import administer, contents, postgres_url
from tests.web.playing import SITE, SOLITAIRE, fetch, play, send, start

DISK_FULL = """
CREATE FUNCTION disk_full() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER disk_full BEFORE UPDATE ON games EXECUTE FUNCTION disk_full()
"""


def execute(database, sql):
    with database.write() as connection:
        connection.exec_driver_sql(sql)


def test_a_full_disk_refuses_the_move_until_there_is_room(client, database, caplog):
    view = start(client, SOLITAIRE)
    if database.is_sqlite:
        # The file may not grow, and a move is made to need new pages.
        execute(database, "CREATE TABLE filler (bytes)")
        grow = "INSERT INTO filler VALUES (zeroblob(50000))"
        execute(database, f"CREATE TRIGGER disk_full BEFORE UPDATE ON games BEGIN {grow}; END")
        execute(database, "PRAGMA max_page_count = 1")
    else:
        execute(database, DISK_FULL)
    before = contents(database)

    response = send(client, view)
    assert response.status_code == 503
    assert response.json() == {"error": "the database's disk is full"}
    assert database.name in caplog.text
    assert contents(database) == before
    assert fetch(client, view) == view

    make_room = "PRAGMA max_page_count = 1000" if database.is_sqlite else None
    execute(database, make_room or "DROP TRIGGER disk_full ON games")
    assert play(client, view)["turn"] == 1


def test_a_move_that_waits_for_the_file_is_told_to_nobody_and_holds_up_nothing(
    tmp_path, monkeypatch
):
    database, storing = Database(tmp_path / "cribbage.db"), threading.Event()
    writing = database.writing_cursor
    with (
        TestClient(app := create_app(database), SITE) as client,
        closing(sqlite3.connect(database.name)) as other,
        ThreadPoolExecutor() as pool,
    ):
        assert app.state.services.engine_ready.wait(60)
        view = start(client, SOLITAIRE)
        monkeypatch.setattr(
            database, "writing_cursor", lambda **how: (storing.set(), writing(**how))[1]
        )
        other.execute("BEGIN EXCLUSIVE")
        moves = [pool.submit(send, client, view) for _ in range(3)]
        assert storing.wait(60)
        assert client.get("/").status_code == 200
        assert fetch(client, view) == view
        assert not any(move.done() for move in moves)
        other.rollback()
        assert sorted(move.result().status_code for move in moves) == [200, 409, 409]
        assert fetch(client, view)["turn"] == 1


def test_a_deleted_file_stops_moves_and_shows_in_health(tmp_path):
    database = Database(tmp_path / "cribbage.db")
    with TestClient(create_app(database), SITE) as client:
        view = start(client, SOLITAIRE)
        Path(database.name).unlink()
        for response in (send(client, view), client.get("/api/health")):
            assert response.status_code == 503
            assert response.json() == {"error": "the database file was deleted or replaced"}
    assert not Path(database.name).exists()


@pytest.fixture
def postgres():
    """A whole database, which can be closed to connections without troubling other tests."""
    name = f"test_{secrets.token_hex(6)}"
    administer(f"CREATE DATABASE {name}")
    yield postgres_url().set(database=name)
    administer(f"DROP DATABASE {name} WITH (FORCE)")


def set_open(url: sa.URL, is_open: bool):
    administer(
        f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS {is_open}",
        "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity"
        f" WHERE datname = '{url.database}'",
    )


def test_play_goes_on_when_postgres_comes_back(postgres, caplog):
    location = postgres.render_as_string(hide_password=False)
    with TestClient(create_app(Database(location)), SITE) as client:
        view = start(client, SOLITAIRE)

        set_open(postgres, False)
        for response in (send(client, view), client.get("/api/health")):
            assert response.status_code == 503
            assert response.json() == {"error": "the database cannot be reached"}
            assert response.headers["retry-after"]
        assert client.get("/").status_code == 200
        with pytest.raises(StoreError, match="cannot be reached") as refusal:
            Database(location)
        assert f":{postgres.password}@" not in caplog.text + str(refusal.value)

        set_open(postgres, True)
        view = play(client, view)
        # Connections that were lost while idle cost no request at all.
        set_open(postgres, True)
        assert play(client, view)["turn"] == 2
