"""Brackets of every size, and their draws."""

from itertools import chain
from random import Random

import pytest

from cribbage.club.draws import KnockoutTerms, draw_knockout
from cribbage.club.knockout import KnockoutDraw, bracket, seeded_sides, sides_from_a_hat
from cribbage.errors import IllegalError
from tests.club.nights import Evening, names


def singles(size, best_of=3):
    return KnockoutDraw([[name] for name in names(size)], best_of, seeded=True)


def test_the_first_meets_the_last_and_the_top_seeds_have_the_byes():
    for size in range(2, 201):
        draw, scores = singles(size), {}
        first = bracket(draw, scores)[0].matches
        slots = 2 * len(first)
        assert sorted(x.winner for x in first if x.bye) == list(range(slots - size))
        assert all(sum(x.sides) == slots - 1 for x in first if not x.bye)
        for at in range(len(bracket(draw, scores))):
            matches = bracket(draw, scores)[at].matches
            scores |= {tuple(sorted(x.sides)): (2, 1) for x in matches if not x.bye}
        final = bracket(draw, scores)[-1]
        assert (final.name, final.matches[0].sides, final.matches[0].winner) == ("Final", [0, 1], 0)
        assert len(scores) == size - 1


def test_a_match_needs_most_of_its_games_and_a_correction_undoes_what_followed():
    scores = {(0, 3): (3, 0), (1, 2): (2, 2), (0, 1): (1, 0)}
    assert bracket(singles(4, 5), scores)[1].matches[0].sides == [0, None]
    assert bracket(singles(4, 5), scores | {(1, 2): (3, 2)})[1].matches[0].wins == [1, 0]
    final = bracket(singles(4, 5), scores | {(1, 2): (2, 3)})[1].matches[0]
    assert (final.sides, final.wins) == ([0, 2], [0, 0])


def test_the_top_quarter_of_those_still_here_are_seeded():
    evening = Evening(names(10))
    for at in range(5):
        evening.result(1, f"p{at}", f"p{at + 5}", 100 + at)
    evening.leave("p1")
    draw = draw_knockout(evening.night, KnockoutTerms(seeded=True), Random(0))
    assert draw.sides == [["p0"], ["p2"], ["p3"]]


def test_pairs_keep_their_partners_and_the_rest_are_given_one():
    assert seeded_sides(list("ABCDEF"), 3, [["B", "A"]]) == [["B", "A"], ["C", "F"], ["D", "E"]]
    draws = [sides_from_a_hat(list("ABCDEF"), [["A", "B"]], Random(seed)) for seed in range(20)]
    assert all(["A", "B"] in x and sorted(chain(*x)) == list("ABCDEF") for x in draws)
    assert {x.index(["A", "B"]) for x in draws} == {0, 1, 2}


@pytest.mark.parametrize(
    ("size", "terms", "cause"),
    [
        (5, KnockoutTerms(False, partners=[]), "even number of players, not 5"),
        (2, KnockoutTerms(False, partners=[]), "needs two pairs"),
        (6, KnockoutTerms(False, partners=[["p0", "p1"], ["p1", "p2"]]), "nobody is in two"),
        (6, KnockoutTerms(True), "no standings"),
        (6, KnockoutTerms(True, size=1), "at least two sides"),
    ],
)
def test_a_draw_that_cannot_be_made_says_why(size, terms, cause):
    with pytest.raises(IllegalError, match=cause):
        draw_knockout(Evening(names(size)).night, terms, Random(0))
