"""The coach's side of each evaluator: how its figures are put into words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

from cribbage.coach.grades import NOISE, cost_of, points_of, points_wasted
from cribbage.coach.reasons import board, discards, par, plays, solitaire
from cribbage.coach.reasons.voice import Voice
from cribbage.engine.choices import Choice
from cribbage.language.words import paragraph, sentence
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position, ToDiscard, unseen_in
from cribbage.rules.terms import EvaluatorName

_WORTH_HAVING = 0.5  # Points, between moves whose chances are level.


class Explainer(ABC):
    """It is given the positions that its evaluator takes, and the choices that it gives."""

    has_lessons = False  # Whether par, the analysis board and the trainer are for its games.

    @abstractmethod
    def reason(self, position: Any, best: Any, other: Any, voice: Voice) -> str:
        """Why `best` is better than `other`."""

    @abstractmethod
    def merit(self, position: Any, best: Any, other: Any, voice: Voice) -> str:
        """What is good about `best`, when `other` is as good."""

    @abstractmethod
    def crib_name(self, position: Any, voice: Voice) -> str: ...

    def is_level(self, position: Position, best: Choice, other: Choice) -> bool:
        """Within the engine's noise. In a lopsided game, points are still worth having."""
        is_close = cost_of(position, other, best) <= NOISE
        return is_close and points_wasted(position, other, best) < _WORTH_HAVING

    def board_note(self, position: Any, voice: Voice) -> str:
        """Whether the score as the deal began called for pressing or defending."""
        return ""


class _Race(Explainer):
    crib_name = staticmethod(discards.crib_name)

    def reason(self, position: Any, best: Any, other: Any, voice: Voice) -> str:
        explain = plays.play_reason if position.action is Action.PLAY else discards.discard_reason
        return explain(position, best, other, voice)

    def merit(self, position: Any, best: Any, other: Any, voice: Voice) -> str:
        explain = plays.play_merit if position.action is Action.PLAY else discards.discard_merit
        settled = board.settled(position, best, voice)
        pegs = position.action is Action.PLAY and plays.pegged_by(position, best)
        if not settled or (pegs and plays.pegs_out(position, best)):
            return explain(position, best, other, voice)
        return paragraph(plays.what_it_pegs(position, best) if pegs else None, sentence(settled))

    def is_level(self, position: Any, best: Choice, other: Choice) -> bool:
        """Nothing is as good as pegging out."""
        if position.action is Action.PLAY and plays.pegs_out(position, best):
            return plays.pegs_out(position, other)
        return super().is_level(position, best, other)


class _TwoPlayer(_Race):
    has_lessons = True

    def board_note(self, position: ToDiscard, voice: Voice) -> str:
        stands = par.standing(position.standing, dealer=position.is_dealer, target=position.target)
        return sentence(par.starting_words(stands, voice)) if stands else ""


class _Solitaire(Explainer):
    def reason(self, position: Any, best: Any, other: Any, voice: Voice) -> str:
        if position.action is Action.PLAY:
            return solitaire.line_reason(best, other)
        return solitaire.solitaire_reason(position, best, other)

    def merit(self, position: Any, best: Any, other: Any, voice: Voice) -> str:
        if position.action is Action.PLAY:
            return solitaire.line_reason(best)
        return solitaire.solitaire_merit(position, best, other)

    def crib_name(self, position: Any, voice: Voice) -> str:
        return "the crib"

    def is_level(self, position: Any, best: Choice, other: Choice) -> bool:
        """A total counts, won or lost. There is no noise in the play, nor with the last starter."""
        lead = points_of(position, best) - points_of(position, other)
        if position.action is Action.PLAY:
            return not lead
        is_close = cost_of(position, other, best) <= NOISE and lead < _WORTH_HAVING
        return is_close and len(unseen_in(position)) > 1


EXPLAINERS: Mapping[EvaluatorName, Explainer] = {
    EvaluatorName.TWO_PLAYER: _TwoPlayer(),
    EvaluatorName.MORE_SEATS: _Race(),
    EvaluatorName.SOLITAIRE: _Solitaire(),
}
