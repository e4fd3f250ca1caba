"""Files and standard input, read with a limit on their size."""

import io
import sys
from collections.abc import Iterator
from typing import cast

import click

from cribbage.errors import UnreadableError
from cribbage.text import encoding_of

# More than any reader accepts, so that it is the reader that states its own limit.
_MAX_BYTES = 1_000_000


def read_file(path: str) -> bytes:
    """The start of a file, or of standard input for "-"."""
    try:
        with click.open_file(str(path), "rb") as file:
            data: bytes = file.read(_MAX_BYTES)
            return data
    except OSError as error:
        raise UnreadableError(f"cannot read {path}: {error.strerror}") from None


def input_lines(limit: int) -> Iterator[str]:
    """Standard input as it comes. Of a line past the limit, only enough to tell that it is."""
    raw = cast(io.BufferedReader, sys.stdin.buffer)
    text = io.TextIOWrapper(raw, encoding_of(raw.peek(4)), errors="replace")
    while line := text.readline(limit + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(limit)
