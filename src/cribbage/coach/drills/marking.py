"""Whether an answer is right, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage import engine
from cribbage.cards.scoring import BEST_HAND, score_hand, total
from cribbage.coach.drills.difficulty import obvious
from cribbage.coach.drills.questions import Question, Show
from cribbage.coach.grades import choice_of, cost_of, grade_of
from cribbage.coach.hints import advice_for, reason, why_best
from cribbage.coach.review.comments import given_up
from cribbage.engine.choices import Choice
from cribbage.errors import IllegalError
from cribbage.language.words import paragraph, suited
from cribbage.rules.moves import Action, Move, read_move
from cribbage.rules.positions import RacePosition
from cribbage.text import quoted


class Marked(NamedTuple):
    right: bool
    verdict: str
    why: str = ""
    ranked: Sequence[Choice] = ()


def answers_to(question: Question) -> list[Move]:
    if isinstance(question, Show):
        return [Move(Action.CLAIM, number=points) for points in range(BEST_HAND + 1)]
    return [Move(question.action, cards) for cards in question.options]


def mark(question: Question, answer: str) -> Marked:
    move = read_move(answer)
    move = Move(move.action, tuple(sorted(move.cards)), move.number)
    if move not in (answers := answers_to(question)):
        raise IllegalError(
            f"{quoted(answer)} does not answer this question, as '{answers[0]}' would"
        )
    return _count(question, move) if isinstance(question, Show) else _choice(question, move)


def _count(show: Show, claim: Move) -> Marked:
    worth = total(score_hand(show.hand, show.starter, crib=show.crib))
    if claim.number == worth:
        return Marked(True, f"Right: it counts {worth}.")
    return Marked(False, f"It counts {worth}, not {claim.number}.")


def _choice(position: RacePosition, move: Move) -> Marked:
    """A wrong move is set against the best, and a right one against the obvious one."""
    ranked = engine.rank(position)
    best, plain = ranked[0], obvious(position, ranked)
    chosen = choice_of(move.cards, ranked)
    if grade_of(position, chosen, best).is_error:
        lost = given_up(position, chosen, best, cost_of(position, chosen, best))
        cost = f"Your {suited(chosen.cards)} would give up {lost}."
        verdict = f"Not this time. {advice_for(position, best)}"
        return Marked(False, verdict, paragraph(reason(position, best, chosen), cost), ranked)
    if grade_of(position, plain, chosen).is_error:
        why = reason(position, chosen, plain)
    else:
        why = why_best(position, chosen, ranked)
    return Marked(True, f"Right. {advice_for(position, chosen)}", why, ranked)
