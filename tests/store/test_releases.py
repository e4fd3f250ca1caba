"""What any release has stored, this one must open. The files in releases/ are never rewritten."""

import json
import shutil

import pytest
import sqlalchemy as sa
from starlette.testclient import TestClient

from cribbage.store.database import Database
from cribbage.store.feedback import messages
from cribbage.store.upkeep import back_up
from cribbage.web.app import create_app
from cribbage.web.cookies import COOKIE
from tests.driving import YOU, read, verified, view
from tests.store.keep_release import FRIEND, KEPT_FIELDS, MESSAGE, RELEASES, TOKEN, play_on
from tests.web.declared import answers_are_as_declared
from tests.web.organising import Phone
from tests.web.playing import SITE, fetch

__all__ = ["answers_are_as_declared"]


def releases_with(file):
    folders = sorted(path.parent for path in RELEASES.glob(f"*/{file}"))
    return pytest.mark.parametrize("release", folders, ids=lambda folder: folder.name)


def assert_answers(client, answers):
    for path, expected in answers.items():
        found = client.get(path).json()
        assert {field: found[field] for field in expected} == expected


def expected_games(release):
    return json.loads((release / "expected.json").read_text())


@pytest.fixture
def upgraded(release, tmp_path):
    with Database(shutil.copyfile(release / "cribbage.sqlite", tmp_path / "old.db")) as database:
        yield database


@releases_with("cribbage.sqlite")
def test_a_returning_player_finds_every_game_and_can_finish_it(release, upgraded, location):
    back_up(upgraded, location)
    database = Database(location)
    app = create_app(database)
    with (
        TestClient(app, SITE, cookies={COOKIE: TOKEN}) as client,
        TestClient(app, SITE, cookies={COOKIE: FRIEND}) as friend,
    ):
        for expected in expected_games(release).values():
            found = fetch(client, expected)
            assert {field: found[field] for field in expected} == expected
            assert play_on([client, friend], found)["over"]
        assert client.get("/api/history").json()["total"] == len(expected_games(release))
        assert [message.text for message in messages(database)] == [MESSAGE]


@releases_with("cribbage.sqlite")
def test_migrations_end_at_the_tables_that_a_new_database_has(release, upgraded, tmp_path):
    def layout(database):
        with database.read() as connection:
            inspector = sa.inspect(connection)
            return inspector.get_multi_indexes(), {
                (table, column["name"], str(column["type"]), column["nullable"])
                for table, columns in inspector.get_multi_columns().items()
                for column in columns
            }

    with Database(tmp_path / "new.db") as new:
        assert layout(upgraded) == layout(new)


@releases_with("answers.json")
def test_clubs_and_pegboard_results_are_whole(release, upgraded, location):
    back_up(upgraded, location)
    with TestClient(create_app(Database(location)), SITE, cookies={COOKIE: TOKEN}) as client:
        assert_answers(client, json.loads((release / "answers.json").read_text()))


@releases_with("device.json")
def test_a_device_opens_its_rows(release):
    kept, phone = json.loads((release / "device.json").read_text()), Phone()
    phone.rows = kept["rows"]
    assert_answers(phone, kept["answers"])


@releases_with("expected.json")
def test_records_still_read_and_verify(release):
    finished = {
        name: game for name, game in expected_games(release).items() if game["phase"] == "over"
    }
    assert finished
    for name, expected in finished.items():
        reader = read if name in ("daily", "played-out") else verified
        found = view(reader((release / f"{name}.txt").read_bytes()), expected.get("seat", YOU))
        assert [found[field] for field in KEPT_FIELDS] == [expected[field] for field in KEPT_FIELDS]
