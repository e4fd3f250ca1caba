"""Reading the other hand from what it has played, and from what it has not."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cribbage.cards import DECK, Card, Cards
from cribbage.cards.counting import points_in
from cribbage.cards.scoring import (
    MAX_COUNT,
    Kind,
    Scores,
    count_of,
    piles,
    score_pile,
    total,
)
from cribbage.coach.reasons.voice import Voice, any_of
from cribbage.language.calls import listed, name_of
from cribbage.language.words import suited, symbol
from cribbage.rules.positions import PlayPosition

Ranks = tuple[int, ...]

# Rough odds, which only choose among true things to say: of a card that would have scored and
# was not played, and of one for each point that it makes with the cards shown.
_PASSED_UP, _A_POINT_WITH_THEM = 0.15, 0.4


class PassedUp(NamedTuple):
    """What a rank would have pegged, had it been laid `on` a card."""

    on: Card
    items: Scores


class Reading(NamedTuple):
    held: int
    shown: Cards
    stuck_at: int  # The lowest count at which they could not play, or 31.
    live: dict[int, int]  # For each rank that they could hold, its unseen cards.
    passed_up: dict[int, PassedUp]
    odds: dict[int, float]  # That any one of their cards is of a rank.

    def goes_with_theirs(self, rank: int) -> bool:
        return _added_by(rank, ranks_of(self.shown)) > 0

    def in_sight(self, voice: Voice) -> str:
        return f"the {suited(self.shown)} that {voice.they} have shown"

    def cards(self, ranks: Iterable[int]) -> int:
        return sum([self.live[rank] for rank in ranks])

    def chance(self, ranks: Iterable[int]) -> float:
        return sum([self.odds[rank] for rank in ranks])

    def doubt(self, ranks: Iterable[int], voice: Voice) -> str | None:
        """Those of some ranks that they would have played before now, and when."""
        by_miss: dict[str, list[int]] = {}
        for rank in ranks:
            if passed := self.passed_up.get(rank):
                miss = f"{listed([name_of(item) for item in passed.items])} on {symbol(passed.on)}"
                by_miss.setdefault(miss, []).append(rank)
        if not by_miss:
            return None
        miss = max(by_miss, key=lambda miss: self.cards(by_miss[miss]))
        return f"{any_of(by_miss[miss])}, which is unlikely: {voice.they} passed up {miss}"


def ranks_of(cards: Cards) -> Ranks:
    return tuple([card.rank for card in cards])


@lru_cache(maxsize=1 << 13)
def count_at(pile: Ranks) -> int:
    return sum([min(rank, 10) for rank in pile])


@lru_cache(maxsize=1 << 13)
def pegs(pile: Ranks) -> Scores:
    """Suits never peg, so piles of the same ranks share an answer."""
    return score_pile(tuple([Card(rank, "") for rank in pile]))


def is_just_a_pair(items: Scores) -> bool:
    return all(item.kind is Kind.PAIR for item in items)


@lru_cache(maxsize=1)  # Each card of a position is given its reason in turn.
def read(position: PlayPosition) -> Reading:
    shown = tuple(card for card, mine in position.played if not mine)
    held, stuck_at = len(position.kept) - len(shown), min(_stuck_at(position), default=MAX_COUNT)
    seen = {*position.hand, *position.discarded, position.starter, *position.laid}
    unseen = [card for card in DECK if card not in seen and card.value > MAX_COUNT - stuck_at]
    live = Counter(card.rank for card in unseen if held)
    passed_up = dict(_passed_up(position))
    weights = {
        rank: cards
        * (1 + _A_POINT_WITH_THEM * _added_by(rank, ranks_of(shown)))
        * (_PASSED_UP if rank in passed_up else 1)
        for rank, cards in live.items()
    }
    whole = sum(weights.values())
    odds = {rank: weight / whole for rank, weight in weights.items()}
    return Reading(held, shown, stuck_at, live, passed_up, odds)


def _added_by(rank: int, shown: Ranks) -> int:
    return points_in(tuple(sorted((*shown, rank)))) - points_in(tuple(sorted(shown)))


def _stuck_at(position: PlayPosition) -> Iterator[int]:
    """They could not play wherever the count began again, or I laid two cards running."""
    after = list(piles(position.laid))
    by_me = [mine for _, mine in position.played] + [True]
    starts_again = [len(pile) == 1 for pile in after] + [not position.pile]
    for at, pile in enumerate(after):
        if starts_again[at + 1] or (by_me[at] and by_me[at + 1]):
            yield count_of(pile)


def _passed_up(position: PlayPosition) -> Iterator[tuple[int, PassedUp]]:
    """Good players often refuse a plain pair, so that tells nothing."""
    for pile, (_, mine) in zip(piles(position.laid), position.played, strict=True):
        if mine or len(pile) == 1 or pegs(ranks_of(pile)):
            continue
        before = ranks_of(pile[:-1])
        for rank in range(1, 14):
            items = pegs((*before, rank)) if count_at((*before, rank)) <= MAX_COUNT else ()
            if total(items) > 2 or not is_just_a_pair(items):
                yield rank, PassedUp(pile[-2], items)
