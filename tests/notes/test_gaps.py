"""Games from a real board that leave out suits, or the crib."""

import re

import pytest

from cribbage.cards.scoring import Kind, total
from cribbage.errors import CribbageError
from cribbage.records.differences import differences_told
from cribbage.records.gaps import gaps_told
from cribbage.records.reading import read_record
from cribbage.rules import events as e
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Part
from tests.driving import YOU, finished, read, two_player_game, written
from tests.notes.test_typed import DEAL, as_seen_at_the_table

RANKS = """\
her crib
dealt 4 6 9 10 K Q
toss K Q
cut 5
play 4 7(11) 9 (20) 8 go 2 6 7 (13) 10
crib K Q A 3
"""


def played(seed):
    return finished(two_player_game(Shuffle.repeatable(seed), 61, first_dealer=seed % 2), seed)


def without_suits(text):
    return re.sub(r"\b([A2-9TJQK])[CDHS]\b", r"\1", text)


def counts(game, but=()):
    return [
        (event.seat, event.part, event.points - total(x for x in event.items if x.kind in but))
        for event in game.events
        if isinstance(event, e.Pegged | e.Counted)
    ]


def with_crib_totals(game):
    cribs = (points for _, part, points in counts(game) if part is Part.CRIB)
    return re.sub("crib .*", lambda _: f"crib {next(cribs)}", as_seen_at_the_table(game))


def whole_deals(text):
    return text[: text.rindex("\ndealt")]


def test_ranks_alone_count_all_but_flush_and_nobs():
    for seed in range(16):
        game = played(seed)
        typed = read(without_suits(whole_deals(as_seen_at_the_table(game))))
        assert counts(typed) == counts(game, (Kind.FLUSH, Kind.NOBS))[: len(counts(typed))]
        assert list(map(str, typed.record.gaps)) == [f"suits {n}" for n in range(1, game.deal)]
        assert read(written(typed)).record == read_record(written(typed)) == typed.record


def test_a_cribs_total_is_as_good_as_its_cards():
    for seed in range(10):
        game = played(seed)
        assert counts(read(with_crib_totals(game))) == counts(game)


def test_a_total_may_include_nobs_for_a_jack_that_had_no_suit():
    for dealt, sent in (("4 6 9 10 J 2", "J 2"), ("4C 6D 9H TS JD 2C", "JD 2C")):
        record = RANKS.replace("4 6 9 10 K Q", dealt).replace("toss K Q", f"toss {sent}")
        game = read(record.replace("cut 5", "cut K").replace("crib K Q A 3", "crib 1"))
        assert counts(game)[-1][1:] == (Part.CRIB, 1)


@pytest.mark.parametrize(
    ("old", "new", "crib", "gaps"),
    [
        ("", "", 4, "suits 1"),
        ("crib K Q A 3", "crib 8", 8, "suits 1, crib cards 1"),
        ("crib K Q A 3", "her crib: 6 points.", 6, "suits 1, crib cards 1"),
        ("crib K Q A 3", "", 4, "suits 1, crib 1"),
        ("crib K Q A 3", "crib ?", 4, "suits 1, crib 1"),
        ("crib K Q A 3", "crib not noted", 4, "suits 1, crib 1"),
        ("8 go 2", "8 (28, go)\nAnn plays 2(30)\nplay", 4, "suits 1"),
        ("her crib", "Deal 1: her crib", 4, "suits 1"),
        ("her crib\ndealt 4 6 9 10 K Q", "Deal 1\ndealt 4 6 9 10 K Q (Ann's crib)", 4, "suits 1"),
        ("cut 5", "cut a 5", 4, "suits 1"),
        ("4 6 9 10 K Q", "4C 6D 9H 10S KS QD", 4, "other suits 1"),
    ],
)
def test_ways_to_leave_things_out(old, new, crib, gaps):
    game = read("opponent: Ann\n" + RANKS.replace(old, new))
    assert game.scores == (10, 12 + crib)
    assert f"not noted: {gaps}\n" in written(game)


def test_a_count_may_be_noted_with_its_points():
    record = "my crib\ndealt 4 6 8 10 K Q\nthrow K Q\ncut 5\nplay 7\nI play 8 (15-2)"
    assert read(record).scores == (2, 0)


def test_a_starting_score_is_never_taken_for_a_title():
    assert read(f"Score 96-93\n{RANKS}").scores == (106, 109)


def test_the_cribs_own_line_may_say_who_dealt():
    assert read(RANKS.removeprefix("her crib").replace("crib", "her crib")).scores == (10, 16)


def test_nineteen_is_nothing():
    record = RANKS.replace("cut 5", "cut 3").replace("crib K Q A 3", "crib 19")
    assert counts(read(record))[-1][1:] == (Part.CRIB, 0)


def test_a_starter_without_a_suit_makes_no_nobs_and_lengthens_no_flush():
    record = "her crib\ndealt 4H 6H 9H JH KS QD\ntoss KS QD\ncut 2\nplay 4 7 9 8 go 2 6 7 J"
    hand = next(x for x in read(record).events if isinstance(x, e.Counted) and x.seat == YOU)
    assert [(x.kind, x.points) for x in hand.items if x.kind is not Kind.FIFTEEN] == [
        (Kind.FLUSH, 4)
    ]


def test_what_could_not_be_counted_is_said():
    assert gaps_told(read(DEAL).record.gaps) == []
    record = read(RANKS.replace("crib K Q A 3", "")).record
    (suits,), (crib, made_up) = differences_told(record, record.own_naming), gaps_told(record.gaps)
    assert "a flush or nobs could not be counted in deal 1" in suits
    assert "The crib was not noted in deal 1" in crib
    assert "made up" in made_up


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("7(11)", "7(12)", r"line 5: \(12\) is not the count, which is 11 after the 7,"),
        ("7(11)", "(7)", r"line 5: \(7\) is not the count, which is 4 after the 4,"),
        ("9 (20)", "9 21", r"line 5: \(21\) is not the count, which is 20"),
        ("2 6 7 (13)", "6 2 7", "line 5: 2 would have fitted earlier"),
        ("(13) 10", "K", "line 5: K is not in your hand, which has T left, and nobody else"),
        ("toss K Q", "toss K 3", "line 3: 3 is not in the hand"),
        ("cut 5", "cut 5 6", "line 4: '5 6' is not one card"),
        ("K Q A 3", "K Q 7 7\nher crib\ndealt A 2 3 4 5 6", "line 7: it is your deal"),
        ("K Q A 3", "K J A 3", "line 6: the crib must hold your discard, Q$"),
        ("4 6 9 10 K Q\ntoss K Q", "4C 6D 9H TS KS KD\ntoss K 4", "line 3: which king of KS KD"),
        ("her crib", "game: solitaire", "line 2: '4 6 9 T K Q' has no suits"),
    ],
)
def test_what_is_unclear_is_refused_with_its_line(old, new, error):
    with pytest.raises(CribbageError, match=error):
        read(RANKS.replace(old, new))


def test_a_card_that_either_player_could_have_laid_needs_a_name():
    record = "her crib\ndealt K 7 2 A 5 6\ntoss 5 6\ncut 3\nplay K 9 7\n{}play 2"
    with pytest.raises(
        CribbageError, match="line 6: either the other player or you could have laid the 2"
    ):
        read(record.format(""))
    assert [read(record.format(f"{who} ")).state.played[-1][0] for who in ("I", "she")] == [0, 1]
