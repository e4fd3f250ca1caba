"""The rules of the two-player game, and above all those that programs get wrong."""

import pytest

from cribbage.cards import from_code
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language import narration
from cribbage.language.naming import Naming
from cribbage.language.words import text_of
from cribbage.rules import events as e
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Cut, Resign
from cribbage.rules.terms import Part, Phase
from tests.driving import YOU, two_player_game
from tests.rules.tables import DEALER, PONE, dealt, of_type, play


def narrate(event):
    return text_of(narration.narrate(event, Naming(PONE, (None, None))))


def pegs(game):
    return [
        (p.seat, [(item.kind, item.points) for item in p.items]) for p in of_type(game, e.Pegged)
    ]


def cut(game, yours, theirs):
    game.take(Cut(PONE, from_code(yours)))
    game.take(Cut(DEALER, from_code(theirs)))
    return game


class TestCutForDeal:
    @pytest.mark.parametrize(
        ("yours", "theirs", "dealer"),
        [("AS", "KC", PONE), ("QC", "JS", DEALER), ("2S", "AH", DEALER), ("TS", "JC", PONE)],
    )
    def test_the_lower_card_deals(self, yours, theirs, dealer):
        assert cut(two_player_game(None), yours, theirs).state.dealer == dealer

    def test_a_tie_cuts_again(self):
        game = cut(two_player_game(None), "7C", "7H")
        assert game.phase is Phase.CUT_FOR_DEAL
        assert cut(game, "3C", "7H").state.dealer == PONE

    def test_a_tie_is_followed_by_a_fresh_pack(self):
        game = two_player_game(Shuffle.repeatable(1))
        tying = next(n for n in range(1, 53) if ties(n))
        for move in (f"cut {tying}", "cut 20", f"cut {tying}"):
            game.move(move)
        assert game.steps[-1].card == game.shuffle.pack("cut 2")[tying - 1]


def ties(position):
    game = two_player_game(Shuffle.repeatable(1))
    game.move(f"cut {position}")
    return e.CutTied() in game.move("cut 20")


class TestGo:
    def test_thirty_one_pays_two_in_all_and_the_other_player_leads(self):
        game = play(dealt("KC TD 3S 4S", "9H 2D 7C 8C"), "KC 9H TD 2D")
        assert pegs(game) == [(DEALER, [("thirty-one", 2)])]
        assert (game.to_move, game.state.pile, of_type(game, e.Go)) == (PONE, (), [])

    def test_go_is_said_once_while_the_other_plays_on(self):
        game = play(dealt("KC 9D QS 8S", "7H AD 3C 8C"), "KC 7H 9D AD 3C")
        assert [narrate(go) for go in of_type(game, e.Go)] == [
            "27. Your 8 and queen would pass 31, so go."
        ]
        assert pegs(game) == [(DEALER, [("go", 1)])]

    def test_the_dealer_leads_when_pone_took_the_go(self):
        game = play(dealt("KC 9D QS 8S", "TH 7D 6C 8C"), "KC TH 9D")
        assert pegs(game) == [(PONE, [("go", 1)])]
        assert game.to_move == DEALER

    def test_a_player_with_no_cards_neither_says_go_nor_leads(self):
        game = play(dealt("KC AD 2S 4S", "TH KD QC 9C"), "KC TH AD 9C 2S KD 4S QC")
        assert all(go.cards for go in of_type(game, e.Go))
        game = play(dealt("KC 3D AS 4S", "TH KD QC 9C"), "KC TH 3D AS 4S KD QC 9C")
        assert pegs(game) == [(PONE, [("go", 1)]), (DEALER, [("last-card", 1)])]
        assert len(of_type(game, e.Go)) == 1
        assert len(of_type(game, e.Counted)) == 3

    def test_fifteen_on_the_last_card_pays_three(self):
        game = play(dealt("KC 9D AS 4S", "TH 2D 3C 7C"), "KC TH 9D 2D AS 3C 4S 7C")
        assert pegs(game)[-2:] == [(DEALER, [("fifteen", 2)]), (DEALER, [("last-card", 1)])]

    def test_thirty_one_on_the_last_card_pays_two(self):
        game = play(dealt("KC 9D 8S 4S", "TH 2D QC 9C"), "KC TH 9D 2D 8S QC 4S 9C")
        assert pegs(game) == [(DEALER, [("thirty-one", 2)])] * 2

    def test_no_card_is_laid_past_thirty_one(self):
        game = play(dealt("KC 9D 8S 4S", "TH 2D QC 9C"), "KC TH 9D")
        assert game.legal_moves == ["play 2D"]
        with pytest.raises(IllegalError, match="39, past 31"):
            game.move("play QC")


class TestPegging:
    @pytest.mark.parametrize(
        ("pone", "dealer", "order", "last"),
        [
            ("6C 5D KS QS", "4H 9D 8C 7C", "6C 4H 5D", [("fifteen", 2), ("run", 3)]),
            ("7C 9D KS QS", "7H 8D 2C 3C", "7C 7H 9D 8D", [("thirty-one", 2), ("run", 3)]),
            ("6C 6D KS QS", "5H 5D 2C 3C", "6C 5H 6D 5D", []),
            ("2C 3D KS QS", "3H 4D 9C 8C", "2C 3H 3D 4D", []),
            ("KC 3D 9S QS", "5H 4D 9C 8C", "KC 5H", [("fifteen", 2)]),
            ("QC 3D 9S KS", "3H 4D 9C 8C", "QC 3H", []),
            ("TC QD 9S KS", "9H TD 2C 8C", "TC 9H QD 2C KS", []),
            ("9C TD 8S KS", "QH JD 5C 6C", "9C QH TD JD", []),
            ("3C 3D 8S KS", "3H 3S 5C 6C", "3C 3H 3D 3S", [("pair", 12)]),
        ],
    )
    def test_what_the_last_card_pegs(self, pone, dealer, order, last):
        *earlier, card = order.split()
        events = play(dealt(pone, dealer), " ".join(earlier)).move(f"play {card}")
        items = [item for event in events if isinstance(event, e.Pegged) for item in event.items]
        assert [(item.kind, item.points) for item in items] == last

    def test_a_run_that_makes_fifteen_is_called_as_both(self):
        game = play(dealt("6C 5D KS QS", "4H 9D 8C 7C"), "6C 4H 5D")
        assert narrate(game.events[-1]) == "You peg fifteen and a run of three for 5."


QUIET = ("KC 9D 8S 4S", "TH 2D QC 9C")  # Played in this order, the dealer pegs 4.
QUIET_ORDER = "KC TH 9D 2D 8S QC 4S 9C"


def show(pone="KC 9D 8S 4S", **terms):
    return play(dealt(pone, QUIET[1], **terms), QUIET_ORDER)


class TestShow:
    def test_the_order_is_pone_dealer_crib_and_then_the_deal_passes(self):
        game = show()
        assert [(count.seat, count.part) for count in of_type(game, e.Counted)] == [
            (PONE, Part.HAND),
            (DEALER, Part.HAND),
            (DEALER, Part.CRIB),
        ]
        assert game.state.dealer == PONE

    @pytest.mark.parametrize(("starter", "points"), [("KH", 5), ("KS", 0)])
    def test_a_crib_flush_needs_all_five(self, starter, points):
        crib = of_type(show(crib="2H 4H 6H 8H", starter=starter), e.Counted)[2]
        assert crib.points == points

    def test_a_turned_jack_is_heels_once_and_never_nobs(self):
        game = show(starter="JS")
        kinds = [item.kind for x in of_type(game, e.Pegged | e.Counted) for item in x.items]
        assert (kinds.count("heels"), kinds.count("nobs")) == (1, 0)
        assert pegs(game)[0] == (DEALER, [("heels", 2)])


class TestEnd:
    def test_heels_can_win(self):
        game = dealt(*QUIET, starter="JS", scores=(120, 119))
        assert (game.over, game.state.winner, game.legal_moves) == (True, DEALER, [])
        assert len(of_type(game, e.Uncounted)) == 3

    def test_the_game_ends_in_the_middle_of_the_play(self):
        game = play(dealt(*QUIET, scores=(120, 120)), "KC TH 9D 2D")
        assert game.state.scores == (120, 121)
        with pytest.raises(IllegalError, match="the game is over"):
            game.move("play 8S")

    def test_pone_counts_out_first_and_stops_at_the_target(self):
        game = show(starter="7H", scores=(119, 116))
        assert (game.state.winner, game.state.scores) == (PONE, (121, 120))
        assert [count.part for count in of_type(game, e.Uncounted)] == [Part.HAND, Part.CRIB]
        assert of_type(game, e.Won) == game.events[-1:]

    @pytest.mark.parametrize(
        ("target", "loser", "skunks", "match_points"),
        [
            (121, 91, 0, 2),
            (121, 90, 1, 3),
            (121, 61, 1, 3),
            (121, 60, 2, 3),
            (61, 31, 0, 2),
            (61, 30, 1, 3),
            (61, 0, 1, 3),
        ],
    )
    def test_skunks(self, target, loser, skunks, match_points):
        won = dealt(*QUIET, starter="JS", scores=(loser, target - 1), target=target).events[-1]
        assert (won.skunks, won.match_points) == (skunks, match_points)


class TestCountingForYourself:
    """With the 7 of hearts, pone's hand is worth 5."""

    @pytest.mark.parametrize(
        ("counting", "claim", "yours", "theirs"),
        [
            ("practice", 2, 5, 0),
            ("practice", 9, 5, 0),
            ("muggins", 5, 5, 0),
            ("muggins", 2, 2, 3),
            ("muggins", 9, 5, 4),
        ],
    )
    def test_what_a_claim_pegs(self, counting, claim, yours, theirs):
        game = show(starter="7H", counting=counting)
        assert (game.phase, game.state.scores[YOU]) == (Phase.CLAIM, 0)
        events = game.move(f"claim {claim}")
        taken = [x.points for x in events if isinstance(x, e.Pegged) and x.part is Part.MUGGINS]
        assert (game.state.scores[YOU], sum(taken)) == (yours, theirs)

    def test_muggins_can_win_the_game(self):
        game = show(starter="7H", counting="muggins", scores=(117, 115))
        game.move("claim 2")
        assert game.state.scores == (119, 121)

    def test_an_overclaim_that_goes_out_wins_before_it_is_charged(self):
        game = show(starter="7H", counting="muggins", scores=(117, 115))
        game.move("claim 12")
        assert game.state.scores == (121, 119)


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        ("play 2D", IllegalError, "2D is not in the hand"),
        ("discard KC 9D", IllegalError, "cannot discard now"),
        ("cut 3", IllegalError, "cannot cut now"),
        ("claim 4", IllegalError, "cannot claim now"),
        ("shuffle ab", IllegalError, "cannot shuffle now"),
        ("play 1Z", UnreadableError, "(?i)1Z"),
        ("cut ²", UnreadableError, "whole number"),
        ("", UnreadableError, "not a move"),
    ],
)
def test_a_refused_move_names_its_cause_and_changes_nothing(move, error, cause):
    game = dealt(*QUIET)
    before = game.state, game.steps, game.events
    with pytest.raises(error, match=cause):
        game.move(move)
    assert (game.state, game.steps, game.events) == before


def test_a_move_made_twice_is_refused_the_second_time():
    game = play(dealt(*QUIET), "KC")
    with pytest.raises(IllegalError):
        game.move("play KC")
    assert len(of_type(game, e.Played)) == 1


@pytest.mark.parametrize(
    ("claim", "answer", "yours", "theirs"),
    [
        (5, "accept", 5, 0),
        (5, "muggins 7", 5, 0),
        (2, "accept", 2, 0),
        (2, "muggins 4", 2, 0),
        (2, "muggins 5", 2, 3),
        (9, "accept", 5, 0),
        (9, "muggins 5", 5, 4),
    ],
)
def test_between_people_muggins_must_be_called_with_the_true_count(claim, answer, yours, theirs):
    game = show(starter="7H", counting=("muggins", "muggins"))
    assert game.move(f"claim {claim}") == [e.Claimed(PONE, Part.HAND, claim)]
    assert (game.waiting, len(game.legal_moves)) == ((DEALER,), 30)
    game.move(answer)
    assert (game.scores, game.phase) == ((yours, 4 + theirs), Phase.CLAIM)


@pytest.mark.parametrize(("score", "match_points"), [(90, 3), (91, 2)])
def test_to_resign_is_to_lose_even_ahead_and_out_of_turn(score, match_points):
    game = dealt(*QUIET, scores=(20, score)).record.game.take(Resign(DEALER))
    assert game.events()[-1] == e.Won(PONE, (20, score), (0, 0), match_points)
    with pytest.raises(IllegalError, match="the game is over"):
        game.take(Resign(PONE))
