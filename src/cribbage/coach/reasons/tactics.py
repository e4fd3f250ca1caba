"""Lessons of my own next card, with two players: traps, and the go."""

from collections.abc import Iterator
from itertools import permutations

from cribbage.cards import Card, Cards
from cribbage.cards.pegging import count_at, ranks_of
from cribbage.cards.scoring import MAX_COUNT
from cribbage.coach.reasons.board import is_for_two, needs, to_peg
from cribbage.coach.reasons.dangers import THE_GAME
from cribbage.coach.reasons.lessons import Aim, Lesson, Tells, making_ready
from cribbage.coach.reasons.pegs import peg_of, pegs_on
from cribbage.coach.reasons.prospects import Contest, Prospect, Reply, ranks_in
from cribbage.coach.reasons.reading import Reading
from cribbage.coach.reasons.voice import a_chance, any_of, one_of
from cribbage.language.words import sentence, symbol

_A_GO = 1.5  # One for me, and often one less for them.
_MAY_SEE_IT = 0.6  # With a choice, and no points to tempt them, they often step round a trap.
_WORTH_NAMING, _WORTH_WAITING_FOR = 0.05, 0.2  # Chances. The second is for 2 after a quiet reply.


def sets_a_trap(contest: Contest) -> Lesson | None:
    position, _, good, poor, _ = contest
    if (gain := good.comeback - poor.comeback) <= 0:
        return None
    trap = best_trap(contest, {reply.rank: reply.answer_peg.points for reply in poor.replies})
    if not trap:
        return None
    words = trap.readies
    if Tells.PAIRING in trap.tells and any(
        x.rank == poor.card.rank and x.answer_peg.only_alike for x in poor.replies
    ):
        likelier, less = (contest.theirs.chance([x.card.rank]) for x in (good, poor))
        if likelier - less < _WORTH_NAMING / 2:
            return None
        words += f". The same trap with {poor.name} has only {a_chance(less)}"
    is_enough = max(x.answer_peg.points for x in good.replies) + good.peg.points >= to_peg(position)
    scale = max(1, THE_GAME / to_peg(position)) if is_enough else 1
    return making_ready(
        good.name, words, min(gain, 1.5 * trap.weight) * scale, Aim.PRESS, trap.tells
    )


def best_trap(contest: Contest, anyway: dict[int, int]) -> Lesson | None:
    """The reply to the better card that I answer best, beyond what I would peg `anyway`."""
    position, _, good, poor, voice = contest
    need, their_need = needs(position)
    alike: dict[tuple[int, Card, str], list[Reply]] = {}
    for x in good.replies:
        if x.answer and x.answer_peg.points >= max(x.peg.points, 1) and x.peg.points < their_need:
            alike.setdefault((x.peg.points, x.answer, x.answer_peg.call), []).append(x)

    def gain(baits: list[Reply]) -> float:
        points = sum([x.chance * (x.answer_peg.points - anyway.get(x.rank, 0)) for x in baits])
        return points if baits[0].peg.points or contest.theirs.held == 1 else points * _MAY_SEE_IT

    if not alike:
        return None
    (given, answer, call), baits = max(alike.items(), key=lambda each: gain(each[1]))
    ranks, points = ranks_in(baits), baits[0].answer_peg.points
    is_a_trap, wins = points > max(given, 2), points + good.peg.points >= need
    least = _WORTH_NAMING if is_a_trap or wins or given else _WORTH_WAITING_FOR
    if gain(baits) <= 0 or contest.chance(baits) < least:
        return None
    if ranks == [good.card.rank] and given == 2 and baits[0].peg.only_alike:
        reply, tells = "pair it", Tells.PAIRING
    else:
        reply, tells = (
            f"reply with {any_of(ranks)}{f' for {given}' if given else ''}",
            Tells.NOTHING,
        )
    out = " and the game" if wins else ""
    does = "sets a trap" if is_a_trap else "leaves an answer"
    words = (
        f"{does}: if {voice.they} {reply}, {voice.my} {symbol(answer)} "
        f"pegs {call}{out}. {sentence(contest.odds(ranks, one_of(ranks)))[:-1]}"
    )
    if anyway and not given and set(ranks) <= set(ranks_in(poor.threats())):
        words += f". On {poor.name}, the same card would score for {voice.them}"
        tells |= Tells.DANGER
    return making_ready(good.name, words, gain(baits), Aim.PRESS, tells)


def plays_for_the_go(contest: Contest) -> Lesson | None:
    position, theirs, good, poor, _ = contest
    if not theirs.held or is_sure_of_the_go(poor) or good.count == MAX_COUNT:
        return None
    more = _follower(contest, good)[0] * good.no_reply - _follower(contest, poor)[0] * poor.no_reply
    gain = good.no_reply - poor.no_reply
    if good.no_reply < 3 * _WORTH_NAMING or (gain < 2 * _WORTH_NAMING and more <= 0):
        return None
    words = for_the_go(contest)
    if poor.count == MAX_COUNT - 10:
        words += f". After {poor.name} any card fits, and a ten-card makes thirty-one"
    elif poor.count < MAX_COUNT - 10:
        words += f". After {poor.name} any card fits"
    elif gain >= _WORTH_NAMING:
        words += f". After {poor.name} there is {a_chance(poor.no_reply)} that {_stuck(contest)}"
    if is_for_two(position):
        gain = _last_card(good, theirs) - _last_card(poor, theirs)
    return Lesson(words, _A_GO * gain + more, Aim.PRESS)


def is_sure_of_the_go(prospect: Prospect) -> bool:
    return prospect.no_reply == 1


def for_the_go(contest: Contest) -> str:
    """Of the better card alone."""
    _, _, good, _, voice = contest
    odds = "" if is_sure_of_the_go(good) else f"there is {a_chance(good.no_reply)} that "
    words = f"{good.name} takes the count to {good.count}, and {odds}{_stuck(contest)}"
    if card := _follower(contest, good)[1]:
        return f"{words}. Then {voice.my} {symbol(card)} pegs {pegs_on(good.pile)[card.rank].call}"
    return (
        f"{words}, which gives {f'{voice.my} side' if _has_a_partner(contest) else voice.me} the go"
    )


def _stuck(contest: Contest) -> str:
    is_one = is_for_two(contest.position)
    return f"{contest.voice.they} cannot play" if is_one else "neither opponent can play"


def _has_a_partner(contest: Contest) -> bool:
    return len(contest.position.layout.partners(contest.position.seat)) > 1


def _follower(contest: Contest, prospect: Prospect) -> tuple[int, Card | None]:
    """My own next card, if it scores and no partner may come between."""
    on_offer = {} if _has_a_partner(contest) else pegs_on(prospect.pile)
    scoring = [(on_offer[x.rank].points, x) for x in prospect.left if x.rank in on_offer]
    return max(scoring, default=(0, None))


def _last_card(prospect: Prospect, theirs: Reading) -> float:
    """That I lay the last card of this count within two more, less that they do, halved."""
    mine = prospect.no_reply
    for reply in prospect.replies:
        if not reply.answer:
            mine -= reply.chance
        elif reply.count_after > MAX_COUNT - 10:
            stuck = 1 - min(1, sum([theirs.odds[x] for x in theirs.fitting(reply.count_after)]))
            mine += reply.chance * stuck ** ((theirs.held - 1) / theirs.held)
    return mine / 2


def keeps_a_card_that_fits(contest: Contest) -> Lesson | None:
    _, theirs, good, poor, voice = contest
    shut_out = {reply.rank for reply in poor.replies if not reply.answer}
    harmless = [x for x in good.replies if x.answer and x.answer_peg.points >= x.peg.points]
    if not (still_in := [x for x in harmless if x.rank in shut_out]):
        return None
    if not (gain := sum([reply.chance for reply in still_in])) > _WORTH_NAMING:
        return None
    words = (
        f"leaves room for {voice.my} {symbol(good.left[0])} if {voice.they} reply with "
        f"{any_of(ranks_in(still_in))}. After {poor.name}, that reply would make {voice.me} say go"
    )
    weight = _A_GO * (_last_card(good, theirs) - _last_card(poor, theirs))
    return making_ready(good.name, words, min(weight, _A_GO * gain))


def plays_on_alone(contest: Contest) -> Lesson | None:
    """When they cannot play, the rest of this count is arithmetic."""
    _, _, good, poor, voice = contest
    if good.replies or poor.replies:
        return None
    (most, cards), (fewer, _) = max(_runs_alone(good)), max(_runs_alone(poor))
    if most <= fewer or not cards:
        return None
    order = " then ".join(map(symbol, (good.card, *cards)))
    words = f"{voice.they} cannot play, so {order} pegs {most} in this count"
    return Lesson(f"{words}. Starting with {poor.name}, the most is {fewer}", 3 * (most - fewer))


def _runs_alone(prospect: Prospect) -> Iterator[tuple[int, Cards]]:
    """Each way to finish the count with my own cards, and what it pegs, go included."""
    for size in range(len(prospect.left) + 1):
        for cards in permutations(prospect.left, size):
            pile = prospect.pile + ranks_of(cards)
            room = MAX_COUNT - count_at(pile)
            if room >= 0 and all(card in cards or card.value > room for card in prospect.left):
                ends = range(len(prospect.pile), len(pile) + 1)
                yield sum(peg_of(pile[:end]).points for end in ends) + (room > 0), cards
