"""A race with any layout, as an `Evaluator`.

Its figures are samples, which is all the variety that its master needs between level cards.
"""

from cribbage.engine.choices import DiscardChoice, PlayChoice
from cribbage.engine.evaluator import Evaluator
from cribbage.engine.more_seats import race, ranking
from cribbage.engine.more_seats.forms import form_of
from cribbage.engine.wasm import machine
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay
from cribbage.rules.terms import Seat, put
from cribbage.rules.variant import Layout, State

_SEEDING = (
    *("layout", "seat", "dealer", "scores", "hand"),
    *("discarded", "starter", "played", "pile", "said_go"),
)


class MoreSeatsEvaluator(Evaluator[ToDiscard, ToPlay, State]):
    def rank_discards(self, position: ToDiscard, *, in_full: bool) -> list[DiscardChoice]:
        return ranking.rank_discards(machine.shipped(), position, in_full=in_full)

    def rank_plays(self, position: ToPlay, *, in_full: bool) -> list[PlayChoice]:
        return ranking.rank_plays(machine.shipped(), position, in_full=in_full)

    def chance_before_deal(self, layout: Layout, state: State, seat: Seat) -> float:
        scores, form = state.scores, form_of(machine.shipped(), layout)
        if not any(scores):
            scores = put(scores, (state.dealer + 1) % len(scores), layout.for_last)
        needs = ranking.needs_of(layout, scores)
        return race.chance_before_deal(form, needs, layout.sides[seat], state.dealer)

    def dice_seed(self, position: RacePosition) -> str:
        fields = ", ".join([f"{name}={getattr(position, name)!r}" for name in _SEEDING])
        return f"TablePosition({fields})"
