"""Hints: the best move, and why it beats the move that a player would most likely make instead."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cribbage import engine
from cribbage.cards import rank_name
from cribbage.coach.explainers import EXPLAINERS
from cribbage.coach.grades import grade_of, points_of
from cribbage.coach.reasons.keeps import before_the_cut
from cribbage.coach.reasons.plays import pegged_by
from cribbage.coach.reasons.voice import TO_PLAYER, Voice, either, ranks_name, same_ranks, sent_name
from cribbage.engine.choices import Choice, DiscardChoice, SolitaireChoice
from cribbage.language.words import paragraph, suited
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position

_FAR = 2.5  # Points.
_A_FAIR_HAND = 4
_MOST_NAMED = 2
_LONGEST = 280  # Characters. A phone has no room for more beside the cards, so the end is cut.


class Hint(NamedTuple):
    choice: Choice
    advice: str
    reason: str

    @property
    def text(self) -> str:
        return f"{self.advice} {self.reason}"


def hint(position: Position, ranked: Sequence[Choice] | None = None) -> Hint:
    """The caller marks the game as assisted. `ranked` saves asking the engine twice."""
    ranked = ranked or engine.rank(position)
    advice, why = advice_for(position, ranked[0]), why_best(position, ranked[0], ranked)
    if len(paragraph(advice, why)) > _LONGEST:
        why = why_best(position, ranked[0], ranked, TO_PLAYER._replace(is_brief=True))
    while len(paragraph(advice, why)) > _LONGEST and ". " in why:
        why = why[: why.rindex(". ") + 1]
    return Hint(ranked[0], advice, why)


def why_best(
    position: Position, best: Choice, ranked: Sequence[Choice], voice: Voice = TO_PLAYER
) -> str:
    """The rival is the best of the moves that show more points at once, or else the next best.

    No difference within the engine's noise is taught, and no poor move is argued with in its place.
    """
    others = [other for other in ranked if other.cards != best.cards]
    rivals = [other for other in others if not same_ranks(other.cards, best.cards)]
    if not rivals:
        return _no_choice(best, others)
    level = [rival for rival in rivals if is_level(position, best, rival)]
    rival = next((each for each in rivals if _is_tempting(position, best, each)), rivals[0])
    merit = partial(EXPLAINERS[position.evaluator].merit, position, best, rival, voice)
    if rival in level:
        return paragraph(merit(), _as_good(position, best, level))
    if _is_far_behind(position, best, rival):
        return paragraph(merit(), "No other discard comes close.")
    as_good = _as_good(position, best, level) if level else None
    if _is_a_straw_man(position, best, rival):
        return paragraph(merit(), as_good)
    return paragraph(reason(position, best, rival, voice), as_good)


def _is_a_straw_man(position: Position, best: Choice, other: Choice) -> bool:
    """Few would think of keeping nothing, with a fair hand to be had."""
    if position.action is Action.PLAY or points_in_sight(position, other):
        return False
    return points_in_sight(position, best) >= _A_FAIR_HAND


def _is_tempting(position: Position, best: Choice, other: Choice) -> bool:
    """A good player looks at any points to be pegged, but not at a big hand at any price."""
    is_near = points_of(position, best) - points_of(position, other) < _FAR / 2
    shows_more = points_in_sight(position, other) > points_in_sight(position, best)
    return shows_more and (is_near or position.action is Action.PLAY)


def _is_far_behind(position: Position, best: Choice, other: Choice) -> bool:
    if position.action is Action.PLAY or not grade_of(position, other, best).is_error:
        return False
    shows_less = points_in_sight(position, other) < points_in_sight(position, best)
    return shows_less and points_of(position, best) - points_of(position, other) >= _FAR


def reason(position: Position, best: Choice, other: Choice, voice: Voice = TO_PLAYER) -> str:
    """Why `best` is better than `other`, or that it is not."""
    if is_level(position, best, other):
        return f"There is next to nothing between {_named(best, other)} and {_named(other, best)}."
    return EXPLAINERS[position.evaluator].reason(position, best, other, voice)


def is_level(position: Position, best: Choice, other: Choice) -> bool:
    return EXPLAINERS[position.evaluator].is_level(position, best, other)


def _named(choice: Choice, beside: Choice) -> str:
    return sent_name(choice.cards, beside.cards)


def _as_good(position: Position, best: Choice, others: Sequence[Choice]) -> str:
    by_ranks = {ranks_name(each.cards): each for each in reversed(others)}
    names = [_named(each, best) for each in others if by_ranks[ranks_name(each.cards)] is each]
    if position.action is Action.PLAY:
        return f"{'Playing' if position.pile else 'Leading'} {either(names)} is about as good."
    more = ", among others," if names[_MOST_NAMED:] else ""
    return f"Sending {either(names[:_MOST_NAMED])}{more} is about as good."


def points_in_sight(position: Position, choice: Choice) -> int:
    """What a card pegs at once, or what a keep holds before the cut."""
    if position.action is Action.PLAY:
        return pegged_by(position, choice)
    assert isinstance(choice, DiscardChoice | SolitaireChoice)
    return before_the_cut(choice.keep)


def advice_for(position: Position, best: Choice) -> str:
    cards = suited(best.cards)
    if position.action is Action.PLAY:
        return f"{'Play' if position.pile else 'Lead'} {cards}."
    return f"Send {cards} to {EXPLAINERS[position.evaluator].crib_name(position, TO_PLAYER)}."


def _no_choice(best: Choice, others: list[Choice]) -> str:
    if others:
        return f"Suits never peg, so any {rank_name(best.cards[0].rank)} will do."
    return "It is the only card you can play."
