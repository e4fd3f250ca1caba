"""Files and standard input, read with a limit on their size."""

import codecs
import io
import re
import sys
from collections.abc import Iterator
from typing import cast

import click

from cribbage.errors import UnreadableError
from cribbage.text import decoded, lines_of

# More than any reader accepts, so that it is the reader that states its own limit.
_MAX_BYTES = 1_000_000


def read_file(path: str, most: int = _MAX_BYTES) -> bytes:
    """The start of a file, or of standard input for "-"."""
    try:
        with click.open_file(str(path), "rb") as file:
            data: bytes = file.read(most)
            return data
    except OSError as error:
        raise UnreadableError(f"cannot read {path}: {error.strerror}") from None


def input_lines(limit: int) -> Iterator[str]:
    """Standard input as it comes. Of a line past the limit, only enough to tell that it is."""
    raw = cast(io.BufferedReader, sys.stdin.buffer)
    if raw.peek(2).startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = io.TextIOWrapper(raw, "utf-16", "replace")
    else:
        text = io.TextIOWrapper(raw, "utf-8-sig", "surrogateescape")
    unfinished = ""
    while more := text.readline(limit):
        *lines, unfinished = (line[: limit + 1] for line in lines_of(unfinished + more))
        yield from map(_mended, lines)
    if unfinished:
        yield _mended(unfinished)


def _mended(line: str) -> str:
    """A line that was not UTF-8 still has its bytes, and is decoded again as a file would be."""
    if re.search("[\udc80-\udcff]", line):
        return decoded(line.encode(errors="surrogateescape"))
    return line
