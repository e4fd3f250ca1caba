"""Every word of a note is accounted for, and nothing is guessed."""

from pathlib import Path

import pytest

from cribbage.errors import CribbageError
from cribbage.notes.reading import read_game, read_notes
from cribbage.rules.steps import Play
from cribbage.views.notes import notes_view

# Model-written, each under the score that it comes to and whom it imitates.
NOTES = (Path(__file__).parent / "as_people_write.txt").read_text("utf-8").split("=== ")[1:]
HAND = "Bill dealt\nI had 3 4 5 8 J K\nthrew 8 K\ncut 6\n"
PLAY = "play 4 7 J 9 3 8 5 2\n"
DEAL = f"{HAND}{PLAY}crib 2\n"


def score(text):
    return "-".join(map(str, read_game(text).game.scores))


@pytest.mark.parametrize("note", NOTES, ids=lambda note: note.split("\n")[0].split("| ")[1])
def test_notes_are_read_rightly_or_refused(note):
    heading, _, text = note.partition("\n")
    if heading.startswith("refused"):
        with pytest.raises(CribbageError, match=r"^line \d+: "):
            read_game(text)
        return
    assert score(text) == heading.split()[0]
    tidied = notes_view(text.encode())
    assert score(tidied.heading + "".join(tidied.tidy)) == score(text)


@pytest.mark.parametrize(
    "start",
    [
        *("105-101*", "Score was 105-101", "Endgame at 105-101*", "Me 105 Bill 101"),
        *(
            "Bill 101, me 105",
            "I was on 105 and he was on 101",
            "101 to my 105",
            "I was up 105-101",
        ),
        *("Bill was behind 105-101", "Tuesday night, 105-101", "score: Bill 101 me 105"),
    ],
)
def test_a_starting_score_is_never_a_title(start):
    assert score(f"{start}\n{DEAL}") == "113-115"


@pytest.mark.parametrize(
    "title", ["Short game (61)", "Once round", "61 point game", "Friday crib to 61", "target 61"]
)
def test_nor_is_the_target(title):
    assert read_game(f"{title}\n{DEAL}").game.layout.target == 61


@pytest.mark.parametrize(
    ("more", "played", "scores"),
    [
        ("me 8, Bill 10, crib 4", 0, "8-14"),
        ("play 4 7 J+0 9", 4, "0-1"),
        ("1. 4 2. 7", 2, "0-0"),
        ("I led the 4. He played a 7. I played the J", 3, "0-0"),
        (f"{PLAY}me 8, Bill 10", 8, "8-12"),
        (f"{PLAY}crib 2\nme 8, Bill 14", 8, "8-14"),
        (f"{PLAY}crib 2\nI had 12 with a flush", 8, "12-14"),
        (f"{PLAY}Bill pegged 3, hand 10, crib 2", 8, "8-15"),
        (f"{PLAY}I lost 121-98", 8, "98-121"),
        (f"{PLAY}Lost by 23", 8, "98-121"),
        ("I pegged 4 to his 1. Hands: me 8, Bill 10, crib 2", 0, "12-13"),
        ("pegged 2 each, hands 8/10, crib 2", 0, "10-14"),
        ("I led the 4 and he paired it", 2, "0-2"),
        (f"{PLAY}crib 2\nShould I have kept the 8?", 8, "8-14"),
        (f"{PLAY}My hand was a whopping 8, which cheered me up no end. Crib 2", 8, "8-14"),
    ],
)
def test_numbers_are_cards_only_where_they_were_played(more, played, scores):
    game = read_game(HAND + more).game
    assert sum(isinstance(step, Play) for step in game.steps) == played
    assert score(HAND + more) == scores


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HAND + "me 8, Bill 10", "line 5: .* may be cards that were played, or counts"),
        (HAND + "4-7", "line 5: '4-7' may be cards or the score"),
        (HAND + "me: 3 4 5 J", "line 5: .* may be a hand or the play"),
        (HAND + PLAY + "me 9, Bill 13", "line 6: .* may be the hands' counts or the score"),
        (
            HAND.replace("cut 6", "6 cut 4"),
            r"line 4: this may be '6' \+ 'cut 4', or '6 cut' \+ '4'",
        ),
        ("Bill 105-101\n" + DEAL, "line 1: .* may have either score first"),
        ("Needed 16 to win\n" + DEAL, "line 1: 'Needed' is not understood"),
        ("We got to 61 by ten\n" + DEAL, "line 1: "),
        (DEAL.replace("threw", "I nearly threw"), "line 3: 'nearly'"),
        (DEAL.replace("8 K\nc", "8 K or 8 J\nc"), "line 3: 'or'"),
        (DEAL.replace("J 9", "jakc 9"), "line 5: 'jakc'"),
        (DEAL.replace("5 2", "5, tow"), "line 5: 'tow'"),
        (DEAL + "I had 4 fewer than him", "line 7: 'fewer'"),
        (DEAL + "he had a flush", "line 7: give a flush or nobs by the hand's count"),
        (DEAL.replace("Bill dealt", "Dealer: ???x"), "line 1: "),
        (DEAL + "he gets to 61", "line 7: "),
        (DEAL + "I climbed to 61", "line 7: "),
        (DEAL + "I wanted 16", "line 7: 'wanted'"),
        (DEAL + "he had 12 left", "line 7: 'left'"),
        (DEAL + "I had 4 and a pair", "line 7: "),
        (DEAL + "I had fifteen two, fifteen four and a run", "line 7: "),
        (DEAL + "Bill had 10 but Clive had 12", "line 7: 'Clive'"),
        ("His score first\n" + DEAL + "14-8", "line 1: .* give yours first"),
        (DEAL + "score (Bill/me): 14-8", "line 7: "),
    ],
)
def test_what_could_mean_two_things_is_refused(text, cause):
    with pytest.raises(CribbageError, match=cause):
        read_game(text)


def test_every_faulty_line_is_named_at_once():
    second = "my crib\nI had 2 3 5 5 10 Q\nthrew 2 3\ncut J\nplay 4 10 6 Q 6 5 K 5\n"
    text = DEAL.replace("cut 6", "cut 6Z") + second.replace("2 3\n", "2 4\n") + DEAL + "crib 3 4 x"
    assert [fault.line for fault in read_notes(text).faults] == [4, 9, 18]
    with pytest.raises(
        CribbageError, match=r"line 4: .*\nline 9: 4 is not in the hand 2 3 5 5 T Q\n"
    ):
        read_game(text)


def test_tidying_keeps_the_score_that_an_unnoted_deal_began_at():
    tidied = notes_view(f"{HAND}Deal 2\nscore: 9-15".encode())
    assert score(tidied.heading + "".join(tidied.tidy)) == "9-15"


def test_remarks_are_reported():
    reading = read_notes(f"Thursday club night, table 4\n{DEAL}Did I misplay it?")
    assert [remark.line for remark in reading.remarks] == [1, 8]


@pytest.mark.parametrize("text", ["4\n" * 100_000, "4 me, " * 30_000, ("go, " * 200 + "\n") * 200])
def test_a_flood_is_refused_by_its_size(text):
    with pytest.raises(CribbageError, match="the limit is"):
        read_game(text)
