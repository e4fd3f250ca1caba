"""Why one choice is better than another in Solitaire, where the cards seen are counted."""

from cribbage.cards import Cards
from cribbage.cards.counting import points_in
from cribbage.cards.pegging import ranks_of
from cribbage.cards.scoring import BEST_HAND
from cribbage.coach.reasons.keeps import (
    Keeps,
    better_cuts,
    feeds_a_crib,
    reaches_more_often,
    sure_points,
)
from cribbage.coach.reasons.lessons import VISIBLE, score_decides
from cribbage.coach.reasons.trades import Edge, in_hand, in_own_crib, in_the_play, weighed
from cribbage.coach.reasons.voice import ranks_name
from cribbage.engine.choices import SolitaireChoice, SolitairePlayChoice
from cribbage.language.words import paragraph, sentence, short_rank, suited, symbol
from cribbage.rules.positions import (
    SolitairePosition,
    deals_after,
    unseen_in,
)


def line_reason(best: SolitairePlayChoice, other: SolitairePlayChoice | None = None) -> str:
    """The play hides nothing, so the reason is the best order itself."""
    order = "-".join(map(short_rank, best.line))
    worse = f"After {symbol(other.cards[0])}, the most is {other.pegging:.0f}." if other else None
    return paragraph(f"In the order {order}, the cards in hand peg {best.pegging:.0f}.", worse)


def solitaire_reason(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice
) -> str:
    unseen = unseen_in(position)
    if len(unseen) == 1:
        return _last_discard(position, best, other, unseen)
    hand, crib = best.hand - other.hand, best.crib - other.crib
    play = best.pegging - other.pegging
    rest = best.points - other.points - hand - crib - play
    edges = [
        in_hand(hand),
        in_own_crib(crib, "the"),
        in_the_play(play),
        Edge(rest, "leaves Hand 2 {} better off", "leaves Hand 2 {} worse off"),
    ]
    keeps, needed = Keeps(best.keep, other.keep, unseen), _still_needed(position, best)
    fact = None
    if score_decides(position, best, other, best.points - other.points):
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
    to_beat = position.form.to_beat
    if position.total > to_beat:
        return f"You have beaten {to_beat}, so play for points."
    if deals_after(position):
        return None
    if best.win == 0:
        return f"{to_beat} can no longer be beaten, so play for points."
    return f"You need {to_beat + 1 - position.total} from this deal."


def _last_discard(
    position: SolitairePosition, best: SolitaireChoice, other: SolitaireChoice, unseen: Cards
) -> str:
    most, fewer = (position.total + round(choice.points) for choice in (best, other))
    keep, rival = Keeps(best.keep, other.keep, unseen).names
    finishes, does = ("can finish", "can") if position.form.pegs else ("finishes", "does")
    compared = f"and so {does} {rival}" if most == fewer else f"and {rival} on {fewer}"
    return (
        f"The starter must be {suited(unseen)}, the only card not yet seen. "
        f"Keeping {keep} {finishes} on {most}, {compared}."
    )
