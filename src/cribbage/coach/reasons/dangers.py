"""Lessons of the next card: points taken, and points offered, with the odds."""

from collections.abc import Sequence

from cribbage.cards.pegging import VALUES
from cribbage.cards.scoring import MAX_COUNT
from cribbage.coach.grades import WITHIN_REACH
from cribbage.coach.reasons.board import is_for_two, needs
from cribbage.coach.reasons.lessons import Aim, Lesson, Tells
from cribbage.coach.reasons.prospects import Contest, Prospect, Reply, ranks_in
from cribbage.coach.reasons.voice import a_chance, any_of
from cribbage.language.words import symbol

THE_GAME = 20  # In points, as a lesson's weight.
TEN_OFFERS = (5, 21)  # The counts on which any ten-card scores.
_BIG = 3  # More than a fifteen or a pair.
_NOTICEABLE = 0.03  # A smaller difference between two chances teaches nothing.
_UNLIKELY, _RISKY = 0.1, 0.4
_FIRST_TAUGHT = 1.5  # Of two facts that weigh alike, players look first for what a card gives away.


def takes_points(contest: Contest) -> Lesson | None:
    good, poor = contest.good, contest.poor
    if (gain := good.peg.points - poor.peg.points) <= 0:
        return None
    return Lesson(with_its_risk(contest), 2 * gain, Aim.PRESS, Tells.POINTS)


def with_its_risk(contest: Contest) -> str:
    """What the better card pegs, and what it may give back."""
    position, theirs, good, poor, voice = contest
    pegs = f"{good.name} pegs {good.peg.call}"
    if 0 < poor.peg.points < good.peg.points:
        pegs += f", against {poor.peg.points} for {poor.name}"
    if good.count == MAX_COUNT or not theirs.held:
        return pegs
    if not (big := good.threats(_BIG)):
        return f"{pegs}, and {'no reply pegs more than 2' if good.threats() else _is_safe(contest)}"
    their_need = needs(position)[1]
    if all(x.peg.points < min(x.answer_peg.points, their_need) for x in big):
        back = min([reply.answer_peg.points for reply in big])
        more = " or more" * any(reply.answer_peg.points > back for reply in big)
        return f"{pegs}. In reply {_make(big)}, but {voice.i} would answer that for {back}{more}"
    risk = f"{pegs}. The risk is that {_make(big)}, and {_odds(contest, big)}"
    if (cost := _cost(big)) < good.peg.points - poor.peg.points - 0.1:
        return f"{risk}. On average that gives back {max(cost, 0.1):.1f} of the {good.peg.points}"
    if (also := poor.threats()) and poor.risk > _cost(good.threats()) / 2:
        return f"{risk}. But {poor.name} is not safe either: {_any(also)} scores on it"
    return f"{risk}. Here the sure points are worth that risk"


def lets_them_out(contest: Contest) -> Lesson | None:
    position, _, good, poor, voice = contest
    _, need = needs(position)
    if not (many := poor.threats(need)):
        return None
    few = good.threats(need)
    if (gain := contest.chance(many) - contest.chance(few)) < (0.01 if few else 1e-9):
        return None
    need_only, out = f"{voice.they} need only {need}", f"takes {voice.them} out"
    if few:
        words = (
            f"{need_only}. On {good.name}, {_any(few)} {out}, and {_odds(contest, few)}. "
            f"On {poor.name}, {_any(many)} does: {_against(contest, few, many)}"
        )
    else:
        words = (
            f"{need_only}, and no reply to {good.name} pegs that many. "
            f"On {poor.name}, {_any(many)} {out}, and {_odds(contest, many)}"
        )
    return Lesson(words, gain * THE_GAME, tells=Tells.DANGER)


def is_safer(contest: Contest) -> Lesson | None:
    position, _, good, poor, _ = contest
    gain, in_big = poor.risk - good.risk, _cost(poor.threats(_BIG)) - _cost(good.threats(_BIG))
    if needs(position)[1] <= WITHIN_REACH and not good.threats(_BIG):
        gain = max(gain, in_big / 2)  # Near home, one big score does more harm than its average.
    if gain <= 0:
        return None
    makes_an_offer = poor.count in TEN_OFFERS and good.count not in TEN_OFFERS
    passes_points = poor.peg.points > good.peg.points
    if makes_an_offer or passes_points:
        gain *= _FIRST_TAUGHT
    tells = Tells.DANGER | Tells.POINTS if passes_points else Tells.DANGER
    for least in (_BIG, 1) if in_big > gain / 2 else (1,):
        few, many = good.threats(least), poor.threats(least)
        if contest.chance(many) - contest.chance(few) >= _NOTICEABLE:
            return Lesson(_compared(contest, few, many), _FIRST_TAUGHT * gain, Aim.DEFEND, tells)
    return None


def _compared(contest: Contest, few: Sequence[Reply], many: Sequence[Reply]) -> str:
    _, _, good, poor, _ = contest
    if few:
        only = f"only {_any(few)} scores{'' if few == good.threats() else ' more than 2'}"
        safe = f"is safer: {only} on it"
    elif good.threats():
        safe = "is safer: no reply to it pegs more than 2"
    else:
        safe = f"is safe: {_is_safe(contest)}"
    if poor.peg.points > good.peg.points:
        safe += f" ({a_chance(contest.chance(few))})" if few else ""
        if good.peg.points:
            safe = f"pegs {good.peg.call}, and {safe}"
        return (
            f"{poor.name} would peg {poor.peg.call}, but {_then(contest, many)}. {good.name} {safe}"
        )
    if not few:
        return f"{good.name} {safe}. {_on(poor, many)}, and {_odds(contest, many)}"
    danger = f"{_on(poor, many)}: {_against(contest, few, many)}"
    return f"{good.name} {safe}, and {_odds(contest, few)}. {danger}"


def price_of_the_points(contest: Contest) -> str | None:
    """The big score that the worse card lays itself open to, where the better card does less so."""
    few, many = contest.good.threats(_BIG), contest.poor.threats(_BIG)
    if not many or contest.chance(many) - contest.chance(few) < _NOTICEABLE:
        return None
    return _then(contest, many)


def _then(contest: Contest, threats: Sequence[Reply]) -> str:
    return f"then {_make(threats)}, and {_odds(contest, threats)}"


def safe_enough(contest: Contest) -> str | None:
    """Of the better card alone, unless the other is plainly safer."""
    _, theirs, good, poor, _ = contest
    if not (threats := good.threats()):
        return f"{good.name} is safe: {_is_safe(contest)}" if theirs.held else None
    chance, rival = contest.chance(threats), contest.chance(poor.threats())
    if rival < chance - _NOTICEABLE or risks_more(contest):
        return None
    odds = _odds(contest, threats)
    if chance < _RISKY:
        if good.count in TEN_OFFERS:
            scores = f"{good.name} makes the count {good.count}, where {_any(threats)} scores"
            return f"{scores}, but {_odds(contest, threats, only=True)}"
        return f"{good.name} is fairly safe: only {_any(threats)} scores on it, and {odds}"
    how = "less risky than" if rival - chance >= _NOTICEABLE else "as safe as"
    risk = f"{_any(threats)} scores on it, and {odds}"
    return f"{good.name} is {how} {poor.name}: {risk}. For {poor.name} it is {a_chance(rival)}"


def risks_more(contest: Contest) -> bool:
    """Whether only the better card is open to a big score, and that is a real risk."""
    _, _, good, poor, _ = contest
    is_open = contest.chance(good.threats(_BIG)) > _UNLIKELY
    return is_open and not poor.threats(_BIG) and good.risk > poor.risk


def _is_safe(contest: Contest) -> str:
    who = contest.voice.they if is_for_two(contest.position) else "the next player"
    return f"nothing that {who} can hold scores on it"


def _on(prospect: Prospect, threats: Sequence[Reply]) -> str:
    """The count is named where it is what scores."""
    totals = {prospect.count + VALUES[reply.rank] for reply in threats}
    if prospect.pile[1:] and totals & {15, MAX_COUNT}:
        return f"{prospect.name} makes the count {prospect.count}, where {_make(threats)}"
    return f"On {prospect.name}, {_make(threats)}"


def _make(threats: Sequence[Reply]) -> str:
    """ "a 2 makes fifteen and a 4 makes a pair", or where that would be long, just the points."""
    kinds: dict[str, list[Reply]] = {}
    for reply in threats:
        peg = reply.peg
        kinds.setdefault(peg.call if peg.points > _BIG else peg.name, []).append(reply)
    least, *_, most = sorted([reply.peg.points for reply in threats] * 2)
    if len(kinds) > (1 if most > _BIG else 2):
        return f"{_any(threats)} pegs {least}{'' if least == most else f' to {most}'}"
    return " and ".join([f"{_any(alike)} makes {kind}" for kind, alike in kinds.items()])


def _odds(contest: Contest, threats: Sequence[Reply], *, only: bool = False) -> str:
    """How many are unseen is much of why one pair is safe to make, and another is not."""
    ranks = ranks_in(threats)
    if len(threats) > 1 or not threats[0].peg.only_alike or threats[0].peg.points < _BIG:
        return contest.odds(ranks, only=only)
    cards = contest.theirs.cards(ranks)
    which = "the only one unseen" if cards == 1 else f"one of the {cards} unseen"
    return contest.odds(ranks, which, only=only)


def _against(contest: Contest, few: Sequence[Reply], many: Sequence[Reply]) -> str:
    """The greater of two chances, with its grounds unless the lesser has given them."""
    grounds = "" if contest.grounds(ranks_in(few)) else contest.grounds(ranks_in(many))
    return a_chance(contest.chance(many)) + (_passed_up(contest, few, many) or grounds)


def _passed_up(contest: Contest, few: Sequence[Reply], many: Sequence[Reply]) -> str:
    """Why a card is the safer, though as many unseen cards score on it."""
    _, theirs, _, _, voice = contest
    risked, feared = ranks_in(few), ranks_in(many)
    doubted = [
        x
        for x in risked
        if x in theirs.passed_up and x not in feared and theirs.odds[x] < _UNLIKELY
    ]
    if not doubted or theirs.cards(risked) < theirs.cards(feared):
        return ""
    missed = theirs.passed_up[doubted[0]]
    which = any_of([rank for rank in doubted if theirs.passed_up[rank] == missed])
    passed_up = f"{voice.they.capitalize()} passed up {missed.score} on {symbol(missed.on)}"
    return f". {passed_up}, so {which} is unlikely"


def _cost(threats: Sequence[Reply]) -> float:
    return sum([reply.chance * reply.peg.points for reply in threats])


def _any(replies: Sequence[Reply]) -> str:
    return any_of(ranks_in(replies))
