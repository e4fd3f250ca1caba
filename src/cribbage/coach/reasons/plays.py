"""Why one card is better than another in the play."""

from functools import lru_cache

from cribbage.coach.reasons import board
from cribbage.coach.reasons.lessons import (
    NO_PLAIN_REASON,
    VISIBLE,
    Demand,
    score_decides,
    weightiest,
)
from cribbage.coach.reasons.plans import PLANS
from cribbage.coach.reasons.prospects import Contest, prospect
from cribbage.coach.reasons.reading import read
from cribbage.coach.reasons.tactics import TACTICS
from cribbage.coach.reasons.voice import Voice
from cribbage.engine.choices import PlayChoice
from cribbage.language.words import paragraph, sentence
from cribbage.rules.positions import ToPlay


@lru_cache(maxsize=4)  # The best card's reason is also that of the card it is set against.
def play_reason(position: ToPlay, best: PlayChoice, other: PlayChoice, voice: Voice) -> str:
    theirs = read(position)
    good, poor = prospect(position, *best.cards), prospect(position, *other.cards)
    if good.peg.points >= board.needs(position)[0]:
        return f"It pegs {good.peg.call}, and that is the game."
    contest, lead = Contest(position, theirs, good, poor, voice), best.pegging - other.pegging
    ending = board.near_the_end(position, voice)
    demand = ending or _position(contest, best, other)
    lesson = weightiest([kind(contest) for kind in (*TACTICS, *PLANS)], demand)
    if demand and not ending and not (lesson and lesson.aim is demand.aim):
        demand = None
    in_all = f"Over the whole play, {good.name} averages {lead:.1f} better."
    said = paragraph(
        demand and sentence(demand.words),
        sentence(_beside_the_points(contest, lesson.words if lesson else NO_PLAIN_REASON)),
        in_all if lead >= VISIBLE and not demand else None,
    )
    # The sentence before has just named the card.
    return said.replace(good.name, "It", 1) if said.startswith(good.name) else said


def _position(contest: Contest, best: PlayChoice, other: PlayChoice) -> Demand | None:
    """The board is brought in only where points alone would not settle it."""
    position, _, good, poor, voice = contest
    gives_up_points = poor.peg.points > good.peg.points
    if not (gives_up_points or score_decides(position, best, other, best.pegging - other.pegging)):
        return None
    by_par = board.by_par(position, board.held(position), voice)
    return by_par or board.by_the_lead(position, best.win, voice)


def _beside_the_points(contest: Contest, lesson: str) -> str:
    """A lesson must own up to what the worse card would have pegged."""
    poor, mine, other = contest.poor.name, contest.good.peg.points, contest.poor.peg.points
    if other > mine:
        lesson = lesson.replace(poor, "it", 1) if lesson.startswith(poor) else lesson
        return f"{poor} {contest.voice.verb('peg')} {other} at once, but {lesson}"
    return f"both peg {mine}, but {lesson}" if mine == other > 0 else lesson
