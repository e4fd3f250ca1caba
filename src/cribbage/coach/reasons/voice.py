"""How the coach speaks of the two sides, and of cards."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from cribbage.cards import KING, SUIT_NAMES, Cards
from cribbage.language.words import a_rank, short_rank, symbol

_TEN_CARDS = set(range(10, KING + 1))


class Voice(NamedTuple):
    """How to speak of the side that chooses, and of the other. Both take a plural verb."""

    i: str
    me: str
    my: str
    they: str
    them: str
    their: str
    is_brief: bool = False  # Then a chance is given without its grounds.


TO_PLAYER = Voice("you", "you", "your", "they", "them", "their")
OF_OPPONENT = Voice("they", "them", "their", "you", "you", "your")


@lru_cache(maxsize=64)
def ranks_name(cards: Cards) -> str:
    """Cards as players say them: "5-5-J-Q"."""
    return "-".join(map(short_rank, sorted(cards)))


def keep_name(keep: Cards, beside: Cards) -> str:
    """Cards kept, by their ranks, with suits where those matter."""
    if len({card.suit for card in keep}) == 1:
        return f"{ranks_name(keep)} of {SUIT_NAMES[keep[0].suit]}"
    return "-".join(map(symbol, sorted(keep))) if same_ranks(keep, beside) else ranks_name(keep)


def sent_name(sent: Cards, beside: Cards) -> str:
    """A discard by its ranks. A single card has its suit, and so have two where suits matter."""
    with_suits = len(sent) == 1 or same_ranks(sent, beside)
    return "-".join(map(symbol, sorted(sent))) if with_suits else ranks_name(sent)


def same_ranks(cards: Cards, others: Cards) -> bool:
    return ranks_name(cards) == ranks_name(others)


def whole_percent(chance: float) -> int:
    """Never rounded to a certainty."""
    return min(max(round(100 * chance), 1), 99)


def a_chance(chance: float) -> str:
    """Such as "an 18% chance"."""
    percent = whole_percent(chance)
    return f"{'an' if percent in (8, 11, 18) or 80 <= percent < 90 else 'a'} {percent}% chance"


def any_of(ranks: Iterable[int]) -> str:
    """Ranks as alternatives: "an ace, a 5 or a ten-card"."""
    return either(_names_of(frozenset(ranks)))


def one_of(ranks: Iterable[int]) -> str:
    """Of ranks that have just been named: several are not gone through again."""
    first, *others = _names_of(frozenset(ranks))
    return "one of those" if others else first


@cache
def _names_of(among: frozenset[int]) -> tuple[str, ...]:
    names = [a_rank(rank) for rank in sorted(among)]
    if among >= _TEN_CARDS:
        names[-4:] = ["a ten-card"]
    return tuple(names)


def either(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
