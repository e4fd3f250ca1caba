"""What the coach says during a game, of the choice that a player has just made."""

from typing import NamedTuple

from cribbage import engine
from cribbage.coach.grades import Grade, choice_of
from cribbage.coach.review.comments import comment
from cribbage.coach.review.findings import Decision, Moment
from cribbage.errors import IllegalError
from cribbage.rules.game import Game
from cribbage.rules.steps import Discard, Play
from cribbage.rules.terms import Seat


class Remark(NamedTuple):
    grade: Grade
    text: str


def remark(game: Game, seat: Seat) -> Remark:
    """As the review will put it, from only what the seat knew as it chose."""
    choices = [
        (at, step)
        for at, step in enumerate(game.steps)
        if isinstance(step, Discard | Play) and step.seat == seat
    ]
    if not choices:
        raise IllegalError("there is no discard or play to speak of yet")
    at, step = choices[-1]
    cards = step.cards if isinstance(step, Discard) else (step.card,)
    before = Game.new(game.rules, steps=game.steps[:at])
    moment = Moment(before.event_count, before.deal, before.scores, before.view(seat).dealer or 0)
    position = before.position(seat)
    ranked = engine.rank(position)
    decision = Decision(seat, moment, position, ranked, choice_of(cards, ranked))
    return Remark(decision.grade, comment(decision, seat))
