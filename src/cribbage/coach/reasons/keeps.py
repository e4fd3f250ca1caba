"""Lessons of a discard: what the keep counts, what the two cards offer a crib, and how it pegs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cribbage.cards import JACK, Card, Cards
from cribbage.cards.counting import counts_with, points_in
from cribbage.cards.pegging import ranks_of
from cribbage.coach.reasons.lessons import Aim, Lesson
from cribbage.coach.reasons.pegs import pegs_on
from cribbage.coach.reasons.voice import Voice, any_of, keep_name, ranks_name
from cribbage.language.words import suited

_FIVE = 5
_LOW = 4  # No card makes fifteen on a lead of this or less.


class Keeps(NamedTuple):
    """A better keep and a worse one, and the cards that could be cut."""

    good: Cards
    poor: Cards
    starters: Cards

    @property
    def names(self) -> tuple[str, str]:
        return keep_name(self.good, beside=self.poor), keep_name(self.poor, beside=self.good)

    def counts(self, keep: Cards) -> list[int]:
        return counts_with(keep, self.starters)

    def reaching(self, points: int) -> tuple[int, int]:
        """How many starters bring each keep to so many points."""
        good, poor = (sum(n >= points for n in self.counts(x)) for x in (self.good, self.poor))
        return good, poor


def _is_flush(keep: Cards) -> bool:
    return len({card.suit for card in keep}) == 1


@lru_cache(maxsize=16)  # The best keep is set against each of the others.
def before_the_cut(keep: Cards) -> int:
    return points_in(tuple(sorted(ranks_of(keep)))) + (len(keep) if _is_flush(keep) else 0)


# These follow a sentence that names both keeps, so "it" is the better one.


def sure_points(keeps: Keeps) -> str | None:
    more, fewer = before_the_cut(keeps.good), before_the_cut(keeps.poor)
    return f"it holds {more} before the cut, against {fewer or 'nothing'}" if more > fewer else None


def better_cuts(keeps: Keeps) -> str | None:
    """The ranks that do most for the better keep, whatever their suit."""
    good, poor = keeps.counts(keeps.good), keeps.counts(keeps.poor)
    least: dict[int, tuple[int, int]] = {}
    for starter, one, other in zip(keeps.starters, good, poor, strict=True):
        so_far = least.get(starter.rank, (one, other))
        least[starter.rank] = min(so_far[0], one), min(so_far[1], other)
    by_starter = [least[starter.rank] for starter in keeps.starters]
    more, fewer = max(by_starter, key=lambda two: (two[0] - two[1]) * by_starter.count(two))
    if more <= fewer:
        return None
    ranks = any_of(rank for rank in least if least[rank] == (more, fewer))
    return f"with {ranks} as the starter it counts at least {more}, against {fewer or 'nothing'}"


def chance_of_nobs(keeps: Keeps) -> str | None:
    jacks = tuple(card for card in keeps.good if card.rank == JACK and card not in keeps.poor)
    outs = sum(Card(JACK, starter.suit) in jacks for starter in keeps.starters)
    return f"keeping {suited(jacks)} makes his nobs with {outs} starters" if outs else None


def enough_to_go_out(keeps: Keeps, need: int) -> str | None:
    outs, fewer = keeps.reaching(need)
    if outs <= fewer:
        return None
    good, poor = keeps.names
    enough = f"keeping {good} is enough with {_share(outs, keeps)}"
    return f"{enough}; {poor} with {_against(outs, fewer, keeps)}"


def reaches_more_often(keeps: Keeps, among: range) -> str | None:
    """Of the counts that would do, the one which most favours the better keep."""
    good_counts, poor_counts = keeps.counts(keeps.good), keeps.counts(keeps.poor)

    def edge(points: int) -> tuple[int, int]:
        return sum(n >= points for n in good_counts) - sum(n >= points for n in poor_counts), points

    more, points = max(map(edge, among), default=(0, 0))
    if more <= 0:
        return None
    (outs, fewer), (good, poor) = keeps.reaching(points), keeps.names
    reaches = f"{good} counts {points} or more with {_share(outs, keeps)}"
    return f"{reaches}; {poor} with {_against(outs, fewer, keeps)}"


def _share(outs: int, keeps: Keeps) -> str:
    whole = len(keeps.starters)
    return "any starter" if outs == whole else f"{outs} of the {whole} starters"


def _against(outs: int, fewer: int, keeps: Keeps) -> str:
    """After "any starter", a bare number would not say what it counts."""
    return _share(fewer, keeps) if fewer and outs == len(keeps.starters) else str(fewer or "none")


def feeds_a_crib(rich: Cards, lean: Cards, gives: str) -> str:
    """Why two cards are worth more to a crib than two others. `gives` is "gives your crib"."""
    gifts = dict(_gifts(lean))
    for kind, gift in _gifts(rich):
        if kind not in gifts:
            return f"sending {ranks_name(rich)} {gives} {gift}"
    return f"{ranks_name(lean)} is less use to a crib than {ranks_name(rich)}"


def _gifts(two: Cards) -> Iterator[tuple[str, str]]:
    """What two cards bring to a crib, the best first."""
    low, high = sorted(two)
    if low.rank == high.rank == _FIVE:
        yield "fives", "a pair of 5s, which each make fifteen with every ten-card"
    if low.rank == high.rank:
        yield "pair", "a pair"
    if low.value + high.value == 15:
        yield "fifteen", "a fifteen"
    if _FIVE in (low.rank, high.rank):
        yield "five", "a 5, which makes fifteen with every ten-card"
    if low.value + high.value == _FIVE:
        yield "five", "two cards that make fifteen with every ten-card"
    if high.rank - low.rank == 1:
        ends = [rank for rank in (low.rank - 1, high.rank + 1) if 1 <= rank <= 13]
        yield f"run {len(ends)}", f"a run if {any_of(ends)} joins them"
    if high.rank - low.rank == 2:
        yield "run 1", f"a run if {any_of([low.rank + 1])} joins them"
    if JACK in (low.rank, high.rank):
        yield "nobs", "a jack, which may be his nobs"
    if _FIVE < low.value + high.value < 15:
        yield "third", f"a fifteen if {any_of([15 - low.value - high.value])} joins them"


def answers_more_leads(keeps: Keeps, voice: Voice) -> Lesson | None:
    def answered(keep: Cards) -> int:
        ranks = {rank for card in keep for rank in pegs_on((card.rank,))}
        return sum([lead.rank in ranks for lead in keeps.starters])

    more, fewer = answered(keeps.good), answered(keeps.poor)
    leads = f"{more} of the {len(keeps.starters)} cards that {voice.they} could lead"
    return Lesson(f"it pegs on {leads}, against {fewer}", (more - fewer) / 10, Aim.PRESS)


def has_a_safe_lead(keeps: Keeps) -> Lesson | None:
    lead = min(keeps.good)
    if not lead.rank <= _LOW < min(keeps.poor).rank:
        return None
    words = f"it has a safe lead in {suited((lead,))}, on which no card makes fifteen"
    return Lesson(words, 1, Aim.DEFEND)


def has_a_pair(keeps: Keeps, voice: Voice) -> Lesson | None:
    good, poor = ranks_of(keeps.good), ranks_of(keeps.poor)
    pairs = [rank for rank in good if good.count(rank) > 1]
    if not pairs or len(set(poor)) < len(poor):
        return None
    trap = f"if {voice.they} pair {any_of([min(pairs)])}, it has another for three of a kind"
    return Lesson(trap, 0.3, Aim.PRESS)


def has_lower_cards(keeps: Keeps) -> Lesson | None:
    less, more = (sum(card.value for card in keep) for keep in (keeps.good, keeps.poor))
    words = f"its cards add up to {less}, against {more}, and lower cards more often take the go"
    return Lesson(words, (more - less) / 15)


def has_more_ranks(keeps: Keeps) -> Lesson | None:
    more, fewer = (len(set(ranks_of(keep))) for keep in (keeps.good, keeps.poor))
    words = f"it has {more} different ranks to choose from in the play, against {fewer}"
    return Lesson(words, (more - fewer) / 3)
