"""Reading the other hand from what it has played, and from what it has not."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from cribbage.cards import ACE, KING, SUITS, Card, Cards
from cribbage.cards.counting import points_in
from cribbage.cards.pegging import VALUES, Ranks, count_at, ranks_of
from cribbage.cards.scoring import MAX_COUNT
from cribbage.coach.reasons.pegs import Peg, pegs_on, piles_of
from cribbage.coach.reasons.voice import Voice, any_of
from cribbage.language.words import suited, symbol
from cribbage.rules.positions import ToPlay

# Rough odds, which only choose among true things to say: of a card that would have scored and
# was not played, and of one for each point that it makes with the cards shown.
_PASSED_UP, _A_POINT_WITH_THEM = 0.15, 0.4
_RANKS = range(ACE, KING + 1)


class PassedUp(NamedTuple):
    """What a rank would have pegged, had it been laid `on` a card."""

    on: Card
    peg: Peg


class Reading(NamedTuple):
    held: int
    shown: Cards
    stuck_at: int  # The lowest count at which they could not play, or 31.
    live: dict[int, int]  # For each rank that they could hold, its unseen cards.
    passed_up: dict[int, PassedUp]
    odds: dict[int, float]  # That any one of their cards is of a rank.
    too_high: list[float]  # And that it does not fit, by the room that there is, up to ten.

    def goes_with_theirs(self, rank: int) -> bool:
        return _added_to(tuple(sorted(ranks_of(self.shown))))[rank] > 0

    def in_sight(self, voice: Voice) -> str:
        return f"the {suited(self.shown)} that {voice.they} have shown"

    def cards(self, ranks: Iterable[int]) -> int:
        return sum(map(self.live.__getitem__, ranks))

    def chance(self, ranks: Iterable[int]) -> float:
        return sum(map(self.odds.__getitem__, ranks))

    def doubt(self, ranks: Iterable[int], voice: Voice) -> str | None:
        """Those of some ranks that they would have played before now, and when."""
        by_miss: dict[PassedUp, list[int]] = {}
        for rank in ranks:
            if passed := self.passed_up.get(rank):
                by_miss.setdefault(passed, []).append(rank)
        if not by_miss:
            return None
        miss = max(by_miss, key=lambda miss: self.cards(by_miss[miss]))
        passed_up = f"{voice.they} passed up {miss.peg.name} on {symbol(miss.on)}"
        return f"{any_of(by_miss[miss])}, which is unlikely: {passed_up}"


@lru_cache(maxsize=1)  # Each card of a position is given its reason in turn.
def read(position: ToPlay) -> Reading:
    shown = tuple([card for card, mine in position.turns if not mine])
    held, piles = len(position.kept) - len(shown), piles_of(position.laid)
    stuck_at = min(_stuck_at(position, piles), default=MAX_COUNT)
    seen = ranks_of((*position.hand, *position.discarded, position.starter, *position.laid))
    live = {
        rank: unseen
        for rank in _RANKS
        if held and stuck_at + VALUES[rank] > MAX_COUNT
        if (unseen := len(SUITS) - seen.count(rank))
    }
    passed_up, added = dict(_passed_up(position, piles)), _added_to(tuple(sorted(ranks_of(shown))))
    weights = {rank: cards * (1 + _A_POINT_WITH_THEM * added[rank]) for rank, cards in live.items()}
    for rank in weights.keys() & passed_up.keys():
        weights[rank] *= _PASSED_UP
    whole = sum(weights.values())
    odds = {rank: weight / whole for rank, weight in weights.items()}
    too_high = accumulate([odds.get(rank, 0) for rank in range(ACE, 10)], sub, initial=1.0)
    return Reading(held, shown, stuck_at, live, passed_up, odds, [*too_high, 0.0])


@cache
def _added_to(shown: Ranks) -> dict[int, int]:
    """The points that each rank would add to some cards of a hand."""
    alone = points_in(shown)
    return {rank: points_in(tuple(sorted((*shown, rank)))) - alone for rank in _RANKS}


def _stuck_at(position: ToPlay, piles: list[Ranks]) -> Iterator[int]:
    """They could not play wherever the count began again, or I laid two cards running."""
    by_me = [mine for _, mine in position.turns] + [True]
    starts_again = [len(pile) == 1 for pile in piles] + [not position.pile]
    for at, pile in enumerate(piles):
        if starts_again[at + 1] or (by_me[at] and by_me[at + 1]):
            yield count_at(pile)


def _passed_up(position: ToPlay, piles: list[Ranks]) -> Iterator[tuple[int, PassedUp]]:
    """Good players often refuse a plain pair, so that tells nothing."""
    for at, (card, mine) in enumerate(position.turns):
        if not mine and card.rank not in (on_offer := pegs_on(piles[at][:-1])):
            for rank, peg in on_offer.items():
                if peg.points > 2 or not peg.only_alike:
                    yield rank, PassedUp(position.turns[at - 1][0], peg)
