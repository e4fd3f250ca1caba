"""The play: each card that fits, the next player's reply, and the answer to that.

Others are taken to peg the most that they can, from cards that are any of those unseen. Suits
never peg, so here a card is its rank.
"""

from collections import defaultdict
from math import comb
from typing import NamedTuple

import numpy as np

from cribbage.cards import ACE, KING, SUITS
from cribbage.cards.pegging import Ranks, count_at, points_on, ranks_of
from cribbage.cards.scoring import MAX_COUNT, score_hand, total
from cribbage.engine.choices import LookaheadChoice, best_first
from cribbage.engine.more_seats.discards import crib_by_starter
from cribbage.engine.more_seats.race import by_side, pace_of, race
from cribbage.engine.structs import Array
from cribbage.rules.positions import ToPlay
from cribbage.rules.terms import Part, Seat, put

Points = tuple[int, ...]  # By side.

_TEN = 10
# What a card that is still held is worth, from ace to king. Low cards fit more counts.
_HELD = (0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.12, 0.08, 0.04, 0.0, 0.0, 0.0, 0.0)


def rank_plays(position: ToPlay) -> list[LookaheadChoice]:
    lookahead, cards = _Lookahead(position), [card for (card,) in position.options]
    ranks = list(dict.fromkeys(card.rank for card in cards))
    outcomes = [lookahead.outcomes(rank) for rank in ranks]
    # Each row is one way that the points may fall after one of the ranks.
    which = np.repeat(range(len(ranks)), [len(each) for each in outcomes])
    points = np.array([made for each in outcomes for made in each])
    chances = np.array([chance for each in outcomes for chance in each.values()])
    weights = np.equal.outer(range(len(ranks)), which) * chances
    wins = (weights @ _wins(position, np.array(ranks)[which], points)).tolist()
    means = (weights @ points).tolist()

    layout, seat, choices = position.layout, position.seat, []
    for card in cards:
        at, now = ranks.index(card.rank), points_on(lookahead.pile)[card.rank]
        ours, rivals = means[at][layout.sides[seat]], len(means[at]) - 1
        win, against = min(wins[at], 1.0), sum(means[at]) - ours
        choices.append(LookaheadChoice((card,), win, ours - against / rivals, against, ours - now))
    return sorted(choices, key=lambda choice: best_first(choice.win, choice.pegging))


def _wins(position: ToPlay, laid: Array, points: Array) -> Array:
    """The chance of winning after each of these ranks, and the points by side that came of it."""
    layout, seat, dealer = position.layout, position.seat, position.dealer
    held = sum([_HELD[card.rank - 1] for card in position.hand]) - np.take(_HELD, laid - 1)
    crib = crib_by_starter(position, position.discarded)[position.starter.number]
    more = {
        (seat, Part.PLAY): 0.0 if layout.one_count else held,
        (seat, Part.HAND): total(score_hand(position.kept, position.starter)),
        (dealer, Part.CRIB): crib - pace_of(layout).crib,
    }
    rest = race(layout, dealer, position.scores, known_hand=seat, cards_laid=len(position.played))
    return rest.chance(seat, by_side(layout, position.scores) + points, more)


class _Line(NamedTuple):
    """One way that the count may go on."""

    chance: float
    pile: Ranks
    last: Seat
    left: tuple[int, ...]  # How many cards each seat holds. It is 0 for one that has said go.
    points: Points


class _Lookahead:
    def __init__(self, position: ToPlay) -> None:
        self.position, self.layout = position, position.layout
        self.pile = ranks_of(position.pile)
        seen = (*position.hand, *position.discarded, position.starter)
        self.unseen = dict.fromkeys(range(ACE, KING + 1), len(SUITS))
        for card in (*seen, *position.laid):
            self.unseen[card.rank] -= 1
        held = [card.rank for card in position.hand]
        self.held = {rank: held.count(rank) for rank in held}
        self.found: dict[Points, float] = {}

    def outcomes(self, rank: int) -> dict[Points, float]:
        """The chance of each way that the points may fall, if I lay this."""
        position, layout = self.position, self.layout
        laid, kept = [by for by, _ in position.played], layout.kept
        left = [0 if x in position.said_go else kept - laid.count(x) for x in layout.seats]
        start = _Line(1.0, self.pile, position.seat, tuple(left), (0,) * len(set(layout.sides)))
        self.found = defaultdict(float)
        self.follow(self.laying(start, position.seat, rank, 1.0))
        return self.found

    def follow(self, line: _Line) -> None:
        """On to the next card, whoever lays it. A quiet reply early in a count ends the line."""
        room, seats = MAX_COUNT - count_at(line.pile), len(line.left)
        pegged = line.points[self.layout.sides[line.last]]
        if not room or self.position.scores[line.last] + pegged >= self.layout.track:
            self.found[line.points] += line.chance
            return
        is_reply = len(line.pile) == len(self.pile) + 1
        for seat in [(line.last + places + 1) % seats for places in range(seats)]:
            go = 1.0
            for points, ranks, chance in self.replies(line, seat):
                go -= chance
                if is_reply and (points or room < _TEN):
                    outs = sum(ranks.values())
                    for rank, number in ranks.items():
                        self.follow(self.laying(line, seat, rank, chance * number / outs))
                else:
                    self.found[self.pegging(line, seat, points)] += line.chance * chance
            if go < 1e-9:
                return
            line = line._replace(chance=line.chance * go, left=put(line.left, seat, 0))
        self.found[self.pegging(line, line.last, 1)] += line.chance

    def replies(self, line: _Line, seat: Seat) -> list[tuple[int, dict[int, int], float]]:
        """What a seat may peg next, with which ranks, and the chance of it. The rest is a go."""
        if not (size := line.left[seat]):
            return []
        pool = self.pool(line, seat)
        by_points = defaultdict[int, dict[int, int]](dict)
        for rank, points in points_on(line.pile).items():
            if number := pool.get(rank):
                by_points[points][rank] = number
        replies, rest = [], sum(pool.values())
        hands = comb(rest, size)
        for points, ranks in sorted(by_points.items(), reverse=True):
            # The hands that hold one of these, and none that pegs more.
            before, rest = rest, rest - sum(ranks.values())
            if holding := comb(before, size) - comb(rest, size):
                replies.append((points, ranks, holding / hands))
        return replies

    def pool(self, line: _Line, seat: Seat) -> dict[int, int]:
        """How many of each rank a seat's next card may be drawn from."""
        laid = line.pile[len(self.pile) :]  # The first of these is mine.
        if seat == self.position.seat:
            pool, gone = dict(self.held), laid[: len(self.position.hand) - line.left[seat]]
        else:
            pool, gone = dict(self.unseen), laid[1:]
        for rank in gone:
            pool[rank] = max(pool[rank] - 1, 0)
        return pool

    def laying(self, line: _Line, seat: Seat, rank: int, chance: float) -> _Line:
        points = self.pegging(line, seat, points_on(line.pile)[rank])
        left = put(line.left, seat, line.left[seat] - 1)
        return _Line(line.chance * chance, (*line.pile, rank), seat, left, points)

    def pegging(self, line: _Line, seat: Seat, points: int) -> Points:
        side = self.layout.sides[seat]
        return put(line.points, side, line.points[side] + points)
