import datetime
import socket
import sys

import pytest

from cribbage.store import schema
from cribbage.store.database import Database
from cribbage.store.feedback import add_message
from tests.store.playing import games_in, solitaire


@pytest.fixture
def database(tmp_path):
    with Database(tmp_path / "cribbage.db") as database:
        yield database


def test_feedback_is_shown_as_text(cribbage, database):
    assert cribbage("feedback", "--db", database.name).out == "No messages yet.\n"
    nasty = "\x1b[2J\x9b\u202e\0\rgone\r\n2020-01-01\n<b>[red]Très 🂡[/red]</b>"
    add_message(database, nasty)
    assert cribbage("feedback", "--db", database.name).out.splitlines() == [
        str(datetime.date.today()),
        r"    \x1b[2J\x9b\u202e␀\rgone",
        "    2020-01-01",
        "    <b>[red]Très 🂡[/red]</b>",
        "",
    ]
    as_json = cribbage("feedback", "--db", database.name, "--json")
    assert as_json.out.isascii()
    assert as_json.json["messages"][0]["message"] == nasty.replace("\0", "␀")


def test_a_backup_can_be_pruned_apart_from_its_source(cribbage, database, tmp_path, monkeypatch):
    monkeypatch.setenv("CRIBBAGE_DB", database.name)
    games_in(database).start(solitaire())
    with database.write() as connection:
        connection.execute(schema.games.update().values(updated=0))
    copy = tmp_path / "copy.db"
    assert cribbage("backup", copy).out == "Games copied: 1. Messages copied: 0.\n"
    assert cribbage("prune", "--db", copy).out == "Abandoned games deleted: 1.\n"
    assert cribbage("prune", "--db", copy).out == "Abandoned games deleted: 0.\n"
    assert cribbage("prune", "--dry-run").out == "Abandoned games to delete: 1.\n"


@pytest.mark.parametrize("command", [["feedback"], ["prune"], ["backup", "copy.db"]])
def test_a_mistyped_database_is_refused_and_not_created(cribbage, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    run = cribbage(*command, "--db", "typo.db")
    assert (run.status, run.err) == (
        2,
        f"cribbage: there is no database here ({tmp_path}/typo.db)\n",
    )
    assert list(tmp_path.iterdir()) == []


def test_a_port_that_is_named_is_used_or_refused(cribbage, database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = cribbage("serve", "--port", port, "--db", database.name)
    assert (run.status, run.out) == (2, "")
    assert run.err == f"cribbage: cannot listen on 127.0.0.1, port {port}: address already in use\n"


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--db", "notes.txt", "the file is not a database"),
        ("--workers", "0", "--workers"),
        ("--public-name", "https://crib.example.org/", "a host name alone"),
        ("--trusted-proxy", "my-proxy", "not an address or a network"),
    ],
)
def test_a_bad_option_is_named_in_one_line(cribbage, tmp_path, monkeypatch, option, value, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Fifteen two, fifteen four, and a pair is six.\n" * 20)
    run = cribbage("serve", "--port", 0, "--db", "cribbage.db", option, value)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert cause in run.err


def test_feedback_that_cannot_drive_a_terminal_is_left_as_written(cribbage, database):
    harmless = "non\u00a0!\u3000すごい\tשלום\u200f \U0001fae9 👩\u200d💻 \uf8ff"
    add_message(database, f"{harmless}\u2028next")
    shown = cribbage("feedback", "--db", database.name).out
    assert shown.split("\n")[1:3] == [f"    {harmless}", "    next"]


def test_training_without_its_extra_says_how_to_get_it(cribbage, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    run = cribbage("train", tmp_path / "tables.npz")
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert "pip install '.[train]'" in run.err
