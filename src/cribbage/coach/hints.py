"""Hints: the best move, and why it beats the move that a player would most likely make instead."""

from collections.abc import Sequence
from typing import NamedTuple

from cribbage import engine
from cribbage.cards import rank_name
from cribbage.cards.scoring import score_pile, total
from cribbage.coach.reasons.discards import discard_reason, solitaire_reason
from cribbage.coach.reasons.plays import play_reason
from cribbage.coach.reasons.voice import TO_PLAYER, Voice, same_ranks
from cribbage.engine.choices import Choice, DiscardChoice, PlayChoice, SolitaireChoice
from cribbage.language.words import suited
from cribbage.rules.positions import DiscardPosition, PlayPosition, Position, SolitairePosition


class Hint(NamedTuple):
    choice: Choice
    advice: str
    reason: str

    @property
    def text(self) -> str:
        return f"{self.advice} {self.reason}"


def hint(position: Position, ranked: Sequence[Choice] | None = None) -> Hint:
    """The caller marks the game as assisted. `ranked` saves asking the engine twice."""
    best, *others = ranked or engine.rank(position)
    rivals = [other for other in others if not same_ranks(other.cards, best.cards)]
    if not rivals:
        return Hint(best, _advice(position, best), _no_choice(best, others))
    greedy = max(rivals, key=lambda rival: _points_in_sight(position, rival))
    tempting = _points_in_sight(position, greedy) > _points_in_sight(position, best)
    rival = greedy if tempting else rivals[0]
    return Hint(best, _advice(position, best), reason(position, best, rival))


def reason(position: Position, best: Choice, other: Choice, voice: Voice = TO_PLAYER) -> str:
    """Why `best` is better than `other`."""
    match position, best, other:
        case DiscardPosition() as at, DiscardChoice() as good, DiscardChoice() as poor:
            return discard_reason(at, good, poor, voice)
        case PlayPosition() as at, PlayChoice() as good, PlayChoice() as poor:
            return play_reason(at, good, poor, voice)
        case SolitairePosition() as at, SolitaireChoice() as good, SolitaireChoice() as poor:
            return solitaire_reason(at, good, poor)
    raise TypeError("these choices are not from this position")


def _points_in_sight(position: Position, choice: Choice) -> float:
    if isinstance(choice, DiscardChoice | SolitaireChoice):
        return choice.hand
    assert isinstance(position, PlayPosition)
    return total(score_pile(position.pile + choice.cards))


def _advice(position: Position, best: Choice) -> str:
    cards = suited(best.cards)
    match position:
        case PlayPosition():
            return f"{'Play' if position.pile else 'Lead'} {cards}."
        case DiscardPosition():
            return f"Send {cards} to {'your' if position.dealer else 'their'} crib."
        case _:
            return f"Send {cards} to the crib."


def _no_choice(best: Choice, others: list[Choice]) -> str:
    if others:
        return f"Suits never peg, so any {rank_name(best.cards[0].rank)} will do."
    return "It is the only card you can play."
