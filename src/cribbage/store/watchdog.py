"""Hangs up on a PostgreSQL that has stopped answering.

A frozen server enforces no timeout of its own, and its kernel still acknowledges every packet, so
only a clock at this end can tell.
"""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psycopg

_LOOK_EVERY_SECONDS = 0.25


class Watchdog:
    """One thread for all of the statements in a process, since a timer for each would be slow."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._deadlines: dict[psycopg.Connection[object], float] = {}
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def limit(self, connection: psycopg.Connection[object], seconds: float) -> Iterator[None]:
        with self._lock:
            self._deadlines[connection] = deadline = time.monotonic() + seconds
        try:
            yield
        except psycopg.OperationalError:
            if time.monotonic() < deadline:
                raise
            raise psycopg.OperationalError(f"no answer in {seconds} seconds") from None
        finally:
            with self._lock:
                del self._deadlines[connection]

    def _watch(self) -> None:
        while True:
            time.sleep(_LOOK_EVERY_SECONDS)
            with self._lock:
                for connection, deadline in self._deadlines.items():
                    if time.monotonic() > deadline:
                        _hang_up(connection)


def _hang_up(connection: psycopg.Connection[object]) -> None:
    """This wakes the thread that is waiting on the socket, which is still the driver's to close."""
    with suppress(OSError, psycopg.Error):
        borrowed = socket.socket(fileno=connection.fileno())
        try:
            borrowed.shutdown(socket.SHUT_RDWR)
        finally:
            borrowed.detach()
