"""The tables, their file and the module that reads them, against the readable rules."""

import random
import subprocess
import sys

import numpy as np
import pytest

from cribbage.cards import DECK
from cribbage.cards.scoring import count_of, fitting, score_hand, score_pile, total
from cribbage.engine import tables
from cribbage.engine.kernels.ranks import show_points
from cribbage.engine.tables import HOLES, SKUNK_LINE, SKUNKED, SKUNKS, WINS
from cribbage.engine.two_player.ranking import rank_discards
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.questions import numbers
from cribbage.errors import UnreadableError
from cribbage.rules.cribbage.described import DiscardPosition, by_seat


def test_the_tables_fit_their_allowance():
    assert tables.TABLES_FILE.stat().st_size <= 6_000_000
    assert tables.Tables.dtype.itemsize <= 25_000_000


@pytest.mark.parametrize("stamp", [{}, {"version": tables.VERSION + 1}])
def test_tables_of_another_version_are_refused(tmp_path, stamp):
    np.savez(tmp_path / "other.npz", **stamp)
    with pytest.raises(UnreadableError, match=f"reads version {tables.VERSION}"):
        tables.load(tmp_path / "other.npz")


def test_the_fast_count_is_the_readable_one():
    dice, rank_points = random.Random(1), tables.shipped("rank_points")
    hearts_and_jacks = [card for card in DECK if card.suit == "H" or card.rank == 11]
    for pack in [DECK, hearts_and_jacks] * 1500:
        *hand, starter = dice.sample(pack, 5)
        for crib in (False, True):
            fast = show_points(rank_points, np.array(numbers(hand)), starter.number, crib)
            assert fast == total(score_hand(hand, starter, crib=crib))


def test_the_pile_machine_pegs_what_the_rules_peg():
    dice, piles = random.Random(1), tables.load().piles
    for pack in [DECK, DECK[:28]] * 500:
        pile, state = (), piles[0]
        for card in dice.sample(pack, 8):
            assert (card.rank <= state.fits) == bool(fitting([card], pile))
            if card.rank <= state.fits:
                pile += (card,)
                assert state.points[card.rank - 1] == total(score_pile(pile))
                state, pile = piles[state.next[card.rank - 1]], pile * (count_of(pile) < 31)
                assert state.total == count_of(pile)


def test_no_sum_of_the_understudy_s_rows_overflows():
    starts = sorted(start for name, start in vars(tables).items() if name.startswith("BY_"))
    features = abs(tables.shipped("understudy.features").astype(int))
    most = dict(zip(starts, np.maximum.reduceat(features, starts), strict=True))
    again = 2 * most[tables.BY_CARD_LEFT] + most[tables.BY_REPLY]  # These pick several rows.
    assert (sum(most.values()) + again).max() <= np.iinfo(np.int16).max


def test_only_a_loser_short_of_the_line_is_skunked():
    board = tables.shipped("after_show")[:, :HOLES, :HOLES]
    assert (board[SKUNKS] <= board[WINS] + 1e-6).all()
    assert (board[SKUNKED] <= 1 - board[WINS] + 1e-6).all()
    assert not board[SKUNKS, :, SKUNK_LINE + 1 :].any()
    assert not board[SKUNKED, SKUNK_LINE + 1 :].any()
    assert board[SKUNKS, 120, 60] > 0.999


def test_a_first_launch_compiles_nothing_and_writes_nothing(tmp_path):
    program = "import sys, cribbage.engine as e; e.warm_up(); assert 'numba' not in sys.modules"
    done = subprocess.run(
        [sys.executable, "-c", program],
        env={"HOME": str(tmp_path)},
        capture_output=True,
        check=False,
    )
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, b"", [])


def test_tables_that_are_unpacked_only_when_wanted_give_the_same_answers():
    whole, hand = Machine(tables.load()), DECK[3:45:7]
    for scores in ((0, 0), (104, 70), (115, 117)):
        position = by_seat(DiscardPosition(hand, dealer=True, scores=scores))
        assert rank_discards(Machine(), position) == rank_discards(whole, position)
