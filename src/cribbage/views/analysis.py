"""The analyser's answers. Ranks that came without suits go back without them."""

from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean

from msgspec import Struct

from cribbage.cards import DECK, Card, Cards
from cribbage.cards.counting import counts_with
from cribbage.cards.given import as_typed
from cribbage.cards.notation import TypedCards
from cribbage.coach.analysis import Analysed, RankedDiscards
from cribbage.coach.hints import hint
from cribbage.engine.choices import DiscardChoice
from cribbage.language.calls import call_hand, near_misses, summary_of
from cribbage.language.counts import HandCount
from cribbage.rules.positions import ToDiscard
from cribbage.views.options import AsGiven, Figures, figures, plain_text
from cribbage.views.parts import Call, Item, Piece, called, codes, itemised

NO_FLUSH = "No suits were given, so these make no flush."
_CODES = {card: str(card) for card in DECK}


class CardsAnalysis(Struct, tag_field="kind", tag="cards"):
    """Too few cards to say anything of."""

    cards: list[str]


class CountAnalysis(Struct, tag_field="kind", tag="count"):
    cards: list[str]
    starter: str
    crib: bool
    note: str | None
    total: int
    items: list[Item]
    call: str
    calls: list[Call]
    summary: str | None
    misses: list[str]


class Starter(Struct):
    """`ways` is how many unseen cards this stands for."""

    card: str
    ways: int
    hand: int
    win: float


class DiscardOption(Figures, kw_only=True):
    discard: list[str]
    keep: list[str]
    hand: float
    crib: float
    starters: list[Starter]


class DiscardAnalysis(Struct, tag_field="kind", tag="discard"):
    cards: list[str]
    dealer: bool
    scores: list[int]
    target: int
    note: str | None
    advice: str
    advice_words: list[Piece]
    reason: str
    reason_words: list[Piece]
    options: list[DiscardOption]


Analysis = CardsAnalysis | CountAnalysis | DiscardAnalysis


def analysis_view(found: Analysed, *, crib: bool) -> Analysis:
    if isinstance(found, TypedCards):
        return CardsAnalysis(codes(as_typed(found)))
    return count_view(found, crib) if isinstance(found, HandCount) else _discards(found)


def count_view(count: HandCount, crib: bool) -> CountAnalysis:
    points, items, hand, starter, ranks_only = count
    return CountAnalysis(
        cards=codes(hand),
        starter=str(starter),
        crib=crib,
        note="No suits were given, so flush and nobs are not counted." if ranks_only else None,
        total=points,
        items=itemised(items),
        call=call_hand(items),
        calls=called(items),
        summary=summary_of(items),
        misses=[] if ranks_only else list(near_misses(hand, starter, crib=crib)),
    )


def _discards(found: RankedDiscards) -> DiscardAnalysis:
    position, ranked, ranks_only = found
    best, given = hint(position, ranked), AsGiven.all_or_none(position.hand, ranks_only)
    advice, reason = given.words(best.advice), given.words(best.reason)
    return DiscardAnalysis(
        cards=given.codes(position.hand),
        dealer=position.is_dealer,
        scores=list(position.layout.by_side(position.scores)),
        target=position.target,
        note=NO_FLUSH if ranks_only else None,
        advice=plain_text(advice),
        advice_words=advice,
        reason=plain_text(reason),
        reason_words=reason,
        options=[_option(position, choice, ranked[0], given) for choice in given.distinct(ranked)],
    )


def _option(
    position: ToDiscard, choice: DiscardChoice, best: DiscardChoice, given: AsGiven
) -> DiscardOption:
    return DiscardOption(
        discard=given.codes(choice.cards),
        keep=given.codes(choice.keep),
        hand=choice.hand,
        crib=choice.crib,
        starters=_starters(given.cards(choice.keep), choice.starters),
        **figures(position, choice, best),
    )


def _starters(keep: Cards, wins: Mapping[Card, float]) -> list[Starter]:
    if keep[0].suit:
        return [
            Starter(_CODES[card], 1, points, round(win, 5))
            for (card, win), points in zip(wins.items(), counts_with(keep, wins), strict=True)
        ]
    by_rank: defaultdict[int, list[float]] = defaultdict(list)
    for card, win in wins.items():
        by_rank[card.rank].append(win)
    cards = [Card(rank, "") for rank in by_rank]
    return [
        Starter(str(card), len(each), points, round(fmean(each), 5))
        for card, each, points in zip(
            cards, by_rank.values(), counts_with(keep, cards), strict=True
        )
    ]
