"""Records as someone would type them in from a real board."""

import pytest

from cribbage.cards import from_codes, to_codes
from cribbage.errors import IllegalError, UnreadableError
from cribbage.records.reading import read_record
from cribbage.records.record import SHORT_LABELS
from cribbage.rules import events as e
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Part
from tests.driving import COMPUTER, YOU, finished, read, two_player_game, written

DEAL = """\
opponent: Ann Lee
Ann Lee deals
dealt 4♣ 6♦ 9♥ 10♠ K♠ Q♦
discard K♠ Q♦
starter 5♠
play 4C 7D 9H 8S go 2C 6D 7H 10S
crib KS QD AH 3D
"""


def as_seen_at_the_table(game):
    """Only your own hand, the starter, the play, and such hands and cribs as were counted."""
    lines = [
        f"target: {game.layout.target}",
        f"first dealer: {SHORT_LABELS[game.rules.first_dealer]}",
    ]
    for event in game.events:
        match event:
            case e.Dealt(seat, _, cards) if seat == YOU:
                lines.append(f"dealt {to_codes(cards)}")
            case e.Discarded(seat, _, cards) if seat == YOU:
                lines.append(f"discard {to_codes(cards)}")
            case e.StarterTurned(_, card):
                lines.append(f"starter {card}")
            case e.Played(_, card):
                lines.append(f"play {card}")
            case e.Counted(_, Part.CRIB, cards):
                lines.append(f"crib {to_codes(cards)}")
    return "\n".join(lines)


def scoring(game):
    return [event for event in game.events if isinstance(event, e.Pegged | e.Counted | e.Won)]


def test_what_one_player_saw_is_enough_to_replay_the_game():
    unseen = set()
    for seed in range(60):
        game = finished(two_player_game(Shuffle.repeatable(seed), 61, first_dealer=YOU), seed)
        typed = read(as_seen_at_the_table(game))
        assert scoring(typed) == scoring(game)
        assert set(typed.state.dealt[COMPUTER]) - set(typed.stand_ins) <= set(
            game.state.dealt[COMPUTER]
        )
        assert read(written(typed)).record == read_record(written(typed)) == typed.record
        unseen.add(len(typed.stand_ins))
    assert {0, 2, 3, 4} <= unseen


@pytest.mark.parametrize(
    "record",
    [
        DEAL,
        DEAL.replace("Ann Lee deals", "first dealer: ann lee\nDeal 1"),
        DEAL.replace("Ann Lee deals", "Ann Lee cuts 2H\nI cut jack of clubs"),
        DEAL.replace("discard K♠ Q♦", "me: keep 4c 6d 9h ts"),
        DEAL.replace("crib KS QD AH 3D", "Ann Lee discarded AH 3D"),
        DEAL.replace("crib KS QD AH 3D", "").replace("starter", "they dealt 7D8S7H2CAH3D\nstarter"),
        DEAL.replace("play 4C 7D", "you play 4C\nAnn Lee plays 7D\nplay:"),
        "Tuesday night: me v Ann\n" + "=" * 20 + "\ndate: 2026-3-14\nplayer:\n" + DEAL,
        DEAL.replace("\n", ".\n• ").replace("Lee.", "Lee").rstrip("• "),
        DEAL.replace("\n", "\n1. ").removesuffix("1. "),
        DEAL.replace("Ann Lee deals", "her crib").replace("discard", "toss"),
        DEAL.replace("Ann Lee deals", "").replace(
            "discard K♠ Q♦", "I threw K♠ Q♦ to Ann Lee’s crib"
        ),
        DEAL.replace("Ann Lee deals", "score: 0-0*").replace("crib KS", "her crib: KS"),
        DEAL.replace("4C 7D 9H", "4C 7D(11) 9H (20)"),
        "Tuesday crib\ntarget: 121.\nscore: 0-0*.\n- date: 2026-3-14.\n" + DEAL,
        DEAL.replace("Ann Lee deals", "Ann Lee cuts 2\nI cut J").replace("toss", "throw"),
        DEAL.replace("discard K♠ Q♦", "throw K Q").replace("KS QD AH", "QD KS AH"),
        DEAL.replace("crib KS", "Ann Lee's crib was 4\ncrib KS"),
        "player: Bo\n" + DEAL.replace("dealt", "Bo dealt") + "Ann Lee kept 7D 8S 7H 2C",
    ],
)
def test_ways_to_write_one_deal(record):
    game = read(record)
    assert (game.record.opponent(YOU), game.stand_ins, game.over) == ("Ann Lee", (), False)
    assert e.Discarded(COMPUTER, Part.HAND, from_codes("AH 3D"), 2, COMPUTER) in game.events
    assert game.state.scores == (10, 16)


@pytest.mark.parametrize(("stop", "unseen"), [("starter", 6), ("play", 6), (" 9H 8S", 5)])
def test_a_record_may_stop_in_the_middle_of_a_deal(stop, unseen):
    game = read(DEAL[: DEAL.index(stop)])
    assert len(game.stand_ins) == unseen
    assert set(game.stand_ins) <= set(game.state.dealt[COMPUTER])


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("Ann Lee deals", "", "line 3: who deals first"),
        ("Ann Lee deals", "score: 0*-0\nher crib", "line 2: the star"),
        ("discard K♠ Q♦", "toss K♠ Q♦ in my crib", "line 4: it is Ann Lee's deal"),
        ("Ann Lee deals", "you deal", "line 6: 4C is out of turn.* Ann Lee's turn"),
        ("2C 6D", "6D 2C", "line 6: 2C would have fitted earlier"),
        ("dealt 4♣ 6♦ 9♥ 10♠ K♠ Q♦", "", "line 2: .*your six cards"),
        ("discard K♠ Q♦", "", "line 2: .*your discard"),
        ("discard K♠ Q♦", "keep 4C 6D 9H AS", "line 4: AS is not in the hand"),
        ("starter 5♠", "", "line 6: .*starter has still to be cut"),
        ("starter 5♠", "starter 7D", "line 6: 7D appears twice"),
        ("4C 7D", "4D 7D", "line 6: 4D is out of turn"),
        ("7H 10S\ncrib KS QD AH 3D", "7H\nyou deal", "line 6: .*not played out"),
        ("crib KS QD AH 3D", "crib 30", "line 7: a count is 0 to 29, not 30"),
        ("AH 3D", "AH 3D\ncrib 6\ncrib 4", "line 9: that was counted already, as 6"),
        ("crib KS QD AH 3D", "crib KS QH AH 3D", "line 7: .*your discard, QD"),
        ("crib KS QD AH 3D", "crib KS QD AH 7D", "line 7: 7D appears twice"),
        ("crib KS QD AH 3D", "crib KS QD AH", "line 7: .*four cards, not 3"),
        ("AH 3D", "AH 3D\nthey discard AH 3C", "line 7: .*Ann Lee's discard, 3C"),
        ("AH 3D", "AH 3D\nAnn Lee deals\ndealt A 2 3 4 5 6", "line 8: it is your deal"),
    ],
)
def test_slips_are_named_with_their_line(old, new, error):
    with pytest.raises(IllegalError, match=error):
        read(DEAL.replace(old, new))


def test_solitaire_needs_no_names():
    game = read("""game: solitaire
        dealt 5H 5D JC QS 2C 9D
        discard 2C 9D
        dealt 3H 4S 6C 7D 8H KD
        discard 3H KD
        starter JS""")
    assert (game.state.total, game.state.deal) == (2 + 16 + 5 + 4, 2)


@pytest.mark.parametrize("stop", ["discard", "starter", "play", " 9H 8S"])
def test_a_game_may_be_resigned_at_any_point(stop):
    game = read(DEAL[: DEAL.index(stop)] + "\nAnn Lee resigns")
    assert (game.resigned, game.result(YOU)) == (True, "won")
    assert read_record(written(game)) == game.record


def test_a_record_may_start_from_any_score():
    game = read(DEAL.replace("Ann Lee deals", "score: 96-103*"))
    assert game.scores == (106, 119)
    assert read(written(game)).record == read_record(written(game)) == game.record


def test_either_apostrophe_names_the_same_player():
    for one, other in ("’'", "'’"):
        record = DEAL.replace("Ann Lee", f"O{one}Neil", 1).replace("Ann Lee", f"O{other}Neil")
        for text in (record, record.replace(f"O{other}Neil deals", f"first dealer: O{other}Neil")):
            assert read(text).scores == (10, 16)


@pytest.mark.parametrize("first", ["targt: 61", "Ann delt 4C 6D", "Ann plays", "delt 4 6 9 10"])
def test_a_slip_on_the_first_line_is_not_taken_for_a_title(first):
    with pytest.raises(UnreadableError, match="line 1: "):
        read(f"{first}\n{DEAL}")
