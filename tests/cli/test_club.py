"""`cribbage club`."""

import pytest


def test_rounds_number_players_from_0_and_list_everyone_in_each(cribbage):
    answer = cribbage("club", "rounds", "--players", 5, "--games", 3, "--json").json
    assert answer["rounds"][0] == {"tables": [[1, 4], [2, 3]], "out": [0], "make_up": False}
    assert answer["rounds"][3:] == [{"tables": [[1, 0]], "out": [2, 3, 4], "make_up": True}]
    assert answer["byes"] == [2]


def test_standings_have_the_contracts_fields_and_take_a_clubs_own_points(cribbage):
    sheet = "winner,loser,score\nAnn,Bob,60\nBob,bye,\n"
    options = "--double-skunk", 4, "--bye", 1, "--json"
    ann, bob = cribbage("club", "standings", "-", *options, stdin=sheet).json["standings"]
    fields = "place", "name", "game_points", "wins", "spread", "plus"
    assert [ann[field] for field in fields] == [1, "Ann", 4, 1, 61, 61]
    assert [bob[field] for field in fields] == [2, "Bob", 1, 0, -61, 0]


@pytest.mark.parametrize(
    ("words", "cause"),
    [("", "Missing command"), ("rounds --players 3", "4<=x<=200"), ("standings no.csv", "no.csv")],
)
def test_bad_input_is_one_line_that_names_the_cause(cribbage, words, cause):
    status, out, err = cribbage("club", *words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
