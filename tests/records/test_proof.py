import re

import pytest

from cribbage.cards import DECK
from cribbage.errors import IllegalError
from cribbage.notes.archive import GameText, finished_game
from cribbage.notes.reading import verify_game
from cribbage.records.record import Player
from cribbage.records.writing import write_record
from cribbage.rules.steps import Cut
from tests.driving import COMPUTER, finished, moments, read, verified, written
from tests.records.playing import KINDS, PROVEN, at_seats

CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b")
RECORD = written(finished(KINDS["seeded rematch"]()))


def without_line(key, record=RECORD):
    return re.sub(f"(?m)^{key}: .*", "", record)


@pytest.mark.parametrize("kind", PROVEN)
def test_a_game_verifies_at_every_moment(kind):
    for game in moments(PROVEN[kind]()):
        assert verified(written(game)) == game


@pytest.mark.parametrize("kind", PROVEN)
def test_one_card_changed_anywhere_fails(kind):
    record = written(finished(PROVEN[kind]()))
    cards = list(CARD.finditer(record))
    assert len(cards) > 60
    for number, card in enumerate(cards):
        # A card from close by is the likeliest to leave the game legal.
        nearby = [other[0] for other in cards[number - 3 :]] + [str(other) for other in DECK]
        other = next(code for code in nearby if code != card[0])
        with pytest.raises(IllegalError, match=r"^line \d+: "):
            verify_game(record[: card.start()] + other + record[card.end() :])


def test_a_legal_discard_that_was_not_the_one_made_fails():
    record = written(finished(KINDS["solitaire"]()))
    hand, sent = re.search(r"dealt (.*)\nyou discard (..)", record).groups()
    kept = next(code for code in hand.split() if not re.search(f"discard.* {code}", record))
    changed = record.replace(f"discard {sent}", f"discard {kept}")
    assert read(changed).over
    with pytest.raises(IllegalError, match="checksum"):
        verify_game(changed)


def test_dealt_and_cut_cards_are_held_to_the_shuffle_and_not_just_the_checksum():
    record = without_line("checksum")
    assert verify_game(record).game.over
    for number, line in enumerate(record.split("\n"), 1):
        if " dealt " in line or " cut " in line:
            other = next(str(card) for card in DECK if str(card) not in line)
            with pytest.raises(IllegalError, match=f"^line {number}: .*does not follow"):
                verify_game(record.replace(line, CARD.sub(other, line, count=1)))


def test_the_computer_may_not_choose_where_to_cut():
    game = KINDS["cut for deal"]()
    game.move("cut 52")
    game.take(Cut(COMPUTER, game.shuffle.pack("cut 1")[2], 3))
    with pytest.raises(IllegalError, match="computer must cut at 20, not 3"):
        verify_game(written(game))


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (RECORD.replace("secret: ", "secret: 0"), "not the SHA-256"),
        (RECORD.replace("commitment: ", "commitment: 0"), "not the SHA-256"),
        (RECORD.replace("seed: 0fab", "seed: 0fac"), "does not follow"),
        (RECORD.replace("seed: 0fab", "seed: awaited"), "still to be shuffled"),
        (without_line("commitment"), "no commitment"),
        (without_line("secret"), "legal, but has no shuffle proof"),
        (re.sub(r" at \d+", "", RECORD), "without its place"),
        (RECORD[: RECORD.index("# Deal 2")], "checksum"),
        (without_line("seal"), "needs its seal"),
        (RECORD + "you play 5H", "game is over"),
        (written(finished(KINDS["daily"]())), r"chosen \(daily"),
    ],
    ids=lambda value: value[:25],
)
def test_records_that_prove_nothing(record, cause):
    with pytest.raises(IllegalError, match=cause):
        verify_game(record)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("opponent: club", "opponent: master"),
        ("opponent: club", ""),
        ("assisted: yes", ""),
        ("date: 2026-03-14", "date: 2026-03-15"),
        ("target: 61", "target: 121"),
        ("game: two-player", "game: two-player\nplayer: Bo"),
    ],
)
def test_an_edited_header_fails(old, new):
    game = KINDS["cut for deal"]().change(date="2026-03-14", assisted=True)
    game.move("cut 1")
    assert old in written(game)
    with pytest.raises(IllegalError, match="the header was changed"):
        verify_game(written(game).replace(old, new))


def loaded(text):
    return finished_game(GameText(1, text))


@pytest.mark.parametrize("kind", ["seeded rematch", "three seats"])
def test_a_game_that_is_resigned_before_its_seed_comes_verifies_and_loads(kind):
    game = PROVEN[kind]() if kind in PROVEN else at_seats(*map(Player, "ABC"), seed=None)
    game.move("resign")
    assert len(game.steps) == 1
    assert verified(written(game)) == game
    assert loaded(written(game)) == game.record


def test_a_devices_record_proves_nothing_but_must_agree_with_itself():
    game = finished(KINDS["solitaire"]())
    served, on_device = written(game), written(game.change(on_device=True))
    assert loaded(on_device) == game.record
    with pytest.raises(IllegalError, match="its player's own device"):
        verify_game(on_device)
    for edited, cause in [
        (served.replace("counting:", "device: yes\ncounting:"), "header was changed"),
        (on_device.replace("seed: 0fab", "seed: 0fac"), "does not follow"),
        (on_device.replace("checksum: ", "checksum: 0"), "checksum does not match"),
        (without_line("seal", on_device), "needs its seal"),
    ]:
        with pytest.raises(IllegalError, match=cause):
            loaded(edited)


@pytest.mark.parametrize("stamp", ["", "cribbage record 1"])
def test_a_newer_record_cannot_shed_its_seal_by_passing_for_format_1(stamp):
    on_device = KINDS["solitaire"]().change(on_device=True)
    for game in (on_device, at_seats(Player("Ann"), Player("Bob"))):
        record = without_line("seal", written(finished(game))).replace("cribbage record 2", stamp)
        with pytest.raises(IllegalError, match="needs its seal"):
            loaded(record)


def test_a_record_is_sealed_only_if_its_seal_was_checked():
    unstamped = RECORD.replace("cribbage record 2", "")
    assert loaded(unstamped).sealed
    stored = write_record(loaded(without_line("seal", unstamped)))
    assert not verified(stored).sealed
    assert "seal:" not in stored
