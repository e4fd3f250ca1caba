"""What each rank would peg on a pile: the fast twin of `score_pile`, for all ranks at once."""

from functools import cache, lru_cache

from msgspec import Struct

from cribbage.cards import ACE, DECK, JACK, KING, QUEEN, Cards
from cribbage.cards.scoring import MAX_COUNT, Kind, Score, total
from cribbage.language.calls import call_peg, listed, name_of

Ranks = tuple[int, ...]

VALUES = (0, *[min(rank, 10) for rank in range(ACE, KING + 1)])  # By rank.
_BY_VALUE = {value: (value,) for value in range(1, 10)} | {10: (10, JACK, QUEEN, KING)}


class Peg(Struct, frozen=True):
    points: int
    name: str  # "fifteen and a pair"
    call: str  # "fifteen and a pair for 4"
    only_alike: bool  # Nothing but a pair, or three or four of a kind.


NOTHING = Peg(0, "", call_peg(()), only_alike=False)


def ranks_of(cards: Cards) -> Ranks:
    return tuple([card.rank for card in cards])


def count_at(pile: Ranks) -> int:
    return sum(map(VALUES.__getitem__, pile))


def piles_of(laid: Cards) -> list[Ranks]:
    """As each card left it."""
    piles: list[Ranks] = [()]
    for card in laid:
        pile = (*piles[-1], card.rank)
        piles.append(pile if count_at(pile) <= MAX_COUNT else (card.rank,))
    return piles[1:]


def peg_of(pile: Ranks) -> Peg:
    """What the newest card pegged."""
    return pegs_on(pile[:-1]).get(pile[-1], NOTHING)


@lru_cache(maxsize=1 << 12)
def pegs_on(pile: Ranks) -> dict[int, Peg]:
    """For each rank that fits and scores."""
    if not pile:
        return {}
    count, last, runs, alike = count_at(pile), pile[-1], _runs_on(pile), 2
    while alike <= len(pile) and pile[-alike] == last:
        alike += 1
    goal = 15 if count < 15 else MAX_COUNT
    to_goal = _BY_VALUE.get(goal - count, ())
    return {
        rank: _peg(goal * (rank in to_goal), min(alike, 4) * (rank == last), runs.get(rank, 0))
        for rank in (*to_goal, last, *runs)
        if count + VALUES[rank] <= MAX_COUNT
    }


def _runs_on(pile: Ranks) -> dict[int, int]:
    """The longest run that each rank would make."""
    runs: dict[int, int] = {}
    for size in range(2, len(pile) + 1):
        newest = pile[-size:]
        low, high = min(newest), max(newest)
        if newest[0] in newest[1:] or high - low > 6:  # Seven cards are the longest run.
            break
        if high - low <= size:
            for rank in range(max(high - size, ACE), min(low + size, KING) + 1):
                if rank not in newest:
                    runs[rank] = size + 1
    return runs


@cache
def _peg(count: int, alike: int, run: int) -> Peg:
    scores = (
        Score(Kind.FIFTEEN if count == 15 else Kind.THIRTY_ONE, (), 2 * bool(count)),
        Score(Kind.PAIR, DECK[:alike], alike * (alike - 1)),
        Score(Kind.RUN, (), run),
    )
    items = tuple([score for score in scores if score.points])
    return Peg(total(items), listed([*map(name_of, items)]), call_peg(items), not (count or run))
