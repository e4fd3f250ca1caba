"""What the coach says of one choice in a review."""

from cribbage.coach.explainers import EXPLAINERS
from cribbage.coach.grades import NOISE, Grade, cost_of, grade_of, points_wasted
from cribbage.coach.hints import reason, why_best
from cribbage.coach.reasons.voice import OF_OPPONENT, TO_PLAYER, Voice
from cribbage.coach.review.findings import Decision, Miscount
from cribbage.engine.choices import Choice, PlayChoice
from cribbage.language.words import percent, suited
from cribbage.rules.positions import Position, RacePosition
from cribbage.rules.terms import Seat

_GRADES = {
    Grade.INACCURACY: "An inaccuracy",
    Grade.MISTAKE: "A mistake",
    Grade.BLUNDER: "A blunder",
}
_DOUBTS = {
    "flush": "A flush? If the hand was one, this was a good choice.",
    "nobs": "Nobs? If the jack was of the starter's suit, this was a good choice.",
    "suits": "This turns on suits that were not given. With some, it was a good choice.",
}
_DECIDED = 0.005


def comment(decision: Decision | Miscount, reader: Seat) -> str:
    """The grade, the better move and why."""
    if isinstance(decision, Miscount):
        slip = abs(decision.worth - decision.claimed)
        upshot = f"and muggins took {slip}" if decision.caught else "though muggins took nothing"
        return f"A miscount: it was worth {decision.worth}, not {decision.claimed}, {upshot}."
    best, chosen, grade = decision.best, decision.chosen, decision.grade
    voice = _voice(decision, reader)
    if grade is Grade.BEST:
        return f"The best choice. {why_best(decision.position, best, decision.ranked, voice)}"
    if decision.doubt and not grade.is_error:
        return f"{_DOUBTS[decision.doubt.why]} If not, it was better {_doing(best)}."
    if grade is Grade.GOOD and decision.cost:
        return _as_good(best)
    why = reason(decision.position, best, chosen, voice)
    if grade is Grade.GOOD:
        return f"It made no difference to the result. {why}"
    cost = given_up(decision.position, chosen, best, decision.cost)
    if decision.doubt and decision.cost > NOISE:
        cost = f"at least {cost}"
    though = ", though the result was hardly in doubt" if decision.cost <= NOISE else ""
    return f"{_GRADES[grade]}, costing {cost}{though}. {better_move(best)} {why}"


def given_up(position: Position, choice: Choice, best: Choice, cost: float) -> str:
    """What a slip gives up: part of a win, or where the result is hardly in doubt, points."""
    if cost <= NOISE:
        return f"{points_wasted(position, choice, best):.1f} points"
    for_skunks = isinstance(position, RacePosition) and position.match_points
    return f"{percent(cost)} of a win{', counting skunks' if for_skunks else ''}"


def board_note(decision: Decision, reader: Seat) -> str:
    """With a discard: whether the score as the deal began called for pressing or defending."""
    if decision.is_play:
        return ""
    position = decision.position
    return EXPLAINERS[position.evaluator].board_note(position, _voice(decision, reader))


def _voice(decision: Decision, reader: Seat) -> Voice:
    return TO_PLAYER if decision.seat == reader else OF_OPPONENT


def retry_verdict(decision: Decision, tried: Choice) -> str:
    """What to tell a player who tries a decision again. It does not give the answer away."""
    position, best, chosen = decision.position, decision.ranked[0], decision.chosen
    grade = grade_of(position, tried, best)
    if grade is Grade.BEST:
        return f"That is the best choice. {reason(position, tried, chosen)}"
    if grade is Grade.GOOD:
        return _as_good(best)
    if tried == chosen:
        lost = given_up(position, chosen, best, decision.cost)
        return f"That is what you chose in the game, and it gives up {lost}. Try another."
    lost = given_up(position, tried, best, cost_of(position, tried, best))
    if decision.ranked.index(tried) < decision.ranked.index(chosen):
        return f"Better than in the game, but it still gives up {lost}. Try another."
    return f"That gives up {lost}, and is no better than in the game. Try another."


def better_move(best: Choice) -> str:
    return f"Better {_doing(best)}."


def _doing(choice: Choice) -> str:
    return f"to {'play' if isinstance(choice, PlayChoice) else 'send'} {suited(choice.cards)}"


def _as_good(best: Choice) -> str:
    if not _DECIDED < best.win < 1 - _DECIDED:
        return f"It hardly mattered by then. The engine's choice was {_doing(best)}."
    return f"A good choice, and about as good as the engine's, which was {_doing(best)}."
