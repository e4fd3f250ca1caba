"""What is said of the next card or two."""

from cribbage.cards import Card
from cribbage.cards.scoring import count_of, fitting, score_hand, total
from cribbage.language.calls import call_peg, listed, name_of
from cribbage.language.words import symbol
from tests.coach.facts.cases import fact, need, of_rank, pegged, ranks


@fact(r"^It pegs <CALL>, and that is the game\.")
def wins(case, call):
    assert call == call_peg(pegged(*case.on(case.good)))
    assert total(pegged(*case.on(case.good))) >= need(case)


@fact(r"<CARD> pegs <CALL>, while <CARD> pegs (?:only )?<N>")
def takes_points(case, good, call, poor, fewer):
    assert (good, poor) == (case.good, case.poor)
    assert call == call_peg(pegged(*case.on(good)))
    assert total(pegged(*case.on(good))) > fewer == total(pegged(*case.on(poor)))


@fact(r"<CARD> pegs <N> at once, but")
def passes_points_over(case, poor, points):
    assert total(pegged(*case.on(case.good))) < points == total(pegged(*case.on(poor)))


@fact(r"Both peg <N>")
def both_peg(case, points):
    assert {total(pegged(*case.on(card))) for card in (case.good, case.poor)} == {points}


@fact(
    r"<CARD> lets them peg out with <ANY>"
    r"(?:, while no card does on <CARD>|: <N> unseen cards, against <N> on \S+[♣♦♥♠])?"
)
def lets_them_out(case, poor, outs, safe, many, few):
    bad, less_bad = (case.scoring_on(card, need(case, 1)) for card in (case.poor, case.good))
    assert (poor, outs) == (case.poor, set(ranks(bad)))
    assert not (safe and less_bad)
    assert many is None or (many, few) == (len(bad), len(less_bad))


@fact(r"(?:a lead of <CARD>|<CARD> makes the count <N> and) lets them peg <CALL> with <ANY>")
def offers_points(case, lead, card, count, call, replies):
    assert (lead or card) == case.poor
    assert count == (count_of(case.on(card)) if case.position.pile else None)
    assert case.could_hold(replies)
    assert {call_peg(pegged(*case.on(case.poor, of_rank(rank)))) for rank in replies} == {call}


@fact(r", while no unseen card scores on <CARD>")
def is_safe(case, good):
    assert (good, case.scoring_on(good)) == (case.good, [])


@fact(r", while <CARD> gives away <N> at most")
def gives_less(case, good, most):
    assert most == max(total(pegged(*case.on(good, card))) for card in case.possible)


@fact(r"In all, <N> unseen cards score on <CARD>, against <N> on <CARD>")
def counts_the_replies(case, many, poor, few, good):
    assert (good, poor) == (case.good, case.poor)
    assert len(case.scoring_on(poor)) == many > few == len(case.scoring_on(good))


@fact(r"It takes <ANY> to score on <CARD>, and they could not play at <N>")
def reads_a_go(case, low, good, count):
    assert count in case.gos
    assert all(pegged(*case.on(good, of_rank(rank))) and count + rank <= 31 for rank in low)
    assert case.scoring_on(good) == []


@fact(r"On <CARD> the danger is(?= <ANY>)")
def admits_a_danger(case, good, replies):
    assert replies <= set(ranks(case.scoring_on(good))) - set(ranks(case.scoring_on(case.poor)))


@fact(r"<ANY>, which is unlikely: they passed up ([a-z ,-]+) on <CARD>")
def reads_points_passed_up(case, doubted, missed, card):
    at = case.position.laid.index(card)
    pile = []
    for laid in case.position.laid[: at + 1]:
        pile = [*pile, laid] if fitting([laid], pile) else [laid]
    instead, mine = case.position.turns[at + 1]
    assert (mine, pegged(*pile, instead)) == (False, ())
    for rank in doubted:
        assert listed([name_of(item) for item in pegged(*pile, of_rank(rank))]) == missed


def _goes_with(rank, shown):
    far = [Card(100 + 10 * at, "") for at in range(4 - len(shown))]  # Fillers.

    def worth(cards):
        items = score_hand([*cards[1:], *far[: 5 - len(cards)]], cards[0])
        return total(x for x in items if x.kind != "flush" and not set(x.cards) & set(far))

    plain = [of_rank(card.rank) for card in shown]
    return worth([*plain, of_rank(rank)]) > worth(plain)


@fact(r"(?:, which is likely beside|The first goes with) the (.+?) that they have shown")
def reads_the_cards_shown(case, shown):
    assert shown in (listed([symbol(card) for card in case.shown]), case.shown[0])


@fact(r"(?=(?:with|last card is) <ANY>(?:, which is likely|, and [^.]+\. The first goes))")
def names_cards_that_go_with_theirs(case, likely):
    assert all(_goes_with(rank, case.shown) for rank in likely)


@fact(
    r"if they (?:pair <CARD>|follow <CARD> with <ANY>(?: for <N>)?), "
    r"your <CARD> pegs <CALL>( and the game)?"
)
def has_an_answer(case, paired, followed, replies, given, answer, call, out):
    replies = replies or {paired.rank}
    assert (paired or followed) == case.good
    assert paired or {total(pegged(*case.on(followed, of_rank(x)))) for x in replies} == {
        given or 0
    }
    assert answer in case.left(case.good)
    assert all(total(pegged(*case.on(case.good, of_rank(x)))) < need(case, 1) for x in replies)
    assert case.could_hold(replies)
    scores = [pegged(*case.on(case.good, of_rank(rank), answer)) for rank in replies]
    assert set(map(call_peg, scores)) == {call}
    assert bool(out) == (total(scores[0] + pegged(*case.on(case.good))) >= need(case))


@fact(r"if they cannot play on <CARD>, your <CARD> pegs <CALL>")
def scores_after_their_go(case, good, follower, call):
    assert (good, follower in case.left(good)) == (case.good, True)
    assert call == call_peg(pegged(*case.on(good, follower)))
    assert len(fitting(case.possible, case.on(good))) < len(case.possible)


@fact(
    r"<CARD> takes the count to <N>, for the go "
    r"(?:unless they hold <ANY>(?: or lower)?|since.+?fits)"
)
def plays_for_the_go(case, good, count, highest):
    assert count == count_of(case.on(good)) > count_of(case.on(case.poor))
    assert highest == {31 - count} if highest else not fitting(case.possible, case.on(good))
    assert count > 21


@fact(
    r"if they play <ANY>, you still have a card that fits after <CARD>, "
    r"but after <CARD> you must say go"
)
def keeps_a_card_that_fits(case, replies, good, poor):
    for reply in map(of_rank, replies):
        assert fitting(case.left(good), case.on(good, reply))
        assert fitting([reply], case.on(poor))
        assert not fitting(case.left(poor), case.on(poor, reply))
