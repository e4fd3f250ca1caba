"""The product against published hands, plays and tables, where that outside folder is present."""

import json
import re
from pathlib import Path

import pytest

from tests.cards.every_hand import distribution
from tests.cli.conftest import cribbage  # noqa: F401 - A fixture.

CASES = Path(__file__).parents[3] / "shared" / "cases"

pytestmark = pytest.mark.skipif(not CASES.is_dir(), reason="../shared/cases is not here")


def cases(name):
    if not CASES.is_dir():
        return [None]
    lines = (CASES / name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(json.loads(line), id=str(at)) for at, line in enumerate(lines, 1) if line]


@pytest.fixture
def run(request):
    return request.getfixturevalue("cribbage")


@pytest.mark.parametrize("case", cases("show.jsonl"))
def test_show(run, case):
    answer = run("score", *case["hand"], case["starter"], "--json", *["--crib"] * case["crib"]).json
    assert answer["total"] == sum(item["points"] for item in answer["items"]) == case["points"]


@pytest.mark.parametrize("case", cases("play.jsonl"))
def test_play(run, case):
    answer = run("peg", *case["order"], "--pone", " ".join(case["pone"]), "--json").json
    assert (answer["pone"], answer["dealer"]) == (case["pone_points"], case["dealer_points"])


@pytest.mark.parametrize("case", cases("typed.jsonl"))
def test_typed(run, case):
    result = run("score", case["typed"], "--json")
    if "total" in case:
        assert result.json["total"] == case["total"]
    else:
        assert result.status == 2
        assert re.search(case["error_names"], result.err)


@pytest.mark.parametrize("part", ["hand", "crib"])
def test_how_often_each_count_occurs(part):
    tables = json.loads((CASES / "tables.json").read_text(encoding="utf-8"))
    assert distribution(crib=part == "crib") == tables[f"{part}_score_counts"]["by_points"]
