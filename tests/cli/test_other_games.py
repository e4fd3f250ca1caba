"""`score`, `peg`, `discard` and `advise` in the three-handed, four-handed and five-card games."""

import pytest

from cribbage import engine
from cribbage.cards import to_codes
from cribbage.rules.moves import Action
from tests.notes.test_believing import RACES, played
from tests.web.test_board import positions

DEALERS = {2: ["--pone"], 3: ["left", "right"], 4: ["left", "partner", "right"]}


def flags(name, position):
    seats, at = len(position.scores), position.seat
    scores = position.layout.by_side(position.scores[at:] + position.scores[:at])
    dealer = ["--dealer", *DEALERS[seats]][(position.dealer - at) % seats]
    dealer = dealer if dealer.startswith("--") else f"--dealt-by={dealer}"
    return [
        f"--game={name}",
        "--target=61",
        "--score",
        "-".join(map(str, scores)),
        dealer,
        "--json",
    ]


@pytest.mark.parametrize("name", RACES[1:])
def test_advice_is_that_of_the_game_itself(cribbage, name):
    for position in list(positions(played(name, 2)))[:14]:
        if position.action is Action.DISCARD:
            asked = ["discard", to_codes(position.hand)]
        else:
            asked = ["advise", to_codes(position.kept), "--played", to_codes(position.laid)]
            asked += ["--starter", position.starter, "--discarded", to_codes(position.discarded)]
        options = cribbage(*asked, *flags(name, position)).json["options"]
        wins = [choice.win for choice in engine.rank(position)]
        assert [option["win"] for option in options] == pytest.approx(wins, abs=2e-6)


def test_five_cards_are_of_the_game_that_the_score_fits(cribbage):
    unsaid = cribbage("discard", "5 5 7 8 K my crib", "--json").json
    assert (unsaid["game"], len(unsaid["options"])) == ("five-card", 10)
    assert "--game three-player" in unsaid["note"]
    assert cribbage("discard", "5578K", "--score=9-8*-7", "--json").json["game"] == "three-player"


def test_three_cards_and_a_marked_starter_are_a_hand(cribbage):
    assert cribbage("score", "3H 7H 9H (KH)", "--json").json["total"] == 4
    assert "a crib is four cards" in cribbage("score", "3H 7H 9H (KH)", "--crib").err


def test_totals_are_given_only_where_the_cards_tell_who_laid_them(cribbage):
    answer = cribbage("peg", "A 2 3 A 2 3 A 2 3 A 2 3", "--json").json
    assert (answer["pone"], answer["second"], answer["dealer"]) == (9, 11, 13)
    unsure = cribbage("peg", "3 Q K 2 5 A J 7 A Q 9 9", "--json").json
    assert [play["points"] for play in unsure["plays"] if play["points"]] == [2, 1, 3]
    assert "pone" not in unsure
    assert "first count" in cribbage("peg", "K Q J 5", "--game", "five-card").err


@pytest.mark.parametrize(
    "rows",
    [
        'starter,hand\nKC,"2H 4H 6H 8H"\n,,\n',
        "id;Cut card;Card 1;Card 2;Card 3;Card 4;Total\n7;KC;2H;4H;6H;8H;4\n",
        "Cut\tHand\nKC\t2H 4H 6H 8H\n",
        "starter hand\nKC 2H 4H 6H 8H\n",
    ],
)
def test_headings_say_which_card_is_the_starter(cribbage, rows):
    answer = cribbage("score", "-", "--json", stdin=rows).json
    assert (answer["total"], answer["starter"]) == (4, "KC")
