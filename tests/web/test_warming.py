import threading

from starlette.testclient import TestClient

from cribbage import engine
from cribbage.store.database import Database
from cribbage.web import warming
from cribbage.web.app import create_app
from tests.web.playing import SITE

PATIENCE = 60


def test_health_tells_of_an_engine_that_cannot_start_until_it_can(tmp_path, monkeypatch, caplog):
    failures, third_try, mended = ["cut short\nand more"] * 2, threading.Event(), threading.Event()

    def warm_up():
        if failures:
            raise EOFError(failures.pop())
        third_try.set()
        mended.wait(PATIENCE)

    monkeypatch.setattr(engine, "warm_up", warm_up)
    monkeypatch.setattr(warming, "FIRST_RETRY_SECONDS", 0)
    app = create_app(Database(tmp_path / "cribbage.db"))
    with TestClient(app, SITE) as client:
        assert third_try.wait(PATIENCE)
        health = client.get("/api/health")
        assert (health.status_code, health.json()["engine"]) == (503, "failed")
        assert caplog.messages == [
            "the engine cannot start, and will be tried again: EOFError: cut short"
        ]
        mended.set()
        assert app.state.warming.ready.wait(PATIENCE)
        assert client.get("/api/health").json() == {"engine": "ready"}
