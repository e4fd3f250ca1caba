"""Lessons of a discard: what the keep counts, what the cards sent offer a crib, and how it pegs."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cribbage.cards import ACE, JACK, KING, Card, Cards, without
from cribbage.cards.counting import counts_with, points_in
from cribbage.cards.pegging import ranks_of
from cribbage.cards.scoring import count_of
from cribbage.coach.reasons.lessons import Lesson, weightiest
from cribbage.coach.reasons.pegs import pegs_on
from cribbage.coach.reasons.voice import any_of, keep_name, ranks_name, sent_name
from cribbage.language.words import a_rank, suited

_FIVE = 5
_LOW = 4  # No card makes fifteen on a lead of this or less.
_HIGH = 8
_NOBS = 0.25  # What a jack in the hand is worth.
_CLEARLY_MORE = 4  # Cards.
_CUTS_A_POINT = 7  # With fewer more than this, it is the size of the best cuts that tells.


class Keeps(NamedTuple):
    """A better keep and a worse one from a hand, and the cards that could be cut."""

    hand: Cards
    good: Cards
    poor: Cards
    starters: Cards

    @property
    def names(self) -> tuple[str, str]:
        return keep_name(self.good, beside=self.poor), keep_name(self.poor, beside=self.good)

    @property
    def sent(self) -> Cards:
        return without(self.hand, self.good)

    @property
    def not_sent(self) -> Cards:
        return without(self.hand, self.poor)

    @property
    def sent_names(self) -> tuple[str, str]:
        return sent_name(self.sent, self.not_sent), sent_name(self.not_sent, self.sent)

    def counts(self, keep: Cards) -> list[int]:
        return counts_with(keep, self.starters)

    def reaching(self, points: int) -> tuple[int, int]:
        """How many starters bring each keep to so many points."""
        good, poor = (sum(n >= points for n in self.counts(x)) for x in (self.good, self.poor))
        return good, poor

    def cuts(self, outs: int) -> str:
        whole = len(self.starters)
        return "any cut" if outs == whole else f"{outs or 'none'} of the {whole} cuts"


@lru_cache(maxsize=16)  # The best keep is set against each of the others.
def before_the_cut(keep: Cards) -> int:
    flush = len(keep) if len({card.suit for card in keep}) == 1 else 0
    return by_rank(keep) + flush


def by_rank(cards: Cards) -> int:
    """The points in some cards, leaving suits aside."""
    return points_in(tuple(sorted(ranks_of(cards))))


def counts_more(keeps: Keeps, gain: float) -> str | None:
    """Why the better keep, which is "it", averages `gain` more."""
    more, fewer = before_the_cut(keeps.good), before_the_cut(keeps.poor)
    if more > fewer:
        return f"it has {more} before the cut, against {fewer or 'nothing'}"
    jacks = tuple([card for card in keeps.good if card.rank == JACK and card not in keeps.poor])
    is_live = any(Card(JACK, starter.suit) in jacks[:1] for starter in keeps.starters)
    if (
        is_live
        and gain < 1.5 * _NOBS
        and ranks_of(keeps.poor).count(JACK) < ranks_of(keeps.good).count(JACK)
    ):
        return f"{suited(jacks[:1])} may score his nobs"
    helped, fewer_helped = (
        sum(count > before_the_cut(keep) + 1 for count in keeps.counts(keep))
        for keep in (keeps.good, keeps.poor)
    )
    if more == fewer and helped >= fewer_helped + max(_CLEARLY_MORE, gain * _CUTS_A_POINT):
        cuts = f"{helped} of the {len(keeps.starters)} cuts"
        return f"{cuts} will add 2 or more to it, against {fewer_helped or 'none'}"
    return _better_cuts(keeps)


def _better_cuts(keeps: Keeps) -> str | None:
    """The ranks that do most for the better keep, whatever their suit."""
    good, poor = keeps.counts(keeps.good), keeps.counts(keeps.poor)
    least: dict[int, tuple[int, int]] = {}
    for starter, one, other in zip(keeps.starters, good, poor, strict=True):
        so_far = least.get(starter.rank, (one, other))
        least[starter.rank] = min(so_far[0], one), min(so_far[1], other)
    by_starter = [least[starter.rank] for starter in keeps.starters]
    more, fewer = max(set(by_starter), key=lambda x: ((x[0] - x[1]) * by_starter.count(x), x))
    if more <= fewer:
        return None
    ranks = any_of(rank for rank in least if least[rank] == (more, fewer))
    return f"a cut of {ranks} makes it at least {more}, against {fewer or 'nothing'}"


def reaches_more_often(keeps: Keeps, among: range, by: int = 1) -> tuple[int, str, str] | None:
    """Of some counts, the one that most favours the better keep, and the cuts that bring each."""
    good, poor = keeps.counts(keeps.good), keeps.counts(keeps.poor)

    def edge(points: int) -> tuple[int, int]:
        return sum(n >= points for n in good) - sum(n >= points for n in poor), points

    more, points = max(map(edge, among), default=(0, 0))
    outs, fewer = keeps.reaching(points)
    return (points, keeps.cuts(outs), keeps.cuts(fewer)) if more >= by else None


def big_hand(keeps: Keeps, among: range, by: int = 1) -> str | None:
    if not (found := reaches_more_often(keeps, among, by)):
        return None
    (points, outs, fewer), (good, poor) = found, keeps.names
    return f"keeping {good} counts {points} or more with {outs}, and {poor} with {fewer}"


def feeds_a_crib(rich: Cards, lean: Cards) -> str | None:
    """Why some cards are worth more to a crib than others."""
    had = {kind for kind, _ in _gifts(lean, "")}
    for kind, gift in _gifts(rich, sent_name(rich, lean)):
        if kind not in had:
            return gift
    if min(lean).value >= _HIGH and count_of(lean) > count_of(rich) + 1:
        return "high cards make fewer fifteens"
    if _FIVE < count_of(rich) < 15 < count_of(lean):
        return f"{sent_name(rich, lean)} needs only {any_of([15 - count_of(rich)])} for a fifteen"
    ends = [rank for rank in (KING, ACE) if rank in ranks_of(lean) and rank not in ranks_of(rich)]
    return (
        f"{a_rank(ends[0])} fits fewer runs than other cards"
        if ends and "run 1" not in had
        else None
    )


def best_gift(sent: Cards) -> str | None:
    return next((gift for _, gift in _gifts(sent, sent_name(sent, ()))), None)


def _gifts(sent: Cards, name: str) -> Iterator[tuple[str, str]]:
    """What one or two cards bring to a crib, the best first."""
    ranks, value = sorted(ranks_of(sent)), count_of(sent)
    gap = ranks[1] - ranks[0] if ranks[1:] else None
    if ranks == [_FIVE, _FIVE]:
        yield "fives", f"{name} is a pair, and each makes fifteen with every ten-card"
    if _FIVE in ranks:
        yield (
            "five",
            f"{'a 5' if gap is None else f'the 5 in {name}'} makes fifteen with every ten-card",
        )
    elif value == _FIVE:
        yield "five", f"{name} makes fifteen with every ten-card"
    if gap == 0:
        yield "pair", f"{name} is already a pair"
    if value == 15:
        yield "fifteen", f"{name} is already a fifteen"
    if gap in (1, 2):
        thirds = [
            x for x in range(ranks[1] - 2, ranks[0] + 3) if ACE <= x <= KING and x not in ranks
        ]
        for ways in range(len(thirds), 0, -1):
            yield f"run {ways}", f"{name} needs only {any_of(thirds)} for a run"
    if JACK in ranks:
        yield "nobs", f"{'a jack' if gap is None else f'the jack in {name}'} may score his nobs"


def pegs_better(keeps: Keeps, *, leads: bool) -> str | None:
    """Why the better keep, which is "it", should do better in the play."""
    first = _has_a_safe_lead(keeps) if leads else _answers_more_leads(keeps)
    kinds = _has_lower_cards, _has_more_ranks, _has_a_pair, _has_eleven, has_closer_cards
    lesson = weightiest([first, *[kind(keeps) for kind in kinds]])
    return lesson.words if lesson else None


def _answers_more_leads(keeps: Keeps) -> Lesson | None:
    def answered(keep: Cards) -> int:
        ranks = {rank for card in keep for rank in pegs_on((card.rank,))}
        return sum([lead.rank in ranks for lead in keeps.starters])

    more, fewer = answered(keeps.good), answered(keeps.poor)
    if more - fewer < 2:
        return None
    leads = f"{more} of the {len(keeps.starters)} cards that could be led"
    return Lesson(f"it can score on {leads}, against {fewer}", (more - fewer) / 10)


def _has_a_safe_lead(keeps: Keeps) -> Lesson | None:
    lead = min(keeps.good)
    if not lead.rank <= _LOW < min(keeps.poor).rank:
        return None
    return Lesson(f"it has a safe lead in {suited((lead,))}, on which no card makes fifteen", 1)


def _has_lower_cards(keeps: Keeps) -> Lesson | None:
    less, more = count_of(keeps.good), count_of(keeps.poor)
    if more - less < 2:
        return None
    return Lesson("its cards are lower, and low cards more often get the go", (more - less) / 15)


def _has_more_ranks(keeps: Keeps) -> Lesson:
    more, fewer = (len(set(ranks_of(keep))) for keep in (keeps.good, keeps.poor))
    return Lesson(
        f"it has {more} different cards to choose from, against {fewer}", (more - fewer) / 3
    )


def _has_eleven(keeps: Keeps) -> Lesson | None:
    good, poor = (
        [two for two in combinations(sorted(keep), 2) if count_of(two) == 11]
        for keep in (keeps.good, keeps.poor)
    )
    if poor or not good:
        return None
    return Lesson(f"{ranks_name(good[0])} adds up to 11, for thirty-one with two ten-cards", 0.3)


def has_closer_cards(keeps: Keeps) -> Lesson | None:
    good, poor = (
        sum(abs(one - other) <= 2 for one, other in combinations(ranks_of(keep), 2))
        for keep in (keeps.good, keeps.poor)
    )
    if good <= poor:
        return None
    return Lesson("its cards are closer together, for runs and pairs", (good - poor) / 8)


def _has_a_pair(keeps: Keeps) -> Lesson | None:
    good, poor = ranks_of(keeps.good), ranks_of(keeps.poor)
    if len(set(good)) == len(good) or len(set(poor)) < len(poor):
        return None
    return Lesson("its pair can set a trap for three of a kind", 0.3)
