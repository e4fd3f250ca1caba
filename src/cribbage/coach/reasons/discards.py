"""Why one discard is better than another: the board, the trade in points, and the cards."""

from cribbage.cards import DECK, without
from cribbage.cards.scoring import BEST_HAND
from cribbage.coach.grades import FEW_HOLES, WITHIN_REACH
from cribbage.coach.reasons import board, keeps, trades
from cribbage.coach.reasons.keeps import Keeps
from cribbage.coach.reasons.lessons import (
    NO_PLAIN_REASON,
    VISIBLE,
    Aim,
    Lesson,
    score_decides,
    weightiest,
)
from cribbage.coach.reasons.voice import Voice, ranks_name, same_ranks
from cribbage.engine.choices import DiscardChoice
from cribbage.language.words import paragraph, sentence
from cribbage.rules.positions import ToDiscard

_UNEXPLAINED = f"It wins more often, but {NO_PLAIN_REASON}."


def discard_reason(
    position: ToDiscard, best: DiscardChoice, other: DiscardChoice, voice: Voice
) -> str:
    both = Keeps(best.keep, other.keep, without(DECK, position.hand))
    ending = board.near_the_end(position, voice)
    if ending and (finish := _finish(position, both, voice)):
        return paragraph(sentence(ending.words), sentence(finish))
    hand, pegging = best.hand - other.hand, best.pegging - other.pegging
    gain = best.crib - other.crib if board.crib_matters(position) else 0.0
    if position.is_dealer:
        crib = trades.in_own_crib(gain, voice.my)
    else:
        crib = trades.in_their_crib(-gain, voice.their)
    in_all = hand + crib.points + pegging
    by_the_score = score_decides(position, best, other, in_all)
    traded = min(hand, crib.points, pegging) < -VISIBLE
    demand = ending
    if (
        not ending
        and traded
        and (by_the_score or (not position.is_dealer and hand * crib.points < 0))
    ):
        demand = board.by_par(position, best.hand, voice)
        demand = demand or (board.by_the_lead(position, best.win, voice) if by_the_score else None)
    lessons = [
        _of_the_hand(both, hand),
        _of_the_crib(position, best, other, crib.points, voice),
        _of_the_play(position, both, pegging, voice),
        _of_a_big_hand(both, best) if by_the_score else None,
    ]
    lesson = weightiest(lessons, demand)
    if demand and not ending and not (lesson and lesson.aim is demand.aim):
        demand = None
    return paragraph(
        demand and sentence(demand.words),
        trades.weighed(both, [trades.in_hand(hand), crib, trades.in_the_play(pegging)]),
        lesson and sentence(lesson.words),
        None if lesson or in_all >= VISIBLE else _UNEXPLAINED,
    )


def _finish(position: ToDiscard, both: Keeps, voice: Voice) -> str | None:
    """Near the end, what decides the game, if that is not points on average."""
    good, poor = ranks_name(both.good), ranks_name(both.poor)
    lesson = _of_the_play(position, both, 1, voice)
    pegging = lesson and f"{good} is better than {poor} for the pegging: {lesson.words}"
    if not board.hand_matters(position, min(both.counts(both.good) + both.counts(both.poor))):
        return pegging or f"it will be settled in the pegging, where {NO_PLAIN_REASON}"
    return _going_out(position, both) or (pegging if board.is_a_pegging_race(position) else None)


def _going_out(position: ToDiscard, both: Keeps) -> str | None:
    """Pone counts first, so what matters is how often the hand is enough, or nearly."""
    need, their_need = board.needs(position)
    if position.is_dealer or need > WITHIN_REACH:
        return None
    nearly = range(max(1, need - FEW_HOLES // 2), need)
    return keeps.enough_to_go_out(both, need) or (
        keeps.reaches_more_often(both, nearly) if their_need > FEW_HOLES else None
    )


def _of_the_hand(both: Keeps, gain: float) -> Lesson | None:
    if gain < VISIBLE:
        return None
    words = keeps.sure_points(both) or keeps.better_cuts(both) or keeps.chance_of_nobs(both)
    return Lesson(words, gain, Aim.PRESS) if words else None


def _of_a_big_hand(both: Keeps, best: DiscardChoice) -> Lesson | None:
    words = keeps.reaches_more_often(both, range(int(best.hand) + 2, BEST_HAND))
    return Lesson(words, 2 * VISIBLE, Aim.PRESS) if words else None


def _of_the_crib(
    position: ToDiscard, best: DiscardChoice, other: DiscardChoice, gain: float, voice: Voice
) -> Lesson | None:
    if gain < VISIBLE or same_ranks(best.cards, other.cards):
        return None
    if position.is_dealer:
        words = keeps.feeds_a_crib(best.cards, other.cards, f"gives {voice.my} crib")
        return Lesson(words, gain, Aim.PRESS)
    words = keeps.feeds_a_crib(other.cards, best.cards, f"would give {voice.their} crib")
    return Lesson(words, gain, Aim.DEFEND)


def _of_the_play(position: ToDiscard, both: Keeps, gain: float, voice: Voice) -> Lesson | None:
    if gain < VISIBLE:
        return None
    first = (
        keeps.answers_more_leads(both, voice) if position.is_dealer else keeps.has_a_safe_lead(both)
    )
    others = keeps.has_a_pair(both, voice), keeps.has_lower_cards(both), keeps.has_more_ranks(both)
    lesson = weightiest([first, *others])
    return lesson and lesson._replace(weight=gain)
