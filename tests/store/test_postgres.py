"""URLs as hosts write them, poolers, and a server that has stopped answering."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage.store import postgres
from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.store.postgres import Postgres, settings_in
from tests.store.databases import empty_postgres

AWAY = "cannot be reached"


@pytest.fixture
def database():
    with empty_postgres() as url, Database(url) as database:
        yield database


@pytest.mark.parametrize(
    ("url", "settings"),
    [
        ("postgres://a:1,b:2/crib", {"host": "a,b", "port": "1,2"}),
        ("postgresql://[::1]:1,b/crib", {"host": "::1,b", "port": "1,"}),
        ("postgresql://%2Frun%2Fpostgresql/crib", {"host": "/run/postgresql"}),
        ("postgresql:///crib?host=/run/postgresql", {"host": "/run/postgresql"}),
        ("postgresql+psycopg:///crib?host=a:1&host=b:2", {"host": "a,b", "port": "1,2"}),
        ("postgresql://me@work@a/crib", {"host": "a", "user": "me@work"}),
        ("postgresql://a/crib?user=me@work", {"host": "a", "user": "me@work"}),
    ],
)
def test_urls(url, settings):
    assert settings_in(url) == {"dbname": "crib", **settings}


def test_a_name_lists_every_server():
    name = "postgresql://me@[::1]:1,%2Frun:2,c/crib"
    assert Postgres(f"{name}?sslmode=require").name == name


@pytest.mark.parametrize("password", ["hush@shush", "hush@sh:u/sh?x=#", "hush%40shush", "hush%zz"])
def test_no_part_of_a_password_is_printed(password):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        place = f"127.0.0.1:{deaf.getsockname()[1]}"
        for url in (
            f"postgresql://me:{password}@{place}/crib",
            f"postgresql://me@{place}/crib?password={password}",
        ):
            assert settings_in(url)["password"] == password.replace("%40", "@")
            with pytest.raises(StoreError, match=f"{AWAY} .postgresql://me:...@{place}") as error:
                Database(url)
            assert "ush" not in str(error.value)


@pytest.mark.parametrize("url", ["me:hush/crib", "me:hush@[a/crib", "me:hush@a/crib?colour=hush"])
def test_a_bad_url_is_not_quoted(url):
    with pytest.raises(StoreError, match="a URL like") as error:
        Database(f"postgresql://{url}")
    assert "hush" not in str(error.value)


def test_nothing_is_left_in_a_session_for_a_pooler_to_mix_up(database):
    for _ in range(20):
        database.ping()
    with database.read() as connection:
        prepared = connection.exec_driver_sql("SELECT count(*) FROM pg_prepared_statements")
        assert prepared.scalar() == 0


def test_silence_is_given_up_on_unless_it_is_a_chores(monkeypatch):
    def sleep(database, seconds):
        with database.read() as connection:
            return connection.exec_driver_sql(f"SELECT 1 FROM pg_sleep({seconds})").scalar()

    with empty_postgres() as url, Database(url) as served, Database(url, serve=False) as chore:
        with monkeypatch.context() as hasty:
            hasty.setattr(postgres, "SILENCE_SECONDS", 0.5)
            with pytest.raises(StoreError, match=f"{AWAY}.*no answer in 0.5 seconds"):
                sleep(served, 5)
            with pytest.raises(StoreError, match="no answer"), served.writing_cursor() as cursor:
                cursor.executemany("SELECT pg_sleep(%s)", [[5]])
            assert sleep(chore, 0.7) == 1
        assert sleep(served, 0) == 1


def test_in_an_outage_nobody_queues_behind_the_request_that_is_trying(database):
    with pytest.raises(StoreError, match=AWAY), database.read() as connection:
        connection.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")
    trying, answered = threading.Event(), threading.Event()

    def wait_for_an_answer():
        with database.read():
            trying.set()
            answered.wait(60)

    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(wait_for_an_answer)
        assert trying.wait(60)
        with pytest.raises(StoreError, match=AWAY):
            database.ping()
        answered.set()
        first.result()
    with database.read():
        database.ping()
