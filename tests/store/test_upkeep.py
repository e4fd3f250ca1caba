import time

import pytest

from cribbage.session.errors import NoSuchGameError
from cribbage.store import schema, upkeep
from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.store.feedback import add_message, messages
from cribbage.store.upkeep import back_up, prune
from tests.store.databases import contents
from tests.store.playing import advance, finish, games_in, solitaire


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr(upkeep, "_ROWS_AT_ONCE", 2)


def fill(database):
    games = games_in(database)
    for text in ("one", "two", "three"):
        add_message(database, text)
    return [games.start(solitaire(key)) for key in range(5)]


def test_a_backup_is_of_one_moment_while_play_goes_on(database, tmp_path, monkeypatch):
    started, before = fill(database), contents(database)
    to_insert = upkeep._to_insert

    def play_meanwhile(table, row):
        while started:
            advance(games_in(database), started.pop())
            add_message(database, "too late")
        return to_insert(table, row)

    monkeypatch.setattr(upkeep, "_to_insert", play_meanwhile)
    folder = tmp_path / "backups"
    folder.mkdir()
    assert back_up(database, str(folder / "copy.db")) == {"games": 5, "feedback": 3}
    assert list(folder.iterdir()) == [folder / "copy.db"]
    with Database(folder / "copy.db") as copy:
        assert contents(copy) == before != contents(database)


def test_a_backup_can_be_restored_to_either_database_and_played_on(location, tmp_path):
    with Database(tmp_path / "backup.db") as backup:
        saved = fill(backup)[0]
        back_up(backup, location)
    with Database(location) as restored:
        assert advance(games_in(restored), saved).turn(0) == 1
        add_message(restored, "four")
        assert [message.text for message in messages(restored)] == ["one", "two", "three", "four"]


def test_a_backup_replaces_nothing(database, location, tmp_path):
    fill(database)
    before = contents(database)
    with Database(tmp_path / "other.db") as other:
        fill(other)
        with pytest.raises(StoreError, match=r"never replaces a file|needs an empty database"):
            back_up(other, location)
    assert contents(database) == before


def test_a_backup_that_fails_leaves_no_file(database, tmp_path):
    fill(database)
    with database.write() as connection:
        connection.exec_driver_sql("DROP TABLE feedback")
    folder = tmp_path / "backups"
    with pytest.raises(StoreError, match="cannot be written"):
        back_up(database, str(folder / "copy.db"))
    folder.mkdir()
    with pytest.raises(StoreError, match="feedback"):
        back_up(database, str(folder / "copy.db"))
    assert list(folder.iterdir()) == []


def test_pruning_takes_only_unfinished_games_left_for_long(database):
    games = games_in(database)
    finished, resumed, *abandoned = fill(database)
    finish(games, finished)
    with database.write() as connection:
        connection.execute(schema.games.update().values(updated=time.time() - 31 * 86_400))
    advance(games, resumed)
    assert prune(database, days=32) == 0
    assert prune(database, days=30, dry_run=True) == 3
    assert prune(database, days=30) == 3
    assert {row.id for row in contents(database)["games"]} == {finished.id, resumed.id}
    with pytest.raises(NoSuchGameError):
        advance(games, abandoned[0])
