"""The coach's side of each evaluator: how its figures are put into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from cribbage.coach.grades import NOISE, cost_of, points_of
from cribbage.coach.reasons import more_seats, par, solitaire
from cribbage.coach.reasons.discards import discard_reason
from cribbage.coach.reasons.plays import play_reason
from cribbage.coach.reasons.voice import Voice
from cribbage.engine.choices import Choice
from cribbage.engine.evaluator import DiscardT, PlayT
from cribbage.language.words import sentence
from cribbage.rules.moves import Action
from cribbage.rules.positions import (
    Position,
    SolitairePlayPosition,
    SolitairePosition,
    ToDiscard,
    ToPlay,
    unseen_in,
)
from cribbage.rules.terms import EvaluatorName

_WORTH_HAVING = 0.5  # Points, between moves whose chances are level.
_LOPSIDED = 0.05


class Explainer(ABC, Generic[DiscardT, PlayT]):
    """It is given the positions that its evaluator takes, and the choices that it gives."""

    caveat: str | None = None  # Said with every hint and review.
    # Said of a move that is better only in points.
    if_only_points: str | None = "At this score it hardly matters."
    has_lessons = False  # Whether par, the analysis board and the trainer are for its games.

    @abstractmethod
    def discard_reason(self, position: DiscardT, best: Any, other: Any, voice: Voice) -> str: ...

    @abstractmethod
    def play_reason(self, position: PlayT, best: Any, other: Any, voice: Voice) -> str: ...

    @abstractmethod
    def crib_name(self, position: DiscardT, voice: Voice) -> str: ...

    def is_level(self, position: Position, best: Choice, other: Choice) -> bool:
        """Within the engine's noise. In a lopsided game, points are still worth having."""
        if cost_of(position, other, best) > NOISE:
            return False
        lead = points_of(position, best) - points_of(position, other)
        return lead < _WORTH_HAVING or _LOPSIDED < best.win < 1 - _LOPSIDED

    def way_on(self, best: Any) -> str | None:
        """What is to follow a card, where that is known."""
        return None

    def board_note(self, position: DiscardT, voice: Voice) -> str:
        """Whether the score as the deal began called for pressing or defending."""
        return ""


class _TwoPlayer(Explainer[ToDiscard, ToPlay]):
    has_lessons = True
    discard_reason = staticmethod(discard_reason)
    play_reason = staticmethod(play_reason)

    def crib_name(self, position: ToDiscard, voice: Voice) -> str:
        return f"{voice.my if position.is_dealer else voice.their} crib"

    def board_note(self, position: ToDiscard, voice: Voice) -> str:
        stands = par.standing(position.standing, dealer=position.is_dealer, target=position.target)
        return sentence(par.starting_words(stands, voice)) if stands else ""


class _MoreSeats(Explainer[ToDiscard, ToPlay]):
    caveat = "The coach is a weaker judge of this game than of the two-player one."
    discard_reason = staticmethod(more_seats.discard_reason)
    play_reason = staticmethod(more_seats.play_reason)
    crib_name = staticmethod(more_seats.crib_name)


class _Solitaire(Explainer[SolitairePosition, SolitairePlayPosition]):
    if_only_points = None  # A total counts, won or lost.

    def discard_reason(
        self, position: SolitairePosition, best: Any, other: Any, voice: Voice
    ) -> str:
        return solitaire.solitaire_reason(position, best, other)

    def play_reason(
        self, position: SolitairePlayPosition, best: Any, other: Any, voice: Voice
    ) -> str:
        return solitaire.line_reason(best, other)

    def crib_name(self, position: SolitairePosition, voice: Voice) -> str:
        return "the crib"

    def is_level(self, position: Any, best: Choice, other: Choice) -> bool:
        """There is no noise in the play, nor once the last starter is known."""
        if position.action is Action.PLAY:
            return points_of(position, best) == points_of(position, other)
        return len(unseen_in(position)) > 1 and super().is_level(position, best, other)

    def way_on(self, best: Any) -> str:
        return solitaire.line_reason(best)


EXPLAINERS: Mapping[EvaluatorName, Explainer[Any, Any]] = {
    EvaluatorName.TWO_PLAYER: _TwoPlayer(),
    EvaluatorName.MORE_SEATS: _MoreSeats(),
    EvaluatorName.SOLITAIRE: _Solitaire(),
}
