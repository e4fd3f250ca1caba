"""Whichever move an engine prefers, all that the coach says for it is true of the position."""

import random
import re
from collections import defaultdict
from dataclasses import replace
from itertools import permutations
from statistics import fmean

import pytest

from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.cards.scoring import count_of, fitting, score_hand, total
from cribbage.coach.explainers import EXPLAINERS
from cribbage.coach.reasons.lessons import NO_PLAIN_REASON
from cribbage.coach.reasons.voice import TO_PLAYER
from cribbage.engine.choices import DiscardChoice, PlayChoice
from cribbage.language.words import symbol
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Phase
from cribbage.rules.variants import rules_for
from tests.coach.facts import FACTS
from tests.coach.facts.cases import Play, Throw, meaning

KINDS = (*["two-player"] * 7, "three-player", "four-player", "five-card")

# What may be left of a reason once its facts are taken out: opinions, and joining words.
_NO_CLAIM = re.compile(
    rf"{NO_PLAIN_REASON}|little hangs on this choice"
    r"|(wins more often )?from this score( it wins more games)?|so safety matters too"
    r"|(so )?(safety|points)? matters? more than (safety|points)"
    r"|so every point that they peg matters"
    r"|so safety is all that matters|so you need to peg|so the pegging should decide the game"
    r"|a few more holes for (you|them) now may decide the race|so little hangs on this choice"
    r"|pegging matters (most|more than a big hand)|judging by their play"
    r"|at this score|the sure points are worth that risk|that is worth"
    r"|\b(but|and|because|it|also|together|here|so)\b"
    r"|\S+[♣♦♥♠]|[ .,:]",
    re.IGNORECASE,
)


def at_some_score(position, dice):
    sides, target = position.layout.sides, position.target
    lowest = max(0, target - dice.choice([121, 60, 16, 5]))
    by_side = [dice.randrange(lowest, target) for _ in sides]
    scores = tuple(by_side[side] for side in sides)
    return replace(position, scores=scores, match_points=dice.random() < 0.2)


def chances(position, dice):
    """Of two moves. The first is better, though where skunks count it may be for them alone."""
    win = dice.choice([dice.uniform(0.1, 0.9)] * 9 + [0.005])
    if position.match_points:
        skunks = dice.choice(["skunk", "skunked"])
        better, worse = (0.3, 0.2) if skunks == "skunk" else (0.2, 0.3)
        return {"win": win, skunks: better}, {"win": win, skunks: worse}
    return {"win": win}, {"win": win - min(win, 0.02)}


def cases_of_a_deal(kind, dice):
    """Random play, with the counts at which each seat truly could not play."""
    game = Game.new(rules_for(kind, first_dealer=0), Shuffle.repeatable(str(dice.random())))
    gos, seats = defaultdict(list), len(game.layout.seats)
    while game.deal == 1 and not game.over:
        seat, held = game.to_move, game.state.held
        move = dice.choice(game.moves(seat))
        if game.phase is Phase.DISCARD:
            position = at_some_score(game.position(seat), dice)
            yield a_throw(position, *dice.sample(position.options, 2), dice)
        elif game.phase is Phase.PLAY:
            position = at_some_score(game.position(seat), dice)
            others = [(seat + places) % seats for places in range(1, seats)]
            able = [x for x in others if held[x] and (seats == 2 or x not in position.said_go)]
            rival = next((x for x in able[:1] if x not in game.layout.partners(seat)), None)
            rivals = {x: [*gos[x]] for x in others if x not in game.layout.partners(seat)}
            for good, poor in permutations(position.options, 2):
                if good[0].rank != poor[0].rank:
                    better, worse = chances(position, dice)
                    best = PlayChoice(good, pegging=dice.uniform(-0.5, 1), **better)
                    other = PlayChoice(poor, pegging=0, **worse)
                    yield Play(position, best, other, rival, [*gos[rival]], rivals)
            pile = position.pile + move.cards
            for each in (*others, seat):
                if fitting(without(held[each], move.cards), pile):
                    break
                gos[each].append(count_of(pile))
        game = game.move(seat, move)


def a_throw(position, good, poor, dice):
    def choice(sent, figures):
        keep = without(position.hand, sent)
        hand = fmean(total(score_hand(keep, card)) for card in without(DECK, position.hand))
        rest = {"crib": dice.uniform(3, 6), "pegging": dice.uniform(-2, 2), "starters": {}}
        return DiscardChoice(sent, keep=keep, hand=hand, **rest, **figures)

    return Throw(position, *map(choice, (good, poor), chances(position, dice)))


@pytest.fixture(scope="module")
def sayings():
    dice = random.Random(1)
    cases = [case for kind in KINDS * 12 for case in cases_of_a_deal(kind, dice)]
    jack = by_seat(DiscardPosition(from_codes("JH KD 2C 4C 8C 9D"), dealer=False))
    _, best, other = a_throw(jack, from_codes("KD 9D"), from_codes("JH 9D"), dice)
    cases += [Throw(jack, best, replace(other, crib=best.crib, pegging=best.pegging))]
    pairs = by_seat(
        PlayPosition(from_codes("4C 4D 9C 9D"), from_codes("9H KD"), from_code("KS"), (), (), False)
    )
    leads = [PlayChoice(from_codes(x), win, 0) for x, win in (("4C", 0.5), ("9C", 0.48))]
    cases += [Play(pairs, *leads, pairs.dealer, [], {pairs.dealer: []})]
    said = []
    for case in cases:
        explainer = EXPLAINERS[case.position.evaluator]
        for explain in (explainer.reason, explainer.merit):
            words = explain(case.position, case.best, case.other, TO_PLAYER)
            if isinstance(case, Play):
                words = re.sub("^It ", f"{symbol(case.good)} ", words)
            said.append((case, words))
    return said


@pytest.mark.parametrize("check", FACTS, ids=lambda check: check.__name__)
def test_each_kind_of_reason_is_given_and_is_true(sayings, check):
    found = [(case, said, x) for case, said in sayings for x in FACTS[check].finditer(said)]
    assert found
    for case, said, match in found:
        try:
            check(case, *map(meaning, match.groups()))
        except AssertionError as error:
            error.add_note(f"{said}\n{case}")
            raise


def test_nothing_is_said_that_goes_unchecked(sayings):
    for _, said in sayings:
        checked = {
            at
            for pattern in FACTS.values()
            for x in pattern.finditer(said)
            for at in range(*x.span())
        }
        rest = "".join(" " if at in checked else letter for at, letter in enumerate(said))
        assert _NO_CLAIM.sub("", rest) == "", said
