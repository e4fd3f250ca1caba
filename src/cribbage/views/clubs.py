"""Clubs, their rosters and their seasons."""

import datetime

from msgspec import Struct

from cribbage.club.entries import ClubEntry, NightEntry, PlayerEntry, Role
from cribbage.club.roster import Club, name_key
from cribbage.club.season import SeasonRow, season_table
from cribbage.club.telling import ClubLogLine
from cribbage.session.clubs import ClubLog


class ListedClub(Struct):
    """Every copy of a club has the same `founding`."""

    id: str
    name: str
    role: Role
    founding: str
    nights: int


class ClubList(Struct):
    clubs: list[ListedClub]


class ClubView(Struct):
    """The roster is in the order of the alphabet, and nights and seasons are latest first."""

    name: str
    role: Role
    version: int
    roster: list[PlayerEntry]
    names: dict[str, str]
    nights: list[NightEntry]
    seasons: list[str]


class SeasonNight(Struct):
    date: datetime.date
    mark: int


class SeasonView(Struct):
    club: str
    name: str
    version: int
    nights: list[SeasonNight]
    table: list[SeasonRow]


class ClubEntries(Struct):
    """Some of a club's log: what follows its first `after` entries."""

    format: int
    role: Role
    version: int
    after: int
    entries: list[ClubEntry]


class NightLog(Struct):
    lines: list[ClubLogLine]


class NameList(Struct):
    """What a pasted list holds. A name is `repeated` if the list or the roster has it already."""

    new: list[str]
    repeated: list[str]


class ClubCopy(Struct):
    """How many of a device's entries the server is known to have, and how many it may lack."""

    shared: int
    unsent: int


def listed_club(log: ClubLog) -> ListedClub:
    club = log.club
    return ListedClub(log.id, club.name, log.role, club.founding, len(club.calendar()))


def club_view(log: ClubLog) -> ClubView:
    club = log.club
    roster = sorted(club.players.values(), key=lambda player: name_key(player.name))
    nights = club.calendar()[::-1]
    seasons = list(dict.fromkeys(night.season for night in nights))
    return ClubView(club.name, log.role, log.version, roster, club.names, nights, seasons)


def season_view(log: ClubLog, name: str | None) -> SeasonView:
    name, nights = log.season(name)
    dates = [SeasonNight(night.heading.date, night.rules.mark) for night in nights]
    return SeasonView(log.club.name, name, log.version, dates, season_table(log.club, nights))


def name_list(club: Club, names: list[str]) -> NameList:
    known, found = {name_key(player.name) for player in club.players.values()}, NameList([], [])
    for name in names:
        (found.repeated if name_key(name) in known else found.new).append(name)
        known.add(name_key(name))
    return found
