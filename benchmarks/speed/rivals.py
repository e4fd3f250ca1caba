"""Rows beside other libraries, which run in an environment of their own, without ours."""

from functools import partial
from random import Random

from benchmarks.speed.rows import CARDS, ROWS, Row, Work, each, games


def open_spiel(dice: Random) -> Work:
    """Cards are dealt as legal actions, which is quicker than by `chance_outcomes`."""
    import pyspiel

    rules = pyspiel.load_game("cribbage")

    def play(_: int) -> None:
        state = rules.new_initial_state()
        while not state.is_terminal():
            state.apply_action(dice.choice(state.legal_actions()))

    return each(play, list(range(300)))


def one_by_one(dice: Random) -> Work:
    """Each game is let go when it ends, as OpenSpiel's are."""

    def play(_: int) -> None:
        games(dice, 1)

    return each(play, list(range(100)))


def in_a_batch(dice: Random, *, observed: bool, size: int = 4096) -> Work:
    import numpy as np

    import cribbage

    chance = np.random.default_rng(seed := dice.getrandbits(32))

    def play() -> None:
        batch = cribbage.Batch(size, seed=seed)
        while not batch.over.all():
            _, legal = observed and batch.observations, batch.legal
            batch.step((chance.random(legal.shape, np.float32) * legal).argmax(axis=1))

    return Work(play, size)


def _hands(dice: Random) -> list[list[tuple[int, str]]]:
    pack = [(1 + number // 4, code[1]) for number, code in enumerate(CARDS)]
    return [dice.sample(pack, 5) for _ in range(5000)]


def count_hand(dice: Random) -> Work:
    import cribbage

    return each(cribbage.count_hand, [[cribbage.Card(*one) for one in h] for h in _hands(dice)])


def cribbage_scorer(dice: Random) -> Work:
    from cribbage_scorer.cribbage_scorer import show_calc_score

    return each(lambda hand: show_calc_score(hand[4], hand[:4]), _hands(dice))


def pycribbage(dice: Random) -> Work:
    from pycribbage.deck_tools import Card, Hand
    from pycribbage.scorer import ScoreTheShow

    def as_hand(five: list[tuple[int, str]]) -> object:
        hand = Hand()
        for rank, suit in five:
            hand.add_card(Card("CDHS".index(suit), rank))
        return hand

    return each(ScoreTheShow, list(map(as_hand, _hands(dice))))


ROWS["beside OpenSpiel: a random game, by `TwoPlayer`"] = Row(one_by_one, open_spiel)
ROWS["beside OpenSpiel: a random game, in a `Batch` of 4,096"] = Row(
    partial(in_a_batch, observed=False), open_spiel
)
ROWS["beside OpenSpiel: the same `Batch`, with observations"] = Row(
    partial(in_a_batch, observed=True), open_spiel
)
ROWS["beside cribbage-scorer: count a hand"] = Row(count_hand, cribbage_scorer)
ROWS["beside pycribbage: count a hand"] = Row(count_hand, pycribbage)
