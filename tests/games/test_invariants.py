"""What must hold throughout any game, and what a seat may know."""

import json
import random
import re

import pytest

from cribbage import engine
from cribbage.cards import DECK, without
from cribbage.cards.scoring import count_of, total
from cribbage.games import events as e
from cribbage.games.record import read_record, write_record
from cribbage.games.steps import Cut, Deal, Play
from cribbage.games.terms import Phase, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.games.views import view
from tests.games.tables import of_type, random_moves

SEEDS = range(40)


def explained(game, seat):
    points = 0
    for event in of_type(game, e.Pegged | e.Counted):
        if event.by is seat:
            mugged = isinstance(event, e.Counted) and game.state.counting == "muggins"
            claim = event.claim if mugged and event.claim is not None else total(event.items)
            assert event.points == min(claim, total(event.items))
            points += event.points
    return points


@pytest.mark.parametrize("seed", SEEDS)
def test_two_player(seed):
    for game in random_moves(seed, "two-player"):
        state = game.state
        for seat in Seat:
            laid = [card for by, card in state.played if by is seat]
            cards = [*state.held.of(seat), *state.discarded.of(seat), *laid]
            assert sorted(cards) == list(state.dealt.of(seat))
        assert not set(state.dealt.you) & set(state.dealt.computer)
        assert state.starter not in state.dealt.you + state.dealt.computer
        assert count_of(state.pile) <= 31
        assert bool(game.legal_moves) != game.over
    assert list(state.scores) == [min(explained(game, seat), state.target) for seat in Seat]
    assert [seat for seat in Seat if state.scores.of(seat) == state.target] == [state.winner]
    assert of_type(game, e.Won) == game.events[-1:]
    dealers = [deal.dealer for deal in of_type(game, e.NewDeal)]
    assert dealers[1:] == [dealer.other for dealer in dealers[:-1]]


@pytest.mark.parametrize("seed", SEEDS)
def test_solitaire(seed):
    *_, game = random_moves(seed, "solitaire")
    assert sorted(game.state.face_up) == list(DECK)
    assert len(of_type(game, e.Counted)) == 12
    assert game.state.total == explained(game, Seat.YOU)
    assert of_type(game, e.Finished) == game.events[-1:]


@pytest.mark.parametrize("kind", ["two-player", "solitaire"])
@pytest.mark.parametrize("seed", range(3))
def test_the_record_resumes_a_game_at_any_moment(seed, kind):
    for game in random_moves(seed, kind):
        resumed = read_record(write_record(game))
        assert (resumed.state, resumed.events) == (game.state, game.events)
        assert resumed.legal_moves == game.legal_moves


@pytest.mark.parametrize("seed", range(5))
def test_a_solitaire_view_names_only_cards_that_are_face_up(seed):
    for game in random_moves(seed, "solitaire"):
        named = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(view(game))))
        assert named == set(map(str, game.state.face_up))


def with_other_hidden_cards(game, seat, dice):
    """The same game to `seat`, with all that the other player hides in this deal changed."""
    state, other = game.state, seat.other
    known = (*state.dealt.of(seat), *(card for _, card in state.played), state.starter)
    spare = list(without(DECK, known))
    dice.shuffle(spare)
    spare.sort(key=lambda card: -card.value)  # High cards keep any go true.
    hidden = state.held.of(other) + state.discarded.of(other)
    swap = dict(zip(hidden, spare, strict=False))
    twin = TwoPlayer(None, state.target, state.counting)
    this_deal = max(at for at, step in enumerate(game.steps) if isinstance(step, Deal)) - 1
    for at, step in enumerate(game.steps):
        if at >= this_deal and step.by is other and not isinstance(step, Cut | Play):
            step = type(step)(other, tuple(swap.get(card, card) for card in step.cards))
        twin.take(step)
    twin.shuffle = game.shuffle
    return twin


@pytest.mark.parametrize("seed", range(3))
def test_hidden_cards_change_neither_the_view_nor_the_engine(seed):
    dice, compared = random.Random(seed), 0
    for game in random_moves(seed, "two-player"):
        # Up to a count of 21 nobody has had to go, so any hidden cards are possible.
        early = count_of(card for _, card in game.state.played) <= 21
        if game.phase in (Phase.DISCARD, Phase.PLAY) and early:
            twin = with_other_hidden_cards(game, game.to_move, dice)
            assert twin.state != game.state
            assert engine.rank(twin.position()) == engine.rank(game.position())
            if game.to_move is Seat.YOU:
                assert view(twin) == view(game)
            compared += 1
    assert compared >= 10


def test_the_computer_s_go_does_not_show_its_cards():
    *_, game = random_moves(0, "two-player")
    hidden = [x for x in view(game)["events"] if x["type"] in ("dealt", "discarded", "go")]
    theirs = [event for event in hidden if event["by"] == "computer"]
    assert {event["type"] for event in theirs} == {"dealt", "discarded", "go"}
    assert not any(event["cards"] or " of " in event["text"] for event in theirs)
