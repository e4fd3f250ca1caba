"""What one keep gains on another, and what that costs, in the engine's average points."""

from typing import NamedTuple

from cribbage.coach.reasons.keeps import Keeps
from cribbage.coach.reasons.lessons import VISIBLE
from cribbage.language.calls import listed

_SLIGHT = 0.1  # Beside the largest difference, a share this small is not worth a clause.


class Edge(NamedTuple):
    """Points by which the better keep leads in one respect, and words for a lead or a lag."""

    points: float
    ahead: str
    behind: str


def in_hand(points: float) -> Edge:
    return Edge(points, "averages {} more in the hand", "averages {} less in the hand")


def in_own_crib(points: float, whose: str) -> Edge:
    return Edge(points, f"puts {{}} more in {whose} crib", f"puts {{}} less in {whose} crib")


def in_their_crib(points: float, whose: str) -> Edge:
    return Edge(points, f"gives {whose} crib {{}} less", f"gives {whose} crib {{}} more")


def in_the_play(points: float) -> Edge:
    return Edge(points, "pegs {} better", "pegs {} worse")


def weighed(keeps: Keeps, edges: list[Edge]) -> str:
    good, poor = keeps.names
    pays = sum(edge.points for edge in edges) >= VISIBLE
    return f"Keeping {good} rather than {poor} {_trade(edges, pays)}."


def _trade(edges: list[Edge], pays: bool) -> str:
    """What the better keep gains, then what that costs."""
    edges = sorted(edges, key=lambda edge: -abs(edge.points))
    least = max(VISIBLE, _SLIGHT * abs(edges[0].points))
    leads = [edge for edge in edges if edge.points >= least]
    lags = [edge for edge in edges if edge.points <= -least]
    gains = listed([edge.ahead.format(f"{edge.points:.1f}") for edge in leads])
    cheap = pays and len(leads) == len(lags) == 1 and leads[0].points > -2 * lags[0].points
    only = "only " if cheap else ""
    losses = listed([edge.behind.format(f"{only}{-edge.points:.1f}") for edge in lags])
    if gains and losses:
        return f"{gains}, {'and' if cheap else 'though it'} {losses}"
    return gains or losses or "averages the same"
