import pytest

from cribbage.cards import from_codes
from cribbage.cards.scoring import score_hand
from cribbage.language.calls import summary_of
from cribbage.language.naming import Naming
from cribbage.language.words import Piece, from_notation, text_of
from cribbage.rules.shuffle import Shuffle
from tests.driving import finished, two_player_game, view


@pytest.mark.parametrize("name", ["Ann", "bell hooks", "the 5 of hearts", "5♥"])
def test_a_person_is_called_by_their_name_which_stays_text(name):
    game = finished(two_player_game(Shuffle.repeatable(1), 61, opponent=name))
    for event in view(game)["events"]:
        assert "computer" not in event["text"].lower()
        assert event["text"] == "".join(piece["text"] for piece in event["words"])
        if (event["type"], event.get("seat")) == ("played", 1):
            assert event["words"][0] == {"text": f"{name} plays "}
            assert event["words"][1]["card"] == event["card"]


def test_the_coachs_cards_come_apart_from_its_words():
    text = "Send 10♦. Keeping 5-5-J-Q beats 107-97."
    pieces = from_notation(text)
    assert text_of(pieces) == text
    assert pieces[1::2] == (Piece("10♦", *from_codes("TD")), Piece("5-5-J-Q", None, True))


@pytest.mark.parametrize(
    ("cards", "summary"),
    [
        ("3C 4D 5H 9S KC", None),
        ("3C 4D 5H 5S KC", "a double run"),
        ("3C 4D 5H 5S 6C", "a double run of four"),
        ("3C 4D 5H 5S 5C", "a triple run"),
        ("3C 4D 4H 5S 5C", "a double double run"),
    ],
)
def test_several_runs_have_a_name(cards, summary):
    *hand, starter = from_codes(cards)
    assert summary_of(score_hand(hand, starter)) == summary


@pytest.mark.parametrize("name", ["שרה 2!", "Ann علی"])
def test_a_name_that_runs_right_to_left_is_isolated_in_its_sentence(name):
    naming = Naming(0, ("Bob", name))
    for said in (naming.who(1), naming.title(1), naming.does(1, "win"), naming.whose(1)):
        assert said.startswith(f"\u2068{name}\u2069")
    assert naming._replace(reader=1).does(0, "win") == "Bob wins"
