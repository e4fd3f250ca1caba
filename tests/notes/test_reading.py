"""A record that has been through a person's hands."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage.errors import CribbageError, IllegalError, UnreadableError
from cribbage.notes.lines import MAX_LENGTH
from cribbage.notes.reading import read_game, verify_game
from cribbage.records.reading import read_record
from cribbage.records.record import Player
from cribbage.records.writing import write_record
from tests.driving import finished, read, written
from tests.records.playing import KINDS, PROVEN, at_seats

quick = settings(derandomize=True, deadline=None, database=None, max_examples=120)
RECORD = written(finished(KINDS["cut for deal"]()))
LINES = RECORD.splitlines()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: "\ufeff" + text,
        lambda text: text.encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: f"# Café\n{text}".encode("cp1252"),
        lambda text: "\n \n" + text.replace("\n", " \t\n\n  ").rstrip(),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: re.sub(r"\bT([CDHS])\b", r"10\1", text),
        lambda text: re.sub("#.*", "", text),
        *[lambda text, end=end: text.replace("\n", end) for end in "\v\f\x85\u2028\u2029"],
        lambda text: re.sub("(?m)^(?=[a-z])", "- ", text),
        str.lower,
        str.upper,
    ],
)
def test_however_it_is_saved_it_is_the_same_game(saved):
    assert verify_game(saved(RECORD)).game.events() == read(RECORD).events
    assert read(saved(RECORD)).events == read(RECORD).events


@pytest.mark.parametrize(
    ("starts", "becomes", "error", "cause"),
    [
        ("cribbage", "cribbage record 4", UnreadableError, "format 4"),
        ("game", "game: whist", UnreadableError, "'whist'"),
        ("target", "target: long", UnreadableError, "'long'"),
        ("target", "target: 100", IllegalError, "61 or 121"),
        ("target", "date: 14/03/2026", UnreadableError, "not a date"),
        ("target", "colour: red", UnreadableError, "'colour: red'"),
        ("target", "game: two-player", UnreadableError, "second 'game'"),
        ("target", "pack: AC", UnreadableError, "no meaning"),
        ("target", "reader: computer", UnreadableError, "no meaning without seats"),
        ("checksum", "seed: a:b:c", IllegalError, "more seeds than seats"),
        ("secret", "secret: xyz", UnreadableError, "hexadecimal"),
        ("you discard", "you discard 5H 5Z", UnreadableError, "'5Z'"),
        ("you discard", "you discard", UnreadableError, "needs cards"),
        ("you discard", "you discard 5H", IllegalError, "two cards"),
        ("you discard", "Zoe discards 5H 5D", UnreadableError, "'Zoe'"),
        ("you discard", "you play 5H", IllegalError, "cannot play now"),
        ("you discard", "x" * 2000, UnreadableError, "too long for a line"),
        ("you discard", "\ufdfa" * 999, UnreadableError, "too long for a line"),
        ("you discard", "you discard " + "(" * 900, UnreadableError, "needs cards"),
        ("you play", "you claim many", UnreadableError, "many'"),
    ],
)
def test_damage_is_reported_with_its_line(starts, becomes, error, cause):
    at = next(at for at, line in enumerate(LINES) if line.startswith(starts))
    damaged = "\r\n".join([*LINES[:at], becomes, *LINES[at + 1 :]])
    with pytest.raises(error, match=f"^line {at + 1}: .*{cause}"):
        read(damaged)
    with pytest.raises(error, match=f"^line {at + 101}: "):
        read(damaged, first_line=101)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("seat 1: person Bo", "seats 0 to 1, each with its line"),
        ("seat 0: person Bo\nseat 1: Ann", "not like 'person Ann'"),
        ("seat 0: person Bo\nseat 1: empty\nthey cut 5H", "'they' is not understood"),
    ],
)
def test_seats_that_cannot_be_read(text, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(text)


@pytest.mark.parametrize("name", ["**Ann**", "Ann (my crib)", "Deal #1", "Jr.", "person Ann"])
def test_a_name_at_a_seat_is_never_taken_for_markup(name):
    record = at_seats(Player(name), Player("Bo").followed_by(name, from_step=1)).record
    assert verify_game(write_record(record)) == record
    assert verify_game(write_record(record).upper()).game == record.game


def test_nothing_and_too_much_are_refused():
    with pytest.raises(UnreadableError, match="empty"):
        read(b"\n# Nothing\n")
    with pytest.raises(UnreadableError, match="limit is 200,000"):
        read("\n" * (MAX_LENGTH + 1))
    with pytest.raises(UnreadableError, match="line 2001: too many steps"):
        read("you cut 5H\ncomputer cut 5D\n" * 5000)


TYPED = [line for line in LINES if not line.startswith(("secret", "#", " "))]
STRANGERS = [
    *("crib AC 2C 3C 4C", "they keep AC 2C 3C 4C", "keep AC 2C 3C 4C", "you deal", "play AC 2C"),
    *("seed: awaited", "game: solitaire", "counting: muggins", "claim 3", "starter AC", "go"),
    *("stand-ins: AC", "first dealer: they", "you resign", "they accept", "muggins 3"),
    *("seat 0: person A\nseat 1: empty", "seat 1 resign", "reader: seat 1", "seed: a:b:awaited"),
    *(
        "crib 4",
        "crib ?",
        "cut 5",
        "play 7 8(15)",
        "dealt A 2 3 4 5 6",
        "toss 5 6",
        "not noted: crib 1",
    ),
]


@st.composite
def damaged_records(draw):
    lines = list(draw(st.sampled_from([LINES, TYPED])))[: draw(st.integers(1, 60))]
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines)))
        new = draw(st.lists(st.sampled_from(TYPED + STRANGERS * 5) | st.text(), max_size=1))
        lines[at : at + draw(st.integers(0, 1))] = new
    return "\n".join(lines)


@quick
@given(damaged_records() | st.text() | st.binary())
@pytest.mark.parametrize("reader", [read_game, verify_game])
def test_any_text_gets_a_game_or_our_own_error(reader, text):
    try:
        record = reader(text)
    except CribbageError as error:
        message = str(error)
    else:
        stored = write_record(record)
        assert read_record(stored).game == read_game(stored).game == record.game
        return
    assert re.match(r"line \d+: |the record is legal", message)


@pytest.mark.parametrize("kind", PROVEN)
def test_the_grammar_reads_a_record_as_the_strict_reader_does(kind):
    text = written(finished(PROVEN[kind]()))
    assert verify_game(text) == verify_game(text.replace("seal: ", "Seal: "))
