import copy
import random
from collections import Counter

import pytest
from msgspec.structs import replace

import cribbage
from cribbage import IllegalError, Solitaire, Table, TwoPlayer, parse_cards, sample

KINDS = ["two-player", "three-player", "four-player", "five-card"]


def moments(game, seed=0):
    dice = random.Random(seed)
    while not game.over:
        yield game
        game.move(dice.choice(game.legal_moves))


def played_out(game):
    return list(moments(game))[-1]


def hidden(game):
    return game._game.state.dealt


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(2))
def test_a_sample_has_the_same_position_and_gos_at_every_moment(kind, seed):
    def of_this_deal(game):
        events = game.events_seen_by(game.to_move)
        start = max(at for at, event in enumerate(events) if event.type == "starter-turned")
        return events[start:]

    for number, game in enumerate(moments(Table(kind, seed=seed), seed)):
        position = game.position()
        other = sample(position, seed=number)
        assert (other.kind, other.position()) == (kind, position)
        assert hidden(sample(game, seed=number)) == hidden(other) != hidden(game)
        if position.starter:
            assert of_this_deal(other) == of_this_deal(game)
    assert played_out(other).winners


def test_a_described_position_is_sampled_for_you():
    for game in moments(TwoPlayer(61, seed=1)):
        assert sample(game).to_move == game.to_move
        other = sample(game.position())
        assert (other.to_move, other.position()) == ("you", game.position())


def test_after_a_go_every_card_that_would_not_have_fitted_is_as_likely():
    hands = ("AC 2C TC KC 5C 6C", "9D 8D QD KD 5D 6D")
    game = TwoPlayer(dealer="computer", hands=hands, starter="3H")
    for move in ("5C 6C", "5D 6D", "KC", "QD"):
        game.move(move)
    game.move("TC")  # 30, and they say go.
    held = Counter(c for n in range(400) for c in sample(game, seed=n)._game.state.held[1])
    assert set(held) == {card for card in cribbage.DECK if card.value > 1} - set(
        parse_cards("2C TC KC 5C 6C QD 3H")
    )
    assert max(held.values()) < 55  # Each is expected 29 times.


def test_what_cannot_be_sampled_says_why():
    pile = parse_cards("5H KD 6S")
    played = tuple(zip(pile, (False, True, False), strict=True))
    cards = parse_cards("AC 2C 3C"), parse_cards("9S 8S"), cribbage.parse_card("4D")
    with pytest.raises(IllegalError, match="less than has been pegged"):
        sample(cribbage.PlayPosition(*cards, played, pile, dealer=True))
    with pytest.raises(IllegalError, match="give a game"):
        sample(Solitaire().position())
    with pytest.raises(IllegalError, match="the game is over"):
        sample(played_out(TwoPlayer(61)))


@pytest.mark.parametrize("form", ["classic", "one-deal", "pegging"])
def test_a_sample_of_solitaire_keeps_what_is_face_up(form):
    game = Solitaire(seed=1, form=form)
    assert len({played_out(sample(game, seed=seed)).total for seed in range(5)}) > 1
    for number, _ in enumerate(moments(game)):
        other = sample(game, seed=number)
        assert (other.position(), other.events) == (game.position(), game.events)
        assert cribbage.read_record(cribbage.write_record(played_out(other))).total == other.total


@pytest.mark.parametrize("kind", KINDS)
def test_every_move_can_be_undone_and_a_copy_goes_its_own_way(kind):
    game = Table(kind, 61, seed=2)
    copies = [copy.deepcopy(each) for each in moments(game)]
    lightened = game._of(replace(game._record, game=game._game.lightened()))
    assert lightened.events == game.events
    for earlier in reversed(copies):
        for each in game, lightened:
            each.undo()
            assert each._game == earlier._game
    with pytest.raises(IllegalError, match="nothing to undo"):
        game.undo()


def test_each_seat_sees_its_own_cards_and_no_others():
    table = Table("three-player", dealer=0, seed=1)
    for seat in range(3):
        dealt = [event for event in table.events_seen_by(seat) if event.cards]
        assert [(event.by, event.cards) for event in dealt] == [
            (f"seat {seat}", hidden(table)[seat])
        ]
    game = TwoPlayer(dealer="you", seed=1)
    game.move(game.legal_moves[0])
    assert game.events_seen_by("you") == game.events
    assert game.events_seen_by("computer")[-1].text == "Opponent sends two cards to their own crib."
    for mistake in (lambda: game.events_seen_by(1), lambda: table.events_seen_by(3)):
        with pytest.raises(cribbage.CribbageError, match="seat"):
            mistake()
