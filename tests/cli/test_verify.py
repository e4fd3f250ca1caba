import re

import pytest

from tests.driving import finished, written
from tests.records.playing import KINDS

RECORD = written(finished(KINDS["cut for deal"]()))


def test_a_fair_game_verifies_from_a_file_or_a_pipe(cribbage, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(RECORD, encoding="utf-16", newline="\r\n")
    run = cribbage("verify", file)
    assert (run.status, run.err) == (0, "")
    assert re.search("commitment: (.*)", RECORD)[1] in run.out
    assert cribbage("verify", "-", stdin=RECORD) == run


@pytest.mark.parametrize(
    ("record", "status", "cause"),
    [
        (RECORD.replace("secret: ", "secret: 0"), 1, "commitment"),
        (RECORD.replace("you play", "computer play", 1), 1, "line .* your turn"),
        (re.sub("secret.*", "", RECORD), 1, "no shuffle proof"),
        (RECORD.replace("you play", "you plau", 1), 2, "line .*plau"),
        (RECORD * 2, 2, "one game"),
        (RECORD * 400, 2, "too long"),
        (b"\x89PNG\r\n\x1a\n\x00", 2, "line 1"),
        ("", 2, "empty"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_exit_codes(cribbage, record, status, cause):
    run = cribbage("verify", "-", stdin=record)
    assert (run.status, run.out, run.err.count("\n")) == (status, "", 1)
    assert re.search(cause, run.err)
