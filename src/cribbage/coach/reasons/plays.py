"""Why one card is better than another in the play, or what is good about one of several."""

from collections.abc import Callable
from functools import lru_cache

from cribbage.cards.pegging import ranks_of
from cribbage.coach.reasons import board, dangers, plans, tactics
from cribbage.coach.reasons.lessons import (
    NO_PLAIN_REASON,
    VISIBLE,
    Aim,
    Demand,
    Lesson,
    Tells,
    weightiest,
)
from cribbage.coach.reasons.pegs import peg_of
from cribbage.coach.reasons.prospects import Contest, prospect
from cribbage.coach.reasons.reading import read
from cribbage.coach.reasons.voice import Voice
from cribbage.engine.choices import Choice, PlayChoice
from cribbage.language.words import paragraph, sentence
from cribbage.rules.positions import SolitairePlayPosition, ToPlay

Kind = Callable[[Contest], Lesson | None]

_AT_ANY_TABLE: tuple[Kind, ...] = (
    dangers.takes_points,
    dangers.is_safer,
    plans.sheds_a_bad_lead,
    plans.saves_a_low_card,
    tactics.plays_for_the_go,
)
_FOR_TWO: tuple[Kind, ...] = (
    *_AT_ANY_TABLE,
    dangers.lets_them_out,
    tactics.sets_a_trap,
    tactics.keeps_a_card_that_fits,
    tactics.plays_on_alone,
    plans.keeps_two_together,
    plans.keeps_an_answer_to_the_lead,
)
_SAFE = 0.7  # In points, what a card is worth that nothing scores on.
_THIN = 0.3  # A lesson that weighs less than this share of the lead does not tell the whole story.
_LITTLE = 0.45  # Points.
_LIKELY, _RISKIER = 0.5, 0.1  # Chances.


@lru_cache(maxsize=4)  # The best card's reason is also that of the card it is set against.
def play_reason(position: ToPlay, best: PlayChoice, other: PlayChoice, voice: Voice) -> str:
    contest = _contest(position, best, other, voice)
    good, poor, lead = contest.good, contest.poor, best.pegging - other.pegging
    if pegs_out(position, best):
        return _the_game(contest)
    to_win = board.is_about_winning(position, best, other)
    demand = board.near_the_end(position, voice) if to_win else None
    differences, skunks = _differences(contest), board.of_skunks(position, best, other, voice)
    if not (lesson := weightiest(differences, demand)):
        said = sentence(_conceding(contest, Lesson(_on_balance(contest, lead), lead)))
        return _named_once(contest, paragraph(said, skunks))
    words, passes_points = _conceding(contest, lesson), poor.peg.points > good.peg.points
    context, in_all = _context(lesson, demand), None
    if to_win and lesson.aim and lead < VISIBLE and not demand:
        context = board.by_the_score(position, board.held(position), lesson.aim, voice)
    elif not context and lead >= VISIBLE and (passes_points or lesson.weight < lead * _THIN):
        than = "" if poor.name in words else f" than {poor.name}"
        in_all = f"Over the whole play {good.name} comes out {lead:.1f} points better{than}."
        if not passes_points:
            in_all = _besides(good.name, lesson, differences) or in_all
    said = paragraph(context and sentence(context), sentence(words), skunks or in_all)
    return _named_once(contest, said)


def _differences(contest: Contest) -> list[Lesson]:
    kinds = _FOR_TWO if board.is_for_two(contest.position) else _AT_ANY_TABLE
    return [lesson for kind in kinds if (lesson := kind(contest))]


def _besides(name: str, first: Lesson, differences: list[Lesson]) -> str | None:
    """What else the better card makes ready, where the first lesson is only part of the story."""
    second = weightiest([x for x in differences if x != first and x.readies])
    return sentence(f"{name} also {second.readies}") if second else None


def _context(lesson: Lesson, demand: Demand | None) -> str | None:
    if not demand:
        return None
    does_it = (lesson.aim or Aim.PRESS) is demand.aim  # A go is a point too.
    return demand.words if does_it else demand.even_so


def _on_balance(contest: Contest, lead: float) -> str:
    good, poor = contest.good.name, contest.poor.name
    if lead < VISIBLE:
        return f"{NO_PLAIN_REASON} {good} wins more often from this score"
    better = f"{NO_PLAIN_REASON} {good} pegs {lead:.1f} points better than {poor}"
    return f"little hangs on it: {better}" if lead < _LITTLE else better


def _conceding(contest: Contest, lesson: Lesson) -> str:
    """A lesson must own up to what is plain to see for the other card, and to any points pegged."""
    good, poor, words = contest.good, contest.poor, lesson.words
    if Tells.POINTS in lesson.tells:
        return words
    if poor.peg.points > good.peg.points:
        price = dangers.price_of_the_points(contest)
        rest = f"{price}. {sentence(words)[:-1]}" if price and poor.name not in words else words
        return f"{poor.name} would peg {poor.peg.call}, but {rest}"
    if good.peg.points > poor.peg.points:
        return f"{good.name} pegs {good.peg.call}. {sentence(words)[:-1]}"
    if good.peg.points:
        return f"both cards peg {good.peg.points}, but {words}"
    is_riskier = contest.chance(good.threats()) > contest.chance(poor.threats()) + _RISKIER
    if is_riskier and good.risk > poor.risk and Tells.DANGER not in lesson.tells:
        return f"{poor.name} is safer, but {words}"
    if dangers.risks_more(contest):
        return f"{poor.name} gives away 2 at most, but {words}"
    return words


def play_merit(position: ToPlay, best: PlayChoice, other: PlayChoice, voice: Voice) -> str:
    """What there is to say for a card that is no better than `other`."""
    contest = _contest(position, best, other, voice)
    if pegs_out(position, best):
        return _the_game(contest)
    demand = board.near_the_end(position, voice)
    if not (merit := _merit(contest, demand)):
        if board.is_for_two(position) and not contest.theirs.held:
            return f"{voice.they.capitalize()} have no cards left."
        if not (merit := weightiest(_differences(contest), demand)):
            return "Little hangs on this choice."
        merit = merit._replace(words=_conceding(contest, merit))
    context = _context(merit, demand)
    return _named_once(contest, paragraph(context and sentence(context), sentence(merit.words)))


def _merit(contest: Contest, demand: Demand | None) -> Lesson | None:
    position, theirs, good, _, _ = contest
    if good.peg.points:
        return Lesson(dangers.with_its_risk(contest), 1, Aim.PRESS)
    if theirs.held and good.no_reply > _LIKELY:
        return Lesson(tactics.for_the_go(contest), 1)
    safe = dangers.safe_enough(contest)
    merits = [
        Lesson(safe, _SAFE * max(0.01, 1 - 2 * contest.chance(good.threats())), Aim.DEFEND)
        if safe
        else None
    ]
    if good.count not in dangers.TEN_OFFERS:
        merits += [plans.saves_a_low_card(contest)]
    if board.is_for_two(position):
        merits += [tactics.best_trap(contest, {})]
    return weightiest(merits, demand)


def _contest(position: ToPlay, best: PlayChoice, other: PlayChoice, voice: Voice) -> Contest:
    good, poor = prospect(position, *best.cards), prospect(position, *other.cards)
    return Contest(position, read(position), good, poor, voice)


def pegged_by(position: ToPlay | SolitairePlayPosition, choice: Choice) -> int:
    return peg_of(ranks_of(position.pile + choice.cards)).points


def what_it_pegs(position: ToPlay, choice: Choice) -> str:
    return f"It pegs {peg_of(ranks_of(position.pile + choice.cards)).call}."


def pegs_out(position: ToPlay, choice: Choice) -> bool:
    return pegged_by(position, choice) >= board.needs(position)[0]


def _the_game(contest: Contest) -> str:
    return f"It pegs {contest.good.peg.call}, and that is the game."


def _named_once(contest: Contest, said: str) -> str:
    """The sentence before has just named the card."""
    name = contest.good.name
    return said.replace(name, "It", 1) if said.startswith(name) else said
