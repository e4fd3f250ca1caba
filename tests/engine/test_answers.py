"""What the engine says, held against the readable rules and against plain good sense."""

import math
import random
from dataclasses import replace
from itertools import combinations, combinations_with_replacement, pairwise
from statistics import mean

import pytest

from cribbage import engine
from cribbage.cards import DECK, from_code, from_codes, to_codes, without
from cribbage.cards.scoring import score_hand, total
from cribbage.engine import tables
from cribbage.engine.kernels.leanings import LOOSE
from cribbage.engine.two_player import ranking
from cribbage.engine.two_player.ranking import chance_before_deal
from cribbage.engine.wasm import machine
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from cribbage.rules.terms import Phase
from tests.rules.tables import dealt, play, random_moves

SETS = {
    ranks: number
    for size in (2, 4)
    for number, ranks in enumerate(combinations_with_replacement(range(1, 14), size))
}


def set_number(cards):
    return SETS[tuple(sorted(card.rank for card in cards))]


def positions(seeds, phase):
    for seed in seeds:
        for game in random_moves(seed, "two-player"):
            if game.phase is phase:
                yield game.position()


def best(position):
    return to_codes(engine.rank(position)[0].cards)


@pytest.mark.parametrize("phase", [Phase.DISCARD, Phase.PLAY])
def test_every_option_is_ranked_with_a_chance(phase):
    for position in positions(range(8), phase):
        ranked = engine.rank(position)
        assert sorted(choice.cards for choice in ranked) == position.options
        wins = [round(choice.win, 6) for choice in ranked]
        assert wins == sorted(wins, reverse=True)
        assert 0 <= wins[-1] <= wins[0] <= 1


def test_a_discard_s_figures_agree_with_the_scorer():
    for position in positions([0], Phase.DISCARD):
        starters = without(DECK, position.hand)
        for choice in engine.rank(position):
            hands = [total(score_hand(choice.keep, starter)) for starter in starters]
            assert choice.hand == pytest.approx(mean(hands))
            assert tuple(choice.starters) == starters
            assert choice.win == pytest.approx(mean(choice.starters.values()))


def test_the_order_of_a_hand_does_not_matter():
    hand = from_codes("5H 5D JC QS 2C 9D")
    assert engine.rank(by_seat(DiscardPosition(hand, True))) == engine.rank(
        by_seat(DiscardPosition(hand[::-1], True))
    )


def test_a_game_to_61_is_the_last_half_of_one_to_121():
    hand = from_codes("AH 4D 6C 7S 8C KD")
    short, long = (
        by_seat(DiscardPosition(hand, False, (10, 20), 61)),
        by_seat(DiscardPosition(hand, False, (70, 80))),
    )
    assert engine.rank(short) == engine.rank(long)


def test_fives_go_to_my_crib_and_not_to_theirs():
    hand = from_codes("5H 5D 7C 8S 8C 9D")
    assert best(by_seat(DiscardPosition(hand, dealer=True))) == "5D 5H"
    (fives,) = [
        c for c in engine.rank(by_seat(DiscardPosition(hand, False))) if c.move == "discard 5D 5H"
    ]
    assert fives.crib > 8.5


def test_a_flush_is_kept():
    assert best(by_seat(DiscardPosition(from_codes("2H 4H 8H QH KS TC"), dealer=False))) == "TC KS"


def test_pone_who_can_count_out_feeds_the_crib_without_a_care():
    hand = from_codes("5H 5D 7C 8S 8C 9D")
    ranked = engine.rank(by_seat(DiscardPosition(hand, dealer=False, scores=(109, 105))))
    assert ranked[0].move == "discard 5D 5H"
    assert ranked[0].win > 0.99


def test_a_dealer_who_must_peg_out_keeps_low_cards():
    hand = from_codes("AH 2D 3C JS QC KD")
    keep = engine.rank(by_seat(DiscardPosition(hand, dealer=True, scores=(117, 119))))[0].keep
    assert sum(card.rank <= 3 for card in keep) >= 2


def test_heels_win_for_a_dealer_who_needs_two():
    choice = engine.rank(
        by_seat(DiscardPosition(from_codes("AH 2D 3C 9S QC KD"), True, (119, 120)))
    )[0]
    assert choice.starters[from_code("JS")] == 1
    assert choice.starters[from_code("TS")] < 0.9


def test_a_card_that_pegs_out_is_a_certain_win():
    game = play(dealt("7C 2D 3S KS", "8H 7D 4C QC", scores=(120, 119)), "7C")
    wins = {choice.move: choice.win for choice in engine.rank(game.position())}
    assert wins["play 8H"] == wins["play 7D"] == 1
    assert wins["play QC"] < 0.9


def test_a_five_is_not_led():
    ranked = engine.rank(dealt("5C 4D 9S KS", "8H 7D 4C QC").position())
    assert ranked[-1].move == "play 5C"


def test_the_score_changes_whether_a_lead_is_paired():
    def pairs(scores):
        game = play(dealt("9C 2D 3S KS", "9H 7D 4C QC", starter="AS", scores=scores), "9C")
        return best(game.position()) == "9H"

    assert pairs((119, 117))  # Pone will count out, so the dealer must peg.
    assert not pairs((106, 113))  # Pone needs help, so none is risked.


def test_a_go_tells_what_the_other_player_holds():
    # The dealer passed at 22, so holds ten-cards alone: no 7 or 8 to follow pone's last card.
    game = play(dealt("2C KS 9D 7S", "TH QD JC KC", starter="3S"), "2C TH KS 9D QD")
    (choice,) = engine.rank(game.position())
    # After Q-7 the dealer makes 27 and takes the go, then one for last. Nothing else can happen.
    assert choice.pegging == pytest.approx(-2)


def test_the_last_card_is_valued_exactly():
    game = play(dealt("KC 9D AS 4S", "TH 2D 3C 7C"), "KC TH 9D 2D AS 3C 4S")
    (choice,) = engine.rank(game.position())
    assert choice.pegging == 3


def test_scores_that_leave_out_earlier_pegging_still_count_the_holes_to_go():
    played = tuple(zip(from_codes("7C 8H 9D"), (False, True, False), strict=True))
    cards = from_codes("6S 2C KD"), from_codes("AC AD"), from_code("4H")
    position = by_seat(PlayPosition(*cards, played, from_codes("7C 8H 9D"), True, (0, 0)))
    assert best(position) == "6S"


def test_the_first_dealer_has_the_edge_that_is_published():
    assert chance_before_deal((0, 0), dealer=True) == pytest.approx(0.56, abs=0.01)


def test_a_point_is_never_worth_much_less_than_nothing():
    for theirs in range(0, 121, 10):
        chances = [chance_before_deal((mine, theirs), dealer=False) for mine in range(121)]
        assert min(b - a for a, b in pairwise(chances)) > -0.005


def test_a_skunk_is_a_win_and_being_skunked_is_a_loss():
    for phase in (Phase.DISCARD, Phase.PLAY):
        for position in positions(range(3), phase):
            mine, theirs = (position.target - score for score in position.standing)
            for choice in engine.rank(position):
                assert 0 <= choice.skunk <= (choice.win + 1e-3) * (theirs > 30)
                assert 0 <= choice.skunked <= (1.001 - choice.win) * (mine > 30)


def test_a_dealer_is_skunked_before_counting_a_hand():
    hand = from_codes("5H 5D 5C JS 8C 9D")
    assert engine.rank(by_seat(DiscardPosition(hand, True, (80, 119))))[0].skunked > 0.9
    assert engine.rank(by_seat(DiscardPosition(hand, False, (80, 119))))[0].skunked < 0.9
    assert engine.rank(by_seat(DiscardPosition(hand, False, (112, 80))))[0].skunk > 0.95


def test_with_match_points_at_stake_a_lost_game_is_played_to_pass_the_line():
    dice, saved = random.Random(1), 0
    for _ in range(60):
        position = by_seat(DiscardPosition(tuple(dice.sample(DECK, 6)), True, (87, 116)))
        plain, keen = (engine.rank(replace(position, match_points=at))[0] for at in (False, True))
        assert keen.skunked <= plain.skunked + 1e-5
        assert engine.choose(replace(position, match_points=True), seed=1) in position.options
        saved += plain.skunked - keen.skunked
    assert saved / 60 > 0.005


@pytest.mark.parametrize("score", [119, 120])
def test_the_two_seats_agree_at_the_last_holes(score):
    """Elsewhere the luck of so few hands would hide a quarrel: see benchmarks/engine.py."""
    dice, wins = random.Random(1), []
    for dealer in (False, True) * 50:
        position = by_seat(DiscardPosition(tuple(dice.sample(DECK, 6)), dealer, (score, score)))
        wins.append(engine.rank(position)[0].win)
    assert 2 * mean(wins) == pytest.approx(1, abs=0.05)


def test_the_cards_that_they_lay_say_something_of_their_throw():
    def crib(order):
        game = play(dealt(order, "7H 7D 8C 8S", "9H", crib="2D KD 6C 6H"), "")
        for mine, theirs in zip(["7H", "7D"], order.split(), strict=False):
            play(game, f"{theirs} {mine}")
        play(game, order.split()[2])
        kernels.ask("weigh_plays", ranking.play_question(game.position()))
        return kernels.workspace().crib.throws

    kernels = machine.Machine(tables.load())
    low = [number for two, number in SETS.items() if len(two) == 2 and max(two) <= 4]
    # Whoever keeps court cards may have had no use for two low ones. Whoever keeps low cards had.
    assert crib("AC JC QS KS")[low].sum() > 1.5 * crib("AC 2C AS 3S")[low].sum()


def test_a_card_that_is_out_of_play_changes_how_a_keep_pegs():
    def pegging(thrown):
        hand = from_codes(f"4C 9D TH KS {thrown}")
        (choice,) = [
            c
            for c in engine.rank(by_seat(DiscardPosition(hand, False)))
            if to_codes(c.cards) == thrown
        ]
        return choice.pegging

    # With both fives thrown, the dealer can less often make fifteen of a ten-card.
    assert pegging("5D 5H") > pegging("8D 8H") + 0.05


@pytest.mark.parametrize("kept", ["5C 5D JH QS", "AC 2D 3H 4S", "2C 4D 8H KS", "7C 7D 7H 9S"])
def test_a_keep_is_expected_as_often_as_it_is_chosen_from_six_cards(kept):
    """At this score a good keep is liked far more than a poor one, which tries the arithmetic."""
    kernels, keep = machine.Machine(tables.load()), from_codes(kept)
    ranking.rank_discards(
        kernels, by_seat(DiscardPosition(DECK[:6], True, (119, 111))), in_full=False
    )
    work = kernels.workspace()
    keeps, throws = work.liking.keeps[0].tolist(), work.liking.throws.tolist()

    def liking(six, four):
        return keeps[set_number(four)] + throws[set_number(without(six, four))]

    def times_chosen(bonus):
        sixes = (keep + two for two in combinations(without(DECK, keep), 2))
        return sum(1 / (1 + math.exp(-LOOSE * bonus) * (rivals(six) - 1)) for six in sixes)

    def rivals(six):
        ahead = (liking(six, four) - liking(six, keep) for four in combinations(six, 4))
        return sum(math.exp(LOOSE * more) for more in ahead)

    number = set_number(keep)
    plain, flush = work.leanings[0].keeps[:, number]
    assert plain == pytest.approx(times_chosen(0), rel=0.05, abs=0.01)
    if len({card.rank for card in keep}) == 4:
        bonus = float(work.liking.keeps[1, number]) - keeps[number]
        assert flush == pytest.approx(times_chosen(bonus), rel=0.15)
    else:
        assert flush == 0


def test_the_master_s_quick_late_discards_give_up_next_to_nothing():
    dice, given_up = random.Random(1), []
    for dealer in (False, True) * 10:
        position = by_seat(DiscardPosition(tuple(dice.sample(DECK, 6)), dealer, (113, 115)))
        wins = {choice.cards: choice.win for choice in engine.rank(position)}
        given_up.append(max(wins.values()) - wins[engine.choose(position, seed=1)])
    assert mean(given_up) < 0.003
