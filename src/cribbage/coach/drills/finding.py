"""New questions, found by watching two club players play seeded games."""

import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from cribbage import engine
from cribbage.coach.drills.difficulty import HARDEST, level_of_choice, level_of_count
from cribbage.coach.drills.questions import Drill, Question, Show, Topic
from cribbage.coach.reasons.par import LONG_GAME, STREET
from cribbage.rules.cribbage.variant import race_position
from cribbage.rules.events import Shown
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Part
from cribbage.rules.variants import TWO_PLAYER

_PLAYERS = "club"
_MOST_DEALS = 24  # To watch for the very level that is wanted.
_LEAD = 15


class Found(NamedTuple):
    question: Question
    level: int


def find(topic: Topic, level: int, seed: str) -> Found:
    """The first question of that level, or after a while the nearest. One seed finds one."""
    found: list[Found] = []
    for watched, deal in enumerate(deals(topic, seed)):
        found += deal
        nearest = min(found, key=lambda each: abs(each.level - level), default=None)
        if nearest and (nearest.level == level or watched >= _MOST_DEALS):
            break
    assert nearest
    return nearest


@lru_cache(maxsize=4)
def hand_of_the_day(date: str) -> Found:
    return find(Topic(Drill.DISCARD), HARDEST, f"hand of the day {date}")


def deals(topic: Topic, seed: str) -> Iterator[list[Found]]:
    """The questions in each of endless deals, which begin at scores on the topic's street."""
    for number in count():
        key = f"drill {seed} {number}"
        dice = random.Random(key)
        mine = ((topic.street or dice.randint(1, 4)) - 1) * STREET + dice.randint(1, STREET)
        theirs = min(max(mine + dice.randint(-_LEAD, _LEAD), 0), LONG_GAME - 1)
        rules = TWO_PLAYER.agreed(first_dealer=dice.randrange(2)).starting_at((mine, theirs))
        yield list(_watch(Game.new(rules, Shuffle.repeatable(key)), topic, dice))


def _watch(game: Game, topic: Topic, dice: random.Random) -> Iterator[Found]:
    while game.deal == 1 and not game.over:
        seat, action, before = game.to_move, ASKED_IN[game.phase], game.event_count
        if action is Action.CUT and topic.drill is Drill.DISCARD:
            return
        move = game.moves(seat)[0]
        if action is not Action.CUT and len(game.moves(seat)) > 1:
            position = race_position(game, seat)
            if topic.covers(position):
                ranked = engine.rank(position)
                if level := level_of_choice(position, ranked):
                    yield Found(position, level)
                move = Move(action, engine.pick(position, ranked, _PLAYERS, dice).cards)
            else:
                move = Move(action, engine.choose(position, _PLAYERS, dice.getrandbits(32)))
        game = game.move(seat, move)
        for event in game.events(before):
            if isinstance(event, Shown):
                show = Show(event.cards, event.starter, event.part is Part.CRIB)
                if topic.covers(show) and (level := level_of_count(show)):
                    yield Found(show, level)
