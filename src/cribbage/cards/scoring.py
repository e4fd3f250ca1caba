"""Every way to score, item by item, as the rule book has it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations, product
from operator import itemgetter
from typing import NamedTuple

from cribbage.cards import DECK, JACK, Card, Cards

MAX_COUNT = 31
BEST_HAND = 29
_VALUES = {card.rank: card.value for card in DECK}


class Kind(StrEnum):
    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"
    HEELS = "heels"
    THIRTY_ONE = "thirty-one"
    GO = "go"
    LAST_CARD = "last-card"
    MUGGINS = "muggins"
    THREE_FOR_LAST = "three-for-last"


class Score(NamedTuple):
    """One reason for points, with the cards that earn them."""

    kind: Kind
    cards: Cards
    points: int


Scores = tuple[Score, ...]


def total(items: Iterable[Score]) -> int:
    points = 0
    for item in items:
        points += item.points
    return points


# The show


def score_hand(hand: Sequence[Card], starter: Card, *, crib: bool = False) -> Scores:
    """A hand and the starter, in the order that players count them."""
    cards = sorted([*hand, starter])
    made = _made_by(tuple([card.rank for card in cards]))
    return (
        *[Score(kind, pick(cards), points) for kind, pick, points in made],
        *flush(hand, starter, crib=crib),
        *nobs(hand, starter),
    )


@cache  # There are only a few thousand sets of ranks.
def _made_by(ranks: tuple[int, ...]) -> list[tuple[Kind, Callable[[list[Card]], Cards], int]]:
    """What does not depend on suits, each with a way to pick its cards from those of a hand."""
    cards = [Card(rank, str(place)) for place, rank in enumerate(ranks)]
    items = *fifteens(cards), *pairs(cards), *runs(cards)
    return [(kind, itemgetter(*map(cards.index, group)), points) for kind, group, points in items]


def fifteens(cards: Sequence[Card]) -> Iterator[Score]:
    """Two for every set of cards that totals fifteen."""
    values = [card.value for card in cards]
    for size in range(2, len(cards) + 1):
        for group, worth in zip(combinations(cards, size), combinations(values, size), strict=True):
            if sum(worth) == 15:
                yield Score(Kind.FIFTEEN, group, points=2)


def pairs(cards: Sequence[Card]) -> Iterator[Score]:
    """Two for every two cards of a rank."""
    for one, other in combinations(cards, 2):
        if one.rank == other.rank:
            yield Score(Kind.PAIR, (one, other), points=2)


def runs(cards: Sequence[Card]) -> Iterator[Score]:
    """One a card for every longest run of three or more."""
    for ranks in stretches({card.rank for card in cards}):
        if len(ranks) >= 3:
            choices = [[card for card in cards if card.rank == rank] for rank in ranks]
            for run in product(*choices):
                yield Score(Kind.RUN, run, points=len(run))


def stretches(ranks: set[int]) -> Iterator[range]:
    """Each unbroken sequence among some ranks."""
    for start in ranks:
        if start - 1 not in ranks:
            end = start + 1
            while end in ranks:
                end += 1
            yield range(start, end)


def is_run(cards: Sequence[Card]) -> bool:
    span = max(cards).rank - min(cards).rank + 1
    return span == len(cards) and span == len({card.rank for card in cards})


def flush(hand: Sequence[Card], starter: Card, *, crib: bool) -> Iterator[Score]:
    """One a card for a hand of one suit, and one more with the starter. A crib needs all five."""
    if len({card.suit for card in hand}) == 1:
        if starter.suit == hand[0].suit:
            yield Score(Kind.FLUSH, (*hand, starter), points=len(hand) + 1)
        elif not crib:
            yield Score(Kind.FLUSH, tuple(hand), points=len(hand))


def nobs(hand: Sequence[Card], starter: Card) -> Iterator[Score]:
    """One for holding the jack of the starter's suit."""
    for card in hand:
        if card.rank == JACK and card.suit == starter.suit:
            yield Score(Kind.NOBS, (card,), points=1)


def heels(starter: Card) -> Iterator[Score]:
    """Two to the dealer when the starter is a jack."""
    if starter.rank == JACK:
        yield Score(Kind.HEELS, (starter,), points=2)


# The play


def count_of(pile: Iterable[Card]) -> int:
    count = 0
    for card in pile:
        count += _VALUES[card.rank]
    return count


def fitting(hand: Iterable[Card], pile: Iterable[Card]) -> Cards:
    """The cards of a hand that can be laid without passing 31."""
    room = MAX_COUNT - count_of(pile)
    return tuple([card for card in hand if _VALUES[card.rank] <= room])


def piles(played: Iterable[Card]) -> Iterator[Cards]:
    """The pile after each card of the play. A card that does not fit starts a new count."""
    pile: Cards = ()
    for card in played:
        pile = (*pile, card) if fitting([card], pile) else (card,)
        yield pile


def score_pile(pile: Cards) -> Scores:
    """What the newest card of a pile pegs. A go depends on the hands, so it is not here."""
    if len(pile) < 2:
        return ()
    return count_made(pile) + (pair_made(pile) or run_made(pile))  # No card makes both.


def count_made(pile: Cards) -> Scores:
    """Two for bringing the count to 15 or to 31."""
    count = count_of(pile)
    if count == 15:
        return (Score(Kind.FIFTEEN, pile, points=2),)
    return (Score(Kind.THIRTY_ONE, pile, points=2),) if count == MAX_COUNT else ()


def pair_made(pile: Cards) -> Scores:
    """Two, six and twelve for the second, third and fourth card of a rank in a row."""
    alike = 1
    while alike < len(pile) and pile[-alike - 1].rank == pile[-1].rank:
        alike += 1
    return (Score(Kind.PAIR, pile[-alike:], points=alike * (alike - 1)),) if alike > 1 else ()


def run_made(pile: Cards) -> Scores:
    """One a card for the longest run, in any order, that ends the pile."""
    for size in range(len(pile), 2, -1):
        if abs(pile[-1].rank - pile[-2].rank) < size and is_run(pile[-size:]):
            return (Score(Kind.RUN, pile[-size:], points=size),)
    return ()
