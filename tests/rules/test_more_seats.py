"""The rulings of three-player, four-player and five-card cribbage, and other programs' faults."""

import pytest
from msgspec.structs import replace

from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.cards.scoring import Kind, score_hand
from cribbage.coach.statistics.summary import summarise
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.calls import near_misses
from cribbage.records.reading import read_record
from cribbage.records.record import SEAT_LABELS, Player, Record
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Cut, Deal, DealCrib, Discard
from cribbage.rules.terms import Counting, Part, Phase
from cribbage.rules.variants import rules_for
from tests.driving import Driven, moments, read, view, written
from tests.rules.tables import of_type, play

KINDS = {2: "five-card", 3: "three-player", 4: "four-player"}


def begun(rules, shuffle=None):
    players = tuple(map(Player, ["Ann", "Bob", "Cat", "Dan"][: len(rules.layout.seats)]))
    return Driven(Record(Game.new(rules, shuffle), players, labels=SEAT_LABELS))


def dealt(*keeps, scores=(), counting=Counting.AUTOMATIC):
    """At the first lead, which is seat 0's. Cards that are not named are spare ones."""
    size, keeps = len(keeps), [from_codes(keep) for keep in keeps]
    rules = rules_for(KINDS[size], (counting,) * size, None, size - 1)
    rules = rules.starting_at(rules.layout.by_side(scores)) if scores else rules
    spare = (card for card in without(DECK, sum(keeps, ())) if card.rank != 11)
    game, sent = begun(rules), [tuple(next(spare) for _ in range(rules.layout.sent)) for _ in keeps]
    for seat, keep in enumerate(keeps):
        game.take(Deal(seat, keep + sent[seat]))
    if rules.layout.to_crib:
        game.take(DealCrib(size - 1, (next(spare),)))
    for seat in range(size):
        game.take(Discard(seat, sent[seat]))
    game.take(Cut(0, list(spare)[-1]))
    return game


def pegs(game):
    pegged = [event for event in of_type(game, e.Pegged) if event.part is Part.PLAY]
    return [(event.seat, item.kind, item.points) for event in pegged for item in event.items]


def gos(game):
    return [event.seat for event in of_type(game, e.Go)]


def test_only_those_who_tie_for_lowest_cut_again():
    game = begun(rules_for("four-player"))
    for seat, card in enumerate(from_codes("2C KC 2D KD")):
        game.take(Cut(seat, card))
    game.take(Cut(0, from_code("9C")))
    assert game.waiting == (2,)
    game.take(Cut(2, from_code("AC")))
    assert (game.phase, game.state.dealer, game.to_move) == (Phase.DEAL, 2, 3)


class TestThePlay:
    def test_when_all_the_others_have_said_go_the_last_card_is_paid_once(self):
        game = play(dealt("KC AC 3C 9C", "QD 9D 8D 7D", "6H 9H 8H 7H"), "KC QD 6H AC 3C")
        assert (gos(game), pegs(game)) == ([1, 2], [(0, Kind.GO, 1)])
        assert (game.to_move, game.view(1).pile) == (1, ())

    def test_thirty_one_after_every_go_pays_two_in_all(self):
        game = play(dealt("KC AC 4C 9C", "QD 9D 8D 7D", "6H 9H 8H 7H"), "KC QD 6H AC 4C")
        assert pegs(game) == [(0, Kind.THIRTY_ONE, 2)]

    def test_a_go_passes_the_turn_on_and_the_left_of_the_last_card_leads(self):
        game = dealt("KC 9C 8C 7C", "QD 9D 8D 7D", "6H 9H 8H 7H", "QS 9S 8S 2S")
        play(game, "KC QD 8H")
        assert (game.to_move, gos(game)) == (3, [])
        play(game, "2S")
        assert (gos(game), pegs(game), game.to_move) == ([0, 1, 2], [(3, Kind.GO, 1)], 0)

    @pytest.mark.parametrize("kind", KINDS.values())
    @pytest.mark.parametrize("seed", range(3))
    def test_every_count_is_paid_once_and_an_empty_hand_is_never_asked(self, kind, seed):
        for game in moments(begun(rules_for(kind, (), 61), Shuffle.repeatable(seed)), seed):
            assert game.phase is not Phase.PLAY or game.hand(game.to_move)
        paid, said, last = [], [], None
        for event in game.events:
            match event:
                case e.Played(seat):
                    assert seat not in said
                    last = seat
                case e.Go(seat, cards=cards):
                    assert cards
                    assert seat not in said
                    said.append(seat)
                case e.Pegged(seat, items=items):
                    ends = (Kind.GO, Kind.LAST_CARD, Kind.THIRTY_ONE)
                    paid += [(seat, item.points) for item in items if item.kind in ends]
                case e.CountEnded(count):
                    assert paid == [(last, 2 if count == 31 else 1)]
                    paid, said = [], []


class TestTheShow:
    def test_the_crib_s_card_is_hidden_from_everyone_until_it_is_shown_to_everyone(self):
        game = dealt("KC AC 3C 9C", "QD 9D 8D 7D", "6H 9H 8H 7H", counting=Counting.PRACTICE)
        (card,) = game.state.dealt_to_crib
        for moment in moments(game):
            shown = Part.CRIB in [event.part for event in of_type(moment, e.Shown)]
            for seat in range(3):
                assert (f"'{card}'" in str(view(moment, seat))) == shown
            if shown:
                break
        order = [(event.seat, event.part) for event in of_type(game, e.Shown)]
        assert order == [(0, "hand"), (1, "hand"), (2, "hand"), (2, "crib")]

    def test_one_card_is_sent_and_not_two(self):
        game = begun(rules_for("three-player", first_dealer=0), Shuffle.repeatable(1))
        with pytest.raises(IllegalError, match="one card goes to the crib, not 2"):
            game.take(Discard(0, game.hand(0)[:2]))

    def test_muggins_is_for_the_player_on_the_left_and_never_a_partner(self):
        hands = "KC 9C 8C 7C", "QD 9D 8D 7D", "6H 9H 8H 7H", "QS 9S 8S 2S"
        game = next(
            x for x in moments(dealt(*hands, counting=Counting.MUGGINS)) if x.phase == "claim"
        )
        before = game.scores
        game.move("claim 0")
        assert game.waiting == (1,)
        game.move("muggins 11")
        assert game.scores == (before[0], before[1] + 11) * 2


class TestTheEnd:
    def test_each_loser_of_three_is_judged_apart(self):
        game = dealt("KC AC 3C 9C", "5D 9D 8D 7D", "6H 9H 8H 7H", scores=(91, 120, 90))
        won = view(play(game, "KC 5D"))["events"][-1]
        assert won["skunked"] == [0, 0, 1]
        assert won["text"] == "Bob wins, 121 to 90 and 91. That is a skunk against Cat."
        game.change(shuffle=Shuffle.repeatable(0))  # Or it would be a what-if, with no result.
        sides = [summarise(replace(game.record, readers=(seat,))) for seat in range(3)]
        assert [(x.result, x.skunks) for x in sides] == [("lost", 0), ("won", 1), ("lost", 1)]

    def test_partners_share_a_score_and_are_named_together(self):
        hands = "KC 9C 8C 7C", "5D 9D 8D 7D", "6H 9H 8H 7H", "QS 9S 8S 2S"
        game = play(dealt(*hands, scores=(60, 120, 60, 120)), "KC 5D")
        assert [game.result(seat) for seat in range(4)] == ["lost", "won", "lost", "won"]
        told = [view(game, seat)["events"][-1]["text"] for seat in (0, 3)]
        assert told[0] == "Bob and Dan win, 121 to 60. That is a double skunk."
        assert told[1].startswith("You and Bob win")

    def test_when_one_of_three_resigns_the_leader_of_the_others_wins(self):
        game = dealt("KC AC 3C 9C", "5D 9D 8D 7D", "6H 9H 8H 7H", scores=(100, 20, 30))
        game.move("resign")
        assert [game.result(seat) for seat in range(3)] == ["lost", "lost", "won"]


class TestFiveCard:
    def test_the_first_pone_pegs_three_for_last_once_and_before_the_cut(self):
        *_, game = moments(begun(rules_for("five-card", first_dealer=0), Shuffle.repeatable(1)))
        (last,) = [event for event in of_type(game, e.Pegged) if event.part is Part.LAST]
        assert (game.events.index(last), last.seat, last.score) == (1, 1, 3)
        assert view(game)["events"][1]["text"] == "Bob pegs three for last."

    @pytest.mark.parametrize(
        ("cards", "paid"), [("KC QD 9C 2D", (1, Kind.THIRTY_ONE, 2)), ("KC QD TC", (0, Kind.GO, 1))]
    )
    def test_the_play_ends_with_its_first_count_but_whole_hands_are_shown(self, cards, paid):
        game = play(dealt("KC TC 9C", "QD 2D 8D"), cards)
        assert (pegs(game), game.phase) == ([paid], Phase.DEAL)
        assert [len(event.cards) for event in of_type(game, e.Counted)] == [3, 3, 4]

    @pytest.mark.parametrize(
        ("hand", "starter", "points"),
        [("2H 4H 8H", "KS", 3), ("2H 4H 8H", "KH", 4), ("2H 4H 8S", "KH", 0)],
    )
    def test_a_flush(self, hand, starter, points):
        cards = from_codes(hand), from_code(starter)
        assert sum(item.points for item in score_hand(*cards)) == points
        assert not list(near_misses(*cards))

    def test_it_is_only_to_61(self):
        with pytest.raises(IllegalError, match="a five-card game is to 61, not 121"):
            rules_for("five-card", (), 121)


class TestRecords:
    TEXT = written(dealt("KC AC 3C 9C", "QD 9D 8D 7D", "6H 9H 8H 7H"))

    def test_one_with_no_shuffle_is_read_back(self):
        assert written(read(self.TEXT)) == self.TEXT

    @pytest.mark.parametrize(
        ("old", "new", "cause"),
        [
            ("crib dealt 2C", "crib dealt KC", "KC appears twice"),
            ("crib dealt 2C", "crib dealt 2C 2D", "the crib is dealt one card in this game"),
            ("crib dealt 2C", "", "the cards have still to be dealt"),
            ("seat 2 dealt", "crib dealt 2C\nseat 2 dealt", "the hands are dealt before the crib"),
            ("seat 2: person Cat\n", "", "seats 0 to 2"),
            ("target: 121", "score: 5-9", "this game has 3 scores, not 2"),
        ],
    )
    def test_a_fault_is_named_with_its_line(self, old, new, cause):
        with pytest.raises((IllegalError, UnreadableError), match=f"^line [0-9]+: .*({cause})"):
            read_record(self.TEXT.replace(old, new))

    def test_more_than_two_players_need_their_seats(self):
        with pytest.raises(UnreadableError, match="needs a line for each seat"):
            read("cribbage record 2\ngame: four-player\nyou cut 5H")
