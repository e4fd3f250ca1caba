"""The kernels' search against the plain one, given the same idea of the other player."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from cribbage.cards import DECK, Card, without
from cribbage.cards.scoring import fifteens, pairs, runs, total
from cribbage.engine import tables
from cribbage.engine.kernels.compiler import kernel
from cribbage.engine.kernels.forecast import card_odds, come_to
from cribbage.engine.kernels.leanings import ANY_KEEP
from cribbage.engine.kernels.the_play import GO, after, first_node
from cribbage.engine.two_player import ranking
from cribbage.engine.two_player.readable_search import Prospects, ReadableSearch
from cribbage.engine.wasm import machine
from cribbage.rules.terms import Phase
from tests.rules.tables import dealt, play

SETS = [list(combinations_with_replacement(range(1, 14), size)) for size in range(5)]
NUMBERS = {
    tuple(Card(rank, "") for rank in ranks): number
    for of_size in SETS
    for number, ranks in enumerate(of_size)
}
KEEPS = [keep for keep in NUMBERS if len(keep) == 4]
learned = cache(tables.load)


@kernel
def foresee(learned, forecast, history, moves, hand, points):
    node = first_node()
    for move in range(moves - 1, -1, -1):
        node = after(learned.piles, node, history >> 4 * move & 15)
    come_to(learned, forecast, node)
    return card_odds(learned, forecast, node, hand, points)


class SameModel:
    """What the kernels made of a position before they searched it."""

    def __init__(self, position, work):
        self.position, self.work, self.forecast = position, work, work.search.forecast
        self.shows = work.search.shows.tolist()
        self.crib_odds = {
            points: odds for points, odds in enumerate(work.crib.odds.tolist()) if odds
        }
        self.counts, self.next_deal = cache(self.counts), cache(self.next_deal)

    def keeps(self):
        position = self.position
        unseen = without(DECK, (*position.kept, *position.discarded, position.starter))
        left = Counter(card.rank for card in unseen)
        suits = [card.suit for card, mine in position.turns if not mine]
        plain, flush = (self.work.leanings[int(not position.is_dealer)].keeps + ANY_KEEP).tolist()
        weights = {}
        for keep, number in zip(KEEPS, range(len(KEEPS)), strict=True):
            ways = prod(comb(left[card.rank], copies) for card, copies in Counter(keep).items())
            suited = len(set(keep)) == 4 and len(set(suits)) == 1
            suited = suited and all(Card(card.rank, suits[0]) in unseen for card in keep)
            share = suited / 4 ** (4 - len(suits))
            if ways:
                weights[keep] = ways * (share * flush[number] + (1 - share) * plain[number])
        return weights

    def odds(self, play, keep, hand):
        choices = [GO if card is None else card.rank - 1 for card in play.choices]
        history = sum(choice << 4 * at for at, choice in enumerate(reversed(choices)))
        points = self.by_ranks(keep)
        fitting = foresee(learned(), self.forecast, history, len(choices), NUMBERS[hand], points)
        return {
            card: odds
            for card, odds in zip(hand[:fitting], self.forecast.odds.tolist(), strict=False)
            if odds
        }

    def by_ranks(self, keep):
        return count_by_ranks((*keep, Card(self.position.starter.rank, "")))

    def counts(self, keep):
        _, nobs, flush = self.shows[NUMBERS[keep]]
        return {
            self.by_ranks(keep) + one + four: odds * more_odds
            for one, odds in ((0, 1 - nobs), (1, nobs))
            for four, more_odds in ((0, 1 - flush), (int(self.work.search.flush_points), flush))
            if odds * more_odds
        }

    def cribs(self):
        return self.crib_odds

    def next_deal(self, pone_hole, dealer_hole):
        return Prospects(*learned().after_show[:, pone_hole, dealer_hole].tolist())


@cache
def count_by_ranks(five):
    return total([*fifteens(five), *pairs(five), *runs(five)])


DEALS = {
    "runs": ("3C 4D 5S JS", "2H 6D 7C JC", "4D 2H 3C 6D 5S 7C JS JC"),
    "gos": ("KC 9D AS QS", "TH 2D 8C JD", "KC TH 9D 2D QS 8C AS JD"),
    "a flush": ("7H 8H 2H KH", "7D 9D AD QD", "7H 7D 8H 9D KH QD 2H AD"),
    "low cards": ("AC 2C 2D KS", "AH 3D TC QC", "KS TC AC AH 2C 3D 2D QC"),
}


@pytest.mark.parametrize(
    ("deal", "scores", "match_points"),
    [
        ("runs", (40, 45), False),
        ("runs", (104, 108), False),
        ("gos", (114, 116), False),
        ("gos", (112, 86), True),
        ("a flush", (85, 106), True),
        ("low cards", (108, 111), False),
        ("low cards", (119, 89), False),
    ],
)
def test_the_kernels_find_what_the_readable_one_finds(deal, scores, match_points):
    pone, dealer, order = DEALS[deal]
    game, kernels = dealt(pone, dealer, "5H", scores=scores), machine.Machine(learned())
    checked = 0
    for laid, card in enumerate(order.split()):
        if game.phase is Phase.PLAY and laid >= 2:  # Earlier ones take the plain search too long.
            position = replace(game.position(), match_points=match_points)
            question = ranking.play_question(position)
            question.grain = 0
            found = kernels.ask("weigh_plays", question).prospects
            search = ReadableSearch(position, SameModel(position, kernels.workspace()))
            pegged = search.now.pegged[0] - search.now.pegged[1]
            for rank, plain in search.weigh().items():
                wins, *skunks, lead = found[rank - 1]
                assert wins == pytest.approx(plain.wins, abs=1e-5)
                # Between later cards that win equally often, rounding may choose either.
                assert skunks == pytest.approx(plain[1:3], abs=1e-5 if match_points else 1e-3)
                assert lead == pytest.approx(plain.lead - pegged, abs=0.05)
                checked += 1
        if game.phase is Phase.PLAY:
            play(game, card)
    assert checked >= 3
