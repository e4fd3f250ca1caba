"""Par comes from the engine's table, so these hold for any sound one."""

from itertools import product

import pytest

from cribbage.coach.reasons.lessons import Aim
from cribbage.coach.reasons.par import par_holes, standing, starting_words
from cribbage.coach.reasons.voice import OF_OPPONENT, TO_PLAYER
from cribbage.engine.two_player.ranking import chance_before_deal
from cribbage.views.coaching import par_chart


@pytest.mark.parametrize("dealer", [True, False])
def test_par_holes_are_where_average_deals_would_put_them(dealer):
    # Pone gains about 10 in a deal and the dealer 16, and pone counts out first.
    by_averages = [17, 43, 69, 95] if dealer else [7, 33, 59, 85, 111]
    assert par_holes(dealer=dealer, target=121) == pytest.approx(by_averages, abs=3)


def test_the_short_game_is_the_end_of_the_long_one():
    long = par_holes(dealer=True, target=121)
    assert par_holes(dealer=True, target=61) == [hole - 60 for hole in long if hole > 60]
    short, long = (standing((34 + x, 38 + x), dealer=True, target=61 + x) for x in (0, 60))
    assert (short.aim, short.ratio, short.par + 60) == (long.aim, long.ratio, long.par)


def test_to_press_is_for_my_holes_to_be_worth_more_than_theirs():
    aims = set()
    for mine, theirs, dealer in product(range(3, 118, 4), range(3, 118, 4), (True, False)):
        if stands := standing((mine, theirs), dealer=dealer, target=121):
            ahead, behind, they_ahead, they_behind = (
                chance_before_deal((mine + one, theirs + other), dealer=dealer)
                for one, other in ((3, 0), (-3, 0), (0, 3), (0, -3))
            )
            ratio = (ahead - behind) / (they_behind - they_ahead)
            pressing = stands.aim is Aim.PRESS
            assert stands.ratio == pytest.approx(ratio if pressing else 1 / ratio, rel=1e-3)
            assert stands.ratio > 1
            assert stands.score == (mine if pressing else theirs)
            assert stands.par in par_holes(dealer=dealer == pressing, target=121)
            aims.add(stands.aim)
    assert aims == set(Aim)


def test_one_side_presses_where_the_other_defends():
    par = par_holes(dealer=True, target=121)[-1]
    dealer = standing((par - 2, 98), dealer=True, target=121)
    pone = standing((98, par - 2), dealer=False, target=121)
    where = f"start on {par - 2}, 2 short of the dealer's par hole on fourth street ({par})"
    assert starting_words(dealer, TO_PLAYER).startswith(f"you {where}, so you should press")
    assert starting_words(pone, TO_PLAYER).startswith(f"they {where}, so you should defend")
    assert starting_words(pone, OF_OPPONENT).startswith(f"you {where}, so they should defend")


def test_the_chart_shades_just_the_scores_of_which_the_coach_speaks():
    shaded = {
        (zone.dealer, pone): zone.aim
        for zone in par_chart(61).zones
        for pone in range(zone.first, zone.last + 1)
    }
    opposite = {Aim.PRESS: Aim.DEFEND, Aim.DEFEND: Aim.PRESS}
    for dealer, pone in product(range(61), repeat=2):
        stands = standing((pone, dealer), dealer=False, target=61)
        assert shaded.get((dealer, pone)) == (stands and opposite[stands.aim])


def test_a_peg_at_the_start_does_not_make_its_holes_look_cheap():
    assert standing((5, 0), dealer=False, target=121) is None
    assert standing((0, 5), dealer=True, target=121) is None


def test_nothing_is_taught_of_a_game_that_is_as_good_as_over():
    assert standing((94, 20), dealer=True, target=121) is None
