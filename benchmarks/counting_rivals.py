"""Run by counting.py: times the PyPI scorers on the hands given, each in its own form of cards."""

import json
import sys
import time
import timeit

from cribbage_scorer.cribbage_scorer import show_calc_score
from pycribbage.deck_tools import Card, Hand
from pycribbage.scorer import ScoreTheShow


def as_hand(cards):
    hand = Hand()
    for rank, suit in cards:
        hand.add_card(Card("CDHS".index(suit), rank))
    return hand


def seconds(work):
    return min(timeit.repeat(work, timer=time.process_time, repeat=int(sys.argv[1]), number=1))


hands = [[tuple(card) for card in hand] for hand in json.load(sys.stdin)]
objects = [as_hand(hand) for hand in hands]
times = {
    "cribbage-scorer": seconds(lambda: [show_calc_score(hand[4], hand[:4]) for hand in hands]),
    "pycribbage": seconds(lambda: [ScoreTheShow(hand) for hand in objects]),
}
print(json.dumps(times))
