"""All that is wrong with some notes, so that it can be put right at one go."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cribbage.errors import CribbageError, IllegalError, UnreadableError

MOST_FAULTS = 20


class Fault(NamedTuple):
    line: int
    cause: str
    unreadable: bool  # Rather than against the rules.


class Faults:
    def __init__(self) -> None:
        self._by_line: dict[int, Fault] = {}

    def __iter__(self) -> Iterator[Fault]:
        return iter(sorted(self._by_line.values()))

    def __len__(self) -> int:
        return len(self._by_line)

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """Notes any error, and goes on. It is of this line, unless it names another."""
        try:
            yield
        except CribbageError as error:
            cause = str(error)
            while named := re.match("line ([0-9]+): ", cause):
                line, cause = int(named[1]), cause[named.end() :]
            self._by_line.setdefault(line, Fault(line, cause, isinstance(error, UnreadableError)))

    @property
    def too_many(self) -> bool:
        return len(self) >= MOST_FAULTS

    def require_none(self) -> None:
        if faults := list(self):
            told = [f"line {fault.line}: {fault.cause}" for fault in faults]
            told += ["The lines after these were not read."] * self.too_many
            error = UnreadableError if any(x.unreadable for x in faults) else IllegalError
            raise error("\n".join(told))
