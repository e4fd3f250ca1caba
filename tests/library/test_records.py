"""Whatever `read_record` opens is a game that is true to its record, and can go on."""

import re

import pytest

import cribbage
from cribbage import IllegalError, read_record, write_record
from tests.driving import finished, written
from tests.records.playing import KINDS

TYPED = """\
player: Bob
opponent: Ann
Ann deals
dealt 4C 6D 9H TS KS QD
discard KS QD
starter 5S
play 4C"""


@pytest.mark.parametrize("kind", KINDS)
def test_a_record_cut_off_at_any_line_goes_on_or_is_refused(kind):
    lines = written(finished(KINDS[kind]())).splitlines(keepends=True)
    has_pack = next(at for at, line in enumerate(lines) if line.startswith(("secret", "pack")))
    for length in range(1, has_pack + 1):
        with pytest.raises(IllegalError, match="no shuffle to deal them from"):
            read_record("".join(lines[:length]))
    for length in range(has_pack + 1, len(lines)):
        game = read_record("".join(lines[:length]))
        assert game.over or game.move(game.legal_moves[0])


def test_a_solitaire_pack_must_give_the_cards_that_were_dealt():
    record = written(finished(KINDS["daily"]()))
    pack = re.search("pack: (.*)", record)[1].split()
    for one, other in [(0, 6), (12, 13), (50, 51)]:
        swapped = pack.copy()
        swapped[one], swapped[other] = pack[other], pack[one]
        with pytest.raises(IllegalError, match=r"line \d+: .*does not follow from the pack"):
            read_record(record.replace(" ".join(pack), " ".join(swapped)))


def test_a_move_whose_next_deal_is_impossible_changes_nothing():
    record = write_record(cribbage.Solitaire(seed=1))
    game = read_record(record)
    game.move(game.legal_moves[0])
    second_hand = " ".join(map(str, game.hand))
    game = read_record(re.sub("(?<=you dealt ).*", second_hand, record))
    before = write_record(game)
    with pytest.raises(IllegalError, match="appears twice"):
        game.move(game.legal_moves[0])
    assert write_record(game) == before


def test_cards_that_nobody_saw_are_never_offered_played_or_counted():
    game = read_record(TYPED)
    assert (game.to_move, game.hand, game.legal_moves) == ("computer", (), [])
    (stand_in,) = re.findall(r"stand-ins: (..)", write_record(game))
    for attempt in (game.position, lambda: game.move(stand_in)):
        with pytest.raises(IllegalError, match="the record does not give"):
            attempt()
    game = read_record(TYPED + " 7D 9H 8S 2C 6D 7H")
    assert game.legal_moves == ["play TS"]
    with pytest.raises(IllegalError, match="the record does not give"):
        game.move("TS")


def test_both_names_are_kept_and_spoken():
    game = read_record(write_record(read_record(TYPED + " 7D")))
    assert "player: Bob\nopponent: Ann\n" in write_record(game)
    assert str(game.events[-1]) == "Ann plays the 7 of diamonds: 11."


def test_a_record_that_was_saved_again_still_verifies():
    game = cribbage.TwoPlayer(seed=1)
    record = cribbage.write_record(game)
    saved = record.upper().replace("\n", "\r\n").encode("utf-16")
    assert cribbage.write_record(cribbage.verify_record(saved)) == record
