"""Lessons of the next card or two: points taken, points offered, traps and the go."""

from collections.abc import Callable, Sequence

from cribbage.cards import Card
from cribbage.cards.scoring import MAX_COUNT
from cribbage.coach.reasons.board import needs
from cribbage.coach.reasons.lessons import Aim, Lesson
from cribbage.coach.reasons.pegs import Peg, pegs_on
from cribbage.coach.reasons.prospects import Contest, Prospect, Reply
from cribbage.coach.reasons.reading import Reading
from cribbage.coach.reasons.voice import Voice, any_of
from cribbage.language.words import symbol

_THE_GAME = 20  # In points, as a lesson's weight.
_POSSIBLE = 1e-9  # A chance that is more than rounding.
_A_GO = 1.5  # One for me, and often one less for them.


def takes_points(contest: Contest) -> Lesson | None:
    good, poor = contest.good, contest.poor
    gain = good.peg.points - poor.peg.points
    if gain <= 0:
        return None
    other = f"only {poor.peg.points}" if poor.peg.points else "nothing"
    return Lesson(f"{good.name} pegs {good.peg.call}, while {poor.name} pegs {other}", gain)


def lets_them_out(contest: Contest) -> Lesson | None:
    position, theirs, good, poor, voice = contest
    _, need = needs(position)
    if not (many := [reply for reply in poor.threats if reply.peg.points >= need]):
        return None
    few = [reply for reply in good.threats if reply.peg.points >= need]
    gain = _chance(many) - _chance(few)
    if gain <= 0:
        return None
    words = f"{poor.name} {voice.verb('let')} {voice.them} peg out with {_any(many)}"
    if not few:
        words += f", while no card does on {good.name}"
    elif _cards(few, theirs) < _cards(many, theirs):
        words += f": {_cards(many, theirs)} unseen cards, against {_cards(few, theirs)} on "
        words += good.name
    else:
        words += _why_likelier(contest, few, many)
    return Lesson(words, gain * _THE_GAME)


def offers_points(contest: Contest) -> Lesson | None:
    _, theirs, good, poor, voice = contest
    if poor.risk <= good.risk:
        return None
    feared = _chief(poor.threats, lambda reply: reply.peg, _danger_beyond(good))
    words = f"{_letting(poor, voice)} peg {feared[0].peg.call} with {_any(feared)}"
    few, many = _cards(good.threats, theirs), _cards(poor.threats, theirs)
    most = max((reply.peg.points for reply in good.threats), default=0)
    if not few:
        words += _why_safe(contest)
    elif most < feared[0].peg.points:
        words += f", while {good.name} gives away {most} at most"
    elif why := _why_likelier(contest, good.threats, feared):
        words += why
    elif few < many:
        words += f". In all, {many} unseen cards score on {poor.name}, against {few} on {good.name}"
    return Lesson(words, poor.risk - good.risk, Aim.DEFEND)


def _danger_beyond(good: Prospect) -> Callable[[Reply], float]:
    """A rank that scores on either card is no reason to prefer one, and any card can be paired."""
    anyway = {reply.rank: reply.peg.points for reply in good.threats}

    def danger(reply: Reply) -> float:
        plain_pair = reply.peg.points == 2 and reply.peg.only_alike
        return reply.peg.points - 0.9 * anyway.get(reply.rank, 0) - plain_pair

    return danger


def _letting(prospect: Prospect, voice: Voice) -> str:
    if len(prospect.pile) == 1:
        return f"a lead of {prospect.name} {voice.verb('let')} {voice.them}"
    makes = f"{prospect.name} {voice.verb('make')} the count {prospect.count}"
    return f"{makes} and {voice.verb('let', first=False)} {voice.them}"


def _why_safe(contest: Contest) -> str:
    _, theirs, good, _, voice = contest
    too_low = range(1, MAX_COUNT - max(theirs.stuck_at, good.count) + 1)
    if ruled_out := [rank for rank in too_low if rank in pegs_on(good.pile)]:
        return (
            f". It takes {any_of(ruled_out)} to score on {good.name}, "
            f"and {voice.they} could not play at {theirs.stuck_at}"
        )
    return f", while no unseen card scores on {good.name}"


def _why_likelier(contest: Contest, risked: Sequence[Reply], feared: Sequence[Reply]) -> str:
    """What their play says of the cards that score on the better card, or on the worse."""
    _, theirs, good, poor, voice = contest
    on_either = pegs_on(poor.pile)
    if doubt := theirs.doubt([x.rank for x in risked if x.rank not in on_either], voice):
        return f". On {good.name} the danger is {doubt}"
    fits = [reply for reply in feared if theirs.goes_with_theirs(reply.rank)]
    if len(fits) == len(feared) and not all(theirs.goes_with_theirs(x.rank) for x in risked):
        return f", which is likely beside {theirs.in_sight(voice)}"
    return ""


def has_an_answer(contest: Contest) -> Lesson | None:
    """A trap, or a reply that is paid back."""
    position, _, good, poor, voice = contest
    (need, their_need), gain = needs(position), good.comeback - poor.comeback
    if gain <= 0:
        return None
    anyway = {reply.rank: reply.answer_peg.points for reply in poor.replies}
    answered = [
        reply
        for reply in good.replies
        if reply.answer_peg.points > anyway.get(reply.rank, 0)
        and reply.answer_peg.points >= reply.peg.points < their_need
    ]
    if not answered:
        return None
    baits = _chief(answered, lambda reply: reply.answer_peg, lambda x: x.answer_peg.points)
    bait = max(baits, key=lambda reply: reply.chance)
    exchange = _exchange(bait)
    baits = [x for x in good.replies if x.answer == bait.answer and _exchange(x) == exchange]
    assert bait.answer
    if len(baits) == 1 and bait.rank == good.card.rank and bait.peg.only_alike:
        move = f"pair {good.name}"
    else:
        move = f"follow {good.name} with {_any(baits)}"
        move += f" for {bait.peg.points}" if bait.peg.points else ""
    words = f"if {voice.they} {move}, {voice.my} {symbol(bait.answer)} pegs "
    words += bait.answer_peg.call
    if bait.answer_peg.points + good.peg.points >= need:
        return Lesson(f"{words} and the game", gain * _THE_GAME / need, Aim.PRESS)
    return Lesson(words, gain, Aim.PRESS)


def _exchange(reply: Reply) -> tuple[int, Card | None, str]:
    return reply.peg.points, reply.answer, reply.answer_peg.call


def scores_after_their_go(contest: Contest) -> Lesson | None:
    _, _, good, poor, voice = contest
    if not (good.replies and good.no_reply > _POSSIBLE):
        return None
    (more, card), (fewer, _) = _best_follower(good), _best_follower(poor)
    if not card or more <= fewer:
        return None
    call = pegs_on(good.pile)[card.rank].call
    words = f"if {voice.they} cannot play on {good.name}, {voice.my} {symbol(card)} pegs {call}"
    return Lesson(words, good.no_reply * more - poor.no_reply * fewer, Aim.PRESS)


def _best_follower(prospect: Prospect) -> tuple[int, Card | None]:
    on_offer = pegs_on(prospect.pile)
    scoring = [(on_offer[x.rank].points, x) for x in prospect.left if x.rank in on_offer]
    return max(scoring, default=(0, None))


def plays_for_the_go(contest: Contest) -> Lesson | None:
    _, _, good, poor, voice = contest
    if not poor.count < good.count < MAX_COUNT or good.no_reply <= poor.no_reply + _POSSIBLE:
        return None
    if good.replies:
        room = MAX_COUNT - good.count
        lower = " or lower" if room > 1 else ""
        unless = f"unless {voice.they} hold {any_of([room])}{lower}"
    else:
        unless = f"since no card that {voice.they} can hold fits"
    words = f"{good.name} takes the count to {good.count}, for the go {unless}"
    return Lesson(words, _A_GO * (good.go - poor.go))


def keeps_a_card_that_fits(contest: Contest) -> Lesson | None:
    _, _, good, poor, voice = contest
    if good.go <= poor.go:
        return None
    shut_out = {reply.rank for reply in poor.replies if not reply.answer}
    still_in = [reply for reply in good.replies if reply.answer and reply.rank in shut_out]
    if not still_in:
        return None
    words = (
        f"if {voice.they} play {_any(_likeliest(still_in))}, {voice.i} still have a card that fits "
        f"after {good.name}, but after {poor.name} {voice.i} must say go"
    )
    return Lesson(words, _A_GO * (good.go - poor.go))


def _chief(
    replies: Sequence[Reply], peg: Callable[[Reply], Peg], worth: Callable[[Reply], float]
) -> list[Reply]:
    """Of the replies that lead to each kind of score, those that matter most."""
    kinds: dict[str, list[Reply]] = {}
    for reply in replies:
        kinds.setdefault(peg(reply).call, []).append(reply)
    return max(kinds.values(), key=lambda alike: sum([x.chance * worth(x) for x in alike]))


def _likeliest(replies: Sequence[Reply]) -> list[Reply]:
    """Few enough to name: the ten-cards count as one."""
    by_value = sorted(replies, key=lambda reply: -reply.rank)
    values = list(dict.fromkeys(min(reply.rank, 10) for reply in by_value))[:3]
    return [reply for reply in replies if min(reply.rank, 10) in values]


def _chance(replies: Sequence[Reply]) -> float:
    return sum([reply.chance for reply in replies])


def _cards(replies: Sequence[Reply], theirs: Reading) -> int:
    return theirs.cards([reply.rank for reply in replies])


def _any(replies: Sequence[Reply]) -> str:
    return any_of([reply.rank for reply in replies])


TACTICS = (
    takes_points,
    lets_them_out,
    offers_points,
    has_an_answer,
    scores_after_their_go,
    plays_for_the_go,
    keeps_a_card_that_fits,
)
