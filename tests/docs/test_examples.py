"""The manual's examples are run, page by page, in an empty folder.

A `pycon` block is a doctest. In a `console` block, each `$` line is run and must print what
follows it. A block with `title="NAME"` is saved as that file. Any other block is only shown.
"""

import doctest
import math
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import cribbage

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", "docs/commands.md", "docs/library.md", "docs/bots.md", "docs/records.md"]
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
DECIMAL = r"([-+]?\d+\.\d+)"


def agrees(shown, printed):
    """ "..." stands for anything. The engine's decimals may drift a little when it is retrained."""
    parts = re.split(DECIMAL, " ".join(shown.split()))
    words = [".*?".join(map(re.escape, re.split(r" ?\.\.\. ?", part))) for part in parts[::2]]
    found = re.fullmatch(DECIMAL.join(words), " ".join(printed.split()))
    return found is not None and all(
        math.isclose(float(one), float(other), rel_tol=0.05, abs_tol=0.1)
        for one, other in zip(parts[1::2], found.groups(), strict=True)
    )


class Checker(doctest.OutputChecker):
    def check_output(self, want, got, optionflags):
        return super().check_output(want, got, optionflags) or agrees(want, got)


def run_doctest(text, names, page):
    test = doctest.DocTestParser().get_doctest(text, names, page, page, 0)
    assert not doctest.DocTestRunner(Checker()).run(test, clear_globs=False).failed
    names.update(test.globs)


def run_commands(text):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "CRIBBAGE_DB": "games.db", "PYTHONUTF8": "1"}
    for example in re.split(r"(?m)^\$ ", text)[1:]:
        command, _, shown = example.partition("\n")
        printed = subprocess.run(
            command.replace("uv run ", ""),
            shell=True,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        ).stdout
        assert agrees(shown, printed), f"$ {command}\n{printed}"


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", PAGES)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, title, text in BLOCK.findall((ROOT / page).read_text(encoding="utf-8")):
        if title:
            Path(title).write_text(text, encoding="utf-8")
        elif language == "pycon":
            run_doctest(text, names, page)
        elif language == "console":
            run_commands(text)


def test_the_example_in_the_packages_docstring():
    run_doctest(cribbage.__doc__, {}, "cribbage")


def test_a_wrong_example_would_be_noticed():
    assert agrees("a 1.50 ...\nz", "a  1.52 b c z")
    assert not agrees("a 1.50 ... z", "a 1.90 b z")
    assert not agrees("total 28", "total 29")
    assert not agrees("", "an error")


def test_the_manual_names_everything_public():
    manual = "".join((ROOT / f"docs/{page}.md").read_text("utf-8") for page in ("library", "bots"))
    assert [name for name in cribbage.__all__ if not re.search(rf"`{name}\b", manual)] == []
