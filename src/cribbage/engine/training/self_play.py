"""Deals that the engine plays against itself, and the habits that they show."""

from typing import NamedTuple

import numpy as np

from cribbage.engine.compiler import compiled, hot
from cribbage.engine.discarding import PEGS, RACE, weigh_discards
from cribbage.engine.ranks import (
    DEALER,
    HAND_SCORES,
    JACK,
    KEEPS,
    MEMBERS,
    MINUS,
    PONE,
    SPLITS,
    THROWS,
    Array,
    set_of,
    show_points,
    ways,
)
from cribbage.engine.tables import Habits
from cribbage.engine.the_play import (
    HABIT,
    Node,
    after_card,
    after_go,
    card_odds,
    cards_of,
    is_over,
    policy_row,
)

_NEARLY_AS_GOOD = 0.001  # Discards this close to the best get a share of a hand's vote.


class Outcomes(NamedTuple):
    """How deals turn out."""

    points: Array  # Rows of (dealer's pegging with heels, pone's total, dealer's total).
    chances: Array  # One for each row.
    pone_first: Array  # [pone's need, dealer's need]: both peg that many, and pone first.
    means: Array  # Pone's pegging and hand; the dealer's pegging with heels, hand and crib.


@compiled
def seed_kernels(seed: int) -> None:
    np.random.seed(seed)


@compiled
def discard_all(
    hands: Array,
    holes: Array,
    seat: int,
    habits: Habits,
    pone_first: Array,
    after_show: Array,
    rank_points: Array,
) -> tuple[Array, Array, Array]:
    """Each hand with its keep first, and how likely each keep and throw is for each way to it."""
    splits, keeps, throws = np.empty_like(hands), np.zeros(KEEPS), np.zeros(THROWS)
    for at, six in enumerate(hands):
        pone, dealer = holes[at]
        chances, _ = weigh_discards(
            six, seat, pone, dealer, habits, pone_first, after_show, rank_points
        )
        wins = chances.sum(axis=1) / 46
        votes = np.exp((wins - wins.max()) / _NEARLY_AS_GOOD)
        splits[at] = six[SPLITS[wins.argmax()]]
        for split in range(15):
            cards = six[SPLITS[split]]
            keeps[set_of(cards[:4])] += votes[split] / votes.sum()
            throws[set_of(cards[4:])] += votes[split] / votes.sum()
    return splits, _for_each_way(4, keeps), _for_each_way(2, throws)


@compiled
def _for_each_way(size: int, counts: Array) -> Array:
    pack = np.full(13, 4)
    rates = np.array([counts[number] / ways(size, number, pack) for number in range(len(counts))])
    # Anything might be kept or thrown by someone.
    return (rates / rates.mean() + 0.02).astype(np.float32)  # type: ignore[no-any-return]


@hot
def _play_out(
    piles: Array, policy: Array, keeps: Array, heels: int, habit: Array, odds: Array, race: Array
) -> tuple[int, int]:
    """Pone's and the dealer's pegging. `race` counts who came first to each pair of needs."""
    node, dealer_had = Node(0, 0, PONE, 0, 4, 4, 0, heels), odds[2]
    while not is_over(node):
        held, hand, before = cards_of(node, node.turn), keeps[node.turn], node.pone_points
        if held == 0 or MEMBERS[held, hand, 0] >= piles[node.pile]["fits"]:
            node = after_go(node)
        else:
            at = 0
            if held > 1:
                weights = policy[policy_row(node) :]
                fitting = card_odds(piles[node.pile], weights, held, hand, habit[node.turn], odds)
                dart = np.random.random() - odds[0, 0]
                while dart > 0 and at + 1 < fitting:
                    at += 1
                    dart -= odds[0, at]
            keeps[node.turn] = MINUS[held, hand, at]
            node = after_card(piles, node, MEMBERS[held, hand, at])
        for pone in range(before, min(node.pone_points, race.shape[1])):
            dealer_had[pone] = node.dealer_points
    for dealer in range(min(node.dealer_points, race.shape[2])):
        for pone in range(min(node.pone_points, race.shape[1])):
            race[int(dealer_had[pone] <= dealer), pone, dealer] += 1
    return node.pone_points, node.dealer_points


@compiled
def peg_every_keep(piles: Array, policy: Array, keeps: Array, plays: int) -> tuple[Array, Array]:
    """`Habits.pegging`, and pone's share, out of 255, of the plays in which both peg out.

    The second is by [seat, keep, pone's need, dealer's need].
    """
    pegging = np.zeros((2, KEEPS, PEGS, PEGS), np.uint8)
    pone_first = np.zeros((2, KEEPS, RACE, RACE), np.uint8)
    odds, pair = np.empty((3, PEGS), np.float32), np.empty(2, np.int64)
    for seat, keep in np.ndindex(2, KEEPS):
        habit = np.array(
            [HABIT * seat, HABIT * (1 - seat)]
        )  # The other seat, as the search sees it.
        unseen = np.full(13, 4)
        for rank in MEMBERS[4, keep]:
            unseen[rank] -= 1
        others = np.array([keeps[1 - seat, k] * ways(4, k, unseen) for k in range(KEEPS)]).cumsum()
        tally, race, other = np.zeros((PEGS, PEGS)), np.zeros((2, RACE, RACE)), 0
        for play in range(plays):
            # The other keeps come in their exact proportions, which cuts the noise.
            while others[other] < others[-1] * (play + 0.5) / plays:
                other += 1
            pair[seat], pair[1 - seat] = keep, other
            pone, dealer = _play_out(piles, policy, pair, 0, habit, odds, race)
            tally[min(pone, PEGS - 1), min(dealer, PEGS - 1)] += 1
        pegging[seat, keep] = np.rint(255 * np.sqrt(tally / plays))
        for pone, dealer in np.ndindex(RACE, RACE):
            both = race[0, pone, dealer] + race[1, pone, dealer]
            share: float = race[1, pone, dealer] / both if both > 0 else 0.5
            pone_first[seat, keep, pone, dealer] = 5 * round(51 * share)
    return pegging, pone_first


def play_deals(
    splits: Array, piles: Array, policy: Array, rank_points: Array, deals: int
) -> tuple[Outcomes, Array]:
    """Pair the seats' discards at random and play them out. Also gives `Habits.hands`."""
    tally, race, hands, means = _play_deals(splits, piles, policy, rank_points, deals)
    outcomes = Outcomes(
        np.argwhere(tally), tally[tally > 0] / deals, race[1] / deals, means / deals
    )
    return outcomes, (hands / hands.sum(axis=2, keepdims=True)).astype(np.float32)


@compiled
def _play_deals(
    splits: Array, piles: Array, policy: Array, rank_points: Array, deals: int
) -> tuple[Array, Array, Array, Array]:
    tally, race = np.zeros((40, 70, 100)), np.zeros((2, PEGS, PEGS))
    hands, means = np.zeros((2, 13, HAND_SCORES)), np.zeros(5)
    odds, pair, crib = np.empty((3, PEGS), np.float32), np.empty(2, np.int64), np.empty(4, np.int64)
    played, habit = 0, np.zeros(2)
    while played < deals:
        pones = splits[PONE, np.random.randint(splits.shape[1])]
        dealers = splits[DEALER, np.random.randint(splits.shape[1])]
        starter = np.random.randint(52)
        if _clash(pones, dealers, starter):
            continue
        played += 1
        pair[PONE], pair[DEALER] = set_of(pones[:4]), set_of(dealers[:4])
        crib[0], crib[1], crib[2], crib[3] = pones[4], pones[5], dealers[4], dealers[5]
        pone, dealer = _play_out(piles, policy, pair, 2 * (starter // 4 == JACK), habit, odds, race)
        pone_hand = show_points(rank_points, pones[:4], starter, False)
        dealer_hand = show_points(rank_points, dealers[:4], starter, False)
        crib_points = show_points(rank_points, crib, starter, True)
        tally[dealer, pone + pone_hand, dealer + dealer_hand + crib_points] += 1
        hands[PONE, starter // 4, pone_hand] += 1
        hands[DEALER, starter // 4, dealer_hand] += 1
        for at, points in enumerate((pone, pone_hand, dealer, dealer_hand, crib_points)):
            means[at] += points
    return tally, race, hands, means


@hot
def _clash(one: Array, other: Array, starter: int) -> bool:
    mine = theirs = 0
    for at in range(6):
        mine |= 1 << one[at]
        theirs |= 1 << other[at]
    return (mine & theirs) != 0 or ((mine | theirs) >> starter & 1) == 1
