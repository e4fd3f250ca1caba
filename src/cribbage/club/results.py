"""All that has been said of each game, and which result counts."""

from collections import defaultdict

from cribbage.club.entries import (
    AboutAGame,
    PaperCardEntry,
    PaperLine,
    ReportEntry,
    ResultEntry,
    WithdrawalEntry,
)
from cribbage.club.scoring import GAME_HOLE, GameResult

GameKey = tuple[int, str, str]


def game_key(round_number: int, one: str, other: str) -> GameKey:
    """A game is its round and its players, so no change of seats can move a result."""
    return (round_number, one, other) if one < other else (round_number, other, one)


class Results:
    """The first word on a game counts until it is corrected. Any that differs is kept beside it."""

    def __init__(self) -> None:
        self.counted: dict[GameKey, GameResult] = {}
        self.corrected: set[GameKey] = set()
        self.cards: dict[GameKey, dict[str, GameResult]] = defaultdict(dict)  # By whose it is.
        self.second_entries: dict[GameKey, GameResult] = {}
        self.reports: dict[GameKey, dict[str, ReportEntry]] = defaultdict(dict)  # Unconfirmed.
        self.handed_in: dict[str, list[GameKey]] = {}
        self._only_on_cards: set[GameKey] = set()

    def add(self, entry: AboutAGame) -> None:
        match entry:
            case ResultEntry():
                self._enter(entry)
            case WithdrawalEntry():
                self._clear(game_key(entry.round, *entry.players))
            case PaperCardEntry():
                self._hand_in(entry)
            case ReportEntry():
                self._report(entry)

    def disputed(self) -> set[GameKey]:
        differing = {
            key
            for key, cards in self.cards.items()
            if any(result != self.counted[key] for result in cards.values())
        }
        return differing | self.second_entries.keys()

    def _enter(self, entry: ResultEntry) -> None:
        key, result = game_key(entry.round, entry.winner, entry.loser), result_in(entry)
        before = self.counted.get(key)
        if before is not None and before != result:
            if not entry.corrects:
                self.second_entries[key] = result
                return
            self.corrected.add(key)
        if entry.corrects:
            self._clear(key)
        self._count(key, result)

    def _count(self, key: GameKey, result: GameResult) -> None:
        self.counted[key] = result
        self._only_on_cards.discard(key)
        self.reports.pop(key, None)

    def _clear(self, key: GameKey) -> None:
        for said in (self.counted, self.cards, self.second_entries, self.reports):
            said.pop(key, None)
        self._only_on_cards.discard(key)

    def _hand_in(self, card: PaperCardEntry) -> None:
        player = card.player
        lines = {game_key(x.round, player, x.opponent): _result_on(x, player) for x in card.lines}
        for key in [*self.handed_in.get(player, []), *lines]:
            if key in lines:
                self.cards[key][player] = lines[key]
            elif key in self.cards:
                self.cards[key].pop(player, None)
            if key in self._only_on_cards or key not in self.counted:
                self._count_first_card(key)
        self.handed_in[player] = list(lines)

    def _count_first_card(self, key: GameKey) -> None:
        first = next(iter(self.cards[key].values()), None)
        if first is None:
            if key in self.counted and key in self.second_entries:
                self._count(key, self.second_entries.pop(key))
            elif key in self.counted:
                self._clear(key)
            return
        if self.counted.get(key, first) != first:
            self.corrected.add(key)
        self._count(key, first)
        self._only_on_cards.add(key)

    def _report(self, report: ReportEntry) -> None:
        key, result = game_key(report.round, report.winner, report.loser), result_in(report)
        if key in self.counted:
            return
        reports = self.reports[key]
        reports[report.player] = report
        phones = {each.phone for each in reports.values() if result_in(each) == result}
        if len(phones) == 2:
            self._count(key, result)


def result_in(entry: ResultEntry | ReportEntry) -> GameResult:
    return GameResult(entry.winner, entry.loser, entry.score)


def _result_on(line: PaperLine, player: str) -> GameResult:
    winner, loser = (player, line.opponent) if line.spread > 0 else (line.opponent, player)
    return GameResult(winner, loser, GAME_HOLE - abs(line.spread))
