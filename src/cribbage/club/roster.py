"""What lasts from week to week: the club's name, its players and its nights."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from cribbage.club.entries import ClubEntry, FoundingEntry, NightEntry, PlayerEntry, RenamingEntry
from cribbage.text import tidied


@dataclass
class Club:
    """Each player and night is its latest entry, by id."""

    name: str = ""
    founding: str = ""  # The id of the first entry, which every copy of the club shares.
    players: dict[str, PlayerEntry] = field(default_factory=dict)
    nights: dict[str, NightEntry] = field(default_factory=dict)

    def add(self, entry: ClubEntry) -> None:
        match entry:
            case PlayerEntry():
                self.players[entry.player] = entry
            case NightEntry():
                self.nights[entry.night] = entry
            case FoundingEntry() if not self.founding:
                self.name, self.founding = entry.name, entry.id
            case RenamingEntry():
                self.name = entry.name

    @cached_property
    def names(self) -> dict[str, str]:
        """By player. Two phones may each have added an Ann, so the second is Ann (2)."""
        seen: dict[str, int] = {}
        names = {}
        for player in sorted(self.players.values(), key=lambda each: each.retired):
            seen[player.name] = number = seen.get(player.name, 0) + 1
            names[player.player] = player.name if number == 1 else f"{player.name} ({number})"
        return names

    def calendar(self) -> list[NightEntry]:
        """Earliest first."""
        nights = [night for night in self.nights.values() if not night.deleted]
        return sorted(nights, key=lambda night: night.date)


def club_from(entries: Iterable[ClubEntry]) -> Club:
    club = Club()
    for entry in entries:
        club.add(entry)
    return club


def name_key(name: str) -> str:
    """The same for every way of typing one name."""
    return " ".join(tidied(name).replace("’", "'").replace(".", " ").casefold().split())
