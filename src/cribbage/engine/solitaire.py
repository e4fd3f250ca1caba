"""The chance of beating 101 after each Solitaire discard.

This deal is summed over every unseen starter, and from Hand 1 over the best reply of Hand 2. The
deals to come are judged by how rich a pack they are left, from self-play.
"""

from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from cribbage.cards import DECK, Cards, without
from cribbage.engine.choices import TIE_BREAK
from cribbage.engine.compiler import compiled, hot, kernel
from cribbage.engine.ranks import JACK, SPLITS, Array, crib_of, numbers, set_of, suit_points
from cribbage.engine.tables import Tables
from cribbage.rules.positions import SolitairePosition
from cribbage.rules.solitaire import CARDS_A_DEAL, TO_BEAT

# An outlook table gives the chance of winning by how far an average finish would be past the
# mark, in quarter points, with par in the middle.
STEPS, PAR = 4, 2048

# Hand 1's options run heats: (Hand 2s sampled, options that go on to the next heat).
HEATS = ((96, 6), (256, 3), (1024, 1))


class Future(NamedTuple):
    """The deals after this one. They average n·richness·n, for n cards left of each rank."""

    richness: Array
    outlook: Array


def future(tables: Tables, deals: int) -> Future:
    if deals == 0:
        return Future(np.zeros((13, 13)), (np.arange(2 * PAR) >= PAR).astype(float))
    return Future(tables["richness"][deals - 1], tables["outlook"][deals - 1])


def chance_before_deal(tables: Tables, seen: Cards, total: int) -> float:
    left = numbers(without(DECK, seen))
    richness, outlook = future(tables, len(left) // CARDS_A_DEAL)
    ranks = np.bincount(left // 4, minlength=13)
    surplus = total + ranks @ richness @ ranks - TO_BEAT - 1
    return float(outlook[PAR + round(STEPS * surplus)])


def weigh(
    tables: Tables, position: SolitairePosition, heats: tuple[tuple[int, int], ...] = HEATS
) -> Array:
    """For each of the 15 splits: the chance of winning, and the mean hand, crib and deal."""
    options = numbers(sorted(position.hand))[SPLITS]
    unseen = numbers(without(DECK, position.hand + position.kept + position.crib + position.seen))
    ahead = future(tables, 3 - len(position.seen) // CARDS_A_DEAL)
    surplus = position.total - TO_BEAT - 1

    def against(splits: Array, others: Array) -> Array:
        others = np.ascontiguousarray(others)
        return _weigh(splits, others, unseen, surplus, ahead, tables["rank_points"])

    if position.kept:
        return against(options, numbers(position.kept + position.crib).reshape(1, 1, 6))
    if comb(len(unseen), 6) <= heats[0][0]:
        return against(options, np.array(list(combinations(unseen, 6)))[:, SPLITS])

    shuffles = np.random.default_rng(0)
    values, running, so_far = np.zeros((15, 4)), np.arange(15), 0
    for samples, survivors in heats:
        seconds = shuffles.permuted(np.tile(unseen, (samples, 1)), axis=1)[:, :6]
        heat = against(options[running], seconds[:, SPLITS])
        change = (heat - values[running]) * samples / (so_far + samples)
        # Those already out keep their distance behind the field.
        own = values[running] + change
        values += change.mean(axis=0)
        values[running] = own
        merit = values[running, 0] + TIE_BREAK * values[running, 3]
        running, so_far = running[np.argsort(-merit)[:survivors]], so_far + samples
    values[:, 0] = values[:, 0].clip(0, 1)
    return values


@kernel
def _weigh(
    options: Array, others: Array, unseen: Array, surplus: int, ahead: Future, rank_points: Array
) -> Array:
    """Average over `others`, the other hands, each of which takes the best of its splits."""
    sums = np.zeros((len(options), 4))
    mine, theirs = np.empty((15, 2, 52), np.int64), np.empty((15, 2, 52), np.int64)
    starters, places = np.empty(52, np.int64), np.empty(52, np.int64)
    for option in range(len(options)):
        _count(options[option], unseen, rank_points, mine[option])
    for splits in others:
        size = 0
        for card in unseen:
            if not _holds(splits[0], card):
                starters[size] = card
                size += 1
        possible = starters[:size]
        _place(possible, surplus, ahead.richness, places)
        for reply in range(len(splits)):
            _count(splits[reply], possible, rank_points, theirs[reply])
        for option in range(len(options)):
            best = (-1.0, 0.0, 0.0, 0.0)
            for reply in range(len(splits)):
                deal = _deal(
                    options[option], mine[option], splits[reply], theirs[reply],
                    possible, places, ahead.outlook, rank_points,
                )  # fmt: skip
                if deal[0] + TIE_BREAK * deal[3] > best[0] + TIE_BREAK * best[3]:
                    best = deal
            for figure in range(4):
                sums[option, figure] += best[figure] / size / len(others)
    return sums


@hot
def _holds(cards: Array, card: int) -> bool:
    for held in cards:  # noqa: SIM110 - numba has no generator expressions.
        if held == card:
            return True
    return False


@hot
def _count(split: Array, starters: Array, rank_points: Array, points: Array) -> None:
    """By starter: row 0 is the count of the hand kept, and row 1 is nobs in the two thrown."""
    keep = set_of(split[:4])
    for starter in starters:
        nobs = JACK * 4 + starter % 4
        points[0, starter] = rank_points[keep, starter // 4] + suit_points(
            split[:4], starter, False
        )
        points[1, starter] = split[4] == nobs or split[5] == nobs


@compiled
def _place(starters: Array, surplus: int, richness: Array, places: Array) -> None:
    """Where each starter leaves the game in the outlook table, before this deal's points."""
    ranks, pull = np.zeros(13), np.zeros(13)
    for card in starters:
        ranks[card // 4] += 1
    whole = 0.0
    for rank in range(13):
        for other in range(13):
            pull[rank] += richness[rank, other] * ranks[other]
        whole += ranks[rank] * pull[rank]
    for card in starters:
        rest = whole - 2 * pull[card // 4] + richness[card // 4, card // 4]
        places[card] = PAR + round(STEPS * (surplus + rest))


@hot
def _deal(
    split: Array,
    mine: Array,
    other: Array,
    theirs: Array,
    starters: Array,
    places: Array,
    outlook: Array,
    rank_points: Array,
) -> tuple[float, float, float, float]:
    """Sums over the starters: of the chance of winning, my hand, the crib and the whole deal."""
    cribs = rank_points[crib_of(set_of(split[4:]), set_of(other[4:]))]
    suit = split[4] & 3
    suited = (split[5] & 3) == suit and (other[4] & 3) == suit and (other[5] & 3) == suit
    chance, hands, crib_points, deals = 0.0, 0, 0, 0
    for card in starters:
        starter, rank = np.uint64(card), np.uint64(card >> 2)
        crib = cribs[rank] + mine[1, starter] + theirs[1, starter]
        crib += 5 * (suited and (card & 3) == suit)
        points = mine[0, starter] + theirs[0, starter] + crib + 2 * (card >> 2 == JACK)
        chance += outlook[np.uint64(places[starter] + STEPS * points)]
        hands, crib_points, deals = hands + mine[0, starter], crib_points + crib, deals + points
    return chance, float(hands), float(crib_points), float(deals)
