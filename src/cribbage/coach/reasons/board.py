"""What the board asks of a player: who needs what near the end, and before that, par."""

from cribbage.cards.scoring import score_hand, total
from cribbage.coach.grades import FEW_HOLES, WITHIN_REACH
from cribbage.coach.reasons import par
from cribbage.coach.reasons.lessons import Aim, Demand
from cribbage.coach.reasons.voice import Voice
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToDiscard, ToPlay

# This many come in almost any deal, and as often as not in the play.
_NEXT_TO_HOME = 3
# The dealer all but surely makes this many in a deal, and anyone all but never pegs more.
_A_DEALS_WORTH = 10
_CLEAR_LEAD = 10
# Average points: a hand, a crib, and the pegging of pone and of the dealer.
_HAND, _CRIB, _PEGGING = 8.0, 4.7, {False: 2.1, True: 3.4}


def needs(position: RacePosition) -> tuple[int, int]:
    """Holes to go: mine, then theirs."""
    mine, theirs = position.standing
    return position.target - mine, position.target - theirs


def held(position: ToPlay) -> int:
    return total(score_hand(position.kept, position.starter))


def near_the_end(position: RacePosition, voice: Voice) -> Demand | None:
    """Who needs what, and who counts first. Nothing while the end is far off."""
    if min(needs(position)) > WITHIN_REACH:
        return None
    return (_as_dealer if position.is_dealer else _as_pone)(position, voice)


def _as_dealer(position: RacePosition, voice: Voice) -> Demand:
    mine, theirs = needs(position)
    i_need, first = f"{voice.i} need {mine}", f"{voice.they} need {theirs} and count first"
    if theirs > WITHIN_REACH:
        hand = f"{held(position)} in hand" if position.action is Action.PLAY else "a hand"
        but = f", but {first}" if theirs <= WITHIN_REACH + FEW_HOLES else ""
        return Demand(f"{i_need}, with {hand} and the crib to come{but}")
    if max(mine, theirs) <= FEW_HOLES:
        return Demand(f"{first}, so {voice.my} best hope is to peg {mine}", Aim.PRESS)
    if theirs <= FEW_HOLES and mine > _A_DEALS_WORTH:
        hope = f"so {voice.i} must give nothing away and hope that {voice.their} hand is short"
        return Demand(f"{first}; {i_need}, {hope}", Aim.DEFEND, firm=True)
    if mine <= _NEXT_TO_HOME:
        return Demand(f"{first}; {i_need}", Aim.PRESS)
    return Demand(f"{first}; {i_need}", Aim.DEFEND if min(mine, theirs) > FEW_HOLES else None)


def _as_pone(position: RacePosition, voice: Voice) -> Demand:
    mine, theirs = needs(position)
    i_need = f"{voice.i} need {mine}"
    if mine > WITHIN_REACH:
        they_need = f"{voice.they} need {theirs}, with a hand and the crib to come"
        return Demand(f"{they_need}; {i_need}", Aim.DEFEND if mine > 2 * WITHIN_REACH else None)
    first = f"{i_need} and count first"
    but = f", but {voice.they} need only {theirs}" if theirs <= FEW_HOLES else ""
    if position.action is Action.DISCARD:
        return Demand(first + but)
    hand = held(position)
    if (short := mine - hand) > 0:
        rest = "must come from pegging" if theirs <= WITHIN_REACH else "more would do it this deal"
        words = f"{first}, with {hand} in hand: {short} {rest}{but}"
        # They will be out in the show, and hardly before, so points given to them cost nothing.
        now_or_never = FEW_HOLES < theirs <= _A_DEALS_WORTH
        return Demand(
            words, Aim.PRESS if short <= FEW_HOLES or now_or_never else None, now_or_never
        )
    if theirs > WITHIN_REACH / 2:
        return Demand(f"{first}, and {voice.my} hand counts {hand}, which is enough", Aim.DEFEND)
    matters = f"what matters is that {voice.they} do not peg {theirs}"
    return Demand(f"{first}, with {hand} in hand: {matters}", Aim.DEFEND, mine > FEW_HOLES)


def hand_matters(position: ToDiscard, sure: int) -> bool:
    """Not if every hand in question is `sure` to be enough, or will never be counted."""
    mine, theirs = needs(position)
    if position.is_dealer:  # Who always pegs at least one.
        return mine > max(sure + 1, _NEXT_TO_HOME)
    return mine > sure and theirs > 1


def crib_matters(position: ToDiscard) -> bool:
    """Not if the dealer will be home without it."""
    mine, theirs = needs(position)
    return (mine if position.is_dealer else theirs) > _NEXT_TO_HOME + 1


def is_a_pegging_race(position: ToDiscard) -> bool:
    """Pone will be out with almost any hand, and I could peg out before that."""
    mine, theirs = needs(position)
    return (theirs if position.is_dealer else mine) <= FEW_HOLES and mine <= _A_DEALS_WORTH


def by_par(position: RacePosition, hand: float, voice: Voice) -> Demand | None:
    """Where this deal is heading, with `hand` points to show and the rest average."""
    dealer, (mine, theirs) = position.is_dealer, position.standing
    to_play = len(position.hand) / 4 if position.action is Action.PLAY else 1
    my_crib, their_crib = (_CRIB, 0) if dealer else (0, _CRIB)
    scores = (
        round(mine + hand + my_crib + _PEGGING[dealer] * to_play),
        round(theirs + _HAND + their_crib + _PEGGING[not dealer] * to_play),
    )
    if max(scores) >= position.target:
        return None
    stands = par.standing(scores, dealer=not dealer, target=position.target)
    return Demand(par.heading_words(stands, voice), stands.aim) if stands else None


def by_the_lead(position: RacePosition, win: float, voice: Voice) -> Demand | None:
    """A leader wants a quiet deal, and whoever trails wants a wild one."""
    lead = position.standing[0] - position.standing[1]
    if lead >= _CLEAR_LEAD and win > 0.6:
        return Demand(f"{voice.i} lead by {lead} holes, so safety comes first", Aim.DEFEND)
    if lead <= -_CLEAR_LEAD and win < 0.4:
        return Demand(f"{voice.i} trail by {-lead} holes, and must take chances", Aim.PRESS)
    return None
