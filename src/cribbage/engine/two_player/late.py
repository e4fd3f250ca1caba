"""Late in the game, who gets home first turns on the exact cards, so each discard is played out."""

from math import inf

import numpy as np

from cribbage.engine.choices import TIE_BREAK
from cribbage.engine.heats import TO_STATE, Care, Sample, run_heats, shift
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, HOLES, LATE, WINS, shipped
from cribbage.engine.two_player.prospects import as_mine
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.questions import LEAD, PROSPECTS, DiscardQuestion

_STARTERS = 46
_DIGITS = 128 ** np.arange(8, dtype=np.int64)[::-1]  # Six cards and two holes, as one number.
_HEATS = (4, 7, 14, 22, 33)  # Deals with each starter.
# The winner of those has had the luck of them, so its chance is taken from this many new ones.
_CHECKED = 80
# When only a move is wanted, the understudy's opinion stands in for the first of these.
_QUICK_HEATS = (4, 4, 8, 12, 20)
# A move is worth its chance of winning, so few deals are spent on a game that is all but decided.
_QUICK_CARE = Care(clear=1.3, slack=0.0, sure=inf, trifle=0.003)
_LIKING = 0.22  # One more in its liking is this much more chance, as a share of p(1 - p).
_OWN_LUCK = 0.4  # Likewise, the variance of that opinion, as if it came from playouts.

# Playouts are between understudies, and the search lays its cards better, by more for the dealer
# than for pone. This is what pone loses by that, as a share of p(1 - p).
# `benchmarks/engine.py edge` measures it.
_DEALER_S_EDGE = 0.065
# The other player discards better than the understudy too, the more so the nearer home both are.
_FLATTERY = 0.04


def is_late(holes: Array | tuple[int, int]) -> bool:
    return bool(min(holes) >= HOLES - LATE)


def pone_wins(holes: Array | tuple[int, int]) -> float:
    """Between understudies. The table is by the seats of the deal before, which are swapped."""
    return 1 - float(shipped("after_show")[WINS, holes[1], holes[0]])


def pones_edge(holes: Array | tuple[int, int]) -> float:
    return -_DEALER_S_EDGE * _doubt(holes) if is_late(holes) else 0.0


def _flattery(holes: Array) -> float:
    return float(_FLATTERY * _doubt(holes) * (1 - (HOLES - min(holes)) / LATE))


def _doubt(holes: Array | tuple[int, int]) -> float:
    return pone_wins(holes) * (1 - pone_wins(holes))


def play_out(
    machine: Machine, question: DiscardQuestion, starters: list[int], in_full: bool
) -> Array:
    """My prospects by split and starter. Splits that differ only by idle suits are played once."""
    splits, dealer = question.splits.copy(), question.seat == DEALER
    keeps = [_kind_of(keep) for keep in splits[:, :4].tolist()]
    kinds = sorted(set(keeps))
    distinct = np.array([keeps.index(kind) for kind in kinds])
    opinions = [] if in_full else [_understudy_s_opinion(machine, question, distinct)]

    def sample(options: Array, deals: int) -> Sample:
        if opinions:
            return opinions.pop()
        count = question.split_count = len(options)
        question.splits[:count], question.deals = splits[distinct[options]], deals // _STARTERS
        question.seed += 1
        answer = machine.ask("play_out_discards", question)
        prospects = as_mine(answer.prospects[:count, starters], dealer)
        return Sample(prospects, answer.products[:count, :count] / deals)

    merit = np.zeros((_STARTERS, PROSPECTS))
    merit[:, [WINS, LEAD]] = 1 / _STARTERS, TIE_BREAK / _STARTERS
    # Each position has its own deals, so that their luck does not lean every answer one way.
    question.seed = int(np.append(splits[0], question.holes) @ _DIGITS) % 2**55 * 8
    heats, care = (_HEATS, TO_STATE._replace(sure=inf)) if in_full else (_QUICK_HEATS, _QUICK_CARE)
    found = run_heats([each * _STARTERS for each in heats], len(distinct), sample, merit, care)
    wins = found[..., WINS]
    wins[...] = wins.clip(0, 1)
    if in_full:
        best = (found * merit).sum(axis=(1, 2)).argmax(axis=0, keepdims=True)
        checked = sample(best, _CHECKED * _STARTERS).figures[..., WINS].mean()
        shift(wins, checked - wins[best].mean())
        edge = pones_edge(question.holes) * (-1 if dealer else 1)
        shift(wins, edge - _flattery(question.holes))
    return found[[kinds.index(keep) for keep in keeps]]


def _kind_of(keep: list[int]) -> tuple[int, ...]:
    """Its ranks, and whether it is a flush."""
    return *[card // 4 for card in keep], len({card % 4 for card in keep}) == 1


def _understudy_s_opinion(machine: Machine, question: DiscardQuestion, splits: Array) -> Sample:
    """As if it were a sample. It knows how splits differ, but not how good the hand is."""
    likings = machine.ask("size_up_discards", question).likings[splits]
    chance, doubt = pone_wins(question.holes), _doubt(question.holes) + 0.005
    wins = (1 - chance if question.seat == DEALER else chance) + _LIKING * doubt * (
        likings - likings.max()
    )
    prospects = np.zeros((len(splits), _STARTERS, PROSPECTS))
    prospects[..., WINS] = wins[:, None]
    return Sample(prospects, np.outer(wins, wins) + _OWN_LUCK * doubt * np.eye(len(splits)))
