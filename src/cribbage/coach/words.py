"""Cards and numbers as the coach writes them."""

from typing import NamedTuple

from cribbage.cards import ACE, RANKS, SUIT_NAMES, Card, Cards, rank_name
from cribbage.engine.choices import Choice
from cribbage.language.calls import listed

_SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Voice(NamedTuple):
    """How to speak of the side that chooses, and of the other."""

    i: str
    my: str
    they: str
    them: str
    their: str


TO_PLAYER = Voice("you", "your", "they", "them", "their")
OF_OPPONENT = Voice("they", "their", "you", "you", "your")


def short_rank(card: Card) -> str:
    return RANKS[card.rank - 1].replace("T", "10")


def suited(cards: Cards) -> str:
    """Cards with their suits: "5♥ and 10♦"."""
    return listed([short_rank(card) + _SUIT_SYMBOLS[card.suit] for card in cards])


def keep_name(keep: Cards, beside: Cards) -> str:
    """Four cards as players say them, "5-5-J-Q", with suits where those matter."""
    if len({card.suit for card in keep}) == 1:
        return "-".join(map(short_rank, sorted(keep))) + f" of {SUIT_NAMES[keep[0].suit]}"
    alike = ranks_of(keep) == ranks_of(beside)
    return "-".join(suited((card,)) if alike else short_rank(card) for card in sorted(keep))


def ranks_of(cards: Cards) -> list[int]:
    return sorted(card.rank for card in cards)


def a_rank(rank: int) -> str:
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


def percent(chance: float) -> str:
    """To a tenth, and never rounded to a certainty that it is not."""
    if 1e-9 < chance < 0.0005:
        return "under 0.1%"
    if 0.9995 <= chance < 1 - 1e-9:
        return "over 99.9%"
    return f"{100 * abs(chance):.1f}".removesuffix(".0") + "%"


def chances(best: Choice, other: Choice) -> str:
    return f"{percent(best.win)} against {percent(other.win)}"


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def paragraph(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))
