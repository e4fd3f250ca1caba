"""Two-player cribbage as an `Evaluator`."""

import math
import random
from collections.abc import Sequence

from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, worth
from cribbage.engine.evaluator import Evaluator
from cribbage.engine.two_player import ranking
from cribbage.engine.wasm import machine
from cribbage.rules.cribbage.described import described
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout, State

# To the master, a choice that gives up this much of a level game is e times less likely than the
# best. It is just enough to vary its play between equally good cards.
_MIXING = 0.0001
_ALL_BUT_DECIDED = 1e-4


class TwoPlayerEvaluator(Evaluator[ToDiscard, ToPlay, State]):
    def rank_discards(self, position: ToDiscard, *, in_full: bool) -> list[DiscardChoice]:
        return ranking.rank_discards(machine.shipped(), position, in_full=in_full)

    def rank_plays(self, position: ToPlay, *, in_full: bool) -> list[PlayChoice]:
        return ranking.rank_plays(machine.shipped(), position, in_full=in_full)

    def chance_before_deal(self, layout: Layout, state: State, seat: Seat) -> float:
        scores = state.scores[seat], state.scores[1 - seat]
        return ranking.chance_before_deal(scores, dealer=seat == state.dealer, target=layout.track)

    def master_choice(
        self, position: RacePosition, ranked: Sequence[Choice], dice: random.Random
    ) -> Choice:
        # As a game is decided, a point moves the chance less, so the scale shrinks with it.
        doubt = 4 * ranked[0].win * (1 - ranked[0].win)
        if doubt < _ALL_BUT_DECIDED:
            return ranked[0]
        gaps = [worth(choice, position) - worth(ranked[0], position) for choice in ranked]
        return dice.choices(ranked, [math.exp(min(gap, 0) / _MIXING / doubt) for gap in gaps])[0]

    def dice_seed(self, position: RacePosition) -> str:
        """It names no seat, so a level plays alike from both."""
        return repr(described(position))
