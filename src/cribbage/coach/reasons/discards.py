"""Why one discard is better than another: the board, the trade in points, and the cards."""

from cribbage.cards import DECK, without
from cribbage.cards.scoring import BEST_HAND
from cribbage.coach.reasons import board, keeps, trades
from cribbage.coach.reasons.keeps import Keeps
from cribbage.coach.reasons.lessons import VISIBLE, Aim, Lesson, score_decides, weightiest
from cribbage.coach.reasons.voice import Voice, same_ranks
from cribbage.engine.choices import DiscardChoice
from cribbage.language.words import paragraph, sentence
from cribbage.rules.positions import DiscardPosition


def discard_reason(
    position: DiscardPosition, best: DiscardChoice, other: DiscardChoice, voice: Voice
) -> str:
    both = Keeps(best.keep, other.keep, without(DECK, position.hand))
    ending = board.near_the_end(position, voice)
    if ending and (finish := _going_out(position, both) or _for_the_play(position, both, voice)):
        return paragraph(sentence(ending.words), sentence(finish))
    hand, pegging = best.hand - other.hand, best.pegging - other.pegging
    if position.dealer:
        crib = trades.in_own_crib(best.crib - other.crib, voice.my)
    else:
        crib = trades.in_their_crib(other.crib - best.crib, voice.their)
    by_the_score = score_decides(best, other, hand + crib.points + pegging)
    traded = min(hand, crib.points, pegging) < -VISIBLE
    demand = ending
    if not ending and traded and (by_the_score or (not position.dealer and hand * crib.points < 0)):
        demand = board.by_par(position, best.hand, voice)
        demand = demand or (board.by_the_lead(position, best.win, voice) if by_the_score else None)
    lessons = [
        _of_the_hand(both, hand),
        _of_the_crib(position, best, other, crib.points, voice),
        _of_the_play(position, both, pegging, voice),
        _of_a_big_hand(both, best) if by_the_score else None,
    ]
    lesson = weightiest(lessons, demand and demand.aim)
    if demand and not ending and not (lesson and lesson.aim is demand.aim):
        demand = None
    return paragraph(
        demand and sentence(demand.words),
        trades.weighed(both, [trades.in_hand(hand), crib, trades.in_the_play(pegging)]),
        lesson and sentence(lesson.words),
    )


def _for_the_play(position: DiscardPosition, both: Keeps, voice: Voice) -> str | None:
    """When pone is a few holes from home, the game seldom lasts until the crib."""
    mine, theirs = board.needs(position)
    if (theirs if position.dealer else mine) > board.FEW_HOLES:
        return None
    if not (lesson := _of_the_play(position, both, 1, voice)):
        return None
    good, poor = both.names
    return f"{good} is better than {poor} for the pegging: {lesson.words}"


def _going_out(position: DiscardPosition, both: Keeps) -> str | None:
    """Pone counts first, so what matters is how often the hand is enough, or nearly."""
    need, their_need = board.needs(position)
    if position.dealer or need > board.WITHIN_REACH:
        return None
    nearly = range(max(1, need - board.FEW_HOLES // 2), need)
    return keeps.enough_to_go_out(both, need) or (
        keeps.reaches_more_often(both, nearly) if their_need > board.FEW_HOLES else None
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
    position: DiscardPosition, best: DiscardChoice, other: DiscardChoice, gain: float, voice: Voice
) -> Lesson | None:
    if gain < VISIBLE or same_ranks(best.cards, other.cards):
        return None
    if position.dealer:
        words = keeps.feeds_a_crib(best.cards, other.cards, f"gives {voice.my} crib")
        return Lesson(words, gain, Aim.PRESS)
    words = keeps.feeds_a_crib(other.cards, best.cards, f"would give {voice.their} crib")
    return Lesson(words, gain, Aim.DEFEND)


def _of_the_play(
    position: DiscardPosition, both: Keeps, gain: float, voice: Voice
) -> Lesson | None:
    if gain < VISIBLE:
        return None
    first = (
        keeps.answers_more_leads(both, voice) if position.dealer else keeps.has_a_safe_lead(both)
    )
    lesson = weightiest([first, keeps.has_lower_cards(both), keeps.has_more_ranks(both)])
    return lesson and lesson._replace(weight=gain)
