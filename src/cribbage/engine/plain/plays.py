"""The play: each card that fits, the next player's reply, and the answer to that.

Others are taken to peg the most that they can, from cards that are any of those unseen.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import comb
from typing import NamedTuple

import numpy as np

from cribbage.cards import DECK, RANKS, Card, Cards, without
from cribbage.cards.scoring import MAX_COUNT, count_of, fitting, score_hand, score_pile, total
from cribbage.engine.choices import PlainPlay, best_first
from cribbage.engine.plain.discards import crib_by_starter
from cribbage.engine.plain.race import race
from cribbage.rules.positions import TablePosition
from cribbage.rules.terms import Part, Seat, put

_CARDS_AHEAD = 3
_RANKS = tuple([Card(rank + 1, "") for rank in range(len(RANKS))])  # Suits never peg.
# What a card that is still held is worth, from ace to king. Low cards fit more counts.
_HELD = (0.5, 0.4, 0.3, 0.25, 0.2, 0.15, 0.12, 0.08, 0.04, 0.0, 0.0, 0.0, 0.0)


class _Line(NamedTuple):
    """One way that the count may go on."""

    chance: float
    pile: Cards
    last: Seat
    left: tuple[int, ...]  # How many cards each seat holds. It is 0 for one that has said go.
    points: tuple[int, ...]  # By side.


def rank_plays(position: TablePosition) -> list[PlainPlay]:
    assert position.starter
    layout, seat, starter = position.layout, position.seat, position.starter
    laid = Counter(by for by, _ in position.played)
    kept = layout.dealt - layout.sent
    deal = race(layout, position.dealer, position.scores)
    still = [deal.usual(each, Part.PLAY) * (kept - laid[each] - 1) / kept for each in layout.seats]
    for each in layout.seats:
        deal = deal.expecting(each, Part.PLAY, max(still[each], 0))
    crib = crib_by_starter(position, position.discarded)[starter.number]
    deal = deal.expecting(position.dealer, Part.CRIB, crib)
    deal = deal.knowing(seat, Part.HAND, total(score_hand(position.kept, starter)))

    side, choices = layout.sides[seat], []
    rivals = len(set(layout.sides)) - 1
    for (card,) in position.options:
        outcomes = _Lookahead(position, card).outcomes()
        points, chances = np.array(list(outcomes)), np.array(list(outcomes.values()))
        held = sum(_HELD[each.rank - 1] for each in position.hand if each != card)
        held *= not layout.one_count
        after = deal.expecting(seat, Part.PLAY, max(still[seat], 0) + held)
        wins = after.chance(seat, position.scores + points[:, layout.sides])
        now = total(score_pile((*position.pile, card)))
        win = 1.0 if position.scores[seat] + now >= layout.track else float(chances @ wins)
        means = chances @ points
        ours, against = float(means[side]), float(means.sum() - means[side])
        choices.append(PlainPlay((card,), win, ours - against / rivals, against, ours - now))
    return sorted(choices, key=lambda choice: best_first(choice.win, choice.pegging))


class _Lookahead:
    def __init__(self, position: TablePosition, card: Card) -> None:
        self.position, self.layout, self.card = position, position.layout, card
        seen = (*position.hand, *position.discarded, position.starter)
        unseen = without(DECK, (*filter(None, seen), *[laid for _, laid in position.played]))
        self.unseen = Counter(_RANKS[each.rank - 1] for each in unseen)
        self.held = [_RANKS[each.rank - 1] for each in position.hand if each != card]

    def outcomes(self) -> dict[tuple[int, ...], float]:
        """The chance of each way that the points may fall, by side."""
        position, layout = self.position, self.layout
        laid, kept = Counter(by for by, _ in position.played), layout.dealt - layout.sent
        left = [0 if seat in position.said_go else kept - laid[seat] for seat in layout.seats]
        pile = tuple([_RANKS[card.rank - 1] for card in position.pile])
        start = _Line(1.0, pile, position.seat, tuple(left), (0,) * len(set(layout.sides)))
        first = self.laying(start, position.seat, _RANKS[self.card.rank - 1], 1.0)
        found: dict[tuple[int, ...], float] = defaultdict(float)
        for points, chance in self.follow(first, _CARDS_AHEAD - 1):
            found[points] += chance
        return found

    def follow(self, line: _Line, cards: int) -> Iterator[tuple[tuple[int, ...], float]]:
        if count_of(line.pile) == MAX_COUNT or self.is_won(line):
            yield line.points, line.chance
            return
        seats = len(line.left)
        for seat in [(line.last + places + 1) % seats for places in range(seats)]:
            replies = self.replies(line, seat)
            if cards > 1:
                for card, chance in replies:
                    yield from self.follow(self.laying(line, seat, card, chance), cards - 1)
            else:  # Only the points of the last card matter.
                pegs = _pegs(line.pile)
                for card, chance in replies:
                    yield self.pegging(line, seat, pegs[card]), line.chance * chance
            go = line.chance * (1 - sum(chance for _, chance in replies))
            if go < 1e-9:
                return
            line = line._replace(chance=go, left=put(line.left, seat, 0))
        yield self.pegging(line, line.last, 1), line.chance

    def replies(self, line: _Line, seat: Seat) -> list[tuple[Card, float]]:
        """The cards that a seat may lay next, and the chance of each. The rest is a go."""
        pegs, size = _pegs(line.pile), line.left[seat]
        if not size:
            return []
        since = line.pile[len(self.position.pile) + 1 :]
        if seat == self.position.seat:
            held = list(self.held)
            if size < len(held):
                held.remove(since[-1])
            return [(card, 1.0) for card in pegs if card in held][:1]
        unseen = {card: self.unseen[card] - since.count(card) for card in pegs}
        pool = rest = self.unseen.total() - len(since)
        replies = []
        for _, level in groupby(pegs, pegs.get):
            alike = [card for card in level if unseen[card] > 0]
            outs = sum([unseen[card] for card in alike])
            # That they hold one of these, and none that pegs more.
            best = (comb(rest, size) - comb(max(rest - outs, 0), size)) / comb(pool, size)
            replies += [(card, best * unseen[card] / outs) for card in alike]
            rest = max(rest - outs, 0)
        return replies

    def laying(self, line: _Line, seat: Seat, card: Card, chance: float) -> _Line:
        points = self.pegging(line, seat, _pegs(line.pile)[card])
        left = put(line.left, seat, line.left[seat] - 1)
        return _Line(line.chance * chance, (*line.pile, card), seat, left, points)

    def pegging(self, line: _Line, seat: Seat, points: int) -> tuple[int, ...]:
        side = self.layout.sides[seat]
        return put(line.points, side, line.points[side] + points)

    def is_won(self, line: _Line) -> bool:
        pegged = line.points[self.layout.sides[line.last]]
        return self.position.scores[line.last] + pegged >= self.layout.track


@lru_cache(maxsize=4096)
def _pegs(pile: Cards) -> dict[Card, int]:
    """What each rank that fits would peg, the most first."""
    pegs = [(card, total(score_pile((*pile, card)))) for card in fitting(_RANKS, pile)]
    return dict(sorted(pegs, key=lambda each: -each[1]))
