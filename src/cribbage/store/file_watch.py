"""Notices when a SQLite file in service, or its log, is deleted, moved or copied over."""

import os
import sqlite3
import sys
from pathlib import Path
from typing import ClassVar
from weakref import WeakValueDictionary, finalize

_Identity = tuple[int, int] | None


class FileWatch:
    """Its connection keeps the log from being tidied away, so a log that goes was taken."""

    def __init__(self, path: Path, keeper: sqlite3.Connection) -> None:
        keeper.execute("PRAGMA user_version").fetchall()  # The first read opens the log.
        self.keeper = keeper
        names = [str(path), f"{path.resolve()}-wal"]
        self._files = {name: _identity(name) for name in names}
        self._header = _Header.of(path)

    def all_in_place(self) -> bool:
        return not self.any_moved() and self._header.says_log_is_on()

    def any_moved(self) -> bool:
        return any(_identity(name) != identity for name, identity in self._files.items())

    def close(self) -> None:
        self.keeper.close()


class _Header:
    """A backup that is copied over the file keeps the file's identity, but has its log turned off.

    Closing any descriptor drops all of a process's locks on the file, so there is one for each
    file, which is closed only when nothing uses it.
    """

    _open: ClassVar["WeakValueDictionary[_Identity, _Header]"] = WeakValueDictionary()

    def __init__(self, path: Path) -> None:
        self._descriptor = os.open(path, os.O_RDONLY)
        finalize(self, os.close, self._descriptor)

    @classmethod
    def of(cls, path: Path) -> "_Header":
        identity = _identity(str(path))
        return cls._open.get(identity) or cls._open.setdefault(identity, cls(path))

    def says_log_is_on(self) -> bool:
        if sys.platform == "win32":
            return True
        return os.pread(self._descriptor, 2, 18) == b"\2\2"


def _identity(name: str) -> _Identity:
    try:
        status = os.stat(name)  # noqa: PTH116  # For every query, so with no Path to build.
    except OSError:
        return None
    return status.st_dev, status.st_ino
