"""Runs a script with nothing left to chance.

    uv run python -m tests.golden.recording

pins the transcripts that show the engine's opinions, and is for when those are meant to change.
The others came from the release, and are never pinned again.
"""

import datetime
import io
import json
import os
import random
import re
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

import time_machine
import yaml
from starlette.testclient import TestClient

from cribbage.cli import main
from cribbage.store.database import Database
from cribbage.web.app import create_app
from tests.golden.scripts import JUDGED

TRANSCRIPTS = Path(__file__).with_name("transcripts")
WHEN = datetime.datetime(2026, 12, 25, 12).astimezone()  # Games carry the local date.


def transcript(script):
    drawn = Counter()

    def token_hex(size):
        use = f"{sys.argv[1] if sys.argv[0] == 'cribbage' else script.__name__} {size}"
        drawn[use] += 1
        return sha256(f"{use} {drawn[use]}".encode()).hexdigest()[: 2 * size]

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {"CRIBBAGE_DB": str(folder / "terminal.db"), "COLUMNS": "80"}
        stack.enter_context(time_machine.travel(WHEN))
        stack.enter_context(patch.dict(os.environ, settings))
        stack.enter_context(patch("secrets.token_hex", token_hex))
        stack.enter_context(patch("secrets.token_urlsafe", lambda size: "p" * 43))
        stack.enter_context(patch("secrets.choice", lambda among: among[len(among) // 2]))
        if script not in JUDGED:
            stack.enter_context(patch("cribbage.engine.choose", stand_in))
        app = create_app(Database(folder / "site.db"))
        site = stack.enter_context(TestClient(app, "http://localhost"))
        text = json.dumps(list(script(site, command)))
    return json.loads(with_spaces_shown(in_format_1(text)))


def with_spaces_shown(text):
    """A space at the end of a line, as after a prompt, cannot be seen in a file."""
    return re.sub(r" (?=\\n)", "␣", text)


def in_format_1(text):
    """Format 2 adds two lines to a record's header, and changes nothing else in these games."""
    return re.sub(r"\\n(id|seal): \w+", "", text).replace("cribbage record 2", "cribbage record 1")


def stand_in(position, level="master", seed=None):
    return random.Random(f"{level} {seed} {position.hand}").choice(position.options)


def command(line, typed=""):
    stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(typed.encode())), "utf-8")
    with (
        patch.object(sys, "argv", ["cribbage", *line.split()]),
        patch.object(sys, "stdin", stdin),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        try:
            main()
        except SystemExit as ended:
            status = ended.code
    printed = json.loads(out.getvalue()) if "--json" in line else out.getvalue()
    return {"status": status, "out": printed, "err": err.getvalue()}


class Readable(yaml.SafeDumper):
    """Text of several lines is written as it was printed."""

    def represent_text(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text) or None)


Readable.add_representer(str, Readable.represent_text)


def pinned(script):
    text = (TRANSCRIPTS / f"{script.__name__}.yaml").read_text(encoding="utf-8")
    return [(each["asked"], each["answer"]) for each in yaml.load(text, yaml.CSafeLoader)]


def pin(script, exchanges):
    text = yaml.dump(
        [{"asked": asked, "answer": answer} for asked, answer in exchanges],
        Dumper=Readable,
        default_flow_style=None,
        sort_keys=False,
        allow_unicode=True,
        width=120,
    )
    (TRANSCRIPTS / f"{script.__name__}.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    for judged in JUDGED:
        pin(judged, transcript(judged))
