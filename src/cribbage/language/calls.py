"""Scores as players say them aloud."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cribbage.cards import ACE, JACK, KING, QUEEN, SUIT_NAMES, Card, Cards
from cribbage.cards.scoring import Kind, Score, Scores, total

_SMALL_NUMBERS = (
    "nothing one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBERS = _SMALL_NUMBERS.split()
_NUMBERS += [f"twenty-{unit}" for unit in _NUMBERS[1:10]]
_ALIKE = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}
_PAIRS_TO_CARDS = {1: 2, 3: 3, 6: 4}
_MANY_RUNS = {2: "a double run", 3: "a triple run", 4: "a double double run"}
_NAMES = {Kind.NOBS: "his nobs", Kind.HEELS: "his heels", Kind.LAST_CARD: "last card"}


class Call(NamedTuple):
    """One breath of a count: "a pair is six"."""

    words: str
    kind: Kind
    cards: Cards
    points: int
    so_far: int


def name_of(item: Score) -> str:
    """What a score is called: "a run of three"."""
    match item.kind:
        case Kind.PAIR:
            return _ALIKE[len(item.cards)]
        case Kind.RUN:
            return f"a run of {_NUMBERS[item.points]}"
        case Kind.FLUSH:
            return "a flush"
        case kind:
            return _NAMES.get(kind, kind.value)


def call_peg(items: Scores) -> str:
    """Points made outside the show: "fifteen and a run of three for 5"."""
    if not items:
        return "nothing"
    if items[0].kind is Kind.THREE_FOR_LAST:
        return "three for last"
    return f"{listed([name_of(item) for item in items])} for {total(items)}"


def calls(items: Scores) -> Iterator[Call]:
    """A hand's count, with the running total."""
    so_far = 0
    for item in _with_pairs_joined(items):
        so_far += item.points
        if item.kind is Kind.FIFTEEN:
            words = f"fifteen {_NUMBERS[so_far]}"
        else:
            words = f"{name_of(item)} is {_NUMBERS[so_far]}"
        yield Call(words, item.kind, item.cards, item.points, so_far)


def call_hand(items: Scores) -> str:
    """The whole count: "fifteen two, fifteen four, and a pair is six"."""
    said = list(calls(items))
    if not said:
        return "nineteen, which is to say nothing"  # No hand can make 19.
    words = [call.words for call in said]
    if len(said) > 1 and said[-1].kind is not Kind.FIFTEEN:
        words[-1] = f"and {words[-1]}"
    return ", ".join(words)


def summary_of(items: Scores) -> str | None:
    """What players call several runs together with the pairs in them: "a double run"."""
    runs = [item for item in items if item.kind is Kind.RUN]
    if len(runs) < 2:
        return None
    return _MANY_RUNS[len(runs)] + (" of four" if runs[0].points == 4 else "")


def _with_pairs_joined(items: Scores) -> Iterator[Score]:
    """Three or four of a kind are called once, and not pair by pair."""
    for rank, group in groupby(items, lambda item: item.kind is Kind.PAIR and item.cards[0].rank):
        if rank:
            alike = tuple(group)
            first = alike[0].cards[0]
            partners = [pair.cards[1] for pair in alike[: _PAIRS_TO_CARDS[len(alike)] - 1]]
            yield Score(Kind.PAIR, (first, *partners), total(alike))
        else:
            yield from group


def near_misses(hand: Cards, starter: Card, *, crib: bool = False) -> Iterator[str]:
    """Why something that looks like a score is not one."""
    suits = [card.suit for card in hand]
    if crib and len(set(suits)) == 1 and starter.suit != suits[0]:
        yield f"Four {SUIT_NAMES[suits[0]]}, but a crib flush needs all five."
    if starter.suit and suits.count(starter.suit) == 3 < len(hand):
        need = "a crib flush needs all five" if crib else "a flush needs all four in the hand"
        yield f"Four {SUIT_NAMES[starter.suit]} with the starter, but {need}."
    ranks = {card.rank for card in (*hand, starter)}
    if {QUEEN, KING, ACE} <= ranks or {KING, ACE, 2} <= ranks:
        yield "The ace is always low, so it does not follow the king in a run."
    jacks = [card for card in hand if card.rank == JACK]
    if jacks and starter.suit not in {jack.suit for jack in jacks} and starter.rank != JACK:
        yield f"Only the jack of {SUIT_NAMES[starter.suit]}, the starter's suit, would be nobs."


def listed(words: Sequence[str]) -> str:
    """Words as a list in a sentence: "8, 9 and king"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
