"""The moves that a person can send: the game's own, and those that change the table."""

from cribbage.rules.moves import read_move, read_number
from cribbage.rules.terms import Seat
from cribbage.session import hosting, rematches, seating
from cribbage.session.table import Table


def after_move(table: Table, seat: Seat, move: str) -> Table:
    match move.lower().split():
        case ["undo"] if table.game.layout.undo:
            return table.undo(seat)
        case ["leave"] if table.finished:
            return rematches.declined(table, seat)
        case ["leave"]:
            return seating.leave(table, seat)
        case ["partner", other]:
            return hosting.partnered(table, seat, read_number(other))
        case ["computer", other, level]:
            return hosting.handed_over(table, seat, read_number(other), level)
    return table.move(seat, read_move(move))
