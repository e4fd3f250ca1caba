"""What is said of a discard."""

from cribbage.cards import Card
from cribbage.cards.scoring import count_of, score_hand, total
from cribbage.language.calls import call_peg
from tests.coach.facts.cases import fact, meaning, need, of_rank, pegged, ranks


@fact(r"it holds <N> before the cut, against <N>")
def sure_points(case, more, fewer):
    def held(keep):
        nothing = Card(50, "")
        return total(x for x in score_hand(keep, nothing) if nothing not in x.cards)

    assert held(case.good) == more > fewer == held(case.poor)


@fact(r"with <ANY> as the starter it counts at least <N>, against <N>")
def better_cuts(case, cuts, more, fewer):
    for rank in cuts:
        assert (
            min(case.counts(case.good, rank)) == more > fewer == min(case.counts(case.poor, rank))
        )


@fact(r"keeping <CARD> makes his nobs with <N> starters")
def nobs(case, jack, outs):
    assert (jack.rank, jack in case.good, jack in case.poor) == (11, True, False)
    assert outs == sum(card.suit == jack.suit for card in case.starters)


@fact(
    r"(?:keeping )?<RANKS> (?:is enough|counts <N> or more) with (?:any starter|<N> of the 46 "
    r"starters); <RANKS> with <N>(?: of the 46 starters)?"
)
def reaches(case, good, points, outs, poor, fewer):
    assert (good, poor) == (ranks(case.good), ranks(case.poor))
    reach = [
        sum(n >= (points or need(case)) for n in case.counts(x)) for x in (case.good, case.poor)
    ]
    assert reach == [outs or 46, fewer]
    assert reach[0] > reach[1]


@fact(r"sending <RANKS> (gives your|would give their) crib ([^.]+)")
def feeds_a_crib(case, two, whose, gift):
    assert (whose == "gives your") == case.position.is_dealer
    assert two == ranks(case.sent(case.good if case.position.is_dealer else case.poor))
    cards = [of_rank(rank) for rank in two]
    score, _, thirds = gift.removesuffix(" joins them").partition(" if ")
    if gift.endswith("with every ten-card"):
        assert 5 in two or sum(two) == 5
    elif "nobs" in gift:
        assert 11 in two
    else:
        for more in [[of_rank(rank)] for rank in meaning(thirds)] if thirds else [[]]:
            assert score.removeprefix("a ") in call_peg(pegged(*cards, *more))


@fact(r"<RANKS> is less use to a crib than <RANKS>")
def is_less_use(case, lean, rich):
    sent = [ranks(case.sent(keep)) for keep in (case.good, case.poor)]
    assert sent == ([rich, lean] if case.position.is_dealer else [lean, rich])


@fact(r"it pegs on <N> of the 46 cards that they could lead, against <N>")
def answers_more_leads(case, more, fewer):
    def answered(keep):
        return sum(
            any(card.rank == lead.rank or card.value + lead.value == 15 for card in keep)
            for lead in case.starters
        )

    assert case.position.is_dealer
    assert answered(case.good) == more > fewer == answered(case.poor)


@fact(r"it has a safe lead in <CARD>, on which no card makes fifteen")
def has_a_safe_lead(case, lead):
    assert not case.position.is_dealer
    assert lead in case.good
    assert lead.value + 10 < 15 <= min(case.poor).value + 10


@fact(r"if they pair <ANY>, it has another for three of a kind")
def has_a_pair(case, paired):
    assert ranks(case.good).count(*paired) > 1
    assert len(set(ranks(case.poor))) == 4


@fact(r"its cards add up to <N>, against <N>, and lower cards more often take the go")
def has_lower_cards(case, less, more):
    assert count_of(case.good) == less < more == count_of(case.poor)


@fact(r"it has <N> different ranks to choose from in the play, against <N>")
def has_more_ranks(case, more, fewer):
    assert len(set(ranks(case.good))) == more > fewer == len(set(ranks(case.poor)))


@fact(
    r"(?:Keeping <RANKS> rather than <RANKS> .+?\.(?= |$)"
    r"|<RANKS> is better than <RANKS> for the pegging)"
)
def names_the_keeps(case, *keeps):
    assert [keep for keep in keeps if keep] == [ranks(case.good), ranks(case.poor)]
