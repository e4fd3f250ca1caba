"""What an entry must be to get into the log.

Nothing here can stop being true, so an entry that one phone took is taken by the server later.
Entries that clash are all kept, and the night shows the clash.
"""

import re
from collections.abc import Iterable
from datetime import datetime

from cribbage.club import entries as kinds
from cribbage.club.knockout import KnockoutDraw
from cribbage.club.roster import Club
from cribbage.club.rotation import MOST_PLAYERS
from cribbage.errors import IllegalError, UnreadableError
from cribbage.text import checked_name, quoted

MOST_ON_A_ROSTER = 5000
MOST_NIGHTS = 2000

_ID = re.compile(r"[A-Za-z0-9_-]{1,40}")


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def admit(club: Club, entry: kinds.ClubEntry) -> None:
    """Tidies its names, or refuses it. `club` learns of it, for the entries that follow."""
    _require_id(entry.id)
    entry.time = _wall_time(entry.time)
    match entry:
        case kinds.FoundingEntry() | kinds.RenamingEntry():
            entry.name = checked_name(entry.name)
        case kinds.PlayerEntry():
            _require_id(entry.player)
            _require_room(
                entry.player in club.players, len(club.players), MOST_ON_A_ROSTER, "names"
            )
            entry.name = checked_name(entry.name)
        case kinds.NightEntry():
            _require_id(entry.night)
            _require_room(entry.night in club.nights, len(club.nights), MOST_NIGHTS, "nights")
            entry.season = checked_name(entry.season)
        case _ if entry.night not in club.nights:
            raise IllegalError(f"the club has no night with the id {quoted(entry.night)}")
        case _:
            _check_against_roster(club, entry)
    club.add(entry)


def _check_against_roster(club: Club, entry: kinds.ClubEntry) -> None:
    match entry:
        case kinds.CheckInEntry():
            _require_players(club, [entry.player])
        case kinds.SeatingEntry():
            _check_seating(club, entry.seating)
        case kinds.ResultEntry():
            _require_players(club, [entry.winner, entry.loser])
        case kinds.WithdrawalEntry():
            _require_players(club, entry.players)
        case kinds.PaperCardEntry():
            _require_players(club, [entry.player])
            for line in entry.lines:
                _require_players(club, [entry.player, line.opponent])
                if not line.spread:
                    raise IllegalError(f"game {line.round} has a spread of 0, but someone won it")
        case kinds.ReportEntry():
            _require_players(club, [entry.winner, entry.loser])
            if entry.player not in (entry.winner, entry.loser):
                raise IllegalError("a result can be sent only by one of its two players")
        case kinds.KnockoutEntry(draw=KnockoutDraw() as draw):
            _require_players(club, [player for side in draw.sides for player in side])
            if len(draw.sides) < 2 or {len(side) for side in draw.sides} not in ({1}, {2}):
                raise IllegalError("a knockout has two sides or more, all singles or all pairs")
        case kinds.MatchEntry():
            _require_id(entry.knockout)
            if entry.sides[0] == entry.sides[1] or max(entry.wins) > 4:
                raise IllegalError("a match has two sides, and neither wins more than 4 games")


def _check_seating(club: Club, seating: kinds.Seating) -> None:
    if seating.first + len(seating.rounds) - 1 > kinds.MOST_ROUNDS:
        raise IllegalError(f"a night has at most {kinds.MOST_ROUNDS} rounds")
    _require_players(club, seating.players)
    _require_players(club, seating.fixed)
    tables = [*seating.fixed.values(), *(len(each.tables) or 1 for each in seating.rounds)]
    if not all(1 <= number <= MOST_PLAYERS for number in tables):
        raise IllegalError(f"tables are numbered from 1 to {MOST_PLAYERS}")
    for each in seating.rounds:
        if any(len(table) not in (0, 2) for table in each.tables):
            raise IllegalError("a table has two players, or none")
        for players in (each.out, *each.tables):
            _require_players(club, players)


def _require_players(club: Club, players: Iterable[str]) -> None:
    seen = set()
    for player in players:
        if player not in club.players:
            raise IllegalError(f"the roster has no player with the id {quoted(player)}")
        if player in seen:
            raise IllegalError(f"{club.players[player].name} cannot be in two seats at once")
        seen.add(player)
    if len(seen) > MOST_PLAYERS:
        raise IllegalError(f"a draw has at most {MOST_PLAYERS} players")


def _require_id(text: str) -> None:
    if not is_id(text):
        raise UnreadableError(f"an id is up to 40 letters, digits and dashes, not {quoted(text)}")


def _require_room(is_known: bool, has: int, most: int, what: str) -> None:
    if has >= most and not is_known:
        raise IllegalError(f"a club holds at most {most:,} {what}")


def _wall_time(text: str) -> str:
    try:
        return datetime.fromisoformat(text).isoformat(timespec="minutes")[:16]
    except ValueError:
        raise UnreadableError(f"a time is written 2027-01-31T21:05, not {quoted(text)}") from None
