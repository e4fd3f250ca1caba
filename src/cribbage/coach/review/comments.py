"""What the coach says in a review: of one choice, and of the whole game."""

from cribbage.coach.grades import Grade, cost_of, grade_of
from cribbage.coach.hints import reason
from cribbage.coach.reasons.voice import OF_OPPONENT, TO_PLAYER
from cribbage.coach.review.findings import Decision, Review, Slip, Totals
from cribbage.engine.choices import Choice, PlayChoice
from cribbage.language.naming import Naming
from cribbage.language.words import paragraph, percent, suited
from cribbage.rules.solitaire import TO_BEAT
from cribbage.rules.terms import Seat

_GRADES = {
    Grade.INACCURACY: "An inaccuracy",
    Grade.MISTAKE: "A mistake",
    Grade.BLUNDER: "A blunder",
}
_EVEN = 0.05  # Less luck than this, over a whole game, favours nobody.
_DECIDED = 0.005


def comment(decision: Decision | Slip, reader: Seat) -> str:
    """The grade, the better move and why."""
    if isinstance(decision, Slip):
        slip = abs(decision.worth - decision.claimed)
        upshot = f"and muggins took {slip}" if decision.caught else "though nobody called it"
        return f"A miscount: it was worth {decision.worth}, not {decision.claimed}, {upshot}."
    best, chosen, grade = decision.best, decision.chosen, decision.grade
    if grade is Grade.BEST:
        return "The best choice."
    voice = TO_PLAYER if decision.seat == reader else OF_OPPONENT
    if grade is Grade.GOOD and decision.cost:
        return _as_good(best)
    why = reason(decision.position, best, chosen, voice)
    if grade is Grade.GOOD:
        return f"It made no difference to the result. {why}"
    return f"{_GRADES[grade]}, costing {percent(decision.cost)}. Better {_doing(best)}. {why}"


def retry_verdict(decision: Decision, tried: Choice) -> str:
    """What to tell a player who tries a decision again. It does not give the answer away."""
    best = decision.ranked[0]
    grade, cost = grade_of(tried, best), cost_of(tried, best)
    if grade is Grade.BEST:
        return f"That is the best choice. {reason(decision.position, tried, decision.chosen)}"
    if grade is Grade.GOOD:
        return _as_good(best)
    if tried == decision.chosen:
        return f"That is what you chose in the game, and it gives up {percent(cost)}. Try another."
    if cost < decision.cost:
        return f"Better than in the game, but it still gives up {percent(cost)}. Try another."
    return f"That gives up {percent(cost)}, no better than in the game. Try another."


def _doing(choice: Choice) -> str:
    return f"to {'play' if isinstance(choice, PlayChoice) else 'send'} {suited(choice.cards)}"


def _as_good(best: Choice) -> str:
    if not _DECIDED < best.win < 1 - _DECIDED:
        return f"It hardly mattered by then. The engine's choice was {_doing(best)}."
    return f"A good choice, too close to call against the engine's, which was {_doing(best)}."


def verdict(review: Review, naming: Naming) -> str:
    """Of the whole game: how much was luck, and how much skill."""
    if not review.rivals:
        return _verdict_alone(review)
    balance, theirs = review.balance, naming.whose(review.rivals[0])
    if abs(balance.luck) < _EVEN:
        cards = "The deals and cuts were about even."
    else:
        whose = "your" if balance.luck > 0 else theirs
        cards = f"The deals and cuts went {whose} way, by {_whole(balance.luck)}."
    mine, other = (percent(review.given_up(seat)) for seat in (review.seat, review.rivals[0]))
    choices = f"Your choices gave up {mine} of a win, and {theirs} {other}."
    rest = None
    if abs(balance.unexplained) >= _EVEN:
        side = "towards" if balance.unexplained > 0 else "against"
        rest = (
            f"Neither explains a further swing of {_whole(balance.unexplained)} {side} you, "
            "which includes how the hidden cards met in the crib and the play."
        )
    return paragraph(cards, choices, rest)


def _verdict_alone(review: Review) -> str:
    luck = review.luck(review.seat)
    if abs(luck) < _EVEN:
        cards = "The cards were about average."
    else:
        moved = "added {} to" if luck > 0 else "took {} from"
        cards = f"The cards {moved.format(_whole(luck))} your chance of beating {TO_BEAT}."
    given_up = review.given_up(review.seat)
    return f"{cards} Your discards gave up {percent(given_up) if given_up else 'nothing'}."


def totals_verdict(totals: Totals) -> str:
    total, best_play, hindsight = totals
    if not totals.winnable:
        return f"This shuffle could not be won: even seeing every card, the most is {hindsight}."
    most = f"the most, seeing every card, is {hindsight}"
    if total > TO_BEAT >= best_play:
        return f"You won a shuffle that best play does not: it scores {best_play}, and {most}."
    if best_play <= TO_BEAT:
        return f"Best play does not win this shuffle either: it scores {best_play}, and {most}."
    return f"Best play wins this shuffle with {best_play}, without peeking; {most}."


def _whole(chance: float) -> str:
    return f"{abs(chance):.0%}"
