"""Who plays whom, for every size, with people coming and going."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cribbage.club.draws import is_out_of_date
from cribbage.club.matching import pair_off
from cribbage.club.rotation import games_owed, rotation
from cribbage.errors import IllegalError
from tests.club.nights import Evening, names


def meetings(rounds):
    return Counter(frozenset(pair) for each in rounds for pair in each.pairs)


def games_of(rounds):
    return Counter(player for each in rounds for pair in each.pairs for player in pair)


def most_pairs(people, may_meet):
    """By trying every way."""
    if len(people) < 2:
        return 0
    one, *rest = people
    without = [[x for x in rest if x != other] for other in rest if may_meet(one, other)]
    return max([most_pairs(rest, may_meet), *(1 + most_pairs(x, may_meet) for x in without)])


def test_pairing_off_finds_as_many_pairs_as_there_can_be():
    dice = Random(0)
    for _ in range(400):
        people, density = names(dice.randint(2, 10)), dice.uniform(0.15, 0.5)
        edges = {frozenset(x) for x in combinations(people, 2) if dice.random() < density}
        partners = {}

        def may_meet(one, other, edges=edges):
            return frozenset((one, other)) in edges

        pair_off(people, partners, may_meet)
        assert all(partners[b] == a and may_meet(a, b) for a, b in partners.items())
        assert len(partners) == 2 * most_pairs(people, may_meet)


EVERY_SIZE = [(size, 9) for size in range(4, 201)]
EVERY_LENGTH = [(size, games) for size in range(4, 16) for games in range(1, 2 * size)]


def test_a_room_that_stays_has_full_cards_and_no_needless_repeat():
    for size, games in EVERY_SIZE + EVERY_LENGTH:
        players = names(size)
        rounds = rotation(players, games)
        sat_out = Counter()
        for each in rounds[:games]:
            assert sorted([*games_of([each]).elements(), *each.out]) == sorted(players)
            assert len(each.out) == size % 2
            assert all(sat_out[x] == min(sat_out[y] for y in players) for x in each.out)
            sat_out.update(each.out)
        byes = games_owed(rounds)
        assert byes.total() == size * games % 2
        assert games_of(rounds) + byes == dict.fromkeys(players, games)
        met = meetings(rounds)
        assert max(met.values()) == 1 if games < size else len(met) == size * (size - 1) // 2


def test_all_move_one_table_round_an_anchor():
    rounds = rotation(names(20), 9)
    seats = [{x: at for at, table in enumerate(each.tables) for x in table} for each in rounds]
    assert {each["p0"] for each in seats} == {0}
    assert all(abs(seats[at][x] - seats[at + 1][x]) <= 1 for at in range(8) for x in seats[0])


def come_and_go(evening, number):
    dice, here = evening.dice, evening.night.here
    for player in dice.sample(here, dice.randint(0, 2) if len(here) > 5 else 0):
        evening.leave(player)
    for late in range(min(dice.randint(0, 2), 200 - len(evening.night.here))):
        evening.arrive(f"late{number}-{late}")


@pytest.mark.parametrize("sizes", [range(4, 30), range(30, 120), range(120, 201)], ids=str)
def test_people_come_and_go_in_any_round(sizes):
    for size in sizes:
        players = names(size)
        fixed = players[: size % 5 if size > 15 else size % 2]
        evening = Evening(players, fixed=fixed, seed=size)
        evening.seat()
        changes = {size % 9 + 1, *(evening.dice.sample(range(1, 10), 2) if size < 30 else [])}
        for number in sorted(changes):
            # Some tables are a game ahead of the others.
            evening.play(number, share=0.3)
            before = evening.night
            come_and_go(evening, number)
            evening.seat(number)
            check_new_seats(before, evening.night, number)
            assert not is_out_of_date(evening.club, evening.night)
        night = evening.night
        for player in night.seating.fixed:
            tables = {at for x in night.rounds for at, y in enumerate(x.tables, 1) if player in y}
            assert tables == {night.seating.fixed[player]}
        stayed = set(players) & set(night.here)
        cards = games_of(night.rounds) + Counter(player for _, player in night.byes)
        assert {cards[player] for player in stayed} == {9}
        if size >= 24:
            assert max(meetings(x for x in night.rounds if not x.make_up).values()) == 1


def check_new_seats(before, after, first):
    assert after.rounds[: first - 1] == before.rounds[: first - 1]
    assert after.results.counted == before.results.counted
    here, sat_out = set(after.here), Counter()
    for number, each in enumerate(after.rounds, 1):
        assert set(games_of([each]).values()) <= {1}
        if number >= first and not each.make_up:
            played = after.only_played(number)
            assert played.pairs == before.only_played(number).pairs
            busy = set(games_of([played]))
            assert {*games_of([each]), *each.out} == here | busy
            assert len(each.out) == len(here - busy) % 2
            assert all(sat_out[x] == min(sat_out[y] for y in here - busy) for x in each.out)
        sat_out.update(each.out)


@pytest.mark.parametrize("seed", range(12))
def test_a_round_has_a_repeat_only_if_it_must(seed):
    evening = Evening(names(8 + seed % 2 * 2), seed=seed)
    evening.seat()
    first = 2 + seed % 6
    evening.leave("p1")
    evening.arrive("late")
    evening.seat(first)
    rounds, here = evening.night.rounds, evening.night.here
    for at in range(first - 1, 9):
        met = meetings(rounds[:at])
        fresh = sum(frozenset(pair) not in met for pair in rounds[at].pairs)
        assert fresh == most_pairs(here, lambda *two, met=met: frozenset(two) not in met)


@pytest.mark.parametrize("seed", range(5))
def test_twelve_who_become_ten_and_a_full_room_of_fixed_seats_need_no_repeat(seed):
    evening = Evening(names(12), seed=seed, games=7)
    evening.seat()
    evening.leave("p0")
    evening.leave("p1")
    evening.seat(3)
    crowded = Evening(names(20), fixed=names(10), seed=seed)
    crowded.seat()
    for each in (evening, crowded):
        assert set(meetings(each.night.rounds).values()) == {1}


def test_someone_who_is_given_a_fixed_seat_stays_where_she_is():
    evening = Evening(names(12))
    evening.seat()
    table = evening.night.rounds[1].tables[4]
    evening.arrive(table[0], fixed=True)
    assert is_out_of_date(evening.club, evening.night)
    evening.seat(3)
    assert all(table[0] in each.tables[4] for each in evening.night.rounds[1:])


@pytest.mark.parametrize(
    ("evening", "first", "cause"),
    [
        (Evening(names(3)), 1, "from 4 to 200 players checked in, not 3"),
        (Evening(names(201)), 1, "not 201"),
        (Evening(names(5), fixed=names(3)), 1, "someone who can move"),
        (Evening(names(4)), 2, "a game from 1 to 1"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(evening, first, cause):
    with pytest.raises(IllegalError, match=cause):
        evening.seat(first)
