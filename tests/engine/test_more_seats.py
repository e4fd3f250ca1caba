"""A race with any layout: its sums, what it knows, and the habits that it is meant to have."""

import random
from dataclasses import replace
from functools import cache
from itertools import product

import numpy as np
import pytest

import cribbage
from cribbage import engine
from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.cards.scoring import count_of, score_hand, total
from cribbage.coach.hints import hint
from cribbage.engine import tables
from cribbage.engine.choices import worth
from cribbage.engine.more_seats import race, ranking
from cribbage.engine.more_seats.forms import form_of
from cribbage.engine.wasm import machine
from cribbage.errors import IllegalError
from cribbage.records.record import FIXED_CUT, Record
from cribbage.rules.cribbage.variant import race as made_up
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Move
from cribbage.rules.positions import ToDiscard, ToPlay
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import EvaluatorName, Phase
from cribbage.rules.variant import Layout
from cribbage.rules.variants import rules_for
from tests.driving import Driven, moments

KINDS = ("three-player", "four-player", "five-card")
ANY = EvaluatorName.MORE_SEATS
THREE, FOUR, FIVE_CARD = (rules_for(kind).layout for kind in KINDS)
RACES = [
    *map(rules_for, KINDS),
    made_up("seven-card", Layout((0, 1), dealt=7, sent=2, track=121, to_crib=1)),
    made_up("two against one", Layout((0, 1, 1), dealt=4, sent=1, track=121)),
]
every_race = pytest.mark.parametrize("rules", RACES, ids=lambda rules: rules.name)
own_machine = cache(lambda: machine.Machine(tables.load()))


def to_play(layout, hand, played="", scores=None, discarded="2S"):
    """With the cards laid in turn from seat 0, which is pone."""
    laid, size = from_codes(played), len(layout.sides)
    so_far = from_codes(discarded), from_code("AS"), tuple(enumerate(laid)), laid
    return ToPlay(
        ANY, layout, len(laid), size - 1, scores or (0,) * size, from_codes(hand), *so_far
    )


def best(position):
    return engine.rank(position)[0].move


def chance_before_deal(layout, scores, seat, dealer):
    form, needs = form_of(machine.shipped(), layout), ranking.needs_of(layout, scores)
    return race.chance_before_deal(form, needs, layout.sides[seat], dealer)


def random_plays(rules, seed):
    """The game at each card of its first deal, and once that deal is over."""
    game = Game.new(rules.agreed(first_dealer=0), Shuffle.repeatable(seed))
    dice, plays = random.Random(seed), []
    while game.state.deal < 2:
        seat, move = game.to_move, FIXED_CUT
        if game.phase is not Phase.CUT:
            move = Move(ASKED_IN[game.phase], dice.choice(game.position(seat).options))
        plays += [game] if game.phase is Phase.PLAY else []
        game = game.move(seat, move)
    return plays, game


def cards_in(bits):
    return {card for card in DECK if bits >> card.number & 1}


def last_deal_imagined(position):
    """The keeps and the cards sent by seat, the crib's own cards, and how the playout ended."""
    ranking.rank_plays(own_machine(), position, in_full=False)
    deal, seats = own_machine().workspace().deal, position.layout.seats
    places = [(seat - position.dealer - 1) % len(seats) for seat in seats]
    keeps, sent = ([cards_in(int(each[at])) for at in places] for each in (deal.keeps, deal.sent))
    return keeps, sent, cards_in(int(deal.to_crib)), deal.plays[1]


@pytest.mark.parametrize("layout", [THREE, FIVE_CARD, RACES[3].layout])
@pytest.mark.parametrize("cards", ["5H 5D JC JS 4C 6S 5S", "2H 4H 8H JH 9H 3S KH"])
def test_its_hands_are_the_rule_book_s(layout, cards):
    hand = from_codes(cards)[: layout.dealt]
    for choice in engine.rank(ToDiscard(ANY, layout, 0, 1, (0,) * len(layout.seats), hand)):
        counts = [total(score_hand(choice.keep, cut)) for cut in without(DECK, hand)]
        assert choice.hand == pytest.approx(np.mean(counts))
        assert np.mean(list(choice.starters.values())) == pytest.approx(choice.win, abs=1e-4)


@every_race
def test_the_hidden_cards_are_dealt_to_fit_every_card_and_go(rules):
    for game in [game for seed in range(3) for game in random_plays(rules, seed)[0]]:
        position, layout = game.position(game.to_move), rules.layout
        keeps, sent, to_crib, _ = last_deal_imagined(position)
        assert {*map(len, keeps)} == {layout.kept}
        everything = set().union(*keeps, *sent, to_crib, [position.starter])
        assert len(everything) == layout.dealt * len(keeps) + layout.to_crib + 1
        assert all(card in keeps[seat] for seat, card in position.played)
        for seat in position.said_go:
            held = keeps[seat].difference(position.laid)
            assert all(count_of(position.pile) + card.value > 31 for card in held)


@every_race
def test_the_last_card_of_a_deal_scores_what_the_rules_score(rules):
    """The kernels go over the whole play to get there, and then count the show that they dealt."""
    for seed in range(12):
        (*_, last), after = random_plays(rules, seed)
        position, layout = last.position(last.to_move), rules.layout
        if len(position.played) + 1 < layout.kept * len(layout.seats):
            continue
        keeps, sent, to_crib, end = last_deal_imagined(position)
        real = [
            without(*cards) for cards in zip(last.state.dealt, last.state.discarded, strict=True)
        ]
        assert keeps == list(map(set, real))

        def crib(cards, starter=position.starter):
            return total(score_hand(tuple(cards), starter, crib=True))

        needs = ranking.needs_of(layout, after.scores)
        needs[layout.sides[0]] += crib(sum(last.state.discarded, last.state.dealt_to_crib)) - crib(
            to_crib.union(*sent)
        )
        assert end.needs[: len(needs)].tolist() == needs


@every_race
def test_the_kernels_race_is_the_readable_one(rules):
    (*_, last), _ = random_plays(rules, 1)
    position, layout = last.position(last.to_move), rules.layout
    question = ranking.play_question(position)
    question.options[0], question.option_count = 1 << position.options[0][0].number, 1
    question.samples, form = 1, form_of(own_machine(), layout)
    wins = own_machine().ask("try_plays", question, form).figures[0, :, tables.WINS].sum()
    needs = own_machine().workspace().deal.plays[1].needs[: form.sides].tolist()
    side = layout.sides[position.seat]
    assert wins == pytest.approx(race.chance_before_deal(form, needs, side, 1), abs=1e-5)


@pytest.mark.parametrize("kind", KINDS)
def test_every_option_is_ranked_and_every_level_makes_a_legal_move(kind):
    for game in moments(
        Driven(Record.of(Game.new(rules_for(kind, (), 61), Shuffle.repeatable(2))))
    ):
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            position = game.position()
            ranked = engine.rank(position)
            assert sorted(choice.move for choice in ranked) == sorted(game.legal_moves)
            assert all(0 <= choice.win <= ranked[0].win + 1e-6 <= 1.00001 for choice in ranked)
            level = engine.LEVELS[len(game.steps) % 4]
            assert engine.choose(position, level) in position.options
            assert len(hint(position, ranked).text) <= 280


@pytest.mark.parametrize("kind", KINDS)
def test_each_level_gives_up_less_than_the_one_below(kind):
    dice, given_up = random.Random(0), dict.fromkeys(engine.LEVELS, 0.0)
    for seed in range(2):
        for game in moments(
            Driven(Record.of(Game.new(rules_for(kind, (), 61), Shuffle.repeatable(seed))))
        ):
            if game.phase in (Phase.DISCARD, Phase.PLAY):
                ranked = engine.rank(position := game.position())
                for level, _ in product(given_up, range(4)):
                    given_up[level] += (
                        ranked[0].win - engine.pick(position, ranked, level, dice).win
                    )
    assert given_up["beginner"] > given_up["casual"] > given_up["club"] > given_up["master"] == 0


@pytest.mark.parametrize("kind", KINDS)
def test_a_position_holds_no_card_of_a_partner_a_rival_or_the_pack(kind):
    for game in moments(
        Driven(Record.of(Game.new(rules_for(kind, (), 61), Shuffle.repeatable(1))))
    ):
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            state, told = game.state, repr(game.position())
            seen = {*state.dealt[game.to_move], *(card for _, card in state.played), state.starter}
            assert {card for card in DECK if repr(card) in told} == seen - {None}


def test_it_feeds_its_partner_s_crib_and_starves_a_rival_s():
    hand = from_codes("5H 7C 8D 8S KD")
    to_partner, to_rival = (ToDiscard(ANY, FOUR, 0, dealer, (0,) * 4, hand) for dealer in (2, 1))
    assert (best(to_partner), best(to_rival)) == ("discard 5H", "discard KD")
    hand = from_codes("5H 6C 8D 9S 9D")
    to_partner, to_rival = (ToDiscard(ANY, FOUR, 0, dealer, (0,) * 4, hand) for dealer in (2, 1))
    assert (best(to_partner), best(to_rival)) == ("discard 5H", "discard 8D")
    assert hint(to_partner).advice == "Send 5♥ to your partner's crib."


@pytest.mark.parametrize("layout", [THREE, FOUR])
def test_it_minds_the_next_player_s_reply(layout):
    assert best(to_play(layout, "5H 4C KD 9S")) != "play 5H"
    ranked = engine.rank(to_play(layout, "JH QC 8D 9S", "AH KD"))
    assert {choice.move for choice in ranked[-2:]} == {"play JH", "play QC"}  # Each makes 21.


def test_it_takes_the_points_that_win():
    first, *_ = engine.rank(to_play(THREE, "8H 7C KD 9S", "7D", scores=(120, 119, 120)))
    assert (first.cards[0].rank in (7, 8), first.win) == (True, 1)


def test_a_go_makes_a_low_card_safe():
    """Both of the others could not play at 26, so no card of theirs can pair or make 31."""
    laid = tuple(zip((0, 1, 2), from_codes("KC QD 6H"), strict=True))
    so_far = from_codes("9S"), from_code("8S"), laid, from_codes("KC QD 6H")
    opening = ToPlay(ANY, THREE, 0, 2, (0, 0, 0), from_codes("AH 2C 9D"), *so_far)
    played, pile = (*laid, (0, from_code("AH"))), from_codes("KC QD 6H AH")
    after = replace(opening, hand=from_codes("2C 9D"), played=played, pile=pile, said_go=(1, 2))
    assert engine.rank(after)[0].cards == from_codes("2C")
    assert all(card.rank > 4 for keep in last_deal_imagined(after)[0][1:] for card in keep)


@pytest.mark.parametrize("layout", [THREE, FOUR, FIVE_CARD])
def test_one_who_must_peg_out_keeps_low_cards_and_one_who_counts_first_keeps_points(layout):
    hand, dealer = from_codes("AC 3D QH KS KD"), len(layout.seats) - 1

    def keep(seat, need, rivals):
        mine = layout.sides[seat]
        scores = tuple(layout.track - (need if side == mine else rivals) for side in layout.sides)
        return set(engine.rank(ToDiscard(ANY, layout, seat, dealer, scores, hand))[0].keep)

    assert keep(dealer, 2, 2) >= set(from_codes("AC 3D"))
    assert keep(0, 6, 12) >= set(from_codes("KS KD"))


@pytest.mark.parametrize("layout", [THREE, FOUR, FIVE_CARD])
def test_skunks_are_foreseen_and_played_for(layout):
    hand, line = from_codes("5H 6C 8D 9S 9D"), layout.skunk_lines[0]
    scores = tuple(layout.track - 8 if side == 0 else line - 12 for side in layout.sides)
    ahead, behind = (
        ToDiscard(ANY, layout, seat, 1, scores, hand, match_points=True) for seat in range(2)
    )
    assert 0.1 < engine.rank(ahead)[0].skunk < engine.rank(ahead)[0].win
    assert engine.rank(ahead)[0].skunked == 0
    # With three, one who comes from behind can skunk the other who was there.
    assert (engine.rank(behind)[0].skunk > 0) == (layout is THREE)
    worths = [worth(choice, behind) for choice in engine.rank(behind)]
    assert worths == sorted(worths, reverse=True)
    assert engine.rank(behind)[0].skunked < engine.rank(behind)[-1].skunked


def test_far_behind_a_rival_in_the_last_hole_no_card_is_thought_to_win():
    ranked = engine.rank(to_play(FIVE_CARD, "5H 4C KD", scores=(24, 60), discarded="2S 9S"))
    assert max(choice.win for choice in ranked) < 0.01


@pytest.mark.parametrize("layout", [THREE, FOUR, FIVE_CARD])
def test_the_sides_chances_make_one_and_rise_with_the_score(layout):
    sides = range(len(set(layout.sides)))

    def chances(lead):
        scores = tuple(30 + lead * (side == 0) for side in layout.sides)
        return [chance_before_deal(layout, scores, seat, 1) for seat in sides]

    assert [sum(chances(lead)) for lead in (0, 30)] == pytest.approx([1, 1], abs=1e-4)
    assert chances(-10)[0] < chances(0)[0] < chances(10)[0] < chances(30)[0]


def test_a_seed_always_gives_a_level_the_same_moves():
    table, moves = cribbage.Table("three-player", dealer=0, seed=1), []
    for _ in range(12):
        moves += cribbage.choose(table, "beginner", seed=1)
        table.move(moves[-1])
    assert tuple(moves) == from_codes("6C AH 2S 9S TD JD 2D 7S 9C KC 5D 6H")


def test_a_layout_that_is_too_large_is_refused():
    layout = Layout((0, 1, 2, 3), dealt=6, sent=2, track=121)
    with pytest.raises(IllegalError, match="6 cards in a hand or a crib"):
        engine.rank(ToDiscard(ANY, layout, 0, 1, (0,) * 4, DECK[:6]))
