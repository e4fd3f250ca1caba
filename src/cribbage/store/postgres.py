"""A PostgreSQL database: reading its URL, and never waiting long for one that has stopped."""

import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Self
from urllib.parse import parse_qsl, quote, unquote

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from cribbage.store.engines import AWAY, CONNECTIONS, NOT_A_URL, PATIENCE_SECONDS, POSTGRES_SCHEME
from cribbage.store.errors import StoreError
from cribbage.store.watchdog import Watchdog

# A request may wait twice: on a connection that has gone silent, and then for a new one.
SILENCE_SECONDS = 4
_TRUSTED_SECONDS = 5
_WATCHDOG = Watchdog()

_KEYWORDS = "|".join(option.keyword.decode() for option in psycopg.pq.Conninfo.get_defaults())


class Postgres:
    def __init__(self, url: str) -> None:
        settings = settings_in(url)
        self.name = _name(settings)
        self._settings: dict[str, Any] = {
            "client_encoding": "utf8",
            "connect_timeout": SILENCE_SECONDS,
            "tcp_user_timeout": SILENCE_SECONDS * 1000,
            **settings,
        }
        self._outage: StoreError | None = None
        self._trying = threading.Lock()
        self.engine = sa.create_engine(
            "postgresql+psycopg://",
            # Prepared statements belong to a session, which a pooler shares between clients.
            creator=lambda: psycopg.connect(
                prepare_threshold=None, cursor_factory=_TimedCursor, **self._settings
            ),
            use_native_hstore=False,  # Looking for it would be a query with no time limit.
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            pool_size=CONNECTIONS,
            max_overflow=0,
            pool_timeout=PATIENCE_SECONDS,
            pool_use_lifo=True,
            pool_reset_on_return=None,  # Nothing is ever left uncommitted.
        )
        sa.event.listen(self.engine, "checkout", _require_alive)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """In an outage one request at a time tries, and those behind it are refused at once."""
        outage = self._outage
        if outage and not self._trying.acquire(blocking=False):
            raise StoreError(outage.cause, outage.details)
        found = None
        try:
            yield
        except StoreError as error:
            found = error if error.cause == AWAY else None
            raise
        finally:
            self._outage = found
            if outage:
                self._trying.release()

    @contextmanager
    def patiently(self, connection: sa.Connection) -> Iterator[None]:
        """For migrations and a host's chores, which take as long as the tables are large."""
        driver: Any = connection.connection.driver_connection
        before, driver.cursor_factory = driver.cursor_factory, psycopg.Cursor
        try:
            yield
        finally:
            driver.cursor_factory = before

    def close(self) -> None:
        self.engine.dispose()


class _TimedCursor(psycopg.Cursor[Any]):
    def execute(self, *args: Any, **options: Any) -> Self:
        with _WATCHDOG.limit(self.connection, SILENCE_SECONDS):
            return super().execute(*args, **options)

    def executemany(self, *args: Any, **options: Any) -> None:
        with _WATCHDOG.limit(self.connection, SILENCE_SECONDS):
            super().executemany(*args, **options)


def _require_alive(
    connection: psycopg.Connection[Any], entry: sa.pool.ConnectionPoolEntry, _: object
) -> None:
    """Or the pool makes another. One that is in steady use is spared the round trip."""
    now = time.monotonic()
    try:
        if now - entry.info.get("used", now) > _TRUSTED_SECONDS:
            connection.execute("SELECT 1")
        for _ in ("a server's last words", "its hanging up"):
            connection.pgconn.consume_input()
    except psycopg.Error as error:
        raise sa.exc.InvalidatePoolError from error
    entry.info["used"] = now


def settings_in(url: str) -> dict[str, str]:
    """As libpq reads a URL, but a password need not be escaped. No error quotes any of it."""
    rest = re.sub(POSTGRES_SCHEME, "", url, count=1)
    address, *query = re.split(rf"\?(?=(?:{_KEYWORDS})=)", rest, maxsplit=1)
    login, _, place = address.rpartition("@")
    user, _, password = login.partition(":")
    who = {"user": unquote(user), "password": unquote(password)}
    try:
        given = {
            **conninfo_to_dict(f"postgresql://{place}"),
            **{key: text for key, text in who.items() if text},
            **_in_query("".join(query)),
        }
        make_conninfo("", **given)
    except (psycopg.Error, ValueError):
        raise StoreError(NOT_A_URL) from None
    settings = {key: str(value) for key, value in given.items()}
    # With its "@" left out, a password would be taken for a port, and printed as one.
    if not re.fullmatch("[0-9,]*", settings.get("port", "")):
        raise StoreError(NOT_A_URL)
    return settings


def _in_query(query: str) -> dict[str, str]:
    """SQLAlchemy's way to name several servers is read too: "host=a:5432&host=b:5433"."""
    pairs = parse_qsl(query)
    hosts = [value for key, value in pairs if key == "host"]
    if len(hosts) > 1 or (hosts and re.fullmatch("[^:/]+:[0-9]+", hosts[0])):
        places = [re.fullmatch("(.*?)(?::([0-9]+))?", host) for host in hosts]
        for key, group in (("host", 1), ("port", 2)):
            pairs.append((key, ",".join(place[group] or "" for place in places if place)))
    return dict(pairs)


def _name(settings: dict[str, str]) -> str:
    """Which database it is, with no password."""
    hosts, ports = settings.get("host", "").split(","), settings.get("port", "").split(",")
    places = [
        (f"[{host}]" if ":" in host else quote(host, safe="")) + f":{port}" * bool(port)
        for host, port in zip(hosts, ports * len(hosts), strict=False)
    ]
    user = settings.get("user", "") + ":***" * ("password" in settings)
    return f"postgresql://{user}{'@' * bool(user)}{','.join(places)}/{settings.get('dbname', '')}"
