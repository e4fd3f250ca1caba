"""What only a real process shows: terminals, pipes, signals and imports."""

import os
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from cribbage.cli.group import cribbage as group

COMMAND = [sys.executable, "-m", "cribbage"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and signals")


def test_every_command_has_help(cribbage):
    listing = cribbage("--help").out
    for name in group.list_commands(None):
        assert f"\n  {name} " in listing
        assert cribbage(name, "-h").out.startswith(f"Usage: cribbage {name}")
    assert version("fifteen-two") in cribbage("--version").out


@pytest.mark.parametrize("flags", [[], ["--json"], ["--crib"], ["--crib", "--json"]])
def test_the_short_cut_to_score_answers_as_the_command_does(cribbage, flags):
    cards = ["2H 4H", "6H", "8H", "KS"]
    assert cribbage("score", *cards, *flags) == cribbage("score", *flags, "--", *cards)


def test_score_loads_nothing_heavy():
    args = [sys.executable, "-X", "importtime", *COMMAND[1:], "score", "A2345"]
    run = subprocess.run(args, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert "cribbage.cards.scoring" in loaded
    assert not loaded & {
        "click",
        "numpy",
        "numba",
        "rich",
        "starlette",
        "sqlalchemy",
        "cribbage.rules",
    }


@posix
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_unless_told_not(no_color, coloured):
    ours, theirs = os.openpty()
    env = os.environ | {"NO_COLOR": no_color, "TERM": "xterm", "PYTHONUTF8": "1"}
    subprocess.run([*COMMAND, "score", "5H 5D 5S JC 5C"], stdout=theirs, env=env, check=True)
    shown = os.read(ours, 10_000).decode()
    os.close(ours)
    os.close(theirs)
    assert ("\x1b[" in shown, "5♥" in shown, "5H" in shown) == (coloured, coloured, not coloured)


def batch():
    pipe = subprocess.PIPE
    process = subprocess.Popen([*COMMAND, "score", "-"], stdin=pipe, stdout=pipe, stderr=pipe)
    process.stdin.write(b"A2345\n")
    process.stdin.flush()
    assert process.stdout.readline().startswith(b"7 ")
    return process


@posix
def test_a_closed_pipe_is_quiet():
    with batch() as process:
        process.stdout.close()
        process.stdin.write(b"A2345\n")
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix
def test_ctrl_c_is_quiet():
    # A test run in the background may have been told to ignore Ctrl-C, and would pass that on.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    with batch() as process:
        signal.signal(signal.SIGINT, usual)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"", 130)
