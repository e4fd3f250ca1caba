"""Cards on the analysis board: six are a discard to rank, and five are a hand to count."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage import engine
from cribbage.cards.notation import TypedCards, parse_cards_or_ranks, parse_score
from cribbage.engine.choices import DiscardChoice
from cribbage.errors import IllegalError
from cribbage.language.counts import HandCount, count_hand
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from cribbage.rules.positions import ToDiscard


class RankedDiscards(NamedTuple):
    position: ToDiscard
    ranked: Sequence[DiscardChoice]
    ranks_only: bool


Analysed = TypedCards | HandCount | RankedDiscards


def analyse(
    text: str,
    *,
    dealer: bool = False,
    score: str = "",
    target: int = 121,
    crib: bool = False,
    match_points: bool = False,
) -> Analysed:
    """Cards and score as they were typed."""
    cards, ranks_only = typed = parse_cards_or_ranks(text)
    if len(cards) < 5:
        return typed
    if len(cards) == 5:
        return count_hand(text, crib=crib)
    if len(cards) > 6:
        raise IllegalError(f"give six cards to discard from or five to count, not {len(cards)}")
    scores, dealer = standing_in(score, dealer=dealer)
    position = by_seat(DiscardPosition(cards, dealer, scores, target, match_points=match_points))
    return RankedDiscards(position, engine.rank(position), ranks_only)


def standing_in(score: str, *, dealer: bool) -> tuple[tuple[int, int], bool]:
    """The scores, and whether I deal. A star in the score has the last word on that."""
    scores, starred = parse_score(score.strip() or "0-0")
    return scores, dealer if starred is None else starred
