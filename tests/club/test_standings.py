"""Cards, places and tie-breaks, and the season that they add up to."""

import csv
from itertools import pairwise

import pytest

from cribbage.club.entries import PlayerEntry
from cribbage.club.scoring import ClubRules, GameResult
from cribbage.club.season import season_csv, season_table
from cribbage.club.standings import standings
from tests.club.nights import Evening, names


def placed(games, rules=None):
    results = [GameResult(a, b, int(x)) for a, b, x in map(str.split, games.split(","))]
    return standings(results, rules or ClubRules())


@pytest.mark.parametrize(
    ("score", "rules", "card"),
    [
        (91, ClubRules(), "2/1 +30"),
        (90, ClubRules(), "3/1 +31"),
        (60, ClubRules(), "3/1 +61"),
        (61, ClubRules(double_skunk=4), "3/1 +60"),
        (60, ClubRules(double_skunk=4), "4/1 +61"),
        (0, ClubRules(skunk=2, double_skunk=2), "2/1 +121"),
    ],
)
def test_what_a_win_is_worth(score, rules, card):
    winner, loser = placed(f"A B {score}", rules)
    assert (winner.written, loser.written) == (card, f"0/0 {score - 121}")


@pytest.mark.parametrize(
    ("games", "top"),
    [
        ("A x 120, A y 120, A z 120, B x 80, B y 80", [("A", 1, "wins"), ("B", 2, None)]),
        ("A x 110, B y 100", [("B", 1, "net spread"), ("A", 2, None)]),
        ("A x 111, B y 101, z B 111, z y 1", [("z", 1, None), ("B", 2, "plus points")]),
        ("B A 111, A x 111, y B 111, y x 1", [("y", 1, None), ("B", 2, "the game between them")]),
        ("A x 100, B y 100, C z 110", [("A", 1, None), ("B", 1, "net spread"), ("C", 3, None)]),
        ("A B 100, B C 100, C A 100", [("A", 1, None), ("B", 1, None), ("C", 1, None)]),
        ("A B 100, B A 100", [("A", 1, None), ("B", 1, None)]),
    ],
)
def test_each_tie_break_decides_a_place_and_is_named(games, top):
    assert [(x.player, x.place, x.ahead_on) for x in placed(games)[: len(top)]] == top


def test_the_standings_of_every_size_add_up_with_people_coming_and_going():
    for size in range(4, 201):
        evening = Evening(names(size), seed=size, games=9 if size < 40 else 3, double_skunk=4)
        evening.seat()
        change = size % evening.rules.games + 1
        for number in range(1, evening.rules.games + 1):
            if number == change:
                evening.leave("p0")
                for late in range(size % 3 if size < 199 else 1):
                    evening.arrive(f"late{late}")
                evening.seat(number)
            evening.play(number)
        night = evening.night
        cards, results = night.standings, night.results.counted.values()
        points = sum(2 + (x.score < 91) + (x.score < 61) for x in results) + 2 * len(night.byes)
        assert sum(card.game_points for card in cards) == points
        assert sum(card.spread for card in cards) == 0
        assert sum(card.plus for card in cards) == sum(121 - x.score for x in results)
        assert sum(card.games for card in cards) == 2 * sum(card.wins for card in cards)
        for at, two in enumerate(pairwise(cards), 2):
            above, below = ((x.game_points, x.wins, x.spread, x.plus) for x in two)
            assert above >= below
            assert two[1].place == at or (above == below and two[1].place == two[0].place)
            assert bool(two[0].ahead_on) == (above[0] == below[0] and two[1].place == at)


def test_a_bye_counts_from_its_round_and_so_does_a_game_that_is_never_made_up():
    evening = Evening(names(5), games=3)
    evening.seat()
    for number, byes in [(1, 0), (2, 0), (3, 1)]:
        evening.play(number)
        assert sum(card.byes for card in evening.night.standings) == byes
    evening.head(finished=True)
    assert {card.games + card.byes for card in evening.night.standings} == {3}
    assert sum(card.byes for card in evening.night.standings) == 3


def test_a_season_adds_the_cards_that_reach_each_nights_own_mark():
    first = Evening(["Ann", "Bob", "Cy"], mark=3)
    first.arrive("Gus", guest=True)
    first.result(1, "Ann", "Bob", 80)
    first.result(1, "Gus", "Cy", 80)
    first.result(2, "Bob", "Cy", 100)
    second = Evening(club=first.club, night="m", mark=2)
    second.result(1, "Ann", "Bob", 100)
    second.enter(PlayerEntry, player="Bob", name='=HYPERLINK("x");@a')
    nights = [first.night, second.night]
    table = season_table(first.club, nights)
    assert [(x.place, x.points, x.counted, x.cards) for x in table] == [
        *[(1, 5, 2, [3, 2]), (2, 0, 0, [2, 0]), (2, 0, 0, [0, None])]
    ]
    text = season_csv(first.club, nights)
    assert text.startswith('\ufeff"Place","Name"')
    assert list(csv.reader(text.splitlines()))[2][:3] == ["2", '\'=HYPERLINK("x");@a', "0"]
