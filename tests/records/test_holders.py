"""Who has sat in each seat, and what they are called."""

import re

import pytest
from msgspec.structs import replace

from cribbage.coach.statistics.summary import summarise
from cribbage.errors import CribbageError, IllegalError
from cribbage.records.record import MOST_HOLDERS, Holder, Player
from cribbage.rules.steps import Cut
from cribbage.rules.terms import Counting
from cribbage.views.review import review_view
from tests.driving import finished, read, verified, written
from tests.records.playing import at_seats

ANN, BOB, CLUB = Player("Ann"), Player("Bob"), Player(level="club")
TAKEN_OVER = BOB.followed_by(level="club", from_step=7)
BACK = TAKEN_OVER.followed_by("Cy", from_step=20).followed_by("Bob", from_step=20)


def test_a_seat_knows_who_had_it_at_each_step():
    bob, club, cy, bob_again = BACK.holders
    assert (bob, club, cy) == (Holder("Bob"), Holder(None, "club", 7), Holder("Cy", None, 20))
    assert [BACK.holder_at(step) for step in (1, 6, 7, 19, 20)] == [bob, bob, club, club, bob_again]
    assert [(x.name, x.level, x.always_computer) for x in (TAKEN_OVER, BACK, CLUB)] == [
        ("Bob", "club", False),
        ("Bob", None, False),
        (None, "club", True),
    ]
    assert Player().followed_by("Ann", from_step=1) == ANN


def test_only_a_record_that_needs_it_is_in_format_3():
    game = finished(at_seats(ANN, TAKEN_OVER))
    assert written(game).startswith("cribbage record 2\n")
    assert "\nseat 1: computer club from step 7, after person Bob\n" in written(game)
    assert verified(written(game)) == game

    game = read(written(game)).change(players=(TAKEN_OVER, BACK))
    assert written(game).startswith("cribbage record 3\n")
    assert re.findall("(?m)^seat .*: .*", written(game)) == [
        "seat 0: person Bob",
        "seat 0 holder 2: from step 7, computer club",
        "seat 1: person Bob",
        "seat 1 holder 2: from step 7, computer club",
        "seat 1 holder 3: from step 20, person Cy",
        "seat 1 holder 4: from step 20, person Bob",
    ]
    assert read(written(game)) == game


def test_the_most_holders_with_the_longest_names_fit():
    name = "\U0001d400" * 40  # Each is escaped in twelve characters.
    seat = Player(name)
    for step in range(1, MOST_HOLDERS):
        seat = seat.followed_by(name, from_step=step)
    game = finished(at_seats(seat, seat, seat, seat))
    assert verified(written(game)) == game
    with pytest.raises(IllegalError, match="at most 30 holders"):
        seat.followed_by("Ann", from_step=99)


def test_each_cut_is_held_to_whoever_had_the_seat_then():
    game = finished(at_seats(ANN, BOB))
    cut = max(n for n, x in enumerate(game.steps, 1) if isinstance(x, Cut) and x.seat == 1)
    computer = BOB.followed_by(level="club", from_step=cut)
    game.change(players=(ANN, computer.followed_by("Bob", from_step=cut)))
    assert verified(written(game)) == game
    game.change(players=(ANN, computer.followed_by("Bob", from_step=cut + 1)))
    with pytest.raises(IllegalError, match="computer must cut at 20"):
        verified(written(game))


def test_a_person_who_follows_the_computer_changes_no_rule():
    game = finished(at_seats(ANN, CLUB, counting=Counting.MUGGINS))
    game.change(players=(ANN, CLUB.followed_by("Bob", from_step=40)))
    assert verified(written(game)) == game
    assert game.record.people == 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("person Cy", "person Di", "header was changed"),
        ("seat 1 holder 3: from step 900, person Cy\n", "", "header was changed"),
        ("holder 3", "holder 4", "'seat 1 holder 3' comes next"),
        ("900, person Cy", "8, person Cy", "cannot start before step 9"),
        ("from step 900, ", "", "not like 'from step 57, person Ann'"),
        ("seat 1 holder 2", "seat 2 holder 2", "seat 2 has no first holder"),
        ("record 3", "record 2", "needs 'cribbage record 3'"),
    ],
)
def test_holders_cannot_be_edited_unnoticed(old, new, cause):
    seat = BOB.followed_by("Bob", from_step=9).followed_by("Cy", from_step=900)
    with pytest.raises(CribbageError, match=f"^line .*{cause}"):
        verified(written(finished(at_seats(ANN, seat))).replace(old, new))


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Ann", "ANN"], ("Ann", "ANN 2")),
        (["Ann", "Ann", "ann 2", "Ann"], ("Ann", "Ann 3", "ann 2", "Ann 4")),
    ],
)
def test_people_with_one_name_are_told_apart(given, shown):
    assert at_seats(*map(Player, given)).record.naming(0).names == shown


def test_an_opponent_is_never_a_partner_nor_a_friend_called_by_a_level():
    record = at_seats(ANN, TAKEN_OVER, Player("Cy"), Player(level="master")).record
    assert [record.opponent(seat) for seat in (0, 1)] == ["Bob and master", "Ann and Cy"]


def test_a_seats_earlier_moves_are_not_its_new_holders():
    game = finished(at_seats(Player("Ann"), Player("Bo"))).record
    since = len(game.game.steps) // 2
    record = replace(
        game, players=(Player("Ann").followed_by("Cy", from_step=since), game.players[1])
    )
    whole, since_then = review_view(game, 0), review_view(record, 0)
    own, all_of_them = (
        [x.at for x in each.decisions if x.seat == 0] for each in (since_then, whole)
    )
    assert own == all_of_them[-len(own) :] != all_of_them
    assert since_then.by_seat[1].decisions == whole.by_seat[1].decisions
    assert "Somebody else had your seat" in since_then.gaps[0]
    hands = [
        sum(n for key, (_, n) in summarise(x).points.items() if "hand" in key)
        for x in (record, game)
    ]
    assert 0 < hands[0] < hands[1]
