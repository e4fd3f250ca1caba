"""What is said of a discard. "It" is always the better keep."""

import re
from itertools import combinations
from statistics import fmean

import pytest

from cribbage.cards import Card
from cribbage.cards.scoring import count_of, score_hand, total
from tests.coach.facts.cases import fact, need, pegged, ranks


def _sure(keep):
    nothing = Card(50, "")
    return total(x for x in score_hand(keep, nothing) if nothing not in x.cards)


def _ranks_of(sent):
    return [sent.rank] if isinstance(sent, Card) else sent


def _lead(case, part):
    return pytest.approx(getattr(case.best, part) - getattr(case.other, part), abs=0.051)


def _cuts(case, words):
    if words == "any cut":
        return len(case.starters)
    outs, whole = map(int, re.findall(r"\d+", words.replace("none", "0")))
    assert whole == len(case.starters)
    return outs


@fact(r"keeping <RANKS> (averages|pegs about) <X> points (?:more|better) than <RANKS>")
def a_better_keep(case, good, how, points, poor):
    assert (good, poor) == (ranks(case.good), ranks(case.poor))
    assert 0 < points == _lead(case, "hand" if how == "averages" else "pegging")


@fact(
    r"sending <SENT> (?:puts about <X> points more in|gives) <CRIB> "
    r"(?:about <X> points less )?than <SENT>"
)
def a_better_discard(case, good, more, crib, less, poor):
    assert [_ranks_of(good), _ranks_of(poor)] == [ranks(x.cards) for x in (case.best, case.other)]
    assert bool(more) == case.position.our_crib == crib.startswith("your")
    assert (more or -less) == _lead(case, "crib")


@fact(r"averages <X> more in the hand|the <X> lost in the hand")
def the_rest_in_the_hand(case, more, less):
    assert (more or -less) == _lead(case, "hand")


@fact(r"pegs <X> better|the <X> lost in the pegging")
def the_rest_in_the_pegging(case, more, less):
    assert (more or -less) == _lead(case, "pegging")


@fact(r"puts <X> more in <CRIB>|the extra <X> for <CRIB>")
def more_in_the_crib(case, ours, _, theirs, __):
    assert (bool(ours), ours or theirs) == (case.position.our_crib, _lead(case, "crib"))


@fact(r"the <X> lost from <CRIB>|gives <CRIB> <X> less")
def less_in_the_crib(case, ours, _, __, theirs):
    assert (bool(ours), -(ours or theirs)) == (case.position.our_crib, _lead(case, "crib"))


def _leads(case):
    best, other, owner = case.best, case.other, 1 if case.position.our_crib else -1
    leads = [best.hand - other.hand, best.pegging - other.pegging, owner * (best.crib - other.crib)]
    return (
        leads[:2]
        if case.position.target - case.position.scores[case.position.dealer] <= 4
        else leads
    )


@fact(r"that (outweighs|roughly balances)")
def the_balance(case, how):
    """Small differences may go unsaid, so this is only roughly so."""
    leads = _leads(case)
    assert sum(leads) > -0.5 - max(leads) / 5
    assert how == "outweighs" or min(leads) < 0 < max(leads)


@fact(r"that does not outweigh")
def falls_short(case):
    leads = _leads(case)
    assert max(leads) < 0.2 - sum(lead for lead in leads if lead < 0)


@fact(r"it has <N> before the cut, against <N>")
def sure_points(case, more, fewer):
    assert _sure(case.good) == more > fewer == _sure(case.poor)


@fact(
    r"Keeping <RANKS> (?:has <N> points before the cut, and averages <X> after it"
    r"|averages <X> points(?=\.))"
)
def the_worth_of_a_keep(case, keep, sure, after, average):
    assert (keep, sure or 0) == (ranks(case.good), _sure(case.good))
    assert (after or average) == round(fmean(case.counts(case.good)), 1)


@fact(r"<CRIB> should make (?:only )?about <X>")
def the_worth_of_the_crib(case, crib, points):
    assert (crib.lower().startswith("your"), points) == (
        case.position.our_crib,
        round(case.best.crib, 1),
    )


@fact(r"<CUTS> will add 2 or more to it, against <N>")
def more_cuts_help(case, cuts, fewer):
    helped = [sum(n >= _sure(x) + 2 for n in case.counts(x)) for x in (case.good, case.poor)]
    assert helped == [_cuts(case, cuts), fewer]
    assert helped[0] > helped[1]


@fact(r"a cut of <ANY> makes it at least <N>, against <N>")
def better_cuts(case, cuts, more, fewer):
    for rank in cuts:
        assert (
            min(case.counts(case.good, rank)) == more > fewer == min(case.counts(case.poor, rank))
        )


@fact(r"<CARD> may score his nobs")
def nobs(case, jack):
    assert (jack.rank, jack in case.good, jack in case.poor) == (11, True, False)


@fact(
    r"keeping <RANKS> (?:is enough|counts <N> or more|gets you within <N> of home) with <CUTS>"
    r"(?:, and <RANKS> with <CUTS>)?"
)
def reaches(case, good, points, short, outs, poor, fewer):
    points = points or need(case) - (short or 0)
    reach = [sum(n >= points for n in case.counts(x)) for x in (case.good, case.poor)]
    assert (good, reach[0]) == (ranks(case.good), _cuts(case, outs))
    assert not poor or (poor == ranks(case.poor) and reach[0] > reach[1] == _cuts(case, fewer))


def _rich_and_lean(case):
    sent = [case.best.cards, case.other.cards]
    return sent if case.position.our_crib else sent[::-1]


@fact(
    r"because (?:the 5 in |a 5|the jack in |a jack)?<SENT>? (?:is a pair, and each )?"
    r"(makes fifteen with every ten-card|may score his nobs(?<![♣♦♥♠] may score his nobs)"
    r"|is already a pair|is already a fifteen|needs only <ANY> for a run)"
)
def feeds_a_crib(case, named, gift, thirds):
    rich, _ = _rich_and_lean(case)
    assert named is None or _ranks_of(named) == ranks(rich)
    if thirds:
        assert all(max(*ranks(rich), x) - min(*ranks(rich), x) == 2 for x in thirds)
    elif gift.endswith("ten-card"):
        assert 5 in ranks(rich) or count_of(rich) == 5
    elif gift.endswith("nobs"):
        assert 11 in ranks(rich)
    else:
        assert [item.kind for item in pegged(*rich)] == [gift.split()[-1]]


@fact(r"because <SENT> needs only <ANY> for a fifteen")
def is_low_enough_for_a_fifteen(case, named, thirds):
    rich, lean = _rich_and_lean(case)
    assert _ranks_of(named) == ranks(rich)
    assert count_of(rich) + min(thirds) == 15 < count_of(lean)


@fact(r"high cards make fewer fifteens|<ANY> fits fewer runs than other cards")
def starves_a_crib(case, end):
    rich, lean = _rich_and_lean(case)
    if end:
        assert end <= {1, 13} & set(ranks(lean)) - set(ranks(rich))
    else:
        assert min(lean).value >= 8
        assert count_of(lean) > count_of(rich)


@fact(r"it can score on <N> of the <N> cards that could be led, against <N>")
def answers_more_leads(case, more, whole, fewer):
    def answered(keep):
        return sum(any(pegged(lead, card) for card in keep) for lead in case.starters)

    assert whole == len(case.starters)
    assert answered(case.good) == more > fewer == answered(case.poor)


@fact(r"it has a safe lead in <CARD>, on which no card makes fifteen")
def has_a_safe_lead(case, lead):
    assert case.position.seat == (case.position.dealer + 1) % len(case.position.scores)
    assert lead in case.good
    assert lead.value + 10 < 15 <= min(case.poor).value + 10


@fact(r"its pair can set a trap for three of a kind")
def has_a_pair(case):
    assert len(set(ranks(case.good))) < len(set(ranks(case.poor))) == len(case.poor)


@fact(r"<RANKS> adds up to 11, for thirty-one with two ten-cards")
def has_eleven(case, two):
    assert sum(min(rank, 10) for rank in two) == 11
    assert set(two) <= set(ranks(case.good))
    assert all(count_of(x) != 11 for x in combinations(case.poor, 2))


@fact(r"its cards are closer together, for runs and pairs")
def has_closer_cards(case):
    def close(keep):
        return sum(high - low <= 2 for low, high in combinations(ranks(keep), 2))

    assert close(case.good) > close(case.poor)


@fact(r"its cards are lower, and low cards more often get the go")
def has_lower_cards(case):
    assert count_of(case.good) < count_of(case.poor)


@fact(r"it has <N> different cards to choose from, against <N>")
def has_more_ranks(case, more, fewer):
    assert len(set(ranks(case.good))) == more > fewer == len(set(ranks(case.poor)))


@fact(r"<RANKS> is better for pegging than <RANKS>|Keeping <RANKS> suits that")
def names_the_keeps(case, good, poor, alone):
    assert [good or alone, poor or ranks(case.poor)] == [ranks(case.good), ranks(case.poor)]
