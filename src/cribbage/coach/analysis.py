"""Cards on the analysis board: a whole deal is a discard to rank, and one card fewer a count."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage import engine
from cribbage.cards import to_codes
from cribbage.cards.given import as_typed
from cribbage.cards.notation import TypedCards, parse_cards_or_ranks
from cribbage.coach.standings import Standing
from cribbage.engine.choices import DiscardChoice
from cribbage.errors import IllegalError
from cribbage.language.counts import HandCount, count_hand
from cribbage.rules.positions import ToDiscard
from cribbage.rules.refusals import so_many_cards


class RankedDiscards(NamedTuple):
    position: ToDiscard
    ranked: Sequence[DiscardChoice]
    ranks_only: bool


Analysed = TypedCards | HandCount | RankedDiscards


def analyse(text: str, standing: Standing, *, crib: bool = False, count: bool = False) -> Analysed:
    """With `count`, five cards are a hand and the starter even where five are dealt."""
    layout = standing.layout
    cards, ranks_only = typed = parse_cards_or_ranks(text)
    if len(cards) > layout.dealt:
        raise IllegalError(f"give at most {so_many_cards(layout.dealt)}, not {len(cards)}")
    if len(cards) == layout.dealt and not (count and len(cards) == 5):
        position = standing.to_discard(cards)
        return RankedDiscards(position, engine.rank(position), ranks_only)
    if len(cards) == 5:
        return count_hand(text, crib=crib)
    if len(cards) == layout.kept + 1:
        *hand, starter = as_typed(typed)
        return count_hand(to_codes(hand), starter)
    return typed
