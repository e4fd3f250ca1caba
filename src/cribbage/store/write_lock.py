"""One writer at a time for a SQLite file, among all threads and processes.

SQLite's own lock lets one connection checkpoint while another commits, which before 3.51.3 can
damage the file: https://sqlite.org/wal.html#walresetbug. A checkpoint is the last step of a commit,
so a lock that is held round the whole commit keeps the two apart.
"""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

from cribbage.store.engines import BUSY, PATIENCE_SECONDS, READ_ONLY
from cribbage.store.errors import StoreError

_RETRY_SECONDS = 0.001
_REFUSING_SECONDS = 1


class WriteLock:
    """The system holds it, on an empty file beside the database, and frees it if a process dies."""

    def __init__(self, database: Path) -> None:
        self._database, self._file = str(database), f"{database.resolve()}-lock"
        self._threads = threading.Lock()  # It wakes a thread at once, where a process must poll.
        self._refusing_until = 0.0

    @contextmanager
    def held(self) -> Iterator[float]:
        """Gives the seconds for which the writer may still wait, for another program's lock.

        Requests queue for a thread before they come here. So just after a writer has waited in
        vain, those behind it get one try each, or their waits would add up.
        """
        now = time.monotonic()
        refusing = now < self._refusing_until
        deadline = now if refusing else now + PATIENCE_SECONDS
        try:
            with self._among_threads(deadline), self._among_processes(deadline):
                yield max(0, deadline - time.monotonic())
        except StoreError as error:
            if error.cause == BUSY and not refusing:
                self._refusing_until = time.monotonic() + _REFUSING_SECONDS
            raise
        self._refusing_until = 0

    @contextmanager
    def _among_threads(self, deadline: float) -> Iterator[None]:
        if not self._threads.acquire(timeout=max(0, deadline - time.monotonic())):
            raise StoreError(BUSY, self._database)
        try:
            yield
        finally:
            self._threads.release()

    @contextmanager
    def _among_processes(self, deadline: float) -> Iterator[None]:
        # Opened each time, so that all still lock the same file after someone has deleted it.
        try:
            descriptor = os.open(self._file, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError as error:
            raise StoreError(READ_ONLY, f"{self._file}: {error.strerror}") from None
        try:
            while not lock_descriptor(descriptor, blocking=False):
                if time.monotonic() >= deadline:
                    raise StoreError(BUSY, self._database)
                time.sleep(_RETRY_SECONDS)
            try:
                yield
            finally:
                unlock_descriptor(descriptor)
        finally:
            os.close(descriptor)
