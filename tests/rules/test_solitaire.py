import random

import pytest

from cribbage.cards import DECK, from_codes, to_codes, without
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.solitaire.referee import result_of
from cribbage.rules.terms import Counting, Phase
from tests.driving import solitaire_game, view
from tests.rules.tables import dealt, of_type, play


def stacked(cards, counting=Counting.AUTOMATIC, form="classic"):
    top = from_codes(cards)
    return solitaire_game(ChosenShuffle(top + without(DECK, top), "shared"), counting, form)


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
    results = [result_of(total, 101) for total in (100, 101, 102, 130)]
    assert results == ["lost", "tied", "won", "won"]


def test_one_deal_is_the_first_deal_alone_to_beat_25():
    game = stacked(FIRST_DEAL, form="one-deal")
    game.move("discard 2C 3C")
    game.move("discard AH 4S")
    assert game.events[-1] == e.Finished(41, "won", to_beat=25)


def about_to_lead():
    game = stacked(FIRST_DEAL, form="pegging")
    game.move("discard 2C 3C")
    game.move("discard AH 4S")
    return game


def test_with_pegging_both_hands_are_laid_in_turn_before_the_show():
    game = play(about_to_lead(), "5C TD KS 5D 7D 5H 8D 9D")
    told = [event["text"] for event in view(game)["events"][7:]]
    assert told[:7] == [
        "Hand 1 plays the 5 of clubs: 5.",
        "Hand 2 plays the 10 of diamonds: 15.",
        "You peg fifteen for 2.",
        "Hand 1 plays the king of spades: 25.",
        "25. Hand 2's 7, 8 and 9 would pass 31, so go.",
        "Hand 1 plays the 5 of diamonds: 30.",
        "You peg go for 1.",
    ]
    assert (game.state.total, game.state.deal) == (41 + 2 + 1 + 1, 2)


@pytest.mark.parametrize(
    ("laid", "card", "cause"),
    [("", "7D", "not in the hand 5C 5D 5H KS"), ("5C 7D 5D 8D", "KS", "to 35, past 31")],
)
def test_a_card_out_of_turn_or_past_31_is_refused(laid, card, cause):
    with pytest.raises(IllegalError, match=cause):
        play(about_to_lead(), f"{laid} {card}")


def test_the_play_is_that_of_the_two_player_game():
    def story(game):
        kinds = e.Played | e.Go | e.CountEnded | e.Pegged
        events = [event for event in of_type(game, kinds) if getattr(event, "part", "") != "heels"]
        fields = ("card", "cards", "count", "items")
        return [(type(x), *[getattr(x, field, None) for field in fields]) for x in events]

    dice = random.Random(1)
    for top in [24, 36, 52] * 40:  # Low cards make the long counts.
        game = stacked(to_codes(dice.sample(DECK[:top], 13)), Counting.PRACTICE, "pegging")
        while game.phase is not Phase.CLAIM:
            game.move(dice.choice(game.legal_moves))
        order = to_codes([event.card for event in of_type(game, e.Played)])
        assert story(game) == story(play(dealt(*map(to_codes, game.state.kept)), order))


def test_undo_takes_back_a_card_at_a_time():
    game, states = about_to_lead(), []
    for _ in range(9):
        states.append(game.state)
        game.move(game.legal_moves[0])
    for state in reversed(states):
        game.undo()
        assert game.state == state
