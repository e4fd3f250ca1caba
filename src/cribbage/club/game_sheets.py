"""A night's games as a spreadsheet, one to a row."""

import re
from typing import NamedTuple

from cribbage.club.cells import Row, as_csv, table_in, text_of
from cribbage.club.night import Night
from cribbage.club.roster import Club, name_key
from cribbage.club.scoring import GAME_HOLE, GameResult
from cribbage.errors import CribbageError, UnreadableError
from cribbage.text import checked_name, quoted, tidied

_COLUMNS = {
    "winner": ("winner", "winners", "winner name", "winners name", "won by"),
    "loser": ("loser", "losers", "loser name", "losers name", "lost by"),
    "score": ("losers score", "loser score", "losing score", "losers hole", "score", "scores"),
}
_BYE = "bye"
_SUMS = ("total", "totals", "sum", "average", "grand total")
_SCORE = re.compile(rf"'?(?:{GAME_HOLE} ?[-–:] ?)?\+?([0-9]{{1,4}})(?:[.,]0{{1,2}})?")


class GameSheet(NamedTuple):
    """Players are their names, as each was first spelt."""

    results: list[GameResult]
    byes: list[str]


def read_games(data: bytes) -> GameSheet:
    text = text_of(data)
    table = table_in(text, lambda headings: len(_columns_in(headings)) == len(_COLUMNS))
    if table is None:
        raise _no_headings(text)
    headings, rows = table
    columns = _columns_in(headings)
    for name, column in columns.items():
        if headings.count(headings[column]) > 1:
            raise UnreadableError(f"two columns are headed {name}: rename one of them")

    sheet, names = GameSheet([], []), dict[str, str]()
    for row in rows:
        try:
            _read_row(row, list(columns.values()), sheet, names)
        except CribbageError as error:
            raise UnreadableError(f"line {row.line}: {error}") from None
    if not sheet.results and not sheet.byes:
        raise UnreadableError("the sheet has its headings, but no games below them")
    return sheet


def _columns_in(headings: list[str]) -> dict[str, int]:
    found = {name: [x for x in forms if x in headings] for name, forms in _COLUMNS.items()}
    return {name: headings.index(forms[0]) for name, forms in found.items() if forms}


def _no_headings(text: str) -> UnreadableError:
    nearest = table_in(text, lambda headings: len(_columns_in(headings)) > 1)
    lacking = [x for x in _COLUMNS if x not in _columns_in(nearest[0])] if nearest else []
    cause = f"there is no column headed {lacking[0]}" if lacking else "there is no row of headings"
    return UnreadableError(f"{cause}: a sheet needs the columns winner, loser and score")


def _read_row(row: Row, columns: list[int], sheet: GameSheet, names: dict[str, str]) -> None:
    winner, loser, score = map(row.cell, columns)
    label = next(filter(None, row.cells)).casefold().rstrip(":")
    is_remark = label.startswith("#") or label in _SUMS
    if not (winner or loser or score) or (is_remark and not (winner and loser)):
        return

    def player(name: str, column: str) -> str:
        if not name:
            raise UnreadableError(f"the game has no {column}")
        return names.setdefault(name_key(name), checked_name(name))

    if loser.casefold() == _BYE and score in ("", "0", "-"):
        sheet.byes.append(player(winner, "winner"))
        return
    result = GameResult(player(winner, "winner"), player(loser, "loser"), _hole(score))
    if result.winner == result.loser:
        raise UnreadableError(f"{quoted(winner)} is both the winner and the loser")
    sheet.results.append(result)


def _hole(score: str) -> int:
    if not score:
        raise UnreadableError("the game has no score")
    found = _SCORE.fullmatch(tidied(score))
    if not found or int(found[1]) >= GAME_HOLE:
        raise UnreadableError(
            f"the score is the loser's, a whole number from 0 to {GAME_HOLE - 1}, "
            f"not {quoted(score)}"
        )
    return int(found[1])


def games_csv(club: Club, night: Night) -> str:
    """As `read_games` takes it."""
    names, reached = club.names, max(night.played, default=0)
    games = [
        (number, names[result.winner], names[result.loser], result.score)
        for (number, _, _), result in night.results.counted.items()
    ]
    byes = [(number, names[player], _BYE, "") for number, player in night.byes if number <= reached]
    rows = sorted([*games, *byes], key=lambda row: row[0])
    return as_csv([("Game", "Winner", "Loser", "Score"), *rows])
