"""Board position, from the engine's table of chances: the par holes, and when to press or defend.

A player gains about 26 holes in two deals. So every 26 holes back from home there is one from which
average cards just get there in time, and near it a hole is worth more than anywhere else.
"""

from bisect import bisect
from functools import cache
from typing import NamedTuple

from cribbage.coach.reasons.lessons import Aim
from cribbage.coach.reasons.voice import Voice

STREET = 30
STREETS = ("first", "second", "third", "fourth")
LONG_GAME = 121
# Where to look for par holes, in holes to go: the last of each seat's, then each from the next.
_LAST_PAR = {False: range(7, 18), True: range(20, 34)}
_BETWEEN_PARS = range(23, 30)
_SPAN = 3  # A hole's worth is averaged over this many on either side.
_NEAR_PAR = range(-7, 5)  # Holes past it.
_MARKED = 1.2  # One side's holes must be worth this many of the other's to change the play.


class Standing(NamedTuple):
    """Before a deal, whose race to a par hole matters: mine if I should press, or else theirs."""

    aim: Aim
    score: int
    par: int
    deals: bool
    ratio: float  # What a hole is worth to that side, in holes of the other's.


def par_holes(*, dealer: bool, target: int) -> list[int]:
    """The holes to be on or past as a deal begins, in order."""
    return [target - to_go for to_go in reversed(_pars_to_go(dealer)) if to_go < target]


def street_of(hole: int) -> str:
    return STREETS[(hole - 1) // STREET]


def street_at(score: int, target: int) -> int:
    """From 1 to 4, by how far there is to go: a game to 61 begins on third street."""
    return (max(score, 1) - 1 + LONG_GAME - target) // STREET + 1


@cache
def _pars_to_go(dealer: bool) -> list[int]:
    def worth_when_even(to_go: int) -> float:
        mine = LONG_GAME - to_go
        theirs = bisect(range(LONG_GAME), -0.5, key=lambda at: -_chance(mine, at, dealer))
        return _hole_worth(mine, theirs, dealer)

    pars = [max(_LAST_PAR[dealer], key=worth_when_even)]
    while pars[-1] + _BETWEEN_PARS[0] < LONG_GAME - _SPAN:
        earlier = [pars[-1] + gap for gap in _BETWEEN_PARS]
        pars.append(max(earlier, key=worth_when_even))
    return pars


def _chance(mine: int, theirs: int, dealer: bool) -> float:
    from cribbage.engine.two_player.ranking import chance_before_deal  # It loads NumPy.

    mine, theirs = (min(max(score, 0), LONG_GAME - 1) for score in (mine, theirs))
    return chance_before_deal((mine, theirs), dealer=dealer)


def _hole_worth(mine: int, theirs: int, dealer: bool) -> float:
    behind = max(mine - _SPAN, 0)  # The board has no holes before its start.
    gain = _chance(mine + _SPAN, theirs, dealer) - _chance(behind, theirs, dealer)
    return gain / max(mine + _SPAN - behind, 1)


def standing(scores: tuple[int, int], *, dealer: bool, target: int) -> Standing | None:
    """Nothing unless one side is near a par hole, and its holes are clearly worth the more."""
    mine, theirs = (score + LONG_GAME - target for score in scores)
    my_hole, their_hole = _hole_worth(mine, theirs, dealer), _hole_worth(theirs, mine, not dealer)
    if min(my_hole, their_hole) < 0.002:  # The game is as good as over.
        return None
    if my_hole > their_hole:
        aim, score, deals, ratio = Aim.PRESS, scores[0], dealer, my_hole / their_hole
    else:
        aim, score, deals, ratio = Aim.DEFEND, scores[1], not dealer, their_hole / my_hole
    par = min(par_holes(dealer=deals, target=target), key=lambda hole: abs(hole - score))
    if ratio < _MARKED or score - par not in _NEAR_PAR:
        return None
    return Standing(aim, score, par, deals, ratio)


def starting_words(stands: Standing, voice: Voice) -> str:
    """Of the score as a deal begins."""
    who, whose, other = (
        (voice.i, voice.my, voice.their)
        if stands.aim is Aim.PRESS
        else (voice.they, voice.their, voice.my)
    )
    return (
        f"{who} start on {_beside_par(stands)}, so {voice.i} should {stands.aim}: "
        f"each of {whose} holes is worth {stands.ratio:.1f} of {other}s"
    )


def _beside_par(stands: Standing) -> str:
    score, par = stands.score, stands.par
    hole = f"{'the dealer' if stands.deals else 'pone'}'s par hole on {street_of(par)} street"
    if score == par:
        return f"{score}, {hole}"
    gap = f"{par - score} short of" if score < par else f"only {score - par} past"
    return f"{score}, {gap} {hole} ({par})"
