from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from cribbage.coach.review import review
from cribbage.coach.statistics.strength import LATEST_GAMES, LOSSES, Slips, against
from cribbage.coach.statistics.summary import summarise
from cribbage.engine import LEVELS
from cribbage.records.record import Player
from cribbage.rules.moves import Action
from cribbage.rules.terms import Phase
from cribbage.views.strength import strength_view
from tests.coach.playing import best, solitaire, two_player, worst
from tests.driving import YOU

DISCARD, PLAY = Action.DISCARD, Action.PLAY


def summed(record):
    return summarise(record, review(record, YOU))


@cache
def careless():
    return two_player(1).record


def as_level(level, slip=0.02):
    """A game of nine deals in which the level's usual loss comes in slips of one size."""
    costs = {half: 9 * loss for half, loss in LOSSES[level].items()}
    return Slips(9, costs, {half: cost * slip for half, cost in costs.items()})


def view_of(games):
    one = summarise(careless())
    return strength_view(
        {str(at): msgspec.structs.replace(one, slips=slips) for at, slips in enumerate(games)}
    )


@pytest.mark.parametrize("level", LEVELS)
def test_one_who_plays_like_a_level_is_even_with_it_and_in_order_with_the_rest(level):
    view = view_of([as_level(level)] * 10)
    chances = [each.whole.chance for each in view.levels.values()]
    assert (view.nearest, view.levels[level].whole.chance) == (level, 0.5)
    assert chances == sorted(set(chances), reverse=True)


def test_the_range_narrows_with_more_games_and_widens_with_larger_slips():
    def width(games, slip):
        chance, low, high = against("club", [as_level("casual", slip)] * games)
        assert low < chance < high
        return high - low

    assert width(20, 0.02) < width(10, 0.02) < width(3, 0.02) < width(3, 0.2)
    assert width(10, 0.02) < 0.2  # Ten results alone give 0.45.


def test_discards_and_the_play_are_judged_apart():
    def pegs_badly(game):
        return (worst if game.phase is Phase.PLAY else best)(game)

    games = [summed(two_player(key, pegs_badly).record).slips for key in range(2)]
    assert against("master", games, [DISCARD]).chance == pytest.approx(0.5, abs=0.001)
    assert against("master", games, [PLAY]).high < 0.4
    assert against("master", games).chance == pytest.approx(
        against("master", games, [PLAY]).chance, abs=0.001
    )


def test_only_games_that_were_dealt_blind_and_played_without_help_are_measured():
    record = careless()
    between_people = replace(record, players=(Player("Ann"), Player("Bob")), labels=("a", "b"))
    assert summed(record).slips == summed(between_people).slips is not None
    others = [
        replace(record, assisted=True),
        replace(between_people, assisted=True),
        replace(between_people, readers=(0, 1)),
        replace(record, given_steps=0),
        replace(record, game=replace(record.game, shuffle=None)),
        solitaire(1).record,
    ]
    assert [summed(each).slips for each in others] == [None] * len(others)


def test_the_measure_waits_for_three_games_and_then_follows_the_latest():
    early = view_of([as_level("club"), None, as_level("club")])
    assert (early.games, early.needed, early.levels, early.trend) == (2, 3, {}, [])
    view = view_of([as_level("beginner")] * 5 + [as_level("club")] * LATEST_GAMES)
    assert (view.games, view.nearest) == (LATEST_GAMES, "club")
    line = [after.whole.chance for after in view.trend]
    assert line == sorted(line)
    assert (line[0] < 0.3, line[-1], view.trend[0].id, view.trend[-1].id) == (True, 0.5, "2", "24")
