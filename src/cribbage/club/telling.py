"""A night's log in sentences, so that anyone can see what was entered, changed and by whom."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from cribbage.club import entries as kinds
from cribbage.club.knockout import KnockoutDraw
from cribbage.club.results import GameKey, Results, game_key, result_in
from cribbage.club.scoring import GAME_HOLE, GameResult


class ClubLogLine(Struct):
    time: str
    by: kinds.Role
    text: str
    correction: bool


def night_log(names: Mapping[str, str], entries: Iterable[kinds.ClubEntry]) -> list[ClubLogLine]:
    """Oldest first."""
    teller = _Teller(names)
    return [ClubLogLine(entry.time, entry.by, *teller.tell(entry)) for entry in entries]


class _Teller:
    def __init__(self, names: Mapping[str, str]) -> None:
        self._names, self._results = names, Results()
        self._draws: dict[str, KnockoutDraw] = {}
        self._games_won: dict[tuple[str, int, int], int] = {}

    def tell(self, entry: kinds.ClubEntry) -> tuple[str, bool]:
        """The sentence, and whether the entry corrects another."""
        match entry:
            case kinds.CheckInEntry():
                return (
                    f"{self._names[entry.player]} checked {'in' if entry.here else 'out'}.",
                    False,
                )
            case kinds.SeatingEntry(seating=seating):
                players = len(seating.players)
                return f"Seats were drawn for {players} players, from game {seating.first}.", False
            case kinds.ResultEntry():
                return self._result(entry)
            case kinds.WithdrawalEntry():
                return self._withdrawal(entry)
            case kinds.PaperCardEntry():
                return self._card(entry)
            case kinds.ReportEntry():
                return self._report(entry), False
            case kinds.KnockoutEntry(draw=KnockoutDraw() as draw):
                self._draws[entry.id] = draw
                how = "seeded from the standings" if draw.seeded else "drawn from a hat"
                return f"A knockout of {len(draw.sides)} was {how}.", len(self._draws) > 1
            case kinds.KnockoutEntry():
                return "The knockout was called off.", True
            case kinds.MatchEntry():
                return self._match(entry)
        raise TypeError(f"{entry} is not about a night")

    def _said(self, result: GameResult) -> str:
        winner, loser = self._names[result.winner], self._names[result.loser]
        return f"{winner} beat {loser} {GAME_HOLE}–{result.score}"

    def _counted_before(self, entry: kinds.AboutAGame, key: GameKey) -> GameResult | None:
        before = self._results.counted.get(key)
        self._results.add(entry)
        return before

    def _result(self, entry: kinds.ResultEntry) -> tuple[str, bool]:
        before = self._counted_before(entry, game_key(entry.round, entry.winner, entry.loser))
        game, said = f"Game {entry.round}", self._said(result_in(entry))
        if before is None:
            return f"{game}: {said}.", False
        if before == result_in(entry):
            return f"{game} was confirmed: {said}.", False
        if entry.corrects:
            return f"{game} was corrected: {said}. Before that, {self._said(before)}.", True
        return f"{game}: {said}. That disagrees with an earlier entry.", False

    def _withdrawal(self, entry: kinds.WithdrawalEntry) -> tuple[str, bool]:
        before = self._counted_before(entry, game_key(entry.round, *entry.players))
        players = " and ".join(self._names[player] for player in entry.players)
        was = f" Before that, {self._said(before)}." if before else ""
        return f"Game {entry.round}: the result of {players} was taken out.{was}", True

    def _card(self, entry: kinds.PaperCardEntry) -> tuple[str, bool]:
        again = entry.player in self._results.handed_in
        self._results.add(entry)
        lines = ", ".join(f"{line.spread:+} in game {line.round}" for line in entry.lines)
        done = "corrected" if again else "entered"
        return f"{self._names[entry.player]}’s card was {done}: {lines or 'no games'}.", again

    def _report(self, entry: kinds.ReportEntry) -> str:
        key = game_key(entry.round, entry.winner, entry.loser)
        confirms = self._counted_before(entry, key) is None and key in self._results.counted
        verb = "confirmed" if confirms else "sent word"
        said = self._said(result_in(entry))
        return f"Game {entry.round}: {self._names[entry.player]} {verb} that {said}."

    def _match(self, entry: kinds.MatchEntry) -> tuple[str, bool]:
        draw = self._draws.get(entry.knockout)
        if draw is None or max(entry.sides) >= len(draw.sides):
            return "A score was sent for a match that is not in the knockout.", False
        scores = [
            f"{' and '.join(self._names[player] for player in draw.sides[side])} {wins}"
            for side, wins in zip(entry.sides, entry.wins, strict=True)
        ]
        key = entry.knockout, min(entry.sides), max(entry.sides)
        corrects = sum(entry.wins) < self._games_won.get(key, 0)
        self._games_won[key] = sum(entry.wins)
        return f"Knockout{', corrected' * corrects}: {', '.join(scores)}.", corrects
