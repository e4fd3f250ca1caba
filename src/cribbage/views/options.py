"""Every move of a position, with its chances and its reason."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from cribbage.cards import Card, Cards
from cribbage.coach.grades import Grade, cost_of, grade_of
from cribbage.coach.hints import advice_for, reason, why_best
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice
from cribbage.language.words import Words, as_ranks, from_notation
from cribbage.rules.positions import DiscardPosition, PlayPosition
from cribbage.views.parts import Piece, codes, pieces


class Weighed(Struct, kw_only=True):
    """A discard or a card to lay. Points are averages, and `pegging` is yours less theirs."""

    cards: list[str]
    win: float
    skunk: float
    skunked: float
    cost: float
    grade: Grade
    pegging: float
    reason: str
    reason_words: list[Piece]
    keep: list[str] = []
    hand: float | None = None
    crib: float | None = None


class AsGiven:
    """Writes cards as they were given: those that had no suit, without one."""

    def __init__(self, unsuited: Collection[Card]) -> None:
        self._unsuited = unsuited

    def codes(self, cards: Cards) -> list[str]:
        return codes([Card(card.rank, "") if card in self._unsuited else card for card in cards])

    def words(self, words: Words) -> list[Piece]:
        if self._unsuited:
            words = tuple([as_ranks((x,))[0] if x.card in self._unsuited else x for x in words])
        return pieces(words)


def advice_view(
    position: DiscardPosition | PlayPosition, best: Choice, given: AsGiven
) -> list[Piece]:
    return given.words(from_notation(advice_for(position, best)))


def options_view(
    position: DiscardPosition | PlayPosition, ranked: Sequence[Choice], given: AsGiven
) -> list[Weighed]:
    """Moves that are written alike are listed once."""
    distinct: dict[tuple[str, ...], Choice] = {}
    for choice in ranked:
        distinct.setdefault(tuple(given.codes(choice.cards)), choice)
    return [weighed(position, choice, ranked, given) for choice in distinct.values()]


def weighed(
    position: DiscardPosition | PlayPosition,
    choice: Choice,
    ranked: Sequence[Choice],
    given: AsGiven,
) -> Weighed:
    assert isinstance(choice, DiscardChoice | PlayChoice)
    best = ranked[0]
    as_good = choice is best or (
        isinstance(choice, PlayChoice) and choice.cards[0].rank == best.cards[0].rank
    )
    why = why_best(position, choice, ranked) if as_good else reason(position, best, choice)
    words = given.words(from_notation(why))
    option = Weighed(
        cards=given.codes(choice.cards),
        win=choice.win,
        skunk=choice.skunk,
        skunked=choice.skunked,
        cost=cost_of(choice, best),
        grade=grade_of(choice, best),
        pegging=choice.pegging,
        reason="".join([piece.text for piece in words]),
        reason_words=words,
    )
    if isinstance(choice, DiscardChoice):
        option.keep, option.hand, option.crib = given.codes(choice.keep), choice.hand, choice.crib
    return option
