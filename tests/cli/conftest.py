import io
import json
import sys
from typing import NamedTuple

import pytest

from cribbage.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.status, self.err, self.out.count("\n")) == (0, "", 1)
        return json.loads(self.out)


@pytest.fixture
def cribbage(monkeypatch, capsys):
    """Runs the command in this process, as a pipe would see it."""

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        stream = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), "utf-8")
        monkeypatch.setattr(sys, "stdin", stream)
        monkeypatch.setattr(sys, "argv", ["cribbage", *map(str, args)])
        with pytest.raises(SystemExit) as ended:
            main()
        return Run(ended.value.code, *capsys.readouterr())

    return run
