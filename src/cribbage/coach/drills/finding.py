"""New questions, found by watching two steady players play seeded deals."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from cribbage import engine
from cribbage.cards import Cards
from cribbage.coach.drills.difficulty import (
    FEWEST_MOVES,
    HARDEST,
    is_worth_ranking,
    level_of_choice,
    level_of_count,
)
from cribbage.coach.drills.questions import Drill, Question, Show, Topic
from cribbage.coach.drills.thumb import by_thumb
from cribbage.coach.hints import points_in_sight
from cribbage.coach.reasons.par import LONG_GAME, STREET
from cribbage.engine.choices import Choice, DiscardChoice
from cribbage.rules.cribbage.variant import race_position
from cribbage.rules.events import Shown
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Action, Move
from cribbage.rules.positions import RacePosition
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Part
from cribbage.rules.variants import TWO_PLAYER

_MOST_DEALS = 60  # To watch for the very level that is wanted.
_LEAD = 15


class Found(NamedTuple):
    question: Question
    level: int
    draws: tuple[float, float] = (0, 1)  # It may be asked if a random draw falls between these.


def find(topic: Topic, level: int, seed: str) -> Found:
    """The first question of that level, or after a while the nearest. One seed finds one.

    Some answers, such as the lowest card, are right far more often than others. So that no habit
    passes for skill, a draw first says what sort of answer this one is to have.
    """
    draw, found = random.Random(f"draw {seed}").random(), list[Found]()
    for watched, deal in enumerate(deals(topic, seed, level)):
        found += [each for each in deal if each.draws[0] <= draw < each.draws[1]]
        nearest = min(found, key=lambda each: abs(each.level - level), default=None)
        if nearest and (nearest.level == level or watched >= _MOST_DEALS):
            break
    assert nearest
    return nearest


@lru_cache(maxsize=4)
def hand_of_the_day(date: str) -> Found:
    return find(Topic(Drill.DISCARD), HARDEST, f"hand of the day {date}")


def deals(topic: Topic, seed: str, wanted: int = HARDEST) -> Iterator[list[Found]]:
    """The questions in each of endless deals, which begin at scores on the topic's street.

    Positions that are unlikely to be of the `wanted` level are passed over.
    """
    for number in count():
        key = f"drill {seed} {number}"
        dice = random.Random(key)
        mine = ((topic.street or dice.randint(1, 4)) - 1) * STREET + dice.randint(1, STREET)
        theirs = min(max(mine + dice.randint(-_LEAD, _LEAD), 0), LONG_GAME - 1)
        rules = TWO_PLAYER.agreed(first_dealer=dice.randrange(2)).starting_at((mine, theirs))
        yield list(_watch(Game.new(rules, Shuffle.repeatable(key)), topic, wanted, dice))


def _watch(game: Game, topic: Topic, wanted: int, dice: random.Random) -> Iterator[Found]:
    while game.deal == 1 and not game.over:
        seat, action, before = game.to_move, ASKED_IN[game.phase], game.event_count
        if action is Action.CUT and topic.drill is Drill.DISCARD:
            return
        if topic.drill is Drill.PLAY and max(map(len, game.state.held)) < FEWEST_MOVES:
            return
        move = game.moves(seat)[0]
        if action is not Action.CUT and len(game.moves(seat)) > 1:
            position = race_position(game, seat)
            is_wanted = topic.covers(position) and is_worth_ranking(position, wanted)
            ranked = engine.rank(position) if is_wanted else ()
            if ranked and (level := level_of_choice(position, ranked)):
                yield Found(position, level, _draws_for(position, ranked))
            if topic.drill is not Drill.DISCARD:  # There, nothing that is asked follows from it.
                move = Move(action, _chosen(position, ranked, dice))
        game = game.move(seat, move)
        for event in game.events(before):
            if isinstance(event, Shown):
                show = Show(event.cards, event.starter, event.part is Part.CRIB)
                if topic.covers(show) and (level := level_of_count(show)):
                    yield Found(show, level)


def _chosen(position: RacePosition, ranked: Sequence[Choice], dice: random.Random) -> Cards:
    """As a club player would. No position is ranked only for this."""
    return engine.pick(position, ranked, "club", dice).cards if ranked else by_thumb(position, dice)


def _draws_for(position: RacePosition, ranked: Sequence[Choice]) -> tuple[float, float]:
    """In the play, the lowest rank that fits has the first share of the draws, and so on up.

    The discard that keeps the most points has only the first half of them. The one that is best
    for the crib, or is just the highest cards, has only the second.
    """
    if position.action is Action.DISCARD:
        in_sight = [points_in_sight(position, choice) for choice in ranked]
        owner = 1 if position.our_crib else -1
        cribs = [owner * choice.crib for choice in ranked if isinstance(choice, DiscardChoice)]
        for_the_crib = cribs[0] == max(cribs) or ranked[0].cards == position.options[-1]
        return 0.5 if for_the_crib else 0, 0.5 if in_sight[0] == max(in_sight) else 1
    ranks = sorted({choice.cards[0].rank for choice in ranked})
    at = ranks.index(ranked[0].cards[0].rank)
    return at / len(ranks), (at + 1) / len(ranks)
