import json
import shlex
import subprocess
import sys

import pytest

from cribbage import count_hand, verify_record
from cribbage.arena import match
from cribbage.errors import CribbageError

PYTHON = shlex.quote(sys.executable)


class FirstOption:
    def discard(self, position):
        return position.options[0]

    def play(self, position):
        return position.options[0][0]


def program(source):
    return f"{PYTHON} -c {shlex.quote(source)}"


def cribbage(*args):
    command = [sys.executable, "-m", "cribbage", *args, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def test_duplicate_games_cancel_the_luck_between_equal_players():
    result = match(FirstOption(), FirstOption(), games=20, seed=1)
    assert (result.wins, result.margin) == (10, 0)
    assert result.interval[0] < 0.5 < result.interval[1]


def test_a_level_beats_a_bot_that_does_not_think_and_progress_is_reported():
    finished = []
    result = match("club", FirstOption(), games=24, target=61, seed=1, progress=finished.append)
    assert result.interval[0] > 0.5
    assert sum(finished) == 24
    assert str(result).startswith(f"club won {result.wins} of 24 games against FirstOption")


def test_the_command_gives_the_same_result_on_two_cores_as_on_one():
    terms = ("--games", "22", "--target", "61", "--seed", "3", "--jobs", "2")
    answer = cribbage("match", "casual", "beginner", *terms)
    alone = match("casual", "beginner", games=22, target=61, seed=3, jobs=1)
    assert (answer["wins"], answer["margin"]) == (alone.wins, alone.margin)


def test_an_outside_command_plays():
    command = f"{PYTHON} -m cribbage engine --seed 1"
    assert match(command, FirstOption(), games=2, target=61, seed=1, time_limit=30).margin > 0


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("no-such-program", "cannot be run"),
        (program("pass"), "quit without a reply"),
        (program("input(); print('hello')"), "not JSON"),
        (program("""input(); print('{"error": "tired"}')"""), "tired"),
        (program("""input(); print('{"cards": ["AC", "AC"]}')"""), "AC appears twice"),
    ],
)
def test_a_broken_player_is_named(command, cause):
    with pytest.raises(CribbageError, match=cause) as raised:
        match(FirstOption(), command, games=2)
    assert repr(command) in str(raised.value)


def test_a_player_that_never_answers_runs_out_of_time():
    with pytest.raises(CribbageError, match="no reply within"):
        match(FirstOption(), program("import sys; sys.stdin.read()"), games=2, time_limit=0.02)


@pytest.mark.parametrize("terms", [{"games": 3}, {"target": 90}, {"jobs": 0}, {"time_limit": 0}])
def test_impossible_terms_are_refused(terms):
    with pytest.raises(CribbageError, match=f"not {next(iter(terms.values()))}"):
        match("club", "club", **terms)


def test_the_bench_has_the_signature_that_the_docs_state(pytestconfig):
    signature = cribbage("bench")["signature"]
    assert signature in (pytestconfig.rootpath / "docs" / "engine.md").read_text(encoding="utf-8")


class Watcher:
    def __init__(self):
        self.points = []

    def discard(self, position):
        return position.options[0]

    play = discard

    def show(self, cards, starter, *, mine, crib):
        self.points.append((mine, crib, count_hand(cards, starter, crib=crib).total))


def test_a_result_holds_its_games_and_a_bot_is_told_each_show():
    bot = Watcher()
    result = match(bot, "club", games=6, target=61, seed=1)
    games = [verify_record(record) for record in result.records]
    assert [game.winner for game in games].count("you") == result.wins
    lost_badly = sum(game.scores[0] <= 30 for game in games)
    assert result.skunks == (sum(game.scores[1] <= 30 for game in games), lost_badly)
    for part, crib in (("hand", False), ("crib", True)):
        told = [
            sum(p for *which, p in bot.points if which == [mine, crib]) for mine in (True, False)
        ]
        assert result.points[part] == (told[0] / 6, told[1] / 6)
    pegged = [event.points for game in games for event in game.events if event.type == "pegged"]
    assert sum(result.points["pegging"]) == pytest.approx(sum(pegged) / 6)
