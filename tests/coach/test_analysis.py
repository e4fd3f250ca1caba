import re

import pytest

from cribbage.coach import analysis
from cribbage.coach.standings import race_named, standing_in
from cribbage.errors import CribbageError
from cribbage.views.analysis import analysis_view
from tests.driving import as_sent


def analyse(cards, crib=False, dealer=False, score="", target=121):
    standing = standing_in(
        race_named("two-player", target), score, int(not dealer), star_decides=True
    )
    return as_sent(analysis_view(analysis.analyse(cards, standing, crib=crib), crib=crib))


def test_six_cards_get_every_discard_with_every_starter():
    options = analyse("5h, 5d, J♣ Q♦ 2c 9s", dealer=True)["options"]
    assert len({tuple(option["discard"]) for option in options}) == 15
    assert options[0]["grade"] == "best"
    for option in options:
        starters = option["starters"]
        assert len(starters) == 46
        for mean in ("hand", "win"):
            average = sum(starter[mean] for starter in starters) / 46
            assert average == pytest.approx(option[mean], abs=1e-4)


def test_a_star_in_the_score_says_who_deals():
    answer = analyse("5H 5D JC QD 2C 9S", dealer=True, score="107-97*")
    assert (answer["scores"], answer["dealer"]) == ([107, 97], False)


@pytest.mark.parametrize(
    ("cards", "crib", "points"),
    [("5H 5D 5C JS 5S", False, 29), ("2H 4H 8H QH KS", False, 4), ("2H 4H 8H QH KS", True, 0)],
)
def test_five_cards_are_counted(cards, crib, points):
    answer = analyse(cards, crib=crib)
    assert (answer["kind"], answer["total"], answer["note"]) == ("count", points, None)


def test_ranks_alone_are_counted_without_suits_and_say_so():
    answer = analyse("5 5 5 j 5")
    assert answer["total"] == answer["calls"][-1]["so_far"] == 28
    assert "flush and nobs" in answer["note"]
    assert "flush" in analyse("5 5 j q 2 9")["note"]


def test_six_ranks_are_given_no_suits_and_each_discard_is_listed_once():
    answer = analyse("5 5 j q 2 9")
    assert answer["cards"] == ["5", "5", "J", "Q", "2", "9"]
    discards = [tuple(option["discard"]) for option in answer["options"]]
    assert len(discards) == len(set(discards)) == 11
    assert not re.search(r"[♣♦♥♠]|\b[A2-9TJQK][CDHS]\b", str(answer))
    (kept,) = [option for option in answer["options"] if option["discard"] == ["2", "9"]]
    starters = {starter["card"]: (starter["ways"], starter["hand"]) for starter in kept["starters"]}
    assert (starters["2"], starters["5"], starters["K"]) == ((3, 10), (2, 20), (4, 17))


def test_fewer_cards_are_read_back():
    assert analyse("ten of hearts") == {"kind": "cards", "cards": ["TH"]}


@pytest.mark.parametrize(
    ("cards", "options", "cause"),
    [
        ("5H 5D JC QD 2C 9S 3S", {}, "not 7"),
        ("5H 5H JC QD 2C 9S", {}, "5H appears twice"),
        ("5H 5D JC QD 2C ZZ", {}, "ZZ"),
        ("5H 5D JC QD 2C 9S", {"score": "70-10", "target": 61}, "0 to 60"),
        ("5H 5D JC QD 2C 9S", {"score": "lots"}, "lots"),
        ("5H 5D JC QD 2C 9S", {"target": 100}, "61 or 121"),
    ],
)
def test_a_refusal_names_its_cause(cards, options, cause):
    with pytest.raises(CribbageError, match=cause):
        analyse(cards, **options)
