"""A reason holds of the advised move and not of its rival, and speaks of what decides it."""

import re

from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.coach.hints import hint, reason
from cribbage.engine.choices import SolitaireChoice
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from cribbage.rules.positions import SolitairePosition, ToPlay
from cribbage.rules.variants import rules_for
from tests.coach.test_reasons import lay, playing, throw, without_odds


def why(position, best, other, lead=0.0):
    return without_odds(reason(position, lay(best, 0.5, lead), lay(other, 0.48, 0)))


def with_partners(hand, played, pile, *, dealer):
    """I am in seat 0. Each card played comes after its seat."""
    rules = rules_for("four-player")
    turns = tuple((int(turn[0]), from_code(turn[1:])) for turn in played.split())
    return ToPlay(
        *(rules.evaluator, rules.layout, 0, dealer, (60,) * 4, from_codes(hand)),
        discarded=from_codes("9D"),
        starter=from_code("2D"),
        played=turns,
        pile=from_codes(pile),
    )


def in_the_last_deal(hand, to_come, best, other):
    """Each discard comes with its hand, its crib, and the whole deal."""
    six = from_codes(hand)
    position = SolitairePosition(six, seen=without(DECK, six + from_codes(to_come)), total=80)
    choices = [
        SolitaireChoice(from_codes(two), win, without(six, from_codes(two)), *points)
        for win, (two, *points) in ((0.5, best), (0.4, other))
    ]
    return reason(position, *choices)


def test_no_later_lead_is_feared_from_a_player_with_one_card():
    played = tuple(zip(from_codes("9D 8D TH 2S 9S"), (False, True) * 2 + (False,), strict=True))
    cards = from_codes("5D 8H"), from_codes("4H TC"), from_code("7D")
    position = by_seat(PlayPosition(*cards, played, from_codes("9S"), True, (109, 114)))
    assert why(position, "5D", "8H").endswith(
        "5♦ is safer: no reply to it pegs more than 2. "
        "On 8♥, a 7 or a 10 makes a run of three, and there is a chance that they hold one."
    )


def test_two_cards_are_not_each_called_the_safer():
    played = tuple(zip(from_codes("7C QH"), (True, False), strict=True))
    cards = from_codes("7S 8H 9S"), from_codes("TS QC"), from_code("2D")
    position = by_seat(PlayPosition(*cards, played, from_codes("7C QH"), False, (120, 114)))
    said = why(position, "8H", "7S")
    assert "8♥ is safer: no reply to it pegs more than 2. 7♠ makes the count 24" in said
    assert "7♠ is safer" not in said


def test_an_eleven_is_no_reason_when_the_other_keep_has_one():
    six = from_codes("AC 4H 5D 7C 9C JH")
    best, other = throw("5D JH", 0.4, 3, 6, 0.1, six), throw("4H 7C", 0.38, 7, 4, six=six)
    assert reason(by_seat(DiscardPosition(six, True, (112, 114))), best, other).endswith(
        "than A-5-9-J, because its cards are lower, and low cards more often get the go."
    )


def test_a_count_of_21_is_never_called_safe():
    position = playing("AC 8D QH", "7S 4S")
    said = hint(position, [lay("QH", 0.5, 0), lay("AC", 0.5, 0)]).reason
    assert "safe" not in said
    assert said.endswith("Playing A♣ is about as good.")


def test_every_low_card_that_is_saved_is_named():
    said = why(with_partners("AH AS 7C 7S", "", "", dealer=3), "7C", "AH")
    assert "7♣ saves A♥ and A♠ for the end of the count" in said


def test_a_6_is_no_low_card_beside_a_7():
    assert "low card" not in why(playing("6D 7H JC", "JS QC"), "7H", "6D")


def test_a_go_is_sure_where_both_opponents_have_passed_at_a_lower_count():
    played = "03H 1TS 25H 3TH 3AC 3AD 0QC 15S 2QD 14H 29H 3JC"
    position = with_partners("7D KS", played, "9H JC", dealer=3)
    assert why(position, "KS", "7D").startswith(
        "It takes the count to 29, and neither opponent can play, which gives your side the go."
    )


def test_a_player_who_must_peg_is_told_why_to_play_safe():
    position = playing("AH 8D JC JH", scores=(116, 112), starter="TD")
    assert why(position, "AH", "JC").startswith(
        "Your hand leaves you 3 short of home, but they need 9, so safety matters too."
    )


def test_no_point_is_said_to_matter_in_a_game_that_is_hardly_in_doubt():
    position = playing("5S JC QD", "JH AH", scores=(87, 108), starter="6C")
    assert reason(position, lay("5S", 0.01, 1.8), lay("QD", 0.006, 0)).startswith("It is safer")


def test_two_cards_are_not_kept_together_where_a_third_card_keeps_them_too():
    said = why(playing("5H JD QC QH", "4S", dealer=True, starter="6H"), "5H", "JD", 0.3)
    assert said.endswith("little hangs on it: on balance 5♥ pegs 0.3 points better than J♦.")


def test_a_small_risk_is_not_left_to_explain_a_large_gap():
    position = playing("7C 8D JH", "6S 9S AS", dealer=True, starter="4S")
    assert why(position, "JH", "8D", 2.2).endswith(
        "J♥ also keeps 7-8 together for later, when a 6 or a 9 may give you a run."
    )


def test_a_trap_that_both_cards_set_is_compared():
    said = why(playing("QC QD KH KS", starter="2S", sent="KC 9D"), "QC", "KH")
    assert said.endswith("The same trap with K♥ has only a chance.")


def test_a_keep_that_gets_near_home_says_how_near():
    six = from_codes("4C 8S 8C 8H QS KD")
    best, other = throw("QS KD", 0.6, 7.6, 4, six=six), throw("4C KD", 0.5, 7.3, 4, six=six)
    assert reason(by_seat(DiscardPosition(six, False, (108, 111))), best, other).endswith(
        "Keeping 4-8-8-8 gets you within 1 of home with 9 of the 46 cuts, "
        "and 8-8-8-Q with 5 of the 46 cuts."
    )


def test_a_hint_argues_with_no_keep_of_nothing():
    six = from_codes("AS 2C 6H 8D 9D QH")
    ranked = [throw("2C QH", 0.5, 6.4, 3, six=six), throw("8D 9D", 0.47, 2.2, 5.9, six=six)]
    assert hint(by_seat(DiscardPosition(six, True)), ranked).reason == (
        "Keeping A-6-8-9 has 4 points before the cut, and averages 6.4 after it."
    )


def test_the_last_cards_of_solitaire_are_named():
    said = in_the_last_deal(
        "2H 2S 7D 9D JH JS", "AS 4S 5H 8C 8S 9S KD", ("7D 9D", 5, 10, 19), ("2H 7D", 5, 4, 15)
    )
    assert said == (
        "Only A-4-5-8-8-9-K are still to come. Sending 7-9 puts about 6.0 points more in the crib "
        "than 2-7, because Hand 2 may add 8-8 to make 12 before the cut, against 6 at best. "
        "That outweighs the 2.0 lost in Hand 2."
    )


def test_a_second_chance_that_counting_would_not_give_has_its_grounds():
    played = tuple(zip(from_codes("KD JH TS AD"), (True, False) * 2, strict=True))
    cards = from_codes("AC 4D"), from_codes("2H 9C"), from_code("QH")
    position = by_seat(PlayPosition(*cards, played, (), False, (89, 94)))
    said = reason(position, lay("AC", 0.5, 0.5), lay("4D", 0.48, 0))
    assert said.count("judging by their play") == 1


def test_points_are_not_pressed_for_when_the_hand_is_enough():
    position = playing(
        "2S 4D 4H", "AS 3H KC", dealer=True, scores=(112, 103), starter="AC", sent="QC KD"
    )
    assert "points matter more" not in why(position, "4D", "2S")


def test_a_reply_that_pegs_more_than_its_answer_is_not_wished_for():
    position = playing("5C 8S TC", "8C 6H", starter="3S", sent="4S QS")
    assert "if they reply with a 3 or a 4" not in why(position, "5C", "TC", lead=0.3)


def test_the_first_to_count_is_told_to_peg_when_the_hand_will_fall_short():
    six = from_codes("AD 2S 4S 6D 8C JS")
    ranked = [throw("6D JS", 0.9, 4.9, 4, 0.3, six), throw("2S JS", 0.9, 4.8, 4, six=six)]
    assert hint(by_seat(DiscardPosition(six, False, (112, 90))), ranked).reason.startswith(
        "You need 9 and count first, but most cuts leave you short, so you need to peg."
    )


def test_a_pair_that_is_refused_names_all_that_it_risks():
    position = playing("6H TS JS", "7C 4D 6S", dealer=True)
    assert re.search(
        r"6♥ would peg a pair for 2, but then .* pegs 2 to 6", why(position, "TS", "6H")
    )


def test_points_in_the_hand_are_not_weighed_where_pegging_matters_most():
    six = from_codes("AH 3H 8H 9H TH JC")
    best, other = throw("9H JC", 0.5, 6, 4, 0.2, six), throw("3H JC", 0.36, 9, 4, six=six)
    position = by_seat(DiscardPosition(six, True, (110, 117)))
    said = reason(position, best, other)
    assert said.startswith("This close to home, pegging matters most. A-3-8-10 of hearts is better")
