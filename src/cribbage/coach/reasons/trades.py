"""What one discard gains on another, and what that costs, in the engine's average points."""

from collections.abc import Callable
from typing import NamedTuple

from cribbage.coach.reasons import keeps
from cribbage.coach.reasons.keeps import Keeps
from cribbage.coach.reasons.lessons import Aim
from cribbage.language.calls import listed
from cribbage.language.words import paragraph, sentence

_WORTH_A_CLAUSE = 0.25  # Points.
_BALANCED = 0.3
_HARD_TO_SEE = 0.6


class Edge(NamedTuple):
    """Points by which the better discard leads in one respect, to a tenth, and words for that."""

    points: float
    headline: str  # When it is the chief gain.
    why: Callable[[], str | None]
    gain: str
    loss: str
    aim: Aim | None = None


def in_hand(both: Keeps, points: float) -> Edge:
    good, poor = both.names
    return Edge(
        round(points, 1),
        f"keeping {good} averages {{}} points more than {poor}",
        lambda: keeps.counts_more(both, points),
        "averages {} more in the hand",
        "the {} lost in the hand",
        Aim.PRESS,
    )


def in_own_crib(both: Keeps, points: float, crib: str) -> Edge:
    good, poor = both.sent_names
    return Edge(
        round(points, 1),
        f"sending {good} puts about {{}} points more in {crib} than {poor}",
        lambda: keeps.feeds_a_crib(both.sent, both.not_sent),
        f"puts {{}} more in {crib}",
        f"the {{}} lost from {crib}",
        Aim.PRESS,
    )


def in_their_crib(both: Keeps, points: float, crib: str) -> Edge:
    good, poor = both.sent_names
    return Edge(
        round(points, 1),
        f"sending {good} gives {crib} about {{}} points less than {poor}",
        lambda: keeps.feeds_a_crib(both.not_sent, both.sent),
        f"gives {crib} {{}} less",
        f"the extra {{}} for {crib}",
        Aim.DEFEND,
    )


def in_the_play(both: Keeps, points: float, why: Callable[[], str | None]) -> Edge:
    good, poor = both.names
    headline = f"keeping {good} pegs about {{}} points better than {poor}"
    return Edge(round(points, 1), headline, why, "pegs {} better", "the {} lost in the pegging")


def in_all(edges: list[Edge]) -> float:
    return round(sum([edge.points for edge in edges]), 1)


def pays(edges: list[Edge]) -> bool:
    """Whether the gains outweigh those losses that are spoken of."""
    return in_all([edge for edge in edges if edge.points > 0]) > -in_all(_losses(edges))


def chief(edges: list[Edge]) -> Edge:
    """What the hand and the crib gain can be seen in the cards, so it comes before pegging."""
    return max(edges, key=lambda edge: edge.points * (1 if edge.aim else _HARD_TO_SEE))


def weighed(edges: list[Edge], *, after_the_score: bool = False) -> str:
    """The chief gain and its cause, and then how the rest stands beside it."""
    first, losses = chief(edges), _losses(edges)
    gains = [edge for edge in edges if edge is not first and edge.points > 0]
    lost, price = -in_all(losses), _listed(losses)
    if not losses:
        more = _listed([edge for edge in gains if edge.points >= _least(first)])
        rest = f"It also {more}." if more else None
    elif first.points > lost:
        rest = f"That outweighs {price}."
    elif pays(edges):
        rest = f"It also {_listed(gains)}, and together that outweighs {price}."
    elif after_the_score:
        rest = f"Here that is worth {price}."
    else:
        rest = f"That does not outweigh {price}, but from this score it wins more games."
    return paragraph(_headline(first), rest)


def balanced(edges: list[Edge]) -> str | None:
    """Of two discards that are as good, if each is clearly better in some respect."""
    first, losses = chief(edges), _losses(edges)
    if first.points < 2 * _WORTH_A_CLAUSE or abs(in_all([first, *losses])) > _BALANCED:
        return None
    return f"{_headline(first)} That roughly balances {_listed(losses)}." if losses else None


def _headline(edge: Edge) -> str:
    headline, why = edge.headline.format(f"{edge.points:.1f}"), edge.why()
    return sentence(f"{headline}, because {why}" if why else headline)


def _losses(edges: list[Edge]) -> list[Edge]:
    least = _least(chief(edges))
    return [edge for edge in edges if edge.points <= -least]


def _least(first: Edge) -> float:
    """What is worth a clause beside the chief gain."""
    return max(first.points / 5, min(_WORTH_A_CLAUSE, first.points / 2))


def _listed(edges: list[Edge]) -> str:
    return listed(
        [(x.gain if x.points > 0 else x.loss).format(f"{abs(x.points):.1f}") for x in edges]
    )
