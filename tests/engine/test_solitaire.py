"""The Solitaire hint. In the last deal it is exact, so plain enumeration must agree with it."""

import random
from dataclasses import replace
from functools import partial
from itertools import combinations
from statistics import mean

import pytest

from cribbage import engine
from cribbage.cards import DECK, without
from cribbage.cards.scoring import heels, score_hand, total
from cribbage.engine.solitaire.both_hands import best_line, most_pegged_by
from cribbage.engine.solitaire.discards import chance_before_deal
from cribbage.rules.events import Discarded
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.solitaire import Form
from cribbage.rules.solitaire.play import ThePlay
from tests.driving import solitaire_game
from tests.rules.tables import of_type


def after(discards, seed, form="classic"):
    game = solitaire_game(Shuffle.repeatable(seed), form=form)
    while game.phase == "play" or len(of_type(game, Discarded)) < discards:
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
    chances = [chance_before_deal(seen, total) for total in (20, 45, 55, 102)]
    assert chances == sorted(set(chances))
    assert chances[-1] == pytest.approx(1)


def test_one_deal_is_played_for_26():
    position = after(1, seed=4, form="one-deal")
    unseen = without(DECK, position.hand + position.kept + position.crib)
    ranked = engine.rank(position)
    for choice in ranked:
        crib = position.crib + choice.cards
        points = [deal_points(position.kept, choice.keep, crib, starter) for starter in unseen]
        assert choice.win == pytest.approx(mean(each > 25 for each in points))
    assert ranked[0].win > 0


def test_the_two_searches_of_the_play_agree():
    dice = random.Random(0)
    eights = [tuple(dice.sample(DECK[:top], 8)) for top in [12, 28, 40, 52] * 5]
    keeps = [(cards[:4], cards[4:]) for cards in eights]
    assert most_pegged_by(keeps) == [best_line(ThePlay(*pair))[0] for pair in keeps]


@pytest.mark.parametrize("discards", [3, 7])
def test_with_pegging_hand_2_adds_the_best_play(discards):
    position = after(discards, seed=5, form="pegging")
    unseen = without(DECK, position.seen + position.hand + position.kept + position.crib)
    for choice in engine.rank(position):
        crib, pegged = position.crib + choice.cards, best_line(ThePlay(position.kept, choice.keep))
        points = [deal_points(position.kept, choice.keep, crib, starter) for starter in unseen]
        assert choice.pegging == pegged[0]
        assert choice.points == pytest.approx(mean(points) + choice.pegging)


def test_with_pegging_hand_1_of_the_last_deal_is_the_mean_of_hand_2_s_answers():
    position = replace(after(6, seed=1, form="pegging"), total=Form.PEGGING.to_beat - 40)
    unseen = without(DECK, position.seen + position.hand)
    ranked = engine.rank(position)
    for choice in ranked[::7]:
        first = partial(replace, position, kept=choice.keep, crib=choice.cards)
        bests = [engine.rank(first(hand=six))[0] for six in combinations(unseen, 6)]
        assert choice.win == pytest.approx(mean(best.win for best in bests))
        assert choice.points == pytest.approx(mean(best.points for best in bests))
    assert 0 < ranked[0].win < 1


def test_the_line_of_a_hint_pegs_what_it_says_and_leaves_the_chance_that_it_says():
    game = solitaire_game(Shuffle.repeatable(6), form="pegging")
    for _ in range(2):
        game.move(game.legal_moves[0])
    position = game.position()
    best = engine.rank(position)[0]
    for card in best.line:
        game.move(f"play {card}")
    seen, points = game.state.seen, game.state.total
    assert points == position.total + best.pegging + position.show
    assert best.win == chance_before_deal(seen, points, Form.PEGGING)
