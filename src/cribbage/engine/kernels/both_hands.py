"""The most that two hands can peg when one player lays them both.

`solitaire.both_hands.best_line` is the same search, written to be read.
"""

from cribbage.engine.kernels.compiler import as_int, inlined, kernel
from cribbage.engine.kernels.forecast import cards_that_fit
from cribbage.engine.kernels.ranks import is_repeat, member, set_of, small_set, without
from cribbage.engine.structs import Array
from cribbage.engine.tables import RANKS, Tables
from cribbage.engine.wasm.questions import PeggingAnswer, PeggingQuestion
from cribbage.engine.wasm.workspace import SolitaireCounts, Workspace

Hand = tuple[int, int]  # A size, and a set of that size.


@kernel
def peg_both_hands(
    tables: Tables, question: PeggingQuestion, work: Workspace, answer: PeggingAnswer
) -> None:
    for at in range(question.count):
        first, second = question.keeps[at, 0], question.keeps[at, 1]
        answer.points[at] = most_pegged(tables, work.solitaire, first, second)


@inlined
def most_pegged(tables: Tables, counts: SolitaireCounts, first: Array, second: Array) -> int:
    hand, other = (as_int(4), set_of(first)), (as_int(4), set_of(second))
    return _search(tables, counts, as_int(0), hand, other)


@kernel
def _search(tables: Tables, counts: SolitaireCounts, pile: int, hand: Hand, other: Hand) -> int:
    """`hand` is to lay a card, and has one that fits unless both are empty."""
    (held, ranks), now, most = hand, tables.piles[pile], 0
    for at in range(cards_that_fit(held, ranks, as_int(now.fits))):
        if is_repeat(held, ranks, at):
            continue
        rank, rest = member(held, ranks, at), (held - 1, without(held, ranks, at))
        after, points = as_int(now.next[rank]), as_int(now.points[rank])
        fits = as_int(tables.piles[after].fits) * (after != 0)  # 31 leads to the empty pile.
        if _lowest(other) < fits:
            points += _search(tables, counts, after, other, rest)
        elif _lowest(rest) < fits:
            points += _search(tables, counts, after, rest, other)
        else:
            leader, follower = (other, rest) if other[0] else (rest, other)
            known = counts.endings[small_set(*leader)]
            if known[small_set(*follower)] == 0:
                known[small_set(*follower)] = _search(tables, counts, as_int(0), leader, follower)
            points += as_int(known[small_set(*follower)]) + (after != 0)
        most = max(most, points)
    return most


@inlined
def _lowest(hand: Hand) -> int:
    return member(hand[0], hand[1], 0) if hand[0] else RANKS
