"""Lessons of the cards that stay in hand, for later in the play."""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations

from cribbage.cards import Cards
from cribbage.cards.pegging import count_at, ranks_of
from cribbage.cards.scoring import MAX_COUNT, count_of
from cribbage.coach.reasons.board import needs
from cribbage.coach.reasons.lessons import Aim, Lesson
from cribbage.coach.reasons.pegs import peg_of, pegs_on
from cribbage.coach.reasons.prospects import Contest, Prospect, played_out
from cribbage.coach.reasons.reading import Reading
from cribbage.coach.reasons.voice import any_of, ranks_name
from cribbage.language.words import symbol

_LATE = 12  # From this count on, a reply and one card more usually end it.
_CLEARLY_MORE = 2  # Unseen cards.


def plays_on_alone(contest: Contest) -> Lesson | None:
    """When they cannot play, the rest of this count is arithmetic."""
    _, _, good, poor, voice = contest
    if good.replies or poor.replies:
        return None
    (most, cards), (fewer, _) = max(_runs_alone(good)), max(_runs_alone(poor))
    if most <= fewer or not cards:
        return None
    order = " then ".join(map(symbol, (good.card, *cards)))
    words = f"{voice.they} cannot play, and {order} pegs {most} in this count"
    return Lesson(f"{words}; starting with {poor.name}, the most is {fewer}", 2 * (most - fewer))


def _runs_alone(prospect: Prospect) -> Iterator[tuple[int, Cards]]:
    """Each way to finish the count with my own cards, and what it pegs, go included."""
    for size in range(len(prospect.left) + 1):
        for cards in permutations(prospect.left, size):
            pile = prospect.pile + ranks_of(cards)
            room = MAX_COUNT - count_at(pile)
            if room >= 0 and all(card in cards or card.value > room for card in prospect.left):
                ends = range(len(prospect.pile), len(pile) + 1)
                yield sum(peg_of(pile[:end]).points for end in ends) + (room > 0), cards


def beats_their_last_card(contest: Contest) -> Lesson | None:
    position, theirs, good, poor, voice = contest
    if theirs.held != 1:
        return None
    to_go = [min(holes, MAX_COUNT) for holes in needs(position)]  # Nobody pegs so many.
    gains = {
        rank: played_out(good.pile, ranks_of(good.left), (rank,), *to_go)
        - played_out(poor.pile, ranks_of(poor.left), (rank,), *to_go)
        for rank in theirs.odds
    }
    ahead, behind = ([rank for rank in gains if sign * gains[rank] > 0] for sign in (1, -1))
    on_average = sum(theirs.odds[rank] * gains[rank] for rank in gains)
    if on_average <= 0:
        return None
    better = f"{good.name} comes out ahead"
    if len(ahead) == len(gains):
        return Lesson(f"{better} of {poor.name} whatever {voice.their} last card is", on_average)
    words = f"{better} if {voice.their} last card is {any_of(ahead)}, and {poor.name}"
    if not behind:
        return Lesson(f"{words} never does", on_average / 2)
    doubt = theirs.doubt(behind, voice)
    if doubt and doubt.startswith(f"{any_of(behind)},"):
        return Lesson(f"{words} only if it is {doubt}", on_average)
    words += f" if it is {any_of(behind)}"
    if (more := theirs.cards(ahead)) > (fewer := theirs.cards(behind)):
        return Lesson(f"{words}: {more} unseen cards against {fewer}", on_average / 2)
    if all(map(theirs.goes_with_theirs, ahead)):
        return Lesson(f"{words}. The first goes with {theirs.in_sight(voice)}", on_average / 5)
    return None


def keeps_two_that_score(contest: Contest) -> Lesson | None:
    _, _, good, _, voice = contest
    if not (two := _kept_together(contest, lambda low, high: high in pegs_on((low,)))):
        return None
    is_pair = two[0].rank == two[1].rank
    when = "lay both in a row" if is_pair else "start a count with both"
    words = f"{good.name} keeps {ranks_name(two)} together, for {peg_of(ranks_of(two)).name}"
    weight = (0.25 if len(good.left) == 2 else 0.15) if is_pair else 0.08
    return Lesson(f"{words} if {voice.i} {when}", weight, Aim.PRESS)


def keeps_a_run_open(contest: Contest) -> Lesson | None:
    _, theirs, good, _, voice = contest
    two = _kept_together(contest, lambda low, high: high - low == 1)
    two = two or _kept_together(contest, lambda low, high: high - low == 2)
    if not (thirds := [rank for rank in _making_a_run(two) if rank in theirs.live]):
        return None
    words = f"{good.name} keeps {ranks_name(two)} together, for a run with {any_of(thirds)}"
    weight = 0.5 * theirs.chance(thirds)
    return Lesson(f"{words} from {voice.them}", weight, Aim.PRESS)


def _kept_together(contest: Contest, go_together: Callable[[int, int], bool]) -> Cards:
    """Two cards whose ranks go together, of which only the better play leaves any."""
    for low, high in combinations(contest.poor.left, 2):
        if go_together(low.rank, high.rank):
            return ()
    for low, high in combinations(contest.good.left, 2):
        if go_together(low.rank, high.rank):
            return low, high
    return ()


def _making_a_run(two: Cards) -> list[int]:
    if not two:
        return []
    low, high = ranks_of(two)
    return [low - 1, high + 1] if high - low == 1 else [low + 1]


def keeps_an_answer_to_the_lead(contest: Contest) -> Lesson | None:
    _, theirs, good, poor, voice = contest
    if good.count < _LATE:
        return None
    more, fewer = _pegging_with(good.left, theirs), _pegging_with(poor.left, theirs)
    if not more - fewer:
        return None
    words = f"{good.name} keeps {poor.name}, which scores if {voice.they} start the next count"
    weight = (theirs.chance(more) - theirs.chance(fewer)) * (0.6 + 1.4 * good.no_reply)
    return Lesson(f"{words} with {any_of(_pegging_with((poor.card,), theirs))}", weight, Aim.PRESS)


def sheds_a_bad_lead(contest: Contest) -> Lesson | None:
    _, theirs, good, poor, voice = contest
    if not contest.position.pile or good.card.rank in ranks_of(good.left):
        return None
    more, fewer = _pegging_with((good.card,), theirs), _pegging_with((poor.card,), theirs)
    if theirs.cards(more) < theirs.cards(fewer) + _CLEARLY_MORE:
        return None
    words = (
        f"{good.name} is best got rid of now: if {voice.i} had to lead it later, "
        f"{any_of(more)} would score on it"
    )
    likely = (1 - good.no_reply) * (0.7 if len(good.left) == 1 else 0.3)
    return Lesson(words, (theirs.chance(more) - theirs.chance(fewer)) * likely, Aim.DEFEND)


def _pegging_with(cards: Cards, theirs: Reading) -> set[int]:
    """The ranks that they could hold which make a pair or fifteen with one of these."""
    return {rank for card in cards for rank in pegs_on((card.rank,)) if rank in theirs.live}


def saves_a_low_card(contest: Contest) -> Lesson | None:
    position, theirs, good, poor, _ = contest
    if poor.card.value >= min(good.card.value, 6) or not theirs.held:
        return None
    if position.count + count_of(position.hand) + 10 * theirs.held < MAX_COUNT:
        return None
    words = f"{good.name} saves {poor.name}, which fits on any count up to"
    weight = 0.015 * (good.card.value - poor.card.value)
    return Lesson(f"{words} {MAX_COUNT - poor.card.value}, for a go or thirty-one", weight)


PLANS = (
    plays_on_alone,
    beats_their_last_card,
    keeps_two_that_score,
    keeps_a_run_open,
    keeps_an_answer_to_the_lead,
    sheds_a_bad_lead,
    saves_a_low_card,
)
