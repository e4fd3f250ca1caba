import re

import pytest

import cribbage
from cribbage import Solitaire, Table, TwoPlayer, parse_cards


def faces(thing):
    return re.findall(r'title="([^"]+)"', thing._repr_html_())


def names(cards):
    return [card.name for card in cards]


def in_play():
    hands = ("AC 2C TC KC 5C 6C", "9D 8D QD KD 5D 6D")
    game = TwoPlayer(dealer="computer", hands=hands, starter="3H")
    for move in ("5C 6C", "5D 6D", "KC", "QD"):
        game.move(move)
    return game


def test_a_printed_game_is_the_table_as_its_mover_sees_it():
    assert str(in_play()).splitlines() == [
        "Deal 1, in a game to 121. You to play.",
        "You: 0               AC 2C TC",
        "Computer: 0, dealer  ## ## ##",
        "Sent to the crib     5C 6C",
        "Starter              3H",
        "Count of 20          KC QD",
    ]


def test_cards_counts_and_positions_draw_their_cards():
    game = in_play()
    assert faces(cribbage.DECK[0]) == ["ace of clubs"]
    assert faces(game.hand) == faces(parse_cards("AC 2C TC")) == names(game.hand)
    assert faces(game.position()) == names(
        parse_cards("AC 2C TC 5C 6C 3H") + parse_cards("KC QD") * 2
    )
    assert faces(cribbage.count_hand("2 4 6 K K")) == [
        "2",
        "4",
        "6",
        "king",
        "king",
        "king",
        "king",
    ]
    assert faces(cribbage.count_pile("7H 8D")) == ["7 of hearts", "8 of diamonds"]


@pytest.mark.parametrize(
    "game",
    [Table("three-player", 61, seed=1), TwoPlayer(61, seed=1), Solitaire(seed=1, form="pegging")],
    ids=repr,
)
def test_a_game_draws_no_card_that_its_mover_has_not_seen(game):
    while not game.over:
        events = game.events if isinstance(game, Solitaire) else game.events_seen_by(game.to_move)
        seen = {"face down", *[card.name for event in events for card in event.cards]}
        assert set(names(game.hand)) <= set(faces(game)) & set(faces(game.position()))
        assert {*faces(game), *faces(game.position())} <= seen
        game.move(game.legal_moves[0])
    assert re.match(r"(.* wins?, 61 to|Your total of) \d", str(game))


def test_a_name_stays_text():
    record = cribbage.write_record(Table("five-card", dealer=0, seed=1))
    game = cribbage.read_record(record.replace("Player 2", "<img src=x>&"))
    for _ in range(2):
        game.move(game.legal_moves[0])
    assert "&lt;img src=x&gt;&amp;" in game._repr_html_()
    assert "<img" not in game._repr_html_() + cribbage.review(game)._repr_html_()
