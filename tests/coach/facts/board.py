"""What is said of the board."""

from cribbage.cards.scoring import score_hand, total
from tests.coach.facts.cases import fact, need


def _counts_first(case):
    return case.position.seat == (case.position.dealer + 1) % len(case.position.scores)


@fact(r"(you|they) (?:need (?:only )?<N>|are <N> from home)( and count first)?")
def holes_to_go(case, who, needed, from_home, first):
    assert (needed or from_home) == need(case, who.lower() == "they")
    assert not first or _counts_first(case) == (who.lower() == "you")


@fact(r"you want to peg your last <N>")
def holes_to_peg(case, holes):
    assert holes == need(case) <= 8


@fact(r"you count first and your hand is enough|your hand leaves you <N> short of home")
def the_hand(case, short):
    worth = total(score_hand(case.position.kept, case.position.starter))
    assert _counts_first(case)
    assert max(need(case) - worth, 0) == (short or 0)


@fact(r"you count first and either hand is enough")
def either_hand(case):
    assert _counts_first(case)
    assert min(case.counts(case.good) + case.counts(case.poor)) >= need(case)


@fact(r"you are <N> (ahead, so safety|behind, so points)")
def the_lead(case, holes, how):
    assert need(case, 1) - need(case) == (holes if how.startswith("ahead") else -holes)


@fact(r"(?:you are|(you|they) need \d+ and are) all but sure to (win|lose)")
def is_settled(case, who, result):
    is_mine = result == "win" and who.lower() == "you"
    assert case.best.win > 0.99 if is_mine else case.best.win < 0.01
    assert case.position.target - max(case.position.scores) <= 16


@fact(r"this close to home")
def someone_is_near_home(case):
    assert case.position.target - max(case.position.scores) <= 16


@fact(r"Your (risk of being skunked falls|chance of skunking them rises) from <N>% to <N>%")
def skunks(case, what, before, after):
    figure = "skunked" if what.startswith("risk") else "skunk"
    assert case.position.match_points
    assert [before, after] == [round(100 * getattr(x, figure)) for x in (case.other, case.best)]
    assert after <= before if figure == "skunked" else after >= before


@fact(r"most cuts leave you short")
def the_hand_is_seldom_enough(case):
    for counts in map(case.counts, (case.good, case.poor)):
        assert sum(count < need(case) for count in counts) > len(counts) / 2


@fact(r"averages <X> less over the whole deal|The two discards average about the same")
def the_cost_of_a_long_shot(case, cost):
    best, other, position = case.best, case.other, case.position
    crib = (best.crib - other.crib) * (1 if position.our_crib else -1)
    crib *= position.target - position.scores[position.dealer] > 4
    in_all = best.hand - other.hand + best.pegging - other.pegging + crib
    assert abs(in_all + (cost or 0)) < 0.3
