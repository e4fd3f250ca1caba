"""The strict format, as it is stored."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage.errors import UnreadableError
from cribbage.notes.reading import read_game
from cribbage.records.reading import read_record
from cribbage.records.writing import with_reader, write_briefly, write_record
from cribbage.rules.shuffle import Shuffle
from tests.driving import finished, moments, read, two_player_game, written
from tests.records.playing import KINDS

RELEASES = Path(__file__).parents[1] / "store" / "releases"
RECORD = written(finished(KINDS["cut for deal"]()))


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_is_read_back_exactly_at_every_moment(kind):
    game = KINDS[kind]()
    game.change(date="2026-03-14", assisted=True)
    for _ in moments(game):
        assert read_record(written(game)) == read_record(write_briefly(game.record)) == game.record
        assert read(written(game)) == game


@pytest.mark.parametrize(
    "file", sorted(RELEASES.glob("*/*.txt")), ids=lambda file: f"{file.parent.name} {file.stem}"
)
def test_what_a_release_wrote_is_written_again_byte_for_byte(file):
    text = file.read_text(encoding="utf-8")
    written = write_record(record := read_record(text))
    assert (with_reader(written, record.readers) if "\nreader: " in text else written) == text
    assert read_game(text) == read_record(text)


@settings(derandomize=True, deadline=None, database=None, max_examples=120)
@given(st.text())
def test_no_opponents_name_can_break_a_record(name):
    record = written(two_player_game(Shuffle.repeatable(1), opponent=name))
    assert read_record(record).game.steps == read(record).steps == ()
    assert all(line.isprintable() for line in record.split("\n"))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("cribbage record 2\n", "", "line 1: 'game: two-player' is not a stamp"),
        ("cribbage record 2", "cribbage record 4", "line 1: this record is in format 4"),
        ("target:", "Target:", "line 3: 'Target: 61' is not a header"),
        ("target: 61", "game: two-player", "line 3: a second 'game' line"),
        ("you cut", "I cut", "line 11: 'I cut .*' is not a step"),
        ("you cut", "you cuts", "line 11: 'you cuts .*' is not a step"),
    ],
)
def test_it_forgives_nothing(old, new, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_record(RECORD.replace(old, new))
