"""A file that is taken away while in service, and files that must be left as they are."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.store.feedback import add_message, messages
from cribbage.store.upkeep import back_up, reading
from tests.store.keep_release import MESSAGE, RELEASES

MISHAPS = {
    "deleted": lambda path, backup: path.unlink(),
    "all deleted": lambda path, backup: [each.unlink() for each in path.parent.iterdir()],
    "log deleted": lambda path, backup: Path(f"{path}-wal").unlink(),
    "renamed over": lambda path, backup: backup.replace(path),
    "copied over": lambda path, backup: shutil.copyfile(backup, path),
    "emptied": lambda path, backup: os.truncate(path, 0),
}


def texts(database):
    return [message.text for message in messages(database)]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def served(tmp_path):
    with Database(tmp_path / "served" / "cribbage.db") as database:
        add_message(database, "one")
        back_up(database, str(tmp_path / "backup.db"))
        add_message(database, "two")
        yield database


@pytest.mark.parametrize("mishap", MISHAPS)
def test_nothing_is_called_stored_in_a_file_that_has_gone(served, tmp_path, mishap):
    path = Path(served.name)
    MISHAPS[mishap](path, tmp_path / "backup.db")
    before = files_in(path.parent)
    for use in (served.ping, lambda: add_message(served, "lost")):
        with pytest.raises(StoreError, match="deleted or replaced"):
            use()
    assert files_in(path.parent) == before


def test_a_file_that_goes_during_a_write_is_noticed(served):
    with pytest.raises(StoreError, match="deleted or replaced"), served.write():
        Path(served.name).unlink()


def test_a_new_connection_makes_no_file(tmp_path):
    with Database(tmp_path / "cribbage.db", serve=False) as database, database.read():
        (tmp_path / "cribbage.db").unlink()
        with pytest.raises(StoreError, match="cannot be opened"):
            database.ping()
    assert not (tmp_path / "cribbage.db").exists()


def test_play_goes_on_when_the_file_is_put_back(served, tmp_path):
    moved = Path(served.name).rename(tmp_path / "moved.db")
    with pytest.raises(StoreError):
        served.ping()
    moved.rename(served.name)
    add_message(served, "three")
    assert texts(served) == ["one", "two", "three"]


def test_after_a_swap_both_files_are_whole(served, tmp_path):
    Path(served.name).rename(tmp_path / "moved.db")
    (tmp_path / "backup.db").rename(served.name)
    served.close()
    with Database(tmp_path / "moved.db") as moved, Database(served.name) as restored:
        assert (texts(moved), texts(restored)) == (["one", "two"], ["one"])


def test_a_backup_is_not_put_beside_another_files_log(served, tmp_path):
    (tmp_path / "home.db-wal").touch()
    with pytest.raises(StoreError, match="log would spoil the copy"):
        back_up(served, str(tmp_path / "home.db"))


def test_a_backup_needs_no_log(served, tmp_path):
    with closing(sqlite3.connect(tmp_path / "backup.db")) as backup:
        assert backup.execute("PRAGMA journal_mode").fetchone() == ("delete",)


@pytest.mark.parametrize("writable", [True, False])
@pytest.mark.parametrize("made_by", ["1.0.0", "this release"])
def test_restoring_leaves_the_backup_as_it_is(served, tmp_path, monkeypatch, made_by, writable):
    shelf, old = tmp_path / "shelf", RELEASES / made_by / "cribbage.sqlite"
    shelf.mkdir()
    backup = shutil.copyfile(old if old.exists() else tmp_path / "backup.db", shelf / "backup.db")
    before, touched = files_in(shelf), shelf.stat().st_mtime_ns
    monkeypatch.setattr(os, "access", lambda *_: writable)  # The tests may run as root.
    with reading(str(backup)) as source:
        back_up(source, str(tmp_path / "home.db"))
    assert files_in(shelf) == before
    assert writable or shelf.stat().st_mtime_ns == touched
    with Database(tmp_path / "home.db") as home:
        assert texts(home) == [MESSAGE if old.exists() else "one"]


def test_a_commit_is_flushed_in_full(served):
    with served.read() as connection:
        pragmas = ("synchronous", "fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {p}").scalar() for p in pragmas] == [2, 1]


def test_a_sqlite_that_is_too_old_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StoreError, match=r"has SQLite 3.34.1, and 3.35 .* use a newer Python"):
        Database(tmp_path / "cribbage.db")
    assert files_in(tmp_path) == {}
