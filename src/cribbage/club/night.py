"""One night, as its entries leave it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from cribbage.club.entries import (
    CheckInEntry,
    ClubEntry,
    KnockoutEntry,
    MatchEntry,
    NightEntry,
    PaperCardEntry,
    ReportEntry,
    ResultEntry,
    Seating,
    SeatingEntry,
    WithdrawalEntry,
)
from cribbage.club.results import Results
from cribbage.club.rotation import Pair, SeatedRound, games_owed
from cribbage.club.standings import ClubCard, standings


class Night:
    def __init__(self, heading: NightEntry, entries: Sequence[ClubEntry]) -> None:
        self.heading, self.rules, self.entries = heading, heading.rules, entries
        self.checked_in: dict[str, bool] = {}
        self.seating: Seating | None = None
        self.results = Results()
        self.knockout: KnockoutEntry | None = None
        self.match_scores: dict[tuple[int, int], tuple[int, int]] = {}
        self._drawn: dict[int, SeatedRound] = {}
        for entry in entries:
            self._add(entry)

    def _add(self, entry: ClubEntry) -> None:
        match entry:
            case ResultEntry() | WithdrawalEntry() | PaperCardEntry() | ReportEntry():
                self.results.add(entry)
            case CheckInEntry():
                self.checked_in[entry.player] = entry.here
            case SeatingEntry(seating=seating):
                earlier = {x: each for x, each in self._drawn.items() if x < seating.first}
                self._drawn = earlier | dict(enumerate(seating.rounds, seating.first))
                self.seating = seating
            case KnockoutEntry():
                self.knockout, self.match_scores = entry, {}
            case MatchEntry() if self.knockout and entry.knockout == self.knockout.id:
                (low, lows), (high, highs) = sorted(zip(entry.sides, entry.wins, strict=True))
                self.match_scores[low, high] = lows, highs

    @property
    def here(self) -> list[str]:
        return [player for player, here in self.checked_in.items() if here]

    @cached_property
    def played(self) -> dict[int, set[Pair]]:
        """By the number of each round that has a result. A pair is in sorted order."""
        played = defaultdict(set)
        for number, one, other in self.results.counted:
            played[number].add((one, other))
        return dict(played)

    @cached_property
    def rounds(self) -> list[SeatedRound]:
        return [
            _with_games(self._drawn.get(number, SeatedRound([], [])), self.played.get(number))
            for number in range(1, max([0, *self._drawn, *self.played]) + 1)
        ]

    def only_played(self, number: int) -> SeatedRound:
        """A round without its games that have no result."""
        whole, played = self.rounds[number - 1], self.played.get(number, set())
        tables = [table if tuple(sorted(table)) in played else [] for table in whole.tables]
        return SeatedRound(tables, whole.out, whole.make_up)

    @cached_property
    def byes(self) -> list[tuple[int, str]]:
        """The round and the player, for each game that is sat out and will not be made up."""
        rounds = self.rounds
        if self.heading.finished:
            rounds = [self.only_played(x) for x in range(1, max(self.played, default=0) + 1)]
        owed, byes = games_owed(rounds), []
        for number in range(len(rounds), 0, -1):
            for player in rounds[number - 1].out:
                if owed[player] > 0:
                    owed[player] -= 1
                    byes.append((number, player))
        return byes

    @cached_property
    def standings(self) -> list[ClubCard]:
        """A bye counts once the night has reached its round."""
        reached = max(self.played, default=0)
        byes = [player for number, player in self.byes if number <= reached]
        return standings(list(self.results.counted.values()), self.rules, byes)


def _with_games(drawn: SeatedRound, played: set[Pair] | None) -> SeatedRound:
    """A game that was played stays, even if another phone has drawn other seats meanwhile."""
    if not played:
        return drawn
    unseated = played - {(a, b) if a < b else (b, a) for a, b in drawn.pairs}
    if not unseated:
        return drawn
    busy = {player for pair in unseated for player in pair}
    tables = [x if busy.isdisjoint(x) or tuple(sorted(x)) in played else [] for x in drawn.tables]
    for pair in sorted(unseated):
        if [] not in tables:
            tables.append([])
        tables[tables.index([])] = list(pair)
    # Whoever has lost an opponent by it sits out, and so is owed a game.
    seated = {player for table in tables for player in table}
    listed = [] if drawn.make_up else [*drawn.out, *(x for pair in drawn.pairs for x in pair)]
    return SeatedRound(tables, [x for x in listed if x not in seated], drawn.make_up)
