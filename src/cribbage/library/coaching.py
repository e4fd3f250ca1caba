"""The coach for programs."""

from typing import NamedTuple

from cribbage.cards.drawing import drawn
from cribbage.coach import hints
from cribbage.coach.hints import Hint
from cribbage.library.advice import AnyPosition, position_of
from cribbage.library.records import AnyGame
from cribbage.rules.moves import read_move
from cribbage.views.review import review_view


class Decision(NamedTuple):
    """One real choice. `cost` is the chance of winning that it gave up, from 0 to 1."""

    by: str
    deal: int
    move: str
    best: str
    cost: float
    grade: str
    comment: str


class Review(NamedTuple):
    """`luck` and `skill` are what each added to your chance of winning, net of the other side's."""

    headline: str
    verdict: str
    luck: float
    skill: float
    decisions: list[Decision]

    def __str__(self) -> str:
        return f"{self.headline} {self.verdict}"

    def _repr_html_(self) -> str:
        """The slips alone."""
        rows = [
            (
                str(slip.deal),
                slip.by,
                read_move(slip.move).cards,
                read_move(slip.best).cards,
                slip.comment,
            )
            for slip in self.decisions
            if slip.grade not in ("best", "good")
        ]
        return drawn(str(self), [("Deal", "By", "Chosen", "Best", "Why"), *rows] if rows else [])


def hint(position: AnyPosition) -> Hint:
    """The best move in a position, or for the player to move in a game, and why."""
    return hints.hint(position_of(position))


def review(game: AnyGame) -> Review:
    """Every real choice so far, each judged only by what its player could see."""
    record = game._record
    found = review_view(record, record.readers[0])
    decisions = [
        Decision(
            each.by, each.deal, each.move, each.best, each.cost, each.grade.value, each.comment
        )
        for each in found.decisions
    ]
    return Review(found.headline, found.verdict, found.balance.luck, found.balance.skill, decisions)
