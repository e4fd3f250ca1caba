"""All that can be written in a club's log. Nothing is rubbed out: a later entry corrects it."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from cribbage.club.knockout import KnockoutDraw
from cribbage.club.rotation import SeatedRound
from cribbage.club.scoring import GAME_HOLE, MOST_GAMES, ClubRules, Hole

FORMAT = 1
MOST_ROUNDS = 2 * MOST_GAMES  # With room for the rounds in which games are made up.

Role = Literal["organiser", "deputy", "player"]
RoundNumber = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
_TwoPlayers = Annotated[list[str], Meta(min_length=2, max_length=2)]
_TwoNumbers = Annotated[list[Annotated[int, Meta(ge=0)]], Meta(min_length=2, max_length=2)]


class _Entry(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    id: str  # Chosen by whoever makes the entry, so that it is safe to send twice.
    time: str  # By the clock on the wall: 2027-01-31T21:05.
    by: Role = "organiser"


# About the club


class FoundingEntry(_Entry, tag="founding"):
    """The first entry of every club."""

    name: str


class RenamingEntry(_Entry, tag="renaming"):
    name: str


class PlayerEntry(_Entry, tag="player"):
    """Adds a player to the roster, or changes one. A `fixed` player cannot move seats."""

    player: str
    name: str
    guest: bool = False
    fixed: bool = False
    retired: bool = False


class NightEntry(_Entry, tag="night"):
    """Opens a night, or changes one. It has its own rules, so later ones never rescore it."""

    night: str
    date: datetime.date
    season: str
    rules: ClubRules
    finished: bool = False
    deleted: bool = False


# About one night


class _OfANight(_Entry):
    night: str


class CheckInEntry(_OfANight, tag="check-in"):
    player: str
    here: bool


class Seating(Struct, forbid_unknown_fields=True):
    """The `rounds` from the `first` on, and what they were drawn for. `fixed` has table numbers."""

    first: RoundNumber
    games: int
    players: list[str]
    fixed: dict[str, int]
    rounds: list[SeatedRound]


class SeatingEntry(_OfANight, tag="seating"):
    """It names every seat, so a night outlives the code that drew it."""

    seating: Seating


class ResultEntry(_OfANight, tag="result"):
    """Only one that `corrects` replaces another. Otherwise the two disagree."""

    round: RoundNumber
    winner: str
    loser: str
    score: Hole
    corrects: bool = False


class WithdrawalEntry(_OfANight, tag="withdrawal"):
    """Takes away all that has been said of a game."""

    round: RoundNumber
    players: _TwoPlayers


class PaperLine(Struct, forbid_unknown_fields=True):
    """The `spread` is plus for a win, and minus for a loss."""

    round: RoundNumber
    opponent: str
    spread: Annotated[int, Meta(ge=-GAME_HOLE, le=GAME_HOLE)]


class PaperCardEntry(_OfANight, tag="card"):
    """A paper scorecard, in place of any that this player handed in before."""

    player: str
    lines: Annotated[list[PaperLine], Meta(max_length=MOST_ROUNDS)]


class ReportEntry(_OfANight, tag="report"):
    """A player's own word. It counts once the opponent says the same, from another `phone`."""

    round: RoundNumber
    winner: str
    loser: str
    score: Hole
    player: str
    phone: str = ""


class KnockoutEntry(_OfANight, tag="knockout"):
    """In place of the night's last draw. With no `draw`, there is no knockout."""

    draw: KnockoutDraw | None


class MatchEntry(_OfANight, tag="match"):
    """How a match stands, in the `knockout` whose entry has that id."""

    knockout: str
    sides: _TwoNumbers
    wins: _TwoNumbers


AboutTheClub = FoundingEntry | RenamingEntry | PlayerEntry | NightEntry
AboutAGame = ResultEntry | WithdrawalEntry | PaperCardEntry | ReportEntry
ClubEntry = AboutTheClub | AboutAGame | CheckInEntry | SeatingEntry | KnockoutEntry | MatchEntry

THE_CLUB = ""


def part_of(entry: ClubEntry) -> str:
    """The log is read in parts, so that a night costs the same however many came before it."""
    return entry.night if isinstance(entry, _OfANight) else THE_CLUB
