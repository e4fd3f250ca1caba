"""Sheets of games and lists of names, as people save and paste them."""

import pytest

from cribbage.club.entries import PlayerEntry
from cribbage.club.game_sheets import games_csv, read_games
from cribbage.club.name_lists import read_names
from cribbage.club.scoring import GameResult
from cribbage.club.standings import standings
from cribbage.errors import UnreadableError
from tests.club.nights import Evening, names

CLEAN = "winner,loser,score\nZoë,O'Neil,88\nO'Neil,Zoë,100\n"
GAMES = [GameResult("Zoë", "O'Neil", 88), GameResult("O'Neil", "Zoë", 100)]


@pytest.mark.parametrize(
    "sheet",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16", "cp1252")),
        *(CLEAN.replace(",", mark).encode() for mark in (";", "\t", " , ")),
        *(CLEAN.replace("\n", end).encode() for end in ("\r", "\r\n", ",,\n,,,,\n")),
        f"sep=,\nTuesday night; week 3\n\n{CLEAN}Total,,188\n".encode(),
        "Score,Table,Loser’s score,LOSER,Winner:\n121,1,88.0,O'Neil,Zoë\n"
        "121,2,121-100, zoë ,o’neil\n".encode(),
        f"```csv\n{CLEAN}```".replace("Zoë,100", "Zoë.,100").encode(),
        CLEAN.replace("88\n", "88\nWinner,Loser,Score\n").encode(),
    ],
)
def test_a_sheet_reads_as_a_clean_one_does(sheet):
    assert read_games(sheet) == (GAMES, [])


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "no row of headings"),
        ("winner,loser\nA,B\n", "no column headed score"),
        ("winner,loser,score,score\nA,B,121,3\n", "two columns are headed score"),
        ("winner,loser,score\n", "no games"),
        (CLEAN + "\nA,B,121\n", "line 5: the score is the loser's.* not '121'"),
        (CLEAN + "A,B,88.5\n", "line 4: .* not '88.5'"),
        (CLEAN + "A,B,-3\n", "not '-3'"),
        (CLEAN + "A,B\n", "line 4: the game has no score"),
        (CLEAN + "A,,3\n", "has no loser"),
        (CLEAN + "Ann,ANN,3\n", "both the winner and the loser"),
        (CLEAN + "A\x1b[2J,B,3\n", "hidden character"),
        ("PK\x03\x04", "save the sheet as CSV"),
        ("x" * 1_000_001, "at most 1,000,000 bytes"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_sheet_that_cannot_be_read_says_why(sheet, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_games(sheet.encode())


def test_a_nights_own_sheet_gives_its_standings_again():
    evening = Evening(names(7), games=3)
    evening.enter(PlayerEntry, player="p0", name='=1+1, "Jr"')
    evening.seat()
    for number in range(1, 5):
        evening.play(number)
    night, named = evening.night, evening.club.names
    sheet = read_games(games_csv(evening.club, night).encode())
    again = standings(sheet.results, night.rules, sheet.byes)
    assert {(x.player, x.place, x.written) for x in again} == {
        (named[x.player], x.place, x.written) for x in night.standings
    }


@pytest.mark.parametrize(
    "pasted",
    [
        "Ann Lee\nZoë Day",
        " 1. Ann  Lee\r\n\r\n2) Zoë\u00a0Day\u200b\r\n",
        "Ann Lee, Zoë Day",
        "Ann\tLee\t555 0100\nZoë\tDay\t",
        "17\tAnn Lee\tann@example.org\tLeeds\n18\tZoë Day\t\tYork",
        "Ann Lee,555\nZoë Day,556",
        "Members\nNo.;Surname;First name\n1;Lee;Ann\n2;Day;Zoë",
        "Ann Lee\tMember\nZoë Day\tGuest",
        "Ann\tLee\tGuest\nZoë\tDay\tMember",
        "Name\tType\nAnn Lee\tMember\nZoë Day\tMember",
        "Member\tPhone\nAnn Lee\t555\nZoë Day\t556",
        "Player’s name\nAnn Lee\nZoë Day",
        "Town,Name\nLeeds,Ann Lee\nYork,Zoë Day\nTotal,",
    ],
)
def test_names_are_found_in_whatever_was_pasted(pasted):
    assert read_names(pasted.encode()) == ["Ann Lee", "Zoë Day"]


@pytest.mark.parametrize("pasted", ["Ann\tMember\nBob\tMember", "Ann,Paid\nBob,no"])
def test_what_is_said_of_a_person_is_not_a_surname(pasted):
    assert read_names(pasted.encode()) == ["Ann", "Bob"]


def test_a_surname_may_come_first_and_a_bad_name_is_refused_by_its_line():
    assert read_names(b"Lee, Ann\nDay, Zoe") == ["Lee, Ann", "Day, Zoe"]
    with pytest.raises(UnreadableError, match="line 2: a name has at most 40"):
        read_names(b"Ann\n" + b"x" * 41)
    with pytest.raises(UnreadableError, match="no names"):
        read_names(b" \n")
