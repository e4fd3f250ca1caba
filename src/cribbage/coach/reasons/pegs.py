"""What each rank would peg on a pile, in words."""

from functools import cache, lru_cache

from msgspec import Struct

from cribbage.cards import DECK, Cards
from cribbage.cards.pegging import Made, Ranks, count_at, made_on
from cribbage.cards.scoring import MAX_COUNT, Kind, Score, total
from cribbage.language.calls import call_peg, listed, name_of


class Peg(Struct, frozen=True):
    points: int
    name: str  # "fifteen and a pair"
    call: str  # "fifteen and a pair for 4"
    only_alike: bool  # Nothing but a pair, or three or four of a kind.


NOTHING = Peg(0, "", call_peg(()), only_alike=False)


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
    return {rank: _peg(made) for rank, made in made_on(pile).items()}


@cache
def _peg(made: Made) -> Peg:
    count, alike, run = made
    scores = (
        Score(Kind.FIFTEEN if count == 15 else Kind.THIRTY_ONE, (), 2 if count else 0),
        Score(Kind.PAIR, DECK[:alike], alike * (alike - 1)),
        Score(Kind.RUN, (), run),
    )
    items = tuple([score for score in scores if score.points])
    return Peg(total(items), listed([*map(name_of, items)]), call_peg(items), not (count or run))
