from dataclasses import replace
from itertools import count

import pytest
from starlette.testclient import TestClient

from cribbage.rules.shuffle import Shuffle
from cribbage.web.app import create_app
from tests.store.databases import database, location
from tests.web.declared import answers_are_as_declared
from tests.web.playing import SITE
from tests.web.tables import people

__all__ = ["answers_are_as_declared", "database", "location", "people"]


@pytest.fixture
def app(database, monkeypatch):
    """The application on each database in turn. It deals the same cards in every run."""
    numbers = count()

    def fresh(seeds=("",)):
        return replace(Shuffle.repeatable(next(numbers)), seeds=seeds)

    monkeypatch.setattr(Shuffle, "fresh", fresh)
    return create_app(database)


@pytest.fixture
def client(app):
    with TestClient(app, SITE) as client:
        yield client


@pytest.fixture
def stranger(app):
    """Another player on the same server."""
    with TestClient(app, SITE) as client:
        yield client
