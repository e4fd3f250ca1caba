"""What the board asks of a player near the end of a game."""

from cribbage.cards.scoring import score_hand, total
from cribbage.coach.grades import NOISE, cost_of
from cribbage.coach.reasons.voice import Voice
from cribbage.engine.choices import Choice
from cribbage.language.words import sentence
from cribbage.rules.positions import DiscardPosition, PlayPosition

# A good hand and a little pegging. Closer than this, the game may well end in this deal.
WITHIN_REACH = 16
# More than this is seldom pegged in one play, and a hand seldom counts less.
_FEW_HOLES = 6
_A_POINT = 0.035  # About the most chance of winning that a point is worth, before the end.


def score_decides(best: Choice, other: Choice, lead: float, *, near_the_end: bool) -> bool:
    """Whether `best` is clearly better, and by more than its `lead` in points accounts for."""
    cost = cost_of(other, best)
    return cost > NOISE and (near_the_end or cost > lead * _A_POINT)


def needs(position: DiscardPosition | PlayPosition) -> tuple[int, int]:
    """Holes to go: mine, then theirs."""
    mine, theirs = position.scores
    return position.target - mine, position.target - theirs


def board_reason(position: DiscardPosition | PlayPosition, voice: Voice) -> str | None:
    """Who needs what, and who counts first. Nothing while the end is far off."""
    mine, theirs = needs(position)
    if min(mine, theirs) > WITHIN_REACH:
        return None
    return sentence((_as_dealer if position.dealer else _as_pone)(position, voice))


def _as_dealer(position: DiscardPosition | PlayPosition, voice: Voice) -> str:
    mine, theirs = needs(position)
    i_need = f"{voice.i} need {mine}"
    if theirs > WITHIN_REACH:
        held = f"{_held(position)} in hand" if isinstance(position, PlayPosition) else "a hand"
        return f"{i_need}, with {held} and the crib to come"
    first = f"{voice.they} need {theirs} and count first"
    if max(mine, theirs) <= _FEW_HOLES:
        return f"{first}, so {voice.my} best hope is to peg {mine}"
    return f"{first}; {i_need}"


def _as_pone(position: DiscardPosition | PlayPosition, voice: Voice) -> str:
    mine, theirs = needs(position)
    i_need = f"{voice.i} need {mine}"
    if mine > WITHIN_REACH:
        return f"{voice.they} need {theirs}, with a hand and the crib to come; {i_need}"
    first = f"{i_need} and count first"
    if isinstance(position, DiscardPosition):
        return first if theirs > _FEW_HOLES else f"{first}, but {voice.they} need only {theirs}"
    held = _held(position)
    if held < mine:
        return f"{first}, with {held} in hand: {mine - held} must come from pegging"
    if theirs > WITHIN_REACH / 2:
        return f"{first}, and {voice.my} hand counts {held}, which is enough"
    return f"{first}, with {held} in hand: what matters is that {voice.they} do not peg {theirs}"


def _held(position: PlayPosition) -> int:
    return total(score_hand(position.kept, position.starter))
