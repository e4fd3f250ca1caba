"""The Solitaire hint. In the last deal it is exact, so plain enumeration must agree with it."""

from dataclasses import replace
from itertools import combinations
from statistics import mean

import pytest

from cribbage import engine
from cribbage.cards import DECK, without
from cribbage.cards.scoring import heels, score_hand, total
from cribbage.rules.shuffle import Shuffle
from tests.driving import solitaire_game


def after(discards, seed):
    game = solitaire_game(Shuffle.repeatable(seed))
    for _ in range(discards):
        game.move(game.legal_moves[0])
    return game.position()


def deal_points(one, two, crib, starter):
    counts = (score_hand(one, starter), score_hand(two, starter), heels(starter))
    return sum(map(total, counts)) + total(score_hand(crib, starter, crib=True))


@pytest.mark.parametrize("seed", range(3))
def test_hand_1_of_the_last_deal_is_exact(seed):
    position = replace(after(6, seed), total=80)
    unseen = without(DECK, position.seen + position.hand)
    for choice in engine.rank(position):
        bests = []
        for starter in unseen:
            second = without(unseen, (starter,))
            splits = ((without(second, two), choice.cards + two) for two in combinations(second, 2))
            bests.append(max(deal_points(choice.keep, *split, starter) for split in splits))
        assert choice.points == pytest.approx(mean(bests))
        assert choice.win == pytest.approx(mean(80 + points > 101 for points in bests))


@pytest.mark.parametrize("discards", [1, 3, 5, 7])
def test_hand_2_counts_every_unseen_starter(discards):
    position = after(discards, seed=5)
    unseen = without(DECK, position.seen + position.hand + position.kept + position.crib)
    assert len(unseen) == (40, 27, 14, 1)[discards // 2]
    for choice in engine.rank(position):
        crib = position.crib + choice.cards
        points = [deal_points(position.kept, choice.keep, crib, starter) for starter in unseen]
        assert choice.points == pytest.approx(mean(points))


def test_the_chance_of_102_comes_before_points_and_points_break_ties():
    sacrifices = 0
    for seed in range(40):
        ranked = engine.rank(replace(after(6, seed), total=76))
        as_likely = [choice for choice in ranked if choice.win > ranked[0].win - 1e-9]
        assert ranked[0].points == max(choice.points for choice in as_likely)
        sacrifices += ranked[0].points < max(choice.points for choice in ranked)
    assert sacrifices > 0


def test_a_sampled_answer_is_the_same_every_time():
    position = after(0, seed=1)
    assert engine.rank(position) == engine.rank(replace(position, hand=position.hand[::-1]))


def test_a_better_total_is_a_better_chance():
    seen = after(4, seed=1).seen
    chances = [engine.solitaire_chance_before_deal(seen, total) for total in (20, 45, 55, 102)]
    assert chances == sorted(set(chances))
    assert chances[-1] == pytest.approx(1)
