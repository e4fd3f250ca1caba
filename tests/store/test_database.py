import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
import sqlalchemy as sa

from cribbage.store import schema
from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from tests.store.databases import contents
from tests.store.playing import PLAYER, advance, games_in, solitaire


def statement(sql):
    return lambda connection: connection.exec_driver_sql(sql)


def stored_version(database):
    with database.read() as connection:
        return connection.scalars(schema.versions.select()).one()


def test_migrations_run_once_in_order_and_keep_the_games(location, database, monkeypatch):
    saved = games_in(database).start(solitaire())
    before = stored_version(database)
    later = [statement("ALTER TABLE games ADD stars INT"), statement("UPDATE games SET stars = 5")]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + later)
    Database(location).close()
    with Database(location) as upgraded, upgraded.read() as connection:
        assert stored_version(upgraded) == before + 2
        assert connection.scalar(sa.text("SELECT stars FROM games")) == 5
        assert advance(games_in(upgraded), saved).turn(0) == 1


def test_a_migration_that_fails_leaves_the_database_as_it_was(location, database, monkeypatch):
    games_in(database).start(solitaire())
    before = contents(database), stored_version(database)
    later = [statement("DROP TABLE games"), statement("DROP TABLE no_such_table")]
    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS + later)
    with pytest.raises(StoreError, match="no_such_table"):
        Database(location)
    assert (contents(database), stored_version(database)) == before


def test_servers_that_start_together_make_the_tables_once(location):
    def version_seen(_):
        with Database(location) as database:
            return stored_version(database)

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(version_seen, range(6))) == {schema.latest_version()}


def test_a_new_file_waits_for_the_server_that_is_still_setting_it_up(tmp_path, monkeypatch):
    path = tmp_path / "cribbage.db"
    Database(path).close()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.executescript("PRAGMA journal_mode = DELETE; BEGIN IMMEDIATE")
        # In that module alone, since other threads sleep too.
        clock = SimpleNamespace(monotonic=time.monotonic, sleep=lambda seconds: other.commit())
        monkeypatch.setattr("cribbage.store.sqlite.time", clock)
        with Database(path) as database, database.read() as connection:
            assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE cribbage_schema SET version = 999", "from a newer release, with schema 999"),
        ("DELETE FROM cribbage_schema", "damaged: it has lost its version"),
        ("DROP TABLE feedback", "damaged: it has lost its table of feedback"),
        ("DROP TABLE cribbage_schema", "belongs to another program"),
    ],
)
def test_a_database_that_cannot_be_used_is_refused_by_name(location, database, change, cause):
    saved = games_in(database).start(solitaire())
    with database.write() as connection:
        connection.exec_driver_sql(change)
    with pytest.raises(StoreError, match=cause) as refusal:
        Database(location)
    assert database.name in str(refusal.value)
    assert games_in(database).load(PLAYER, saved.id).turn(0) == 0


def test_another_programs_file_is_left_untouched(tmp_path):
    path = tmp_path / "recipes.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="another program"):
        Database(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary, today I held a 29." * 200,
        lambda data: data[: len(data) // 2],
        lambda data: data[:200] + b"\xff" * 3896 + data[4096:],
        lambda data: data[:-8192] + b"\xff" * 8192,
    ],
    ids=["text", "cut short", "first page", "last pages"],
)
def test_a_damaged_file_is_refused_and_left_untouched(tmp_path, damage):
    path = tmp_path / "cribbage.db"
    with Database(path) as database:
        for key in range(60):
            games_in(database).start(solitaire(key))
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(StoreError, match="the database is damaged"), Database(path) as database:
        database.check()
    assert path.read_bytes() == damaged


@pytest.mark.parametrize("name", ["a b/ü?mode=ro#%20.db", ":memory:"])
def test_any_name_is_a_file_that_only_its_owner_can_read(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with Database(name) as database:
        saved = games_in(database).start(solitaire())
    with Database(f"sqlite:///{tmp_path / name}", create=False) as database:
        assert games_in(database).current(PLAYER, "solitaire").id == saved.id
    assert (tmp_path / name).stat().st_mode & 0o077 == 0


def test_a_location_that_is_no_database_is_refused_with_its_cause(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "file").touch()
    refusals = {
        str(tmp_path): "this is a folder",
        str(tmp_path / "file" / "cribbage.db"): "cannot be made",
        "mysql://localhost/cribbage": "a URL like postgresql://",
        "postgresql:/localhost/cribbage": "a URL like postgresql://",
        "host=localhost password=secret": "a URL like postgresql://",
        "password=secret host=localhost": "a URL like postgresql://",
        " postgresql://me:secret@localhost/cribbage": "a URL like postgresql://",
        "jdbc:postgresql://localhost/cribbage": "a URL like postgresql://",
        "postgresql://localhost:port/cribbage": "a URL like postgresql://",
    }
    for location, cause in refusals.items():
        with pytest.raises(StoreError, match=cause):
            Database(location)
    assert list(tmp_path.iterdir()) == [tmp_path / "file"]


def test_postgres_without_its_driver_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "cribbage.store.postgres", raising=False)
    with pytest.raises(StoreError, match="the extra 'postgres'"):
        Database("postgresql://localhost/cribbage")
