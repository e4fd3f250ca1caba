import pytest

from cribbage.cards import DECK, from_codes, without
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.solitaire.referee import result_of
from cribbage.rules.terms import Counting
from tests.driving import solitaire_game, view
from tests.rules.tables import of_type


def stacked(cards, counting=Counting.AUTOMATIC):
    top = from_codes(cards)
    return solitaire_game(ChosenShuffle(top + without(DECK, top), "shared"), counting)


FIRST_DEAL = "5C 5D 5H KS 2C 3C  7D 8D 9D TD AH 4S  JS"


def test_a_deal_is_two_hands_the_crib_and_heels():
    game = stacked(FIRST_DEAL)
    game.move("discard 2C 3C")
    game.move("discard AH 4S")
    counts = [(count.part, count.points) for count in of_type(game, e.Pegged | e.Counted)]
    assert counts == [("heels", 2), ("hand1", 20), ("hand2", 11), ("crib", 8)]
    assert (game.state.total, game.state.deal) == (41, 2)


def test_practice_waits_for_each_count_and_pegs_the_true_one():
    game = stacked(FIRST_DEAL, Counting.PRACTICE)
    game.move("discard 2C 3C")
    game.move("discard AH 4S")
    totals = [game.state.total]
    for _ in range(3):
        game.move("claim 0")
        totals.append(game.state.total)
    assert totals == [2, 22, 33, 41]


def test_the_status_line_follows_the_pack():
    game, seen = solitaire_game(Shuffle.repeatable(1)), []
    while not game.over:
        seen.append((view(game)["deal"], view(game)["deck"], len(view(game)["crib"])))
        game.move(game.legal_moves[0])
    assert seen == [(deal, 52 - 13 * deal, crib) for deal in (1, 2, 3, 4) for crib in (0, 2)]


def test_undo_goes_back_to_the_first_discard_and_the_same_cards_come_again():
    game, states = solitaire_game(Shuffle.repeatable(2)), []
    for _ in range(7):
        states.append(game.state)
        game.move(game.legal_moves[3])
    end = game.state
    for state in reversed(states):
        game.undo()
        assert game.state == state
    assert game.record.assisted
    with pytest.raises(IllegalError, match="nothing to undo"):
        game.undo()
    for _ in range(7):
        game.move(game.legal_moves[3])
    assert game.state == end


def test_a_finished_game_is_final():
    game = solitaire_game(Shuffle.repeatable(3))
    for _ in range(8):
        game.move(game.legal_moves[0])
    with pytest.raises(IllegalError, match="final"):
        game.undo()


def test_101_is_a_tie():
    assert [result_of(total) for total in (100, 101, 102, 130)] == ["lost", "tied", "won", "won"]
