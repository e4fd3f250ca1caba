"""Lessons of the cards that stay in hand, for later in the play."""

from collections.abc import Callable
from itertools import combinations

from cribbage.cards import Cards
from cribbage.cards.pegging import ranks_of
from cribbage.cards.scoring import MAX_COUNT, count_of, runs
from cribbage.coach.reasons.lessons import Aim, Lesson, making_ready
from cribbage.coach.reasons.pegs import pegs_on
from cribbage.coach.reasons.prospects import Contest
from cribbage.coach.reasons.reading import Reading
from cribbage.coach.reasons.voice import a_chance, any_of, ranks_name
from cribbage.language.words import sentence, suited

_LATE = 12  # From this count on, a reply and one card more usually end it.
_LOW = 4
_CLEARLY_LOWER = 3
_CLEARLY_MORE = 0.08  # A chance.


def keeps_two_together(contest: Contest) -> Lesson | None:
    _, theirs, good, _, voice = contest
    if _is_a_run(good.left) and not _is_a_run(contest.poor.left):
        words = f"keeps {ranks_name(good.left)} together, to make runs later in the play"
        return making_ready(good.name, words, 0.15, Aim.PRESS)
    if two := _kept_together(contest, lambda gap: gap == 0):
        use = f"{voice.i} may lay both in a row for a pair"
        weight = 0.2 if len(good.left) == 2 else 0.06
    elif len(good.left) > 2:  # A third card would keep the same two.
        return None
    elif two := _kept_together(contest, lambda gap: gap == 1) or _kept_together(
        contest, lambda gap: gap == 2
    ):
        low, high = ranks_of(two)
        thirds = [x for x in range(high - 2, low + 3) if x not in (low, high) and x in theirs.live]
        if not thirds:
            return None
        use, weight = f"{any_of(thirds)} may give {voice.me} a run", 0.15 * theirs.chance(thirds)
    else:
        return None
    words = f"keeps {ranks_name(two)} together for later, when {use}"
    return making_ready(good.name, words, weight, Aim.PRESS)


def _is_a_run(left: Cards) -> bool:
    return len(left) == 3 and any(runs(left))


def _kept_together(contest: Contest, is_wanted: Callable[[int], bool]) -> Cards:
    """Two cards with a wanted gap between their ranks, of which only the better play leaves any."""
    good, poor = (
        [two for two in combinations(left, 2) if is_wanted(two[1].rank - two[0].rank)]
        for left in (contest.good.left, contest.poor.left)
    )
    return good[0] if good and not poor else ()


def keeps_an_answer_to_the_lead(contest: Contest) -> Lesson | None:
    position, theirs, good, poor, voice = contest
    if good.count < _LATE or position.layout.one_count:
        return None
    more, fewer = (theirs.chance(_pegging_with(x.left, theirs)) for x in (good, poor))
    if more - fewer < _CLEARLY_MORE / 2:
        return None
    leads = _pegging_with((poor.card,), theirs)
    words = (
        f"saves {poor.name} for the next count, to score if {voice.they} lead "
        f"{any_of(leads)}. {sentence(contest.odds(leads))[:-1]}"
    )
    weight = (more - fewer) * (0.6 + 1.4 * good.no_reply) / theirs.held
    return making_ready(good.name, words, weight, Aim.PRESS)


def sheds_a_bad_lead(contest: Contest) -> Lesson | None:
    position, theirs, good, poor, voice = contest
    if good.count < _LATE or position.layout.one_count or good.card.rank in ranks_of(good.left):
        return None
    ranks = _pegging_with((good.card,), theirs)
    more, fewer = theirs.chance(ranks), theirs.chance(_pegging_with((poor.card,), theirs))
    # Their last card is gone before I lead again, or else it is they who lead.
    if more - fewer < _CLEARLY_MORE or len(good.left) > 2 or theirs.held < 2:
        return None
    words = (
        f"{good.name} is best got rid of now. If {voice.i} had to lead it later, {any_of(ranks)} "
        f"would score on it, and {contest.odds(ranks)}. "
        f"For {poor.name} that is only {a_chance(fewer)}"
    )
    likely = (1 - good.no_reply) * (0.7 if len(good.left) == 1 else 0.3)
    return Lesson(words, (more - fewer) * likely, Aim.DEFEND)


def _pegging_with(cards: Cards, theirs: Reading) -> set[int]:
    """The ranks that they could hold which make a pair or fifteen with one of these."""
    return {rank for card in cards for rank in pegs_on((card.rank,)) if rank in theirs.live}


def saves_a_low_card(contest: Contest) -> Lesson | None:
    position, theirs, good, poor, _ = contest
    low, others = poor.card.value, theirs.held * (len(position.scores) - 1)
    highest = min(_LOW, good.card.value - _CLEARLY_LOWER)
    if low > highest or good.count + low > MAX_COUNT:
        return None
    if not others or position.count + count_of(position.hand) + 10 * others < MAX_COUNT:
        return None
    where = "where a low card often takes the go or makes thirty-one"
    saved = suited(tuple([card for card in good.left if card.value <= highest]))
    words = f"saves {saved} for the end of the count, {where}"
    return making_ready(good.name, words, 0.015 * (good.card.value - low))
