"""What every rank would peg on a pile, all at once. A test holds it equal to `score_pile`.

Suits never peg, so here a card is its rank.
"""

from functools import lru_cache
from typing import NamedTuple

from cribbage.cards import ACE, JACK, KING, QUEEN, Cards
from cribbage.cards.scoring import MAX_COUNT

Ranks = tuple[int, ...]

VALUES = (0, *[min(rank, 10) for rank in range(ACE, KING + 1)])  # By rank.
_BY_VALUE = {value: (value,) for value in range(1, 10)} | {10: (10, JACK, QUEEN, KING)}
_LONGEST_RUN = 7


class Made(NamedTuple):
    """What a card makes. Each is 0 where it makes no such thing."""

    count_reached: int  # 15 or 31.
    alike: int  # Cards of its rank in a row, from 2 to 4.
    run: int

    @property
    def points(self) -> int:
        return (2 if self.count_reached else 0) + self.alike * (self.alike - 1) + self.run


def ranks_of(cards: Cards) -> Ranks:
    return tuple([card.rank for card in cards])


def count_at(pile: Ranks) -> int:
    return sum(map(VALUES.__getitem__, pile))


@lru_cache(maxsize=1 << 12)
def made_on(pile: Ranks) -> dict[int, Made]:
    """For each rank that fits and scores."""
    if not pile:
        return {}
    count, last, runs, alike = count_at(pile), pile[-1], _runs_on(pile), 2
    while alike <= len(pile) and pile[-alike] == last:
        alike += 1
    goal = 15 if count < 15 else MAX_COUNT
    to_goal = _BY_VALUE.get(goal - count, ())
    return {
        rank: Made(
            goal if rank in to_goal else 0, min(alike, 4) if rank == last else 0, runs.get(rank, 0)
        )
        for rank in (*to_goal, last, *runs)
        if count + VALUES[rank] <= MAX_COUNT
    }


@lru_cache(maxsize=1 << 12)
def points_on(pile: Ranks) -> dict[int, int]:
    """For each rank that fits, from the ace up."""
    room = MAX_COUNT - count_at(pile)
    points = dict.fromkeys(range(ACE, (room if room < 10 else KING) + 1), 0)
    for rank, made in made_on(pile).items():
        points[rank] = made.points
    return points


def _runs_on(pile: Ranks) -> dict[int, int]:
    """The longest run that each rank would make."""
    runs: dict[int, int] = {}
    for size in range(2, len(pile) + 1):
        newest = pile[-size:]
        low, high = min(newest), max(newest)
        if newest[0] in newest[1:] or high - low >= _LONGEST_RUN:
            break
        if high - low <= size:
            for rank in range(max(high - size, ACE), min(low + size, KING) + 1):
                if rank not in newest:
                    runs[rank] = size + 1
    return runs
