"""The tables and the machinery of the play, against the readable rules."""

import random

import numpy as np
import pytest

from cribbage.cards import DECK
from cribbage.cards.scoring import score_hand, total
from cribbage.engine import tables
from cribbage.engine.beliefs import pegged_so_far
from cribbage.engine.ranks import DEALER, PONE, numbers, show_points
from cribbage.rules.events import NewDeal, Pegged
from cribbage.rules.terms import Part, Phase
from tests.rules.tables import random_moves


def test_the_tables_fit_their_allowance():
    assert tables.TABLES_FILE.stat().st_size <= 5_000_000


def test_the_fast_count_is_the_readable_one():
    dice, rank_points = random.Random(1), tables.shipped()["rank_points"]
    hearts_and_jacks = [card for card in DECK if card.suit == "H" or card.rank == 11]
    for pack in [DECK, hearts_and_jacks] * 1500:
        *hand, starter = dice.sample(pack, 5)
        for crib in (False, True):
            fast = show_points(rank_points, numbers(hand), numbers([starter])[0], crib)
            assert fast == total(score_hand(hand, starter, crib=crib))


@pytest.mark.parametrize("seed", range(20))
def test_the_pile_machine_pegs_what_the_rules_peg(seed):
    for game in random_moves(seed, "two-player"):
        if game.phase is not Phase.PLAY:
            continue
        position, state = game.position(), game.state
        mine = np.array([mine for _, mine in position.played], np.bool_)
        seat, piles = DEALER if position.dealer else PONE, tables.shipped().piles
        node = pegged_so_far(numbers(position.laid), mine, seat, not position.pile, piles)
        this_deal = game.events[game.events.index(NewDeal(state.deal, state.dealer)) :]
        pegs = [e for e in this_deal if isinstance(e, Pegged) and e.part is Part.PLAY]
        pegged = [sum(e.points for e in pegs if e.seat is by) for by in (state.pone, state.dealer)]
        assert [node.pone_points, node.dealer_points] == pegged
        assert piles[node.pile]["fits"] == (13 if position.count <= 21 else 31 - position.count)
