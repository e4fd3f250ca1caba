"""What a line of play is worth to pone, and how the end of a deal settles it."""

from typing import NamedTuple

from cribbage.engine.kernels.compiler import as_float, inlined
from cribbage.engine.structs import Array
from cribbage.engine.tables import HOLES, SKUNK_LINE, SKUNKED, SKUNKS, WINS
from cribbage.engine.wasm.questions import LEAD


class Prospects(NamedTuple):
    wins: float
    skunks: float
    skunked: float
    lead: float


@inlined
def nothing() -> Prospects:
    return Prospects(0.0, 0.0, 0.0, 0.0)


@inlined
def plus(sums: Prospects, weight: float, more: Prospects) -> Prospects:
    return Prospects(
        sums.wins + weight * more.wins,
        sums.skunks + weight * more.skunks,
        sums.skunked + weight * more.skunked,
        sums.lead + weight * more.lead,
    )


@inlined
def mean(sums: Prospects, whole: float) -> Prospects:
    return Prospects(
        sums.wins / whole, sums.skunks / whole, sums.skunked / whole, sums.lead / whole
    )


@inlined
def add_to(row: Array, weight: float, more: Prospects) -> None:
    row[WINS] += weight * more.wins
    row[SKUNKS] += weight * more.skunks
    row[SKUNKED] += weight * more.skunked
    row[LEAD] += weight * more.lead


@inlined
def game_over(pone_hole: int, dealer_hole: int, lead: float) -> Prospects:
    """One of the two is home."""
    if pone_hole >= HOLES:
        return Prospects(1.0, 1.0 if dealer_hole <= SKUNK_LINE else 0.0, 0.0, lead)
    return Prospects(0.0, 0.0, 1.0 if pone_hole <= SKUNK_LINE else 0.0, lead)


@inlined
def read_off(board: Array, pone: int, dealer: int, lead: float) -> Prospects:
    """From a table that is laid out as `Tables.after_show` is."""
    return Prospects(
        as_float(board[WINS, pone, dealer]),
        as_float(board[SKUNKS, pone, dealer]),
        as_float(board[SKUNKED, pone, dealer]),
        lead,
    )


@inlined
def add_products(products: Array, merits: Array) -> None:
    """Of what each two options made of one sample, from which `heats` tells how sure a lead is."""
    for one in range(len(merits)):
        for other in range(len(merits)):
            products[one, other] += merits[one] * merits[other]
