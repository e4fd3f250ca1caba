from cribbage.arena import match, textbook
from cribbage.cards import from_codes, to_codes
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from tests.rules.tables import dealt, play


def test_it_counts_the_crib_for_whoever_owns_it():
    hand = from_codes("5H 2D 3C KS QH 9D")
    assert "5H" not in to_codes(textbook.choose(by_seat(DiscardPosition(hand, dealer=False))))
    hand = from_codes("5H 5D 7C 8S 8C 9D")
    assert to_codes(textbook.choose(by_seat(DiscardPosition(hand, dealer=True)))) == "5D 5H"


def test_it_leads_a_safe_card_and_takes_its_points():
    game = dealt("5C 4D 9S KS", "8H 7D 6C QC")
    assert to_codes(textbook.choose(game.position())) == "4D"
    assert to_codes(textbook.choose(play(game, "9S").position())) == "6C"


def test_it_plays_matches_and_leaves_nothing_to_chance():
    result = match("textbook", "textbook", games=6, seed=1, jobs=1)
    assert (result.first, result.wins, result.margin) == ("textbook", 3, 0)
