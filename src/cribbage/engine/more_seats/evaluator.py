"""The plain player as an `Evaluator`.

Its sums are too rough to tell which cards are equally good, so its master never varies.
"""

from cribbage.engine.choices import DiscardChoice, LookaheadChoice
from cribbage.engine.evaluator import Evaluator
from cribbage.engine.more_seats import discards, plays, race
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout, State

_SEEDING = (
    *("layout", "seat", "dealer", "scores", "hand"),
    *("discarded", "starter", "played", "pile", "said_go"),
)


class MoreSeatsEvaluator(Evaluator[ToDiscard, ToPlay, State]):
    def rank_discards(self, position: ToDiscard, *, in_full: bool) -> list[DiscardChoice]:
        return discards.rank_discards(position)

    def rank_plays(self, position: ToPlay) -> list[LookaheadChoice]:
        return plays.rank_plays(position)

    def chance_before_deal(self, layout: Layout, state: State, seat: Seat) -> float:
        return race.chance_before_deal(layout, state.scores, seat, state.dealer)

    def dice_seed(self, position: RacePosition) -> str:
        fields = ", ".join([f"{name}={getattr(position, name)!r}" for name in _SEEDING])
        return f"TablePosition({fields})"
