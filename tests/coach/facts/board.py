"""What is said of the board."""

from cribbage.cards.scoring import score_hand, total
from tests.coach.facts.cases import fact, need


@fact(r"(you|they) need (?:only )?<N>( and count first)?")
def holes_to_go(case, who, holes, first):
    assert holes == need(case, who.lower() == "they")
    assert not first or case.position.is_dealer == (who.lower() == "they")


@fact(
    r"(?:with <N> in hand|your hand counts <N>, which is (enough))(?:: <N> "
    r"(?:must come from pegging|more would do it this deal))?"
)
def the_hand(case, held, counted, enough, short):
    worth = total(score_hand(case.position.kept, case.position.starter))
    assert worth == (counted if enough else held)
    assert not enough or worth >= need(case)
    assert short in (None, need(case) - worth)


@fact(r"(?:so your best hope is to peg <N>|what matters is that they do not peg <N>)")
def holes_to_peg(case, mine, theirs):
    assert (mine or theirs) == need(case, mine is None)


@fact(r"so you must give nothing away and hope that their hand is short")
def cannot_peg_out(case):
    assert case.position.is_dealer
    assert need(case, 1) <= 6 < 10 < need(case)


@fact(r"it will be settled in the pegging, where")
def the_hand_is_beside_the_point(case):
    sure, dealer = min(case.counts(case.good) + case.counts(case.poor)), case.position.is_dealer
    assert need(case) <= max(sure + 1, 3) if dealer else need(case) <= sure or need(case, 1) == 1


@fact(r"you (lead|trail) by <N> holes, (?:so safety comes first|and must take chances)")
def the_lead(case, how, holes):
    mine, theirs = case.position.standing
    assert mine - theirs == (holes if how == "lead" else -holes)


@fact(
    r"(you|they) are heading for about <N>, (?:<N> short of |only <N> past )?(the dealer|pone)'s "
    r"par hole on (\w+) street(?: \(<N>\))?, so you should (press|defend)"
)
def par(case, who, score, short, past, seat, street, hole, aim):
    mine, hole = who.lower() == "you", hole or score
    assert mine == (aim == "press")
    assert (seat == "pone") == (mine == case.position.is_dealer)  # The deal will have passed.
    assert score == hole - (short or 0) + (past or 0) > case.position.standing[not mine]
    assert street == ["first", "second", "third", "fourth"][(hole - 1) // 30]
