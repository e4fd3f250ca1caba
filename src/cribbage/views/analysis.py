"""The analyser's answers. Ranks that came without suits go back without them."""

from collections import defaultdict
from statistics import fmean

from msgspec import Struct

from cribbage.cards import Card, Cards
from cribbage.cards.given import unsuited
from cribbage.cards.notation import TypedCards
from cribbage.coach.analysis import RankedDiscards
from cribbage.coach.grades import Grade, cost_of, grade_of
from cribbage.engine.choices import DiscardChoice
from cribbage.language.calls import call_hand, near_misses, summary_of
from cribbage.language.counts import HandCount, count_hand
from cribbage.language.words import Words, as_ranks, from_notation, text_of
from cribbage.views.parts import Call, Item, Piece, called, codes, itemised, pieces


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


class DiscardOption(Struct):
    discard: list[str]
    keep: list[str]
    win: float
    skunk: float
    skunked: float
    cost: float
    grade: Grade
    hand: float
    crib: float
    pegging: float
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


def analysis_view(found: TypedCards | HandCount | RankedDiscards, *, crib: bool) -> Analysis:
    if isinstance(found, TypedCards):
        return CardsAnalysis(codes(_as_typed(found.cards, found.ranks_only)))
    return _count(found, crib) if isinstance(found, HandCount) else _discards(found)


def _as_typed(cards: Cards, ranks_only: bool) -> Cards:
    return unsuited(cards) if ranks_only else cards


def _count(count: HandCount, crib: bool) -> CountAnalysis:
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
    position, ranked, best, ranks_only = found

    def worded(text: str) -> Words:
        return as_ranks(from_notation(text)) if ranks_only else from_notation(text)

    distinct: dict[Cards, DiscardChoice] = {}
    for choice in ranked:
        distinct.setdefault(_as_typed(choice.cards, ranks_only), choice)
    advice, reason = worded(best.advice), worded(best.reason)
    return DiscardAnalysis(
        cards=codes(_as_typed(position.hand, ranks_only)),
        dealer=position.dealer,
        scores=list(position.scores),
        target=position.target,
        note="No suits were given, so these make no flush." if ranks_only else None,
        advice=text_of(advice),
        advice_words=pieces(advice),
        reason=text_of(reason),
        reason_words=pieces(reason),
        options=[_option(choice, ranked[0], ranks_only) for choice in distinct.values()],
    )


def _option(choice: DiscardChoice, best: DiscardChoice, ranks_only: bool) -> DiscardOption:
    keep = _as_typed(choice.keep, ranks_only)
    chances: defaultdict[Card, list[float]] = defaultdict(list)
    for card, win in sorted(choice.starters.items()):
        chances[_as_typed((card,), ranks_only)[0]].append(win)
    return DiscardOption(
        discard=codes(_as_typed(choice.cards, ranks_only)),
        keep=codes(keep),
        win=choice.win,
        skunk=choice.skunk,
        skunked=choice.skunked,
        cost=cost_of(choice, best),
        grade=grade_of(choice, best),
        hand=choice.hand,
        crib=choice.crib,
        pegging=choice.pegging,
        starters=[
            Starter(str(card), len(wins), count_hand(keep, card).total, round(fmean(wins), 5))
            for card, wins in chances.items()
        ],
    )
