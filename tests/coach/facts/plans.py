"""What is said of the cards that stay in hand."""

from itertools import permutations
from math import inf

from cribbage.cards import without
from cribbage.cards.scoring import count_of, fitting, total
from cribbage.language.calls import call_peg, name_of
from tests.coach.facts.cases import fact, meaning, need, of_rank, pegged, ranks


def _alone(case, order):
    pile, points = case.on(), 0
    for card in order:
        if fitting([card], pile):
            pile = (*pile, card)
            points += total(pegged(*pile))
    return points + (count_of(pile) < 31)


@fact(r"they cannot play, and (.+?) pegs <N> in this count; starting with <CARD>, the most is <N>")
def plays_on_alone(case, order, points, poor, fewer):
    order = [meaning(card) for card in order.split(" then ")]
    assert not fitting(case.possible, case.on(poor)) + fitting(case.possible, case.on(order[0]))
    assert (order[0], _alone(case, order)) == (case.good, points)
    assert points > fewer == max(_alone(case, (poor, *x)) for x in permutations(case.left(poor)))


def _to_the_end(pile, hands, turn, last, pegs, needs):
    """Seat 0's `pegs` less seat 1's, by the rule book. `last` laid the pile's top card."""

    def with_more(seat, points):
        return [so_far + points * (at == seat) for at, so_far in enumerate(pegs)]

    if pegs[0] >= needs[0] or pegs[1] >= needs[1]:
        return inf if pegs[0] >= needs[0] else -inf
    if cards := fitting(hands[turn], pile):
        outcomes = []
        for card in cards:
            rest = [without(hand, (card,)) for hand in hands]
            after = with_more(turn, total(pegged(*pile, card)))
            outcomes.append(_to_the_end((*pile, card), rest, 1 - turn, turn, after, needs))
        return min(outcomes) if turn else max(outcomes)
    if fitting(hands[1 - turn], pile):
        return _to_the_end(pile, hands, 1 - turn, last, pegs, needs)
    if not pile:
        return pegs[0] - pegs[1]
    return _to_the_end((), hands, 1 - last, last, with_more(last, count_of(pile) < 31), needs)


@fact(
    r"<CARD> comes out ahead (?:of \S+ whatever their last card is|if their last card is <ANY>, "
    r"and \S+ (?:never does|(?:only )?if it is(?= <ANY>(?:: <N> unseen cards against <N>)?)))"
)
def beats_their_last_card(case, good, ahead, behind, more, fewer):
    def outcome(card, last):
        hands, pegs = [case.left(card), (last,)], [total(pegged(*case.on(card))), 0]
        return _to_the_end(case.on(card), hands, 1, 0, pegs, (need(case), need(case, 1)))

    assert len(case.shown) == 3
    better = [card for card in case.possible if outcome(good, card) > outcome(case.poor, card)]
    worse = [card for card in case.possible if outcome(good, card) < outcome(case.poor, card)]
    assert set(ranks(better)) == (ahead or set(ranks(case.possible)))
    assert set(ranks(worse)) == (behind or set())
    assert more is None or (more, fewer) == (len(better), len(worse))


def _holds(cards, wanted):
    return all(ranks(cards).count(rank) >= wanted.count(rank) for rank in wanted)


@fact(r"<CARD> keeps <RANKS> together, for (a pair|fifteen) if you [a-z ]+")
def keeps_two_that_score(case, good, two, score):
    assert _holds(case.left(good), two)
    assert not _holds(case.left(case.poor), two)
    assert name_of(pegged(*map(of_rank, two))[0]) == score


@fact(r"<CARD> keeps <RANKS> together, for a run with <ANY> from them")
def keeps_a_run_open(case, good, two, thirds):
    assert _holds(case.left(good), two)
    assert not _holds(case.left(case.poor), two)
    assert case.could_hold(thirds)
    assert all("run" in call_peg(pegged(*map(of_rank, [*two, third]))) for third in thirds)


@fact(r"<CARD> keeps <CARD>, which scores if they start the next count with <ANY>")
def keeps_an_answer_to_the_lead(case, good, kept, leads):
    assert (good, kept) == (case.good, case.poor)
    assert case.could_hold(leads)
    assert leads == {card.rank for card in case.possible if pegged(card, kept)}
    assert not all(any(pegged(of_rank(x), card) for card in case.left(kept)) for x in leads)


@fact(r"<CARD> is best got rid of now: if you had to lead it later, <ANY> would score on it")
def sheds_a_bad_lead(case, good, replies):
    risky, safer = ([x for x in case.possible if pegged(lead, x)] for lead in (good, case.poor))
    assert replies == set(ranks(risky))
    assert len(risky) > len(safer)


@fact(r"<CARD> saves <CARD>, which fits on any count up to <N>, for a go or thirty-one")
def saves_a_low_card(case, good, low, count):
    assert good.value > low.value == 31 - count
    assert count_of(case.on(*case.position.hand)) + 10 * (4 - len(case.shown)) >= 31
