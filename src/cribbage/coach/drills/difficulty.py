"""Which positions make good questions, and how hard each is."""

from collections.abc import Sequence

from cribbage.cards.scoring import Kind, score_hand
from cribbage.coach.drills.questions import Show
from cribbage.coach.drills.thumb import appeal_of, gain_on_the_obvious
from cribbage.coach.grades import FEW_HOLES, NOISE, cost_of, points_of
from cribbage.coach.hints import points_in_sight, reason
from cribbage.coach.reasons.board import needs
from cribbage.coach.reasons.lessons import NO_PLAIN_REASON
from cribbage.coach.reasons.voice import ranks_name, same_ranks
from cribbage.engine.choices import Choice, DiscardChoice
from cribbage.language.calls import near_misses
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition

HARDEST = 3
FEWEST_MOVES = 3
CLEAR = 2 * NOISE  # What the obvious move must cost.
_GLARING = 0.02
_UNDECIDED = 0.05
# By level, the points that most of its discards gain on the obvious one, by rule of thumb.
_PROMISING = {1: 0.5, 2: -0.25}


def is_worth_ranking(position: RacePosition, level: int) -> bool:
    """Ranking is most of the work, so it is kept for what may well be a question of that level."""
    if not is_open(position):
        return False
    if position.action is Action.PLAY:
        return True
    # So near home a discard is all for the play, which the engine has only estimated.
    if min(needs(position)) <= FEW_HOLES:
        return False
    # Rules of thumb are blind to the hardest, which the board or a fine margin decides.
    return level == HARDEST or gain_on_the_obvious(position) >= _PROMISING[level]


def level_of_choice(position: RacePosition, ranked: Sequence[Choice]) -> int | None:
    """Nothing, unless one move is clearly best, it is not the obvious one, and we can say why."""
    best, plain = ranked[0], obvious(position, ranked)
    rivals = [each for each in ranked if not same_ranks(each.cards, best.cards)]
    if plain not in rivals or not _UNDECIDED < best.win < 1 - _UNDECIDED:
        return None
    if cost_of(position, plain, best) < CLEAR or cost_of(position, rivals[0], best) <= NOISE:
        return None
    if NO_PLAIN_REASON in reason(position, best, plain).lower():
        return None
    if points_of(position, best) < max(points_of(position, each) for each in rivals):
        return HARDEST  # The board calls for it.
    subtle = cost_of(position, plain, best) < _GLARING
    close = cost_of(position, rivals[0], best) < CLEAR
    gives_up_points = points_in_sight(position, best) < points_in_sight(position, plain)
    # Players break a hand for the crib's sake far more readily than they refuse a peg.
    is_hard_to_do = gives_up_points and (position.action is Action.PLAY or (subtle and close))
    return 1 + (subtle or close) + is_hard_to_do


def is_open(position: RacePosition) -> bool:
    """Between two cards, a guess would be right every other time."""
    return len({ranks_name(cards) for cards in position.options}) >= FEWEST_MOVES


def obvious(position: RacePosition, ranked: Sequence[Choice]) -> Choice:
    """The most points in sight. Among equals, the better hand, or the play's rules of thumb.

    Where those leave the best card level with others, it is the best of the others.
    """

    def appeal(choice: Choice) -> tuple[float, ...]:
        if isinstance(choice, DiscardChoice):
            return points_in_sight(position, choice), choice.hand
        assert position.action is Action.PLAY
        is_another = not same_ranks(choice.cards, ranked[0].cards)
        return *appeal_of(position, *choice.cards), is_another

    return max(ranked, key=appeal)


def level_of_count(show: Show) -> int | None:
    """By how much there is to miss. Nothing, if a glance at pairs of cards finds it all."""
    items = score_hand(show.hand, show.starter, crib=show.crib)
    long_fifteens = sum(item.kind is Kind.FIFTEEN and len(item.cards) > 2 for item in items)
    more_runs = max(0, sum(item.kind is Kind.RUN for item in items) - 1)
    of_suits = sum(item.kind in (Kind.FLUSH, Kind.NOBS) for item in items)
    if not (easily_missed := long_fifteens + more_runs + of_suits):
        return None
    tempting = any(near_misses(show.hand, show.starter, crib=show.crib))
    return min(HARDEST, easily_missed + tempting)
