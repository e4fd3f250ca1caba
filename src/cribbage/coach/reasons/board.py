"""What the board asks of a player: who needs what near the end, and before that, the pace."""

from cribbage.cards.scoring import score_hand, total
from cribbage.coach.grades import FEW_HOLES, NOISE, WITHIN_REACH, cost_of
from cribbage.coach.reasons import par
from cribbage.coach.reasons.lessons import Aim, Demand
from cribbage.coach.reasons.voice import Voice, whole_percent
from cribbage.engine.choices import Choice
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToPlay
from cribbage.rules.terms import EvaluatorName

# This many come in almost any deal, and as often as not in the play.
NEXT_TO_HOME = 3
# The dealer all but surely makes this many in a deal, and anyone all but never pegs more.
A_DEALS_WORTH = 10
_CLEAR_LEAD = 10
_SETTLED = 0.01  # A chance.
_LAST_DEALS = 26  # Holes, which two deals bring.
# Average points: a hand, a crib, and the pegging of pone and of the dealer.
_HAND, _CRIB, _PEGGING = 8.0, 4.7, {False: 2.1, True: 3.4}
_MATTERS_MORE = {
    Aim.PRESS: "points matter more than safety",
    Aim.DEFEND: "safety matters more than points",
}


def needs(position: RacePosition) -> tuple[int, int]:
    """Holes to go: mine, then those of the seat on my left, who is always a rival."""
    scores = position.scores
    rival = scores[(position.seat + 1) % len(scores)]
    return position.target - scores[position.seat], position.target - rival


def is_for_two(position: RacePosition) -> bool:
    return len(position.scores) == 2


def held(position: ToPlay) -> int:
    return total(score_hand(position.kept, position.starter))


def settled(position: RacePosition, best: Choice, voice: Voice) -> str | None:
    """Near the end, when one side is all but sure to win."""
    if _SETTLED <= best.win <= 1 - _SETTLED or min(needs(position)) > WITHIN_REACH:
        return None
    (mine, theirs), so = needs(position), "so little hangs on this choice"
    if best.win > _SETTLED:
        return f"{voice.i} need {mine} and are all but sure to win, {so}"
    if is_for_two(position):
        return f"{voice.they} need {theirs} and are all but sure to win, {so}"
    return f"{voice.i} are all but sure to lose, {so}"


def to_peg(position: ToPlay) -> int:
    """The holes that the play must bring. Pone counts first, and so can rely on the hand."""
    short = needs(position)[0] - held(position)
    return short if short > 0 and not position.is_dealer else needs(position)[0]


def near_the_end(position: ToPlay, voice: Voice) -> Demand | None:
    """What the play is for, when either of two players may go out in this deal."""
    if not is_for_two(position) or min(needs(position)) > WITHIN_REACH:
        return None
    return (_as_dealer if position.is_dealer else _as_pone)(position, voice)


def _as_dealer(position: ToPlay, voice: Voice) -> Demand | None:
    mine, theirs = needs(position)
    if theirs > WITHIN_REACH:
        return None
    first = f"{voice.they} need {theirs} and count first"
    if mine <= (FEW_HOLES + 2 if theirs <= FEW_HOLES else NEXT_TO_HOME):
        want = f"{voice.i} want to peg {voice.my} last {mine}"
        return Demand(f"{first}, so {want}", Aim.PRESS, _even_so(want, theirs, voice))
    return Demand(f"{first}, so every point that {voice.they} peg matters", Aim.DEFEND)


def _as_pone(position: ToPlay, voice: Voice) -> Demand | None:
    mine, theirs = needs(position)
    if (short := mine - held(position)) <= 0:
        enough = f"{voice.i} count first and {voice.my} hand is enough"
        return Demand(f"{enough}, so safety is all that matters", Aim.DEFEND)
    if short <= FEW_HOLES or FEW_HOLES < theirs <= A_DEALS_WORTH:
        leaves = f"{voice.my} hand leaves {voice.me} {short} short of home"
        return Demand(
            f"{leaves}, so {voice.i} need to peg", Aim.PRESS, _even_so(leaves, theirs, voice)
        )
    if theirs > WITHIN_REACH:
        return None
    return Demand(
        f"{voice.they} need {theirs}, so every point that {voice.they} peg matters", Aim.DEFEND
    )


def _even_so(wanted: str, their_need: int, voice: Voice) -> str | None:
    """Why a player who must peg plays safe."""
    if their_need > WITHIN_REACH:
        return None
    return f"{wanted}, but {voice.they} need {their_need}, so safety matters too"


def by_the_score(position: RacePosition, hand: float, aim: Aim, voice: Voice) -> str | None:
    """Why a move with this aim is better than one that makes more points, with `hand` to show."""
    mine, theirs = position.standing
    if aim is Aim.PRESS and mine + hand >= position.target:
        return None
    lead = mine - theirs if aim is Aim.DEFEND else theirs - mine
    if is_for_two(position) and (need := position.target - theirs) <= _LAST_DEALS:
        why = f"{voice.they} are {need} from home"
        if aim is Aim.PRESS:
            why = f"{voice.i} need {position.target - mine} and {voice.they} need {need}"
        return f"{why}, so {_MATTERS_MORE[aim]}"
    if is_for_two(position) and lead >= _CLEAR_LEAD:
        where = "ahead" if aim is Aim.DEFEND else "behind"
        return f"{voice.i} are {lead} {where}, so {_MATTERS_MORE[aim]}"
    if position.evaluator is EvaluatorName.TWO_PLAYER and _by_par(position, hand) is aim:
        who = voice.me if aim is Aim.PRESS else voice.them
        return f"a few more holes for {who} now may decide the race, so {_MATTERS_MORE[aim]}"
    return None


def _by_par(position: RacePosition, hand: float) -> Aim | None:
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
    return stands.aim if stands else None


def is_about_winning(position: RacePosition, best: Choice, other: Choice) -> bool:
    """Not if the difference is chiefly in skunks, or only in points."""
    cost = cost_of(position, other, best)
    return cost > NOISE and best.win - other.win > cost / 2


def of_skunks(position: RacePosition, best: Choice, other: Choice, voice: Voice) -> str | None:
    """Where skunks count, and are most of the difference."""
    if cost_of(position, other, best) <= NOISE or is_about_winning(position, best, other):
        return None
    my = voice.my.capitalize()
    if other.skunked - best.skunked > best.skunk - other.skunk:
        risk = f"from {whole_percent(other.skunked)}% to {whole_percent(best.skunked)}%"
        return f"{my} risk of being skunked falls {risk}."
    chance = f"from {whole_percent(other.skunk)}% to {whole_percent(best.skunk)}%"
    return f"{my} chance of skunking {voice.them} rises {chance}."
