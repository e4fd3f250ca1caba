import re

import pytest

from cribbage.records.record import Player
from tests.driving import finished, written
from tests.records.playing import KINDS, at_seats

RECORD = written(finished(KINDS["cut for deal"]()))


def test_a_fair_game_verifies_from_a_file_or_a_pipe(cribbage, tmp_path):
    file = tmp_path / "game.txt"
    file.write_text(RECORD, encoding="utf-16", newline="\r\n")
    run = cribbage("verify", file)
    assert (run.status, run.err) == (0, "")
    assert re.search("commitment: (.*)", RECORD)[1] in run.out
    assert cribbage("verify", "-", stdin=RECORD) == run


def test_it_says_who_won_and_what_an_old_record_leaves_unchecked(cribbage):
    winner, scores = re.search(r"# Won by (\w+), (.*)", RECORD).groups()
    said = {"you": "You win", "computer": "The computer wins"}[winner]
    assert f"{said}, {scores}." in cribbage("verify", "-", stdin=RECORD).out
    old = re.sub("seal: .*", "", RECORD).replace("record 2", "record 1")
    assert "Not checked: format 1 has no seal" in cribbage("verify", "-", stdin=old).out


def test_it_says_who_sat_where(cribbage):
    seat = Player("Bob").followed_by("Cy", from_step=9).followed_by(level="club", from_step=900)
    out = cribbage("verify", "-", stdin=written(finished(at_seats(Player("Ann"), seat)))).out
    assert (
        "Seat 0: Ann.\n"
        "Seat 1: Bob; then Cy, from step 9; then the computer at club, from step 900.\n"
    ) in out


def test_each_game_of_a_download_is_checked(cribbage):
    run = cribbage("verify", "-", stdin=f"{RECORD}\n\n{RECORD}")
    assert (run.status, run.out.splitlines()[-1]) == (0, "Verified: 2 of 2 games.")
    daily = written(finished(KINDS["daily"]()))
    run = cribbage("verify", "-", stdin=daily + RECORD)
    assert (run.status, run.out.splitlines()[-1]) == (1, "Verified: 1 of 2 games.")
    assert re.fullmatch("cribbage: game 1: .* pack was chosen .*\n", run.err)
    assert cribbage("verify", "-", stdin=daily + RECORD + "spilt tea").status == 2


@pytest.mark.parametrize(
    ("record", "status", "cause"),
    [
        (RECORD.replace("secret: ", "secret: 0"), 1, "commitment"),
        (RECORD.replace("you play", "computer play", 1), 1, "line .* your turn"),
        (re.sub("secret.*", "", RECORD), 1, "no shuffle proof"),
        (RECORD.replace("you play", "you plau", 1), 2, "line .*plau"),
        (RECORD.replace("opponent: club", "opponent: master"), 1, "header was changed"),
        (RECORD + RECORD.partition("\n")[2], 2, "one game"),
        (RECORD + "\n" * 200_000, 2, "too long"),
        (b"\x89PNG\r\n\x1a\n\x00", 2, "line 1"),
        ("", 2, "empty"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_exit_codes(cribbage, record, status, cause):
    run = cribbage("verify", "-", stdin=record)
    assert (run.status, run.out, run.err.count("\n")) == (status, "", 1)
    assert re.search(cause, run.err)
