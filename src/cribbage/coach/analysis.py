"""The analyser's answers: six cards are a discard to rank, and five are a hand to count."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage import engine
from cribbage.cards.notation import TypedCards, parse_cards_or_ranks, parse_score
from cribbage.coach.hints import Hint, hint
from cribbage.engine.choices import DiscardChoice
from cribbage.errors import IllegalError
from cribbage.language.counts import HandCount, count_hand
from cribbage.rules.positions import DiscardPosition


class RankedDiscards(NamedTuple):
    position: DiscardPosition
    ranked: Sequence[DiscardChoice]
    best: Hint
    ranks_only: bool


def analyse(
    text: str, *, dealer: bool = False, score: str = "", target: int = 121, crib: bool = False
) -> TypedCards | HandCount | RankedDiscards:
    """Cards and score as they were typed. A star in the score says who deals."""
    cards, ranks_only = typed = parse_cards_or_ranks(text)
    if len(cards) < 5:
        return typed
    if len(cards) == 5:
        return count_hand(text, crib=crib)
    if len(cards) > 6:
        raise IllegalError(f"give six cards to discard from or five to count, not {len(cards)}")
    scores, starred = parse_score(score.strip() or "0-0")
    position = DiscardPosition(cards, dealer if starred is None else starred, scores, target)
    ranked = engine.rank(position)
    return RankedDiscards(position, ranked, hint(position, ranked), ranks_only)
