"""A SQLite file has one writer at a time, and nobody waits long for a turn."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from cribbage.store import write_lock
from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.store.feedback import add_message, messages

# It has committed, so SQLite's own lock is free: this is where a checkpoint would be running.
AFTER_A_COMMIT = """
with database.write() as connection:
    connection.exec_driver_sql("DELETE FROM feedback")
    print("committed", flush=True)
    input()
"""
COUNTING = """
for _ in range(100):
    with database.write() as connection:
        count = connection.exec_driver_sql("PRAGMA user_version").scalar()
        connection.exec_driver_sql(f"PRAGMA user_version = {count + 1}")
        connection.exec_driver_sql("PRAGMA wal_checkpoint")
"""


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path / "cribbage.db") as database:
        yield database


@pytest.fixture
def clock(monkeypatch):
    """It moves only while a writer sleeps."""

    def sleep(_):
        clock.now += 1

    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now, sleep=sleep)
    monkeypatch.setattr(write_lock, "time", clock)
    return clock


def another_process(path, script):
    opening = f"from cribbage.store.database import Database\ndatabase = Database({str(path)!r})"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", opening + script], **pipes)


@contextmanager
def another_writer(path):
    with another_process(path, AFTER_A_COMMIT) as process:
        try:
            assert process.stdout.readline().strip() == b"committed"
            yield process
        finally:
            process.kill()


def test_processes_that_write_and_checkpoint_never_overlap(database):
    for process in [another_process(database.name, COUNTING) for _ in range(3)]:
        process.communicate()
        assert process.returncode == 0
    with database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA user_version").scalar() == 300
    database.check()


def test_every_way_to_write_waits_for_another_process_until_it_dies(database, tmp_path, clock):
    (link := tmp_path / "link.db").symlink_to(database.name)
    with another_writer(link):
        for way in (database.write, database.transaction, database.writing_cursor):
            with pytest.raises(StoreError, match="busy"), way():
                pass
        assert messages(database) == []
    add_message(database, "one")
    assert len(messages(database)) == 1


def test_the_waits_of_a_queue_do_not_add_up(database, clock):
    def refused_at():
        with pytest.raises(StoreError, match="busy"):
            add_message(database, "one")
        return clock.now

    with another_writer(database.name):
        assert [refused_at() for _ in range(3)] == [5, 5, 5]
        clock.now = 60
        assert refused_at() == 65


def test_sqlites_own_wait_gets_only_the_time_that_is_left(database, clock):
    def patience(way):
        with way() as connection:
            return connection.exec_driver_sql("PRAGMA busy_timeout").scalar()

    with another_writer(database.name) as other:

        def three_seconds_later(_):
            clock.now = 3
            other.kill()
            other.wait()

        clock.sleep = three_seconds_later
        assert patience(database.write) == 2000
    assert patience(database.read) == patience(database.write) == 5000


def test_a_queue_behind_another_programs_lock_is_refused_with_the_first(database, monkeypatch):
    with closing(sqlite3.connect(database.name)) as other:
        other.execute("BEGIN IMMEDIATE")
        with monkeypatch.context() as hasty:
            hasty.setattr(write_lock, "PATIENCE_SECONDS", 0.01)
            hasty.setattr(write_lock, "_REFUSING_SECONDS", 600)
            with pytest.raises(StoreError, match="busy"), database.writing_cursor():
                pass
        with database.write() as connection:
            assert connection.exec_driver_sql("PRAGMA busy_timeout").scalar() == 0
