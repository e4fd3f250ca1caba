"""`cribbage review`"""

import json

import pytest
from click.testing import CliRunner

from cribbage.cli.commands.review import command
from cribbage.errors import CribbageError
from tests.coach.playing import solitaire, two_player
from tests.driving import written

RECORDS = {"two-player": written(two_player(1)), "solitaire": written(solitaire(1))}


def run(record, *options):
    return CliRunner().invoke(command, ["-", *options], input=record, catch_exceptions=False).output


def test_json_is_one_line_with_the_decisions_of_both_sides():
    (line,) = run(RECORDS["two-player"], "--json").splitlines()
    decisions = json.loads(line)["decisions"]
    assert {decision["by"] for decision in decisions} == {"you", "computer"}
    for decision in decisions:
        assert f"{decision['by']} {decision['move']}" in RECORDS["two-player"]
        assert (decision["move"] == decision["best"]) == (decision["cost"] == 0)


@pytest.mark.parametrize("game", RECORDS)
def test_a_record_reviews_the_same_however_it_was_saved(game):
    saved = RECORDS[game].lower().replace("\n", "\r\n\r\n").encode("utf-8-sig")
    assert run(saved, "--json") == run(RECORDS[game], "--json")


@pytest.mark.parametrize("game", RECORDS)
def test_people_get_the_errors_or_with_all_every_choice(game):
    decisions = json.loads(run(RECORDS[game], "--json"))["decisions"]
    errors = [each for each in decisions if each["grade"] not in ("best", "good")]
    assert run(RECORDS[game]).count("\nDeal ") == len(errors)
    assert run(RECORDS[game], "--all").count("\nDeal ") == len(decisions)


def test_the_verdict_comes_first_and_the_accounts_and_par_after_the_tables():
    review = json.loads(run(RECORDS["two-player"], "--json"))
    printed = " ".join(run(RECORDS["two-player"], "--all").split())
    assert printed.startswith(f"{review['headline']} {review['verdict']} After deal")
    assert "%" not in review["verdict"]
    dealer = ", ".join(str(each["hole"]) for each in review["par"] if each["dealer"])
    assert f"{review['accounts']} Par holes, to reach before a deal: {dealer} as dealer" in printed
    assert all(decision["board"] in printed for decision in review["decisions"])


def test_a_damaged_record_is_refused_by_its_line():
    lines = RECORDS["two-player"].splitlines()
    at = next(at for at, line in enumerate(lines) if line.startswith("you play"))
    lines[at] = "you play ZZ"
    with pytest.raises(CribbageError, match=f"line {at + 1}:"):
        run("\n".join(lines))


def test_a_person_is_called_by_name():
    said = run(written(two_player(1, opponent="Ann")))
    assert "Ann's" in said
    assert "computer" not in said.lower()
