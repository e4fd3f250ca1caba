"""In a game from a real board, the suits that a choice might really have been made with."""

import random
from collections.abc import Iterator
from dataclasses import replace

from cribbage import engine
from cribbage.cards import JACK, SUITS, Card, Cards, without
from cribbage.coach.grades import Grade, choice_of, cost_of, grade_of
from cribbage.coach.review.findings import Decision, Doubt
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition

_TRIES = 8
_ORDER = list(Grade).index


def at_best(decision: Decision, position: RacePosition, *, flush: bool) -> Decision:
    """With the best grade that other suits would have earned it, if that is a better one.

    `flush` is whether the cards that were kept may have been one.
    """
    chosen, best = decision.chosen.cards, decision
    kept = without(position.hand, chosen) if position.action is Action.DISCARD else position.kept
    for suits, why in _suitings(position, kept, flush=flush):
        other = _resuited(position, suits)
        ranked = engine.rank(other)
        choice = choice_of(tuple([suits[card] for card in chosen]), ranked)
        grade = max(grade_of(other, choice, ranked[0]), Grade.GOOD, key=_ORDER)
        if _ORDER(grade) < _ORDER(best.grade):
            best = replace(decision, doubt=Doubt(grade, cost_of(other, choice, ranked[0]), why))
        if not best.grade.is_error:
            break
    return best


def _suitings(
    position: RacePosition, kept: Cards, *, flush: bool
) -> Iterator[tuple[dict[Card, Card], str]]:
    """Some at random, always the same, and then those that would score."""
    dice, could_flush = random.Random(0), len({card.rank for card in kept}) == len(kept)
    cards, starter = _cards_of(position), position.starter
    for _ in range(_TRIES):
        suits = _suited(cards, {}, dice)
        if len({suits[card].suit for card in kept}) > 1:
            yield suits, "suits"
    jack = next((card for card in kept if card.rank == JACK), None)
    if starter and jack and starter.rank != JACK:
        yield _suited(cards, dict.fromkeys((jack, starter), SUITS[0]), dice), "nobs"
    if flush and could_flush:
        alike = [kept, kept]
        alike += [(*kept, x) for x in without(cards, kept) if x == starter or not starter]
        for hand in alike:
            if len({card.rank for card in hand}) == len(hand):
                yield _suited(cards, dict.fromkeys(hand, SUITS[0]), dice), "flush"


def _cards_of(position: RacePosition) -> Cards:
    laid = [card for _, card in position.played]
    return (*position.hand, *position.discarded, *laid, *filter(None, [position.starter]))


def _suited(cards: Cards, fixed: dict[Card, str], dice: random.Random) -> dict[Card, Card]:
    suits = {card: Card(card.rank, suit) for card, suit in fixed.items()}
    for card in without(cards, tuple(fixed)):
        free = without([Card(card.rank, suit) for suit in SUITS], tuple(suits.values()))
        suits[card] = dice.choice(free)
    return suits


def _resuited(position: RacePosition, suits: dict[Card, Card]) -> RacePosition:
    def each(cards: Cards) -> Cards:
        return tuple([suits[card] for card in cards])

    if position.action is Action.DISCARD:
        return replace(position, hand=each(position.hand))
    return replace(
        position,
        hand=each(position.hand),
        discarded=each(position.discarded),
        starter=suits[position.starter],
        played=tuple([(seat, suits[card]) for seat, card in position.played]),
        pile=each(position.pile),
    )
