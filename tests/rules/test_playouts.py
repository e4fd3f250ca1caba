"""What must hold throughout a game of any variant, and what a seat may know."""

import json
import random
import re

import pytest
from msgspec.structs import replace

from cribbage import engine
from cribbage.cards import DECK, without
from cribbage.cards.scoring import count_of, total
from cribbage.errors import IllegalError
from cribbage.records.record import SEAT_LABELS, Player, Record
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Cut, Deal, Play
from cribbage.rules.terms import Counting, Phase, Result
from cribbage.rules.variants import VARIANTS, rules_for
from tests.driving import YOU, Driven, read, verified, view, written
from tests.rules.tables import of_type, random_moves

# They share the two-player game's referee, so fewer of each will do.
OTHER_RACES = ("three-player", "four-player", "five-card")


def playout(kind, seed, targets=(61, None)):
    """A game before each move, and at its end. Any seat that is waited for may go first."""
    dice = random.Random(seed)
    seats = len(rules_for(kind).layout.seats)
    ways = list(Counting)[: 2 if seats == 1 else 3]
    counting = (dice.choice(ways),) * (seats if seed % 2 or seats > 2 else 1)
    rules = rules_for(kind, counting, dice.choice(targets))
    record = Record.of(Game.new(rules, Shuffle.repeatable(seed)))
    if len(counting) > 1 or record.labels == SEAT_LABELS:
        record = replace(record, labels=SEAT_LABELS, players=tuple(map(Player, "ABCD"[:seats])))
    game = Driven(record)
    yield game
    while not game.over:
        seat = dice.choice(game.waiting)
        game = Driven(game.table.move(seat, dice.choice(game.table.moves(seat))).record)
        yield game


def explained(game, seat):
    points, sides = 0, game.layout.sides
    for event in of_type(game, e.Pegged | e.Counted):
        if sides[event.seat] == sides[seat]:
            mugged = isinstance(event, e.Counted) and game.rules.counting[event.seat] == "muggins"
            claim = event.claim if mugged and event.claim is not None else total(event.items)
            assert event.points == min(claim, total(event.items))
            points += event.points
    return points


def face_up_to(game, seat):
    """Every card that has been dealt to a seat, or turned up, at any time."""
    cards = {step.card for step in game.steps if isinstance(step, Cut | Play)}
    cards.update(*[x.cards for x in game.steps if isinstance(x, Deal) and x.seat == seat])
    return set(map(str, cards.union(*[x.cards for x in of_type(game, e.Shown | e.Uncounted)])))


@pytest.mark.parametrize(
    ("kind", "seed"),
    [(kind, seed) for kind in VARIANTS for seed in range(10 if kind in OTHER_RACES else 30)],
)
def test_a_random_game(kind, seed):
    for game in playout(kind, seed):
        layout = game.layout
        assert bool(game.waiting) != game.over
        assert tuple(seat for seat in layout.seats if game.moves(seat)) == game.waiting
        views = [game.view(seat) for seat in layout.seats]
        held = [card for seen in views for card in (*seen.hand, *seen.crib)]
        on_the_table = [*held, *views[0].pile, views[0].starter]
        assert len(set(on_the_table)) == len(on_the_table)
        assert count_of(views[0].pile) <= 31
        for seat in set(layout.seats) - set(game.waiting):
            for move in game.moves(game.to_move)[:1]:
                with pytest.raises(IllegalError):
                    game.record.game.move(seat, move)
    most = layout.target or float("inf")
    assert list(game.scores) == [min(explained(game, seat), most) for seat in layout.seats]
    assert of_type(game, e.Won | e.Finished) == game.events[-1:]
    to_beat = layout.to_beat or layout.target - 1
    for seat in layout.seats:
        assert (game.result(seat) is Result.WON) == (game.scores[seat] > to_beat)
    dealers = [deal.dealer for deal in of_type(game, e.NewDeal)]
    assert dealers[1:] == [(dealer + 1) % len(layout.seats) for dealer in dealers[:-1]]
    if layout.deals:
        assert len(face_up_to(game, YOU)) == 13 * layout.deals
        assert len(of_type(game, e.Counted)) == 3 * layout.deals
    assert verified(written(game)) == game


@pytest.mark.parametrize("kind", VARIANTS)
@pytest.mark.parametrize("seed", [1, 5])  # The first is counted for, and the second by the players.
def test_at_any_moment_the_record_resumes_and_views_name_only_seen_cards(kind, seed):
    # Each look tells the whole game to each seat, so the games are short ones.
    for game in playout(kind, seed, targets=(61,)):
        assert read(written(game)) == game
        for seat in game.layout.seats:
            named = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(view(game, seat))))
            assert named == face_up_to(game, seat)


def with_other_hidden_cards(game, seat, dice):
    """The same game to `seat`, with all that the other player hides in this deal changed."""
    state, other = game.state, 1 - seat
    known = (*state.dealt[seat], *(card for _, card in state.played), state.starter)
    spare = list(without(DECK, known))
    dice.shuffle(spare)
    spare.sort(key=lambda card: -card.value)  # High cards keep any go true.
    swap = dict(zip(state.held[other] + state.discarded[other], spare, strict=False))
    this_deal = max(at for at, step in enumerate(game.steps) if isinstance(step, Deal)) - 1
    steps = [
        replace(step, cards=tuple(swap.get(card, card) for card in step.cards))
        if at >= this_deal and step.seat == other and not isinstance(step, Cut | Play)
        else step
        for at, step in enumerate(game.steps)
    ]
    return Driven(Record.of(Game.new(game.rules, game.shuffle, steps)))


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
            assert view(twin, game.to_move) == view(game, game.to_move)
            compared += 1
    assert compared >= 10


def test_the_computer_s_go_does_not_show_its_cards():
    *_, game = random_moves(0, "two-player")
    hidden = [x for x in view(game)["events"] if x["type"] in ("dealt", "discarded", "go")]
    theirs = [event for event in hidden if event["by"] == "computer"]
    assert {event["type"] for event in theirs} == {"dealt", "discarded", "go"}
    assert not any(event["cards"] or " of " in event["text"] for event in theirs)
