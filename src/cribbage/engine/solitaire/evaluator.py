"""Solitaire as an `Evaluator`. Nobody is there to learn its habits, so its master never varies."""

from cribbage.engine.choices import SolitaireChoice, SolitairePlayChoice
from cribbage.engine.evaluator import Evaluator
from cribbage.engine.solitaire import discards, pegging
from cribbage.engine.wasm import machine
from cribbage.rules.positions import SolitairePlayPosition, SolitairePosition
from cribbage.rules.solitaire.state import SolitaireState
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout


class SolitaireEvaluator(Evaluator[SolitairePosition, SolitairePlayPosition, SolitaireState]):
    def rank_discards(self, position: SolitairePosition, *, in_full: bool) -> list[SolitaireChoice]:
        return discards.rank(machine.shipped(), position)

    def rank_plays(
        self, position: SolitairePlayPosition, *, in_full: bool
    ) -> list[SolitairePlayChoice]:
        return pegging.rank_plays(position)

    def chance_before_deal(self, layout: Layout, state: SolitaireState, seat: Seat) -> float:
        return discards.chance_before_deal(state.seen, state.total, state.form)

    def dice_seed(self, position: SolitairePosition | SolitairePlayPosition) -> str:
        return repr(position)
