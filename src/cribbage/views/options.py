"""Every move of a position, with its chances and its reason."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

from cribbage.cards import Card, Cards
from cribbage.coach.grades import Grade, cost_of, grade_of
from cribbage.coach.hints import advice_for, is_level, reason, why_best
from cribbage.coach.review.comments import better_move
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice
from cribbage.language.words import as_ranks, from_notation
from cribbage.rules.positions import RacePosition
from cribbage.views.parts import Piece, codes, pieces

C = TypeVar("C", bound=Choice)


class Figures(Struct, kw_only=True):
    """Of any move. Points are averages, and `pegging` is yours less theirs."""

    win: float
    skunk: float
    skunked: float
    cost: float
    grade: Grade
    pegging: float


class Weighed(Figures, kw_only=True):
    """A discard or a card to lay."""

    cards: list[str]
    reason: str
    reason_words: list[Piece]
    keep: list[str] = []
    hand: float | None = None
    crib: float | None = None


class AsGiven(NamedTuple):
    """Writes cards as they were given: those that had no suit, without one."""

    unsuited: Collection[Card]

    @classmethod
    def all_or_none(cls, cards: Cards, ranks_only: bool) -> "AsGiven":
        return cls(cards if ranks_only else ())

    def cards(self, cards: Cards) -> Cards:
        return tuple([Card(card.rank, "") if card in self.unsuited else card for card in cards])

    def codes(self, cards: Cards) -> list[str]:
        return codes(self.cards(cards) if self.unsuited else cards)

    def words(self, text: str) -> list[Piece]:
        words = from_notation(text)
        if self.unsuited:
            words = tuple([as_ranks((x,))[0] if x.card in self.unsuited else x for x in words])
        return pieces(words)

    def distinct(self, ranked: Sequence[C]) -> list[C]:
        """The best of the moves that are written alike."""
        firsts: dict[Cards, C] = {}
        for choice in ranked:
            firsts.setdefault(self.cards(choice.cards), choice)
        return list(firsts.values())


def plain_text(words: list[Piece]) -> str:
    return "".join([piece.text for piece in words])


def figures(
    position: RacePosition, choice: DiscardChoice | PlayChoice, best: Choice
) -> dict[str, Any]:
    """The fields of `Figures`."""
    return {
        "win": choice.win,
        "skunk": choice.skunk,
        "skunked": choice.skunked,
        "cost": cost_of(position, choice, best),
        "grade": grade_of(position, choice, best),
        "pegging": choice.pegging,
    }


def advice_view(position: RacePosition, best: Choice, given: AsGiven) -> list[Piece]:
    return given.words(advice_for(position, best))


def options_view(position: RacePosition, ranked: Sequence[Choice], given: AsGiven) -> list[Weighed]:
    return [weighed(position, choice, ranked, given) for choice in given.distinct(ranked)]


def weighed(
    position: RacePosition,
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
    if not (as_good or is_level(position, best, choice)):
        why = f"{better_move(best)} {why}"  # Or the reason would seem to be in this move's favour.
    words = given.words(why)
    option = Weighed(
        cards=given.codes(choice.cards),
        reason=plain_text(words),
        reason_words=words,
        **figures(position, choice, best),
    )
    if isinstance(choice, DiscardChoice):
        option.keep, option.hand, option.crib = given.codes(choice.keep), choice.hand, choice.crib
    return option
