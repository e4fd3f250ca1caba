"""Why one discard is better than another in Solitaire, where the cards seen are counted."""

from cribbage.cards import DECK, Cards, without
from cribbage.cards.scoring import BEST_HAND, heels, score_hand, total
from cribbage.coach.reasons.keeps import (
    Keeps,
    better_cuts,
    feeds_a_crib,
    reaches_more_often,
    sure_points,
)
from cribbage.coach.reasons.lessons import VISIBLE, score_decides
from cribbage.coach.reasons.reading import points_in, ranks_of
from cribbage.coach.reasons.trades import Edge, in_hand, in_own_crib, weighed
from cribbage.coach.reasons.voice import ranks_name
from cribbage.engine.choices import SolitaireChoice
from cribbage.language.words import paragraph, sentence, suited
from cribbage.rules.positions import SolitairePosition
from cribbage.rules.solitaire import CARDS_A_DEAL, DEALS, TO_BEAT


def unseen_in(position: SolitairePosition) -> Cards:
    return without(DECK, position.seen + position.kept + position.crib + position.hand)


def solitaire_reason(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice
) -> str:
    unseen = unseen_in(position)
    if len(unseen) == 1:
        return _last_discard(position, best, other, unseen)
    hand, crib = best.hand - other.hand, best.crib - other.crib
    rest = best.points - other.points - hand - crib
    edges = [
        in_hand(hand),
        in_own_crib(crib, "the"),
        Edge(rest, "leaves Hand 2 {} better off", "leaves Hand 2 {} worse off"),
    ]
    keeps, needed = Keeps(best.keep, other.keep, unseen), _still_needed(position, best)
    fact = None
    if score_decides(best, other, best.points - other.points):
        fact = reaches_more_often(keeps, range(int(best.hand), BEST_HAND))
    if not fact and crib > max(hand, VISIBLE):
        fact = _fits_the_crib(position, best, other) or feeds_a_crib(
            best.cards, other.cards, "gives the crib"
        )
    fact = fact or sure_points(keeps) or better_cuts(keeps)
    return paragraph(needed, weighed(keeps, edges), fact and sentence(fact))


def _fits_the_crib(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice
) -> str | None:
    """Hand 2 can see the two cards that it is joining."""
    more, fewer = (
        points_in(tuple(sorted(ranks_of(position.crib + choice.cards)))) for choice in (best, other)
    )
    if not position.crib or more <= fewer:
        return None
    joined = f"with the {ranks_name(position.crib)} already there, {ranks_name(best.cards)}"
    return f"{joined} gives the crib {more} before the cut, against {fewer or 'nothing'}"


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
    keep, rival = Keeps(best.keep, other.keep, unseen).names
    compared = f"and so does {rival}" if most == fewer else f"and {rival} on {fewer}"
    return (
        f"The starter must be {suited(unseen)}, the only card not yet seen. "
        f"Keeping {keep} finishes on {most}, {compared}."
    )
