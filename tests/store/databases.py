"""Fixtures that run a test once on SQLite and once on PostgreSQL."""

import os
import secrets
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from cribbage.store.database import Database
from cribbage.store.schema import metadata

POSTGRES = "CRIBBAGE_TEST_POSTGRES"


def postgres_url():
    if url := os.environ.get(POSTGRES):
        return sa.make_url(url)
    refuse = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return refuse(f"no PostgreSQL: run `export {POSTGRES}=$(.ci/postgres start)` first")


def administer(*statements):
    import psycopg

    url = postgres_url().render_as_string(hide_password=False)
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


@contextmanager
def empty_postgres():
    """A schema of its own is as good as a database, and much quicker to make."""
    name = f"test_{secrets.token_hex(6)}"
    administer(f"CREATE SCHEMA {name}")
    url = postgres_url().update_query_dict({"options": f"-csearch_path={name}"})
    try:
        yield url.render_as_string(hide_password=False)
    finally:
        administer(f"DROP SCHEMA {name} CASCADE")


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """What --db would take, for a database with nothing in it yet."""
    if request.param == "sqlite":
        yield str(tmp_path / "cribbage.db")
    else:
        with empty_postgres() as url:
            yield url


@pytest.fixture
def database(location):
    with Database(location) as database:
        yield database


def contents(database):
    """Every row of every table."""
    with database.read() as connection:
        return {
            name: connection.execute(table.select().order_by(*table.primary_key)).all()
            for name, table in metadata.tables.items()
        }
