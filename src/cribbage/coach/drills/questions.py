"""A question holds all that is needed to ask it again, so nothing is looked up to mark it."""

from enum import StrEnum
from typing import NamedTuple

import msgspec

from cribbage.cards import Card, Cards, from_code, from_codes, require_distinct, to_codes
from cribbage.coach.reasons.par import street_at
from cribbage.errors import UnreadableError
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition


class Drill(StrEnum):
    DISCARD = "discard"
    PLAY = "play"
    COUNT = "count"


class Show(NamedTuple):
    """Four cards to count."""

    hand: Cards
    starter: Card
    crib: bool


Question = RacePosition | Show  # From the two-player game.


class Topic(NamedTuple):
    """What a player wants to be asked. Whatever is left out may be anything."""

    drill: Drill | None = None
    dealer: bool | None = None
    street: int | None = None

    def covers(self, question: Question) -> bool:
        own = topic_of(question)
        return all(wanted in (None, has) for wanted, has in zip(self, own, strict=True))


def drill_of(question: Question) -> Drill:
    if isinstance(question, Show):
        return Drill.COUNT
    return Drill(question.action)


def topic_of(question: Question) -> Topic:
    if isinstance(question, Show):
        return Topic(Drill.COUNT)
    street = street_at(question.standing[0], question.target)
    return Topic(drill_of(question), question.is_dealer, street)


# Browsers and summaries keep questions in these forms: add fields at the end, and move none.


class _Choice(msgspec.Struct, array_like=True, omit_defaults=True):
    hand: str
    dealer: bool
    scores: tuple[int, int]
    target: int


class _Discard(_Choice, tag="discard"):
    match_points: bool = False


class _Play(_Choice, tag="play"):
    discarded: str
    starter: str
    played: list[tuple[str, bool]]
    pile: str
    match_points: bool = False


class _Count(msgspec.Struct, array_like=True, tag="count"):
    hand: str
    starter: str
    crib: bool


def write_question(question: Question) -> str:
    hand = to_codes(sorted(question.hand))
    form: _Choice | _Count
    if isinstance(question, Show):
        form = _Count(hand, str(question.starter), question.crib)
    elif question.action is Action.DISCARD:
        form = _Discard(
            hand, question.is_dealer, question.standing, question.target, question.match_points
        )
    else:
        form = _Play(
            *(hand, question.is_dealer, question.standing, question.target),
            discarded=to_codes(question.discarded),
            starter=str(question.starter),
            played=[(str(card), mine) for card, mine in question.turns],
            pile=to_codes(question.pile),
            match_points=question.match_points,
        )
    return msgspec.json.encode(form).decode()


def read_question(text: str) -> Question:
    try:
        form = msgspec.json.decode(text, type=_Discard | _Play | _Count)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UnreadableError(f"this is not a question of the trainer's: {error}"[:200]) from None
    hand = from_codes(form.hand)
    if isinstance(form, _Count):
        return _show(hand, from_code(form.starter), form.crib)
    standing = form.dealer, form.scores, form.target
    if not isinstance(form, _Play):
        return by_seat(DiscardPosition(hand, *standing, match_points=form.match_points))
    played = tuple([(from_code(code), mine) for code, mine in form.played])
    sent, starter, pile = from_codes(form.discarded), from_code(form.starter), from_codes(form.pile)
    return by_seat(
        PlayPosition(hand, sent, starter, played, pile, *standing, match_points=form.match_points)
    )


def _show(hand: Cards, starter: Card, crib: bool) -> Show:
    if len(hand) != 4:
        raise UnreadableError(f"a hand to count has four cards, not {len(hand)}")
    require_distinct((*hand, starter))
    return Show(hand, starter, crib)
