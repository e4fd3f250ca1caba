"""The short cuts by which a noted deal is worked out give what trying everything would."""

import random
from itertools import combinations

import pytest

from cribbage.cards import DECK, from_codes
from cribbage.cards.counting import quick_count
from cribbage.cards.given import unsuited
from cribbage.errors import IllegalError
from cribbage.notes.cribs import filling
from cribbage.notes.ranks import passes_nobody_over, ways_to_lay
from cribbage.rules.shuffle import Shuffle
from tests.driving import YOU, moments, two_player_game


@pytest.mark.parametrize("seed", range(20))
def test_a_crib_is_filled_with_the_highest_cards_that_give_its_total(seed):
    cards = random.Random(seed).sample(DECK, 30)
    if seed % 2:  # A flush can be made.
        cards.sort(key=lambda card: card.suit)
    sent, starter, spare = tuple(cards[:2]), cards[2], tuple(cards[3:])
    first = {}
    for two in combinations(sorted(spare, reverse=True), 2):
        first.setdefault(quick_count(sent + two, starter, crib=True), two)
    assert {points: filling(sent, starter, spare, points) for points in first} == first
    assert filling(sent, starter, spare, None) == first[min(first)]
    with pytest.raises(IllegalError, match="counts 19"):
        filling(sent, starter, spare, 19)


@pytest.mark.parametrize("seed", range(6))
def test_a_real_play_passes_nobody_over_wherever_it_stops(seed):
    for game in moments(two_player_game(Shuffle.repeatable(seed)), seed):
        way = tuple((card, seat == YOU) for seat, card in game.state.played)
        assert passes_nobody_over(way, my_turn=game.state.dealer != YOU)


def test_of_many_ways_to_share_out_low_cards_only_one_needs_replaying():
    laid = unsuited(from_codes("AC 2C 2D AD AH 2H 2S AS"))
    ways = list(ways_to_lay(laid[:4], [(card, None) for card in laid], my_turn=True))
    assert len(ways) == 36
    assert [way for way in ways if passes_nobody_over(way, my_turn=True)] == ways[:1]
