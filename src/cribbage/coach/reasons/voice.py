"""How the coach speaks of the two sides, of a keep, and of their chances."""

from typing import NamedTuple

from cribbage.cards import SUIT_NAMES, Cards
from cribbage.engine.choices import Choice
from cribbage.language.words import percent, short_rank, symbol


class Voice(NamedTuple):
    """How to speak of the side that chooses, and of the other."""

    i: str
    my: str
    they: str
    them: str
    their: str


TO_PLAYER = Voice("you", "your", "they", "them", "their")
OF_OPPONENT = Voice("they", "their", "you", "you", "your")


def keep_name(keep: Cards, beside: Cards) -> str:
    """Four cards as players say them, "5-5-J-Q", with suits where those matter."""
    if len({card.suit for card in keep}) == 1:
        return "-".join(map(short_rank, sorted(keep))) + f" of {SUIT_NAMES[keep[0].suit]}"
    return "-".join(map(symbol if same_ranks(keep, beside) else short_rank, sorted(keep)))


def same_ranks(cards: Cards, others: Cards) -> bool:
    return sorted(card.rank for card in cards) == sorted(card.rank for card in others)


def chances(best: Choice, other: Choice) -> str:
    return f"{percent(best.win)} against {percent(other.win)}"
