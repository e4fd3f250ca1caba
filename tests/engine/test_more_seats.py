"""The plain player: its sums, what it knows, and the habits that it is meant to have."""

import random
import subprocess
import sys
from itertools import product

import pytest

import cribbage
from cribbage import engine
from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.cards.scoring import score_hand, total
from cribbage.coach.hints import hint
from cribbage.engine.more_seats.discards import hand_by_starter
from cribbage.engine.more_seats.plays import _Lookahead
from cribbage.engine.more_seats.race import by_side, chance_before_deal, race
from cribbage.records.record import Record
from cribbage.rules.game import Game
from cribbage.rules.positions import ToDiscard, ToPlay
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import EvaluatorName, Phase
from cribbage.rules.variants import rules_for
from tests.driving import Driven, moments

KINDS = ("three-player", "four-player", "five-card")
PLAIN = EvaluatorName.MORE_SEATS
THREE, FOUR, FIVE_CARD = (rules_for(kind).layout for kind in KINDS)


def to_play(layout, hand, played="", scores=None, discarded="2S"):
    """With the cards laid in turn from seat 0, which is pone."""
    laid, size = from_codes(played), len(layout.sides)
    so_far = from_codes(discarded), from_code("AS"), tuple(enumerate(laid)), laid
    return ToPlay(
        PLAIN, layout, len(laid), size - 1, scores or (0,) * size, from_codes(hand), *so_far
    )


def best(position):
    return engine.rank(position)[0].move


@pytest.mark.parametrize("keep", ["5H 5D JC JS", "2H 4H 8H JH", "3S 4S 5S", "7C 8D JD"])
def test_its_hands_are_the_rule_book_s(keep):
    cards = from_codes(keep)
    for starter in without(DECK, cards):
        assert hand_by_starter(cards)[starter.number] == total(score_hand(cards, starter))


@pytest.mark.parametrize("kind", KINDS)
def test_every_option_is_ranked_and_every_level_makes_a_legal_move(kind):
    for game in moments(
        Driven(Record.of(Game.new(rules_for(kind, (), 61), Shuffle.repeatable(2))))
    ):
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            position = game.position()
            ranked = engine.rank(position)
            assert sorted(choice.move for choice in ranked) == sorted(game.legal_moves)
            assert all(0 <= choice.win <= ranked[0].win + 1e-6 <= 1.00001 for choice in ranked)
            level = engine.LEVELS[len(game.steps) % 4]
            assert engine.choose(position, level) in position.options
            assert len(hint(position, ranked).text) <= 280
            if position.starter:
                outcomes = _Lookahead(position).outcomes(ranked[0].cards[0].rank)
                assert sum(outcomes.values()) == pytest.approx(1)


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_gives_up_less_than_the_one_below(kind):
    dice, given_up = random.Random(0), dict.fromkeys(engine.LEVELS, 0.0)
    for seed in range(3):
        for game in moments(Driven(Record.of(Game.new(rules_for(kind), Shuffle.repeatable(seed))))):
            if game.phase in (Phase.DISCARD, Phase.PLAY):
                ranked = engine.rank(position := game.position())
                for level, _ in product(given_up, range(4)):
                    given_up[level] += (
                        ranked[0].win - engine.pick(position, ranked, level, dice).win
                    )
    assert given_up["beginner"] > given_up["casual"] > given_up["club"] > given_up["master"] == 0


@pytest.mark.parametrize("kind", KINDS)
def test_a_position_holds_no_card_of_a_partner_a_rival_or_the_pack(kind):
    for game in moments(
        Driven(Record.of(Game.new(rules_for(kind, (), 61), Shuffle.repeatable(1))))
    ):
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            state, told = game.state, repr(game.position())
            seen = {*state.dealt[game.to_move], *(card for _, card in state.played), state.starter}
            assert {card for card in DECK if repr(card) in told} == seen - {None}


def test_it_feeds_its_partner_s_crib_and_starves_a_rival_s():
    hand = from_codes("5H 7C 8D 8S KD")
    to_partner, to_rival = (ToDiscard(PLAIN, FOUR, 0, dealer, (0,) * 4, hand) for dealer in (2, 1))
    assert (best(to_partner), best(to_rival)) == ("discard 5H", "discard KD")
    hand = from_codes("5H 6C 8D 9S 9D")
    to_partner, to_rival = (ToDiscard(PLAIN, FOUR, 0, dealer, (0,) * 4, hand) for dealer in (2, 1))
    assert (best(to_partner), best(to_rival)) == ("discard 5H", "discard 8D")
    assert hint(to_partner).advice == "Send 5♥ to your partner's crib."


@pytest.mark.parametrize("layout", [THREE, FOUR])
def test_it_minds_the_next_player_s_reply(layout):
    assert best(to_play(layout, "5H 4C KD 9S")) != "play 5H"
    ranked = engine.rank(to_play(layout, "JH QC 2D 9S", "AH KD"))
    assert {choice.move for choice in ranked[-2:]} == {"play JH", "play QC"}  # Each makes 21.


def test_it_takes_the_points_that_win():
    first, *_ = engine.rank(to_play(THREE, "8H 7C KD 9S", "7D", scores=(120, 119, 120)))
    assert (first.cards[0].rank in (7, 8), first.win) == (True, 1)


@pytest.mark.parametrize("layout", [THREE, FOUR, FIVE_CARD])
def test_a_side_that_pegs_out_has_won_wherever_it_sits(layout):
    for dealer, out in product(layout.seats, set(layout.sides)):
        scores = tuple(layout.track if side == out else 30 for side in layout.sides)
        for seat in layout.seats:
            chance = race(layout, dealer, scores).chance(seat, by_side(layout, scores), {})
            assert chance == (layout.sides[seat] == out)


def test_far_behind_a_rival_in_the_last_hole_no_card_is_thought_to_win():
    ranked = engine.rank(to_play(FIVE_CARD, "5H 4C KD", scores=(24, 60), discarded="2S 9S"))
    assert max(choice.win for choice in ranked) < 0.01


@pytest.mark.parametrize("layout", [THREE, FOUR, FIVE_CARD])
def test_the_sides_chances_make_one_and_rise_with_the_score(layout):
    sides = range(len(set(layout.sides)))

    def chances(lead):
        scores = tuple(30 + lead * (side == 0) for side in layout.sides)
        return [chance_before_deal(layout, scores, seat, 1) for seat in sides]

    assert [sum(chances(lead)) for lead in (0, 30)] == pytest.approx([1, 1], abs=1e-4)
    assert chances(-10)[0] < chances(0)[0] < chances(10)[0] < chances(30)[0]


def test_a_seed_always_gives_a_level_the_same_moves():
    table, moves = cribbage.Table("three-player", dealer=0, seed=1), []
    for _ in range(12):
        moves += cribbage.choose(table, "beginner", seed=1)
        table.move(moves[-1])
    assert tuple(moves) == from_codes("6C 2D 2S KC 7S JC AH 8H 5D 6H TD 9C")


def test_it_needs_no_kernel():
    script = (
        "import sys, cribbage; cribbage.choose(cribbage.Table('three-player'));"
        "assert not {'wasmtime', 'numba', 'cribbage.engine.wasm.machine'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
