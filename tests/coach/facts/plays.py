"""What is said of a card in the play. "It" is always the better card."""

import re
from itertools import combinations, permutations
from math import comb

from cribbage.cards import Card
from cribbage.cards.scoring import count_of, fitting, total
from cribbage.language.calls import call_peg, listed, name_of
from tests.coach.facts.cases import fact, meaning, need, of_rank, pegged, ranks, threats_in


def _threats(case, card, text):
    """The ranks that are said to score on a card. None that scores as much is left out."""
    named = set()
    for among, verb, score in threats_in(text):
        scores = [pegged(*case.on(card, of_rank(rank))) for rank in among]
        if verb == "pegs":
            least, most = min(map(total, scores)), max(map(total, scores))
            assert score == (f"{least} to {most}" if most > least else str(least))
        else:
            assert all(score in (call_peg(x), listed([*map(name_of, x)])) for x in scores)
        named |= among
    least = min(case.points(card, of_rank(rank)) for rank in named)
    assert named == case.scoring_on(card, least)
    return named


@fact(r"<CARD> pegs <CALL>, and that is the game")
def wins(case, card, _):
    assert card == case.good
    assert case.points(case.good) >= need(case)


@fact(r"(?<!your )(?<!then )(?<!1)<CARD> (?:would peg|pegs) <CALL>(?:, against <N> for <CARD>)?")
def takes_points(case, card, call, fewer, poor):
    assert card in (case.good, case.poor)
    assert call == call_peg(pegged(*case.on(card)))
    assert not poor or case.points(card) > fewer == case.points(case.poor)


@fact(r"Both cards peg <N>")
def both_peg(case, points):
    assert case.points(case.good) == case.points(case.poor) == points


@fact(r"(?:is safer: no reply to it|no reply) pegs more than 2")
def gives_two_at_most(case):
    assert case.scoring_on(case.good)
    assert not case.scoring_on(case.good, 3)


@fact(r"(?:is safe: )?nothing that (?:they|the next player) can hold scores on it")
def is_safe(case):
    assert not case.scoring_on(case.good)


@fact(r"In reply <MAKE>, but you would answer that for <N>( or more)?")
def is_paid_back(case, threats, back, more):
    for reply in map(of_rank, _threats(case, case.good, threats)):
        answer = max(case.points(case.good, reply, x) for x in case.left(case.good))
        assert answer >= back if more else answer == back
        assert answer > case.points(case.good, reply) < need(case, 1)


@fact(r"The risk is that <MAKE>, and <ODDS>(?:\. On average that gives back <X> of the <N>)?")
def has_a_risk(case, threats, percent, cost, taken):
    named = _threats(case, case.good, threats)
    assert case.has_odds(named, percent)
    if cost:
        points = [case.points(case.good, of_rank(rank)) for rank in named]
        chance = case.chance(named)
        assert min(points) * chance - 0.06 < cost < max(points) * chance + 0.11
        assert cost < taken == case.points(case.good)


@fact(r"<ANY> makes [\w -]+, and there is [^.]+ (?:the only one|one of the <N>) unseen")
def counts_the_unseen(case, among, cards):
    assert (cards or 1) == sum(card.rank in among for card in case.possible)


@fact(r"But <CARD> is not safe either: <ANY> scores on it")
def neither_is_safe(case, poor, among):
    assert (poor, among) == (case.poor, case.scoring_on(poor))


@fact(
    r"(?:is safer: |is fairly safe: )?only <ANY> scores( more than 2)? on (?:it|\S+[♣♦♥♠])"
    r"(?:, and <ODDS>| \(<CHANCE>\))"
)
def what_scores_on_the_better(case, among, big, percent, bracketed):
    assert among == case.scoring_on(case.good, 3 if big else 1)
    assert case.has_odds(among, percent or bracketed)


@fact(
    r"(?:On <CARD>,|<CARD> makes the count <N>, where|but then) <MAKE>(?:, and <ODDS>|: <CHANCE>)"
)
def what_scores_on_the_worse(case, on, card, count, threats, odds, chance):
    named = _threats(case, case.poor, threats)
    least = min(case.points(case.poor, of_rank(rank)) for rank in named)
    assert (on or card or case.poor) == case.poor
    assert count in (None, count_of(case.on(case.poor)))
    assert case.has_odds(named, odds or chance)
    assert case.chance(named) > case.chance(case.scoring_on(case.good, least))


@fact(
    r"is (less risky than|as safe as) <CARD>: <ANY> scores on it, and <ODDS>"
    r"\. For \S+ it is <CHANCE>"
)
def both_are_risky(case, how, poor, among, percent, rival):
    assert (poor, among) == (case.poor, case.scoring_on(case.good))
    assert case.has_odds(among, percent)
    assert case.has_odds(case.scoring_on(poor), rival)
    assert rival > percent if how.startswith("less") else abs(rival - percent) <= 4


@fact(r"makes the count <N>, where <ANY> scores, but <ODDS>")
def offers_a_ten(case, count, among, percent):
    assert count == count_of(case.on(case.good))
    assert among == case.scoring_on(case.good)
    assert case.has_odds(among, percent)
    assert percent <= 40


@fact(r"The same trap with <CARD> has only <CHANCE>")
def the_other_trap_is_less_likely(case, poor, percent):
    assert (poor, poor.rank in ranks(case.left(poor))) == (case.poor, True)
    assert case.has_odds({poor.rank}, percent)
    assert case.chance({poor.rank}) < case.chance({case.good.rank})


@fact(r"<CARD> gives away 2 at most, but")
def owns_up_to_a_big_risk(case, poor):
    assert (poor, case.scoring_on(poor, 3)) == (case.poor, set())
    assert case.scoring_on(case.good, 3)


@fact(r"<CARD> is safer, but")
def owns_up_to_a_risk(case, poor):
    assert case.chance(case.scoring_on(poor)) < case.chance(case.scoring_on(case.good))


@fact(r"On <CARD>, <ANY> (?:takes them out, and <ODDS>|does: <CHANCE>)")
def lets_them_out(case, card, among, odds, chance):
    assert among == case.scoring_on(card, need(case, 1))
    assert case.has_odds(among, odds or chance)


@fact(r"no reply to <CARD> pegs that many")
def keeps_them_in(case, good):
    assert (good, case.scoring_on(good, need(case, 1))) == (case.good, set())


@fact(r"They passed up ([a-z ,-]+) on <CARD>, so <ANY> is unlikely")
def reads_points_passed_up(case, missed, card, doubted):
    at, pile = case.position.laid.index(card), []
    for laid in case.position.laid[: at + 1]:
        pile = [*pile, laid] if fitting([laid], pile) else [laid]
    instead, mine = case.position.turns[at + 1]
    assert (mine, pegged(*pile, instead)) == (False, ())
    for rank in doubted:
        assert listed([name_of(item) for item in pegged(*pile, of_rank(rank))]) == missed


@fact(
    r"(sets a trap|leaves an answer): if they (?:pair it|reply with <ANY>(?: for <N>)?), your "
    r"<CARD> pegs <CALL>( and the game)?\. <ODDS>(\. On \S+, the same card would score for them)?"
)
def sets_a_trap(case, kind, among, given, answer, call, out, percent, same):
    given, among = (given or 0, among) if among else (2, {case.good.rank})
    assert answer in case.left(case.good)
    assert case.has_odds(among, percent)
    assert not same or among <= case.scoring_on(case.poor)
    for reply in map(of_rank, among):
        back = pegged(*case.on(case.good, reply, answer))
        assert case.points(case.good, reply) == given < need(case, 1)
        assert call_peg(back) == call
        assert (kind == "sets a trap") == (total(back) > max(given, 2))
        assert bool(out) == (total(back) + case.points(case.good) >= need(case))


def _neither_can_play(case, card):
    """Each hand of the one with the fewer cards to choose from, beside each of the other."""
    one, other = sorted(
        (case._replace(rival=seat, gos=gos) for seat, gos in case.rivals.items()),
        key=lambda each: len(each.possible),
    )
    stuck, deals, pool = 0, 0, set(other.possible)
    fits = set(fitting(one.possible + other.possible, case.on(card)))
    for hand in combinations(one.possible, one.held):
        rest = pool.difference(hand)
        deals += comb(len(rest), other.held)
        stuck += fits.isdisjoint(hand) and comb(len(rest - fits), other.held)
    return stuck / deals


def _cannot_play(case, card, percent):
    if len(case.rivals) > 1:
        chance = _neither_can_play(case, card)
        return abs(min(max(100 * chance, 1), 99) - percent) < 0.51 if percent else chance == 1
    fits = set(ranks(fitting(case.possible, case.on(card))))
    return case.has_odds(fits, 100 - percent) if percent else not fits


@fact(
    r"takes the count to <N>, and (?:there is <CHANCE> that )?"
    r"(?:they cannot|neither opponent can) play"
    r"(?:, which gives (?:you|your side) the go|\. Then your <CARD> pegs <CALL>)"
)
def plays_for_the_go(case, count, percent, follower, call):
    assert count == count_of(case.on(case.good))
    assert _cannot_play(case, case.good, percent)
    assert not follower or call == call_peg(pegged(*case.on(case.good, follower)))


@fact(
    r"After <CARD> (?:any card fits(, and a ten-card makes thirty-one)?"
    r"|there is <CHANCE> that (?:they cannot|neither opponent can) play)"
)
def is_less_sure_of_the_go(case, poor, offers_a_ten, percent):
    assert poor == case.poor
    assert bool(offers_a_ten) == (count_of(case.on(poor)) == 21)
    assert _cannot_play(case, poor, percent) if percent else count_of(case.on(poor)) <= 21


@fact(
    r"leaves room for your <CARD> if they reply with <ANY>\. "
    r"After <CARD>, that reply would make you say go"
)
def keeps_a_card_that_fits(case, low, among, poor):
    assert low in case.left(case.good)
    for reply in map(of_rank, among):
        assert fitting([low], case.on(case.good, reply))
        assert fitting([reply], case.on(poor))
        assert not fitting(case.left(poor), case.on(poor, reply))


def _alone(case, order):
    pile, points = case.on(), 0
    for card in order:
        if fitting([card], pile):
            pile = (*pile, card)
            points += total(pegged(*pile))
    return points + (count_of(pile) < 31)


@fact(r"they cannot play, so (.+?) pegs <N> in this count\. Starting with <CARD>, the most is <N>")
def plays_on_alone(case, order, points, poor, fewer):
    order = [meaning(card) for card in order.split(" then ")]
    assert not fitting(case.possible, case.on(poor)) + fitting(case.possible, case.on(order[0]))
    assert (order[0], _alone(case, order)) == (case.good, points)
    assert points > fewer == max(_alone(case, (poor, *x)) for x in permutations(case.left(poor)))


@fact(r"They have no cards left")
def they_are_out_of_cards(case):
    assert not case.held


@fact(
    r"keeps <RANKS> together for later, when "
    r"(?:you may lay both in a row for a pair|<ANY> may give you a run)"
)
def keeps_two_together(case, two, thirds):
    def holds(card):
        return all(ranks(case.left(card)).count(rank) >= two.count(rank) for rank in two)

    assert (holds(case.good), holds(case.poor)) == (True, False)
    assert thirds or two[0] == two[1]
    assert all(max(*two, third) - min(*two, third) == 2 for third in thirds or ())


@fact(r"keeps <RANKS> together, to make runs later in the play")
def keeps_a_run(case, three):
    assert three == ranks(case.left(case.good)) == list(range(three[0], three[0] + 3))


@fact(r"saves <CARD> for the next count, to score if they lead <ANY>\. <ODDS>")
def keeps_an_answer_to_the_lead(case, kept, leads, percent):
    assert (kept, case.position.layout.one_count) == (case.poor, False)
    assert leads == {card.rank for card in case.possible if pegged(card, kept)}
    assert case.has_odds(leads, percent)


@fact(
    r"is best got rid of now\. If you had to lead it later, <ANY> would score on it, and <ODDS>"
    r"\. For <CARD> that is only <CHANCE>"
)
def sheds_a_bad_lead(case, among, percent, poor, less):
    risky, safer = ({x.rank for x in case.possible if pegged(y, x)} for y in (case.good, case.poor))
    assert among == risky
    assert case.has_odds(among, percent)
    assert (poor, case.has_odds(safer, less)) == (case.poor, True)
    assert case.held > 1
    assert case.chance(risky) > case.chance(safer)


@fact(r"saves ([^.]+?) for the end of the count, where a low card often takes the go or makes \S+e")
def saves_a_low_card(case, named):
    saved = [named] if isinstance(named, Card) else [*map(meaning, re.split(", | and ", named))]
    low = case.poor
    assert low in saved
    highest = min(4, case.good.value - 3)
    assert set(saved) == {card for card in case.position.hand if card.value <= highest}
    assert fitting([low], case.on(case.good))


@fact(r"(little hangs on it: )?on balance <CARD> pegs <X> points better than <CARD>")
def on_balance(case, little, good, lead, poor):
    assert (good, poor) == (case.good, case.poor)
    assert lead == round(case.best.pegging - case.other.pegging, 1)
    assert bool(little) == (lead < 0.5)


@fact(r"Over the whole play <CARD> comes out <X> points better(?: than)?")
def in_all(case, good, lead):
    assert (good, lead) == (case.good, round(case.best.pegging - case.other.pegging, 1))
