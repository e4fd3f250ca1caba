"""Setting up a game, stepping back through it, and asking the coach."""

import pytest

import cribbage
from cribbage import IllegalError, TwoPlayer, parse_cards

YOURS, THEIRS = "2C 5D 5H 9D JC QS", "AC AD 3H 4H KH KS"


@pytest.mark.parametrize("dealer", ["you", "computer"])
def test_a_game_starts_from_any_score_and_cards(dealer):
    game = TwoPlayer(dealer=dealer, scores=(96, 103), hands=(YOURS, THEIRS), starter="5S", seed=1)
    assert (game.scores, game.hand) == ((96, 103), parse_cards(YOURS))
    game.move("2C 9D")
    assert game.hand == parse_cards(THEIRS)
    game.move("KH KS")
    assert str(game.position().starter) == "5S"
    while not game.over:
        game.move(game.legal_moves[0])
    assert cribbage.read_record(cribbage.write_record(game)).events == game.events
    with pytest.raises(IllegalError, match="no shuffle proof"):
        cribbage.verify_record(cribbage.write_record(game))


def test_cards_that_are_left_out_come_from_the_shuffle():
    game = TwoPlayer(dealer="you", hands=("5H 5D", ()), seed=1)
    assert len(game.hand) == 6
    assert set(parse_cards("5H 5D")) < set(game.hand)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"hands": (YOURS, "")}, "name the dealer"),
        ({"dealer": "you", "hands": (YOURS, "5H")}, "5H appears twice"),
        ({"dealer": "you", "hands": (YOURS + " 7C", "")}, "not 7"),
        ({"scores": (0, 121)}, "0 to 120"),
    ],
)
def test_an_impossible_start_is_refused(terms, cause):
    with pytest.raises(IllegalError, match=cause):
        TwoPlayer(**terms)


def test_undo_steps_back_through_a_whole_game():
    game, before = TwoPlayer(61, seed=4), []
    while not game.over:
        before.append((game.scores, game.to_move, game.legal_moves))
        game.move(game.legal_moves[0])
    for moment in reversed(before):
        game.undo()
        assert (game.scores, game.to_move, game.legal_moves) == moment
    with pytest.raises(IllegalError, match="nothing to undo"):
        game.undo()


def test_a_player_who_takes_every_hint_gives_up_nothing():
    game = TwoPlayer(61, dealer="you", scores=(40, 40), seed=2)
    while not game.over:
        yours = game.to_move == "you"
        game.move(cribbage.hint(game).choice if yours else game.legal_moves[0])
    review = cribbage.review(game)
    assert {each.grade for each in review.decisions if each.by == "you"} == {"best"}
    assert review.skill == pytest.approx(sum(each.cost for each in review.decisions))
    assert str(review).startswith(review.headline)
