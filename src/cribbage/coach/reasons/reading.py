"""Reading the next player's hand from what it has played, and from what it has not."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from math import comb
from typing import NamedTuple

from cribbage.cards import ACE, KING, SUITS, Card
from cribbage.cards.pegging import VALUES, Ranks, count_at, ranks_of
from cribbage.cards.scoring import MAX_COUNT
from cribbage.coach.reasons.pegs import pegs_on, piles_of
from cribbage.rules.positions import ToPlay
from cribbage.rules.terms import EvaluatorName, Seat

_LEAST = 1e-6  # Any card that could be held has some chance.


class PassedUp(NamedTuple):
    """What a rank would have made, had it been laid `on` a card."""

    on: Card
    score: str


class Reading(NamedTuple):
    """Of whoever can lay the next card. If that is no rival, they hold nothing to fear."""

    held: int
    live: dict[int, int]  # For each rank that they could hold, its unseen cards.
    odds: dict[int, float]  # And the chance that they do.
    passed_up: dict[int, PassedUp]
    chance: Callable[[Iterable[int]], float]  # That they hold a card of any of these ranks.

    def cards(self, ranks: Iterable[int]) -> int:
        return sum(map(self.live.__getitem__, ranks))

    def by_counting(self, ranks: Iterable[int]) -> float:
        return _by_counting(self.live, self.held, ranks)

    def fitting(self, count: int) -> list[int]:
        return [rank for rank in self.live if count + VALUES[rank] <= MAX_COUNT]


@lru_cache(maxsize=128)  # The plays of one game.
def engine_s_odds(position: ToPlay) -> Callable[[Iterable[int]], float] | None:
    """Only with two players. Straight after ranking they are to hand, and later take a search."""
    if position.evaluator is not EvaluatorName.TWO_PLAYER or _next_rival(position) is None:
        return None
    from cribbage.engine.two_player.holdings import chance_of_holding  # It loads NumPy.

    return chance_of_holding(position)


@lru_cache(maxsize=1)  # Each card of a position is given its reason in turn.
def read(position: ToPlay) -> Reading:
    """In the two-player game the odds are the engine's own. In others, all cards are as likely."""
    seat, piles = _next_rival(position), piles_of(position.laid)
    if seat is None:
        return Reading(0, {}, {}, {}, lambda _: 0.0)
    held, live = _held(position, seat), _live(position, seat, piles)
    if chance := engine_s_odds(position):
        passed_up = dict(_passed_up(position, piles))
    else:
        chance, passed_up = partial(_by_counting, live, held), {}
    return Reading(held, live, {x: max(chance([x]), _LEAST) for x in live}, passed_up, chance)


def _live(position: ToPlay, seat: Seat, piles: list[Ranks]) -> dict[int, int]:
    stuck_at = min(_stuck_at(position, seat, piles), default=MAX_COUNT)
    seen = ranks_of((*position.hand, *position.discarded, position.starter, *position.laid))
    return {
        rank: unseen
        for rank in range(ACE, KING + 1)
        if stuck_at + VALUES[rank] > MAX_COUNT and (unseen := len(SUITS) - seen.count(rank))
    }


def no_rival_plays(position: ToPlay, count: int) -> float:
    """The chance of that with more than two players, where all cards are as likely."""
    piles, mine = piles_of(position.laid), (position.seat, *position.layout.partners(position.seat))
    hands = [
        (_live(position, seat, piles), _held(position, seat))
        for seat in position.layout.seats
        if seat not in mine
    ]

    def deals(room: int) -> int:
        """With no card that fits. A go rules out the lowest cards, so each pool holds the last."""
        pools = [(sum(live[x] for x in live if VALUES[x] > room), held) for live, held in hands]
        ways, taken = 1, 0
        for cards, held in sorted(pools):
            ways, taken = ways * comb(max(cards - taken, 0), held), taken + held
        return ways

    return deals(MAX_COUNT - count) / deals(0)


def _by_counting(live: dict[int, int], held: int, ranks: Iterable[int]) -> float:
    cards = sum(live.values())
    return 1 - comb(cards - sum(map(live.__getitem__, ranks)), held) / comb(cards, held)


def _held(position: ToPlay, seat: Seat) -> int:
    return position.layout.kept - [by for by, _ in position.played].count(seat)


def _next_rival(position: ToPlay) -> Seat | None:
    seats = len(position.scores)
    for seat in [(position.seat + places) % seats for places in range(1, seats)]:
        if _held(position, seat) and (seats == 2 or seat not in position.said_go):
            return None if seat in position.layout.partners(position.seat) else seat
    return None


def _stuck_at(position: ToPlay, seat: Seat, piles: list[Ranks]) -> Iterator[int]:
    """A seat could not play wherever the count began again, or the turn passed it by."""
    seats, by = len(position.scores), [*[by for by, _ in position.played], position.seat]
    starts_again = [len(pile) == 1 for pile in piles] + [not position.pile]
    for at, pile in enumerate(piles):
        if starts_again[at + 1] or (seat - by[at] - 1) % seats < (by[at + 1] - by[at] - 1) % seats:
            yield count_at(pile)


def _passed_up(position: ToPlay, piles: list[Ranks]) -> Iterator[tuple[int, PassedUp]]:
    """Good players often refuse a plain pair, so that tells nothing."""
    turns = position.turns
    for at, (card, mine) in enumerate(turns):
        if not mine and card.rank not in (on_offer := pegs_on(piles[at][:-1])):
            for rank, peg in on_offer.items():
                if peg.points > 2 or not peg.only_alike:
                    yield rank, PassedUp(turns[at - 1][0], peg.name)
