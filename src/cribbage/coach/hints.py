"""Hints: the best move, and why it beats the move that a player would most likely make instead."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage import engine
from cribbage.cards import rank_name
from cribbage.cards.pegging import ranks_of
from cribbage.coach.explainers import EXPLAINERS
from cribbage.coach.grades import NOISE, cost_of
from cribbage.coach.reasons.pegs import peg_of
from cribbage.coach.reasons.voice import TO_PLAYER, Voice, ranks_name, same_ranks
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.language.calls import listed
from cribbage.language.words import paragraph, suited, symbol
from cribbage.rules.moves import Action
from cribbage.rules.positions import Position

_MOST_NAMED = 3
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
    caveat = EXPLAINERS[position.evaluator].caveat if len(ranked) > 1 else None
    while len(paragraph(advice, why, caveat)) > _LONGEST and ". " in why:
        why = why[: why.rindex(". ") + 1]
    return Hint(ranked[0], advice, paragraph(why, caveat))


def why_best(
    position: Position, best: Choice, ranked: Sequence[Choice], voice: Voice = TO_PLAYER
) -> str:
    """Names the moves that are as good, and teaches only a difference beyond the noise."""
    others = [other for other in ranked if other.cards != best.cards]
    rivals = [other for other in others if not same_ranks(other.cards, best.cards)]
    if not rivals:
        return _no_choice(best, others)
    level: list[Choice] = []
    worse: list[Choice] = []
    for rival in rivals:
        (level if is_level(position, best, rival) else worse).append(rival)
    if not worse:
        is_play = position.action is Action.PLAY
        way_on = EXPLAINERS[position.evaluator].way_on(best) if is_play else None
        return paragraph(way_on, _level(best, level))
    greedy = max(worse, key=lambda rival: _points_in_sight(position, rival))
    tempting = _points_in_sight(position, greedy) > _points_in_sight(position, best)
    why = reason(position, best, greedy if tempting else worse[0], voice._replace(supposing=True))
    return paragraph(why, _level(best, level) if level else None)


def reason(position: Position, best: Choice, other: Choice, voice: Voice = TO_PLAYER) -> str:
    """Why `best` is better than `other`, or that it is not."""
    if is_level(position, best, other):
        return _level(best, [other])
    explainer = EXPLAINERS[position.evaluator]
    explain = explainer.play_reason if position.action is Action.PLAY else explainer.discard_reason
    only_points = cost_of(position, other, best) <= NOISE
    why = explain(position, best, other, voice)
    return paragraph(why, explainer.if_only_points if only_points else None)


def is_level(position: Position, best: Choice, other: Choice) -> bool:
    return EXPLAINERS[position.evaluator].is_level(position, best, other)


def _level(best: Choice, others: Sequence[Choice]) -> str:
    if isinstance(best, PlayChoice):
        cards = {choice.cards[0].rank: choice.cards[0] for choice in reversed(others)}
        return f"{suited((*best.cards, *sorted(cards.values())))} are level."
    if same_ranks(best.cards, others[0].cards):
        names = ["-".join(map(symbol, choice.cards)) for choice in (best, others[0])]
    else:
        names = list(dict.fromkeys(ranks_name(choice.cards) for choice in (best, *others)))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} others"]
    return f"The discards {listed(names)} are level."


def _points_in_sight(position: Position, choice: Choice) -> float:
    if position.action is Action.PLAY:
        return peg_of(ranks_of(position.pile + choice.cards)).points
    assert isinstance(choice, DiscardChoice | SolitaireChoice)
    return choice.hand


def advice_for(position: Position, best: Choice) -> str:
    cards = suited(best.cards)
    if position.action is Action.PLAY:
        return f"{'Play' if position.pile else 'Lead'} {cards}."
    return f"Send {cards} to {EXPLAINERS[position.evaluator].crib_name(position, TO_PLAYER)}."


def _no_choice(best: Choice, others: list[Choice]) -> str:
    if others:
        return f"Suits never peg, so any {rank_name(best.cards[0].rank)} will do."
    return "It is the only card you can play."
