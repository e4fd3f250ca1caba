"""Why one discard is better than another, in either game, from the engine's own numbers."""

from typing import NamedTuple

from cribbage.cards import DECK, Cards, without
from cribbage.cards.scoring import heels, score_hand, total
from cribbage.coach.reasons.board import WITHIN_REACH, board_reason, needs, score_decides
from cribbage.coach.reasons.voice import Voice, chances, keep_name
from cribbage.engine.choices import DiscardChoice, SolitaireChoice
from cribbage.language.calls import listed
from cribbage.language.words import paragraph, suited
from cribbage.rules.positions import DiscardPosition, SolitairePosition
from cribbage.rules.solitaire import CARDS_A_DEAL, DEALS, TO_BEAT

_VISIBLE = 0.05  # Anything less would be written as 0.0.
_SLIGHT = 0.1  # Beside the largest difference, a share this small is not worth a clause.


class _Edge(NamedTuple):
    """Points by which the better keep leads in one respect, and words for a lead or a lag."""

    points: float
    ahead: str
    behind: str


def discard_reason(
    position: DiscardPosition, best: DiscardChoice, other: DiscardChoice, voice: Voice
) -> str:
    board = board_reason(position, voice)
    if outs := _going_out(position, best, other):
        return paragraph(board, outs)
    if position.dealer:
        crib = _own_crib(best.crib - other.crib, voice.my)
    else:
        gives = f"gives {voice.their} crib"
        crib = _Edge(other.crib - best.crib, gives + " {} less", gives + " {} more")
    pegging = _Edge(best.pegging - other.pegging, "pegs {} better", "pegs {} worse")
    edges = [_hand(best.hand - other.hand), crib, pegging]
    return paragraph(board, _weigh(best, other, edges, near_the_end=bool(board)))


def _going_out(position: DiscardPosition, best: DiscardChoice, other: DiscardChoice) -> str | None:
    """Pone counts first, so what matters is how often the hand is enough, not its average."""
    need, _ = needs(position)
    if position.dealer or need > WITHIN_REACH:
        return None
    starters = without(DECK, position.hand)
    outs, fewer = (
        sum(total(score_hand(choice.keep, starter)) >= need for starter in starters)
        for choice in (best, other)
    )
    if outs <= fewer:
        return None
    enough = "any starter" if outs == len(starters) else f"{outs} of the {len(starters)} starters"
    keep, rival = _names(best.keep, other.keep)
    return f"Keeping {keep} is enough with {enough}; {rival} with {fewer or 'none'}."


def solitaire_reason(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice
) -> str:
    unseen = without(DECK, position.seen + position.kept + position.crib + position.hand)
    if len(unseen) == 1:
        return _last_discard(position, best, other, unseen)
    hand, crib = best.hand - other.hand, best.crib - other.crib
    rest = best.points - other.points - hand - crib
    edges = [
        _hand(hand),
        _own_crib(crib, "the"),
        _Edge(rest, "leaves Hand 2 {} better off", "leaves Hand 2 {} worse off"),
    ]
    needed = _still_needed(position, best)
    return paragraph(needed, _weigh(best, other, edges, near_the_end=bool(needed)))


def _still_needed(position: SolitairePosition, best: SolitaireChoice) -> str | None:
    if position.total > TO_BEAT:
        return f"You have beaten {TO_BEAT}, so play for points."
    if len(position.seen) < (DEALS - 1) * CARDS_A_DEAL:
        return None
    if best.win == 0:
        return f"{TO_BEAT} can no longer be beaten, so play for points."
    return f"You need {TO_BEAT + 1 - position.total} from this deal."


def _last_discard(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice, unseen: Cards
) -> str:
    (starter,) = unseen
    settled = position.total + total((*heels(starter), *score_hand(position.kept, starter)))
    most, fewer = (
        settled
        + total(score_hand(choice.keep, starter))
        + total(score_hand(position.crib + choice.cards, starter, crib=True))
        for choice in (best, other)
    )
    keep, rival = _names(best.keep, other.keep)
    compared = f"and so does {rival}" if most == fewer else f"and {rival} on {fewer}"
    return (
        f"The starter must be {suited(unseen)}, the only card not yet seen. "
        f"Keeping {keep} finishes on {most}, {compared}."
    )


def _hand(points: float) -> _Edge:
    return _Edge(points, "averages {} more in the hand", "averages {} less in the hand")


def _own_crib(points: float, whose: str) -> _Edge:
    return _Edge(points, f"puts {{}} more in {whose} crib", f"puts {{}} less in {whose} crib")


def _names(keep: Cards, rival: Cards) -> tuple[str, str]:
    return keep_name(keep, beside=rival), keep_name(rival, beside=keep)


def _weigh(
    best: DiscardChoice | SolitaireChoice,
    other: DiscardChoice | SolitaireChoice,
    edges: list[_Edge],
    *,
    near_the_end: bool,
) -> str:
    """The trade in points. Where points do not settle it, the chances of winning do."""
    keep, rival = _names(best.keep, other.keep)
    lead = sum(edge.points for edge in edges)
    pays = lead >= _VISIBLE
    trade = f"Keeping {keep} rather than {rival} {_trade(edges, pays)}."
    if score_decides(best, other, lead, near_the_end=near_the_end):
        return f"{trade} At this score it wins more often: {chances(best, other)}."
    return trade if pays else f"{trade} There is little to choose between them."


def _trade(edges: list[_Edge], pays: bool) -> str:
    """What the better keep gains, then what that costs."""
    edges = sorted(edges, key=lambda edge: -abs(edge.points))
    least = max(_VISIBLE, _SLIGHT * abs(edges[0].points))
    leads = [edge for edge in edges if edge.points >= least]
    lags = [edge for edge in edges if edge.points <= -least]
    gains = listed([edge.ahead.format(f"{edge.points:.1f}") for edge in leads])
    cheap = pays and len(leads) == len(lags) == 1 and leads[0].points > -2 * lags[0].points
    only = "only " if cheap else ""
    losses = listed([edge.behind.format(f"{only}{-edge.points:.1f}") for edge in lags])
    if gains and losses:
        return f"{gains}, {'and' if cheap else 'though it'} {losses}"
    return gains or losses or "averages the same"
