"""Many games at once, with NumPy. A test holds it to the rules, move for move.

Every deal is two discards and eight cards, so all the games that are not over keep in step. Those
that are over are carried along with their pegs fixed, which is quicker than leaving them out.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cribbage.cards import DECK, JACK
from cribbage.cards.bulk import count_many
from cribbage.engine.structs import Array
from cribbage.engine.tables import HOLES, RANKS, shipped
from cribbage.engine.wasm.questions import SPLITS
from cribbage.errors import IllegalError, UnreadableError
from cribbage.library import observations as seen
from cribbage.library.observations import ACTIONS, DISCARDS, NO_CARD

_SEATS = np.array([[0], [1]], np.int8)
_BITS = np.array([[1], [2], [4], [8]], np.int8)  # For the four places of a hand in the play.
_PLAY_MASKS: Array = np.pad(
    (np.arange(16) & _BITS).T > 0, [(0, 0), (DISCARDS, 0)]
)  # By the sum of those.
_DISCARD_MASKS: Array = np.arange(ACTIONS) < np.array(
    [[DISCARDS], [0]]
)  # By whether the game is over.
_PACK = np.arange(len(DECK), dtype=np.int8)[:, None]


class Batch:
    """`size` two-player games to 121, as NumPy arrays with a row for each game.

    The seats are 0 and 1, and the caller moves for both. A `seed` gives the same cards every time.
    """

    def __init__(self, size: int, *, seed: int | None = None) -> None:
        if not isinstance(size, int | np.integer) or size < 1:
            raise IllegalError(f"a batch holds one game or more, not {size!r}")
        # The kernels' table of the play: by pile and rank, the next pile and the points.
        self._next, self._points = shipped("piles.next"), shipped("piles.points")
        self._fits, self._count = shipped("piles.fits"), shipped("piles.total")
        # In all of the arrays below, the last axis is the games.
        self._dice, self._games = np.random.default_rng(seed), np.arange(size)
        self._scores, self._over = np.zeros((2, size), np.int16), np.zeros(size, bool)
        self._deal(dealer=self._dice.integers(2, size=size, dtype=np.int8))

    def __len__(self) -> int:
        return len(self._games)

    def __repr__(self) -> str:
        return f"<Batch of {len(self):,} games, {self._over.sum():,} over>"

    # How the games stand

    @property
    def over(self) -> NDArray[np.bool_]:
        return self._over.copy()

    @property
    def to_move(self) -> NDArray[np.int64]:
        return self._turn.astype(np.int64)

    @property
    def scores(self) -> NDArray[np.int64]:
        """By game and seat."""
        return self._scores.T.astype(np.int64)

    @property
    def legal(self) -> NDArray[np.bool_]:
        """By game and action. Nothing is legal in a game that is over."""
        if self._discarding:
            return _DISCARD_MASKS.take(self._over, axis=0)
        fitting = self._fitting(_of(self._turn, self._held)) & ~self._over
        bits: Array = (fitting * _BITS).sum(axis=0, dtype=np.int8)
        return _PLAY_MASKS.take(bits, axis=0)

    @property
    def observations(self) -> NDArray[np.int8]:
        """By game, what its mover has seen of this deal. A game that is over shows no cards."""
        rows = seen.BLANK[:, None].repeat(len(self), axis=1)
        if self._discarding:
            rows[seen.HAND] = _of(self._turn, self._dealt)
        else:
            rows[seen.HAND][:4] = _of(self._turn, self._held)
            rows[seen.DISCARDED], rows[seen.STARTER] = (
                _of(self._turn, self._discarded),
                self._starter,
            )
            for at, (seat, card) in enumerate(self._played):
                rows[seen.PLAYED][at], rows[seen.MINE][at] = card, seat == self._turn
            rows[seen.PILE], rows[seen.COUNT] = self._pile_size, self._count[self._pile]
        rows[seen.SCORES] = [_of(seat, self._scores) for seat in (self._turn, 1 - self._turn)]
        rows[seen.DEALER] = self._turn == self._dealer
        rows[: seen.SCORES.start, self._over] = seen.BLANK[: seen.SCORES.start, None]
        return rows.T.copy()

    # Moving

    def step(self, actions: ArrayLike) -> None:
        """Make one move in each game that is not over. If any is refused, none is made."""
        chosen = self._as_actions(actions)
        if self._discarding:
            self._require((chosen >= 0) & (chosen < DISCARDS), chosen)
            self._discard(chosen * ~self._over)
        else:
            places = (chosen - DISCARDS) & 3
            cells = self._cells(4 * self._turn + places)
            cards = self._held.take(cells)
            self._require((chosen == places + DISCARDS) & self._fitting(cards), chosen)
            self._held.put(cells, NO_CARD)
            self._play(cards * ~self._over)

    def _as_actions(self, actions: ArrayLike) -> Array:
        chosen = np.asarray(actions)
        if chosen.shape != (len(self),) or chosen.dtype.kind not in "iu":
            raise UnreadableError(
                f"the actions are {len(self)} whole numbers, one for each game, "
                f"not {chosen.dtype} in the shape {chosen.shape}"
            )
        return chosen.astype(np.int64, copy=False)

    def _require(self, allowed: Array, chosen: Array) -> None:
        if not (fine := allowed | self._over).all():
            game = fine.argmin()
            legal = ", ".join(map(str, np.flatnonzero(self.legal[game])))
            raise IllegalError(f"game {game}: the legal actions are {legal}, not {chosen[game]}")

    def _deal(self, dealer: Array) -> None:
        size = len(self)
        pack = _PACK.repeat(size, axis=1)
        for top in range(13):  # Only so many are used.
            cells = self._cells(self._dice.integers(top, len(DECK), size))
            drawn = pack.take(cells)
            pack.put(cells, pack[top])
            pack[top] = drawn
        self._dealt, self._starter = np.sort(pack[:12].reshape(2, 6, size), axis=1), pack[12]
        self._kept, self._discarded = (
            np.empty((2, 4, size), np.int8),
            np.empty((2, 2, size), np.int8),
        )
        self._dealer, self._turn, self._discarding = dealer, np.zeros(size, np.int8), True
        self._pile, self._pile_size = np.zeros(size, np.intp), np.zeros(size, np.int8)
        self._played: list[tuple[Array, Array]] = []

    def _discard(self, splits: Array) -> None:
        """Seat 0 goes first, and seat 1 sees nothing of it."""
        seat = self._turn[0]
        six = self._dealt[seat].take(self._cells(SPLITS.T.take(splits, axis=1)))
        self._kept[seat], self._discarded[seat] = six[:4], six[4:]
        if seat == 0:
            self._turn = 1 - self._turn
            return
        self._turn, self._discarding, self._held = 1 - self._dealer, False, self._kept.copy()
        self._peg(self._dealer, 2 * (self._starter // 4 + 1 == JACK))

    def _play(self, cards: Array) -> None:
        seat, laid = self._turn, self._pile * RANKS + cards // 4
        self._played.append((seat, cards))
        self._pile = self._next.take(laid).astype(np.intp)  # After 31 it is the empty one, 0.
        lowest = self._held.min(axis=1)
        last_of_count = ~self._fitting(lowest).any(axis=0)
        self._peg(seat, self._points.take(laid) + (last_of_count & (self._pile != 0)))
        self._pile *= ~last_of_count
        self._pile_size = (self._pile_size + 1) * (self._pile != 0)
        self._turn = seat ^ self._fitting(_of(1 - seat, lowest))
        if len(self._played) == 8:
            self._show()

    def _show(self) -> None:
        pone, dealer = 1 - self._dealer, self._dealer
        for seat in (pone, dealer):
            hand = _of(seat, self._kept)
            self._peg(seat, count_many(np.vstack([hand, self._starter]).T))
        self._peg(dealer, count_many(np.vstack([*self._discarded, self._starter]).T, crib=True))
        self._deal(dealer=pone)

    def _peg(self, seat: Array, points: Array) -> None:
        gained = (seat == _SEATS) * (points.astype(np.int16) * ~self._over)
        self._scores = np.minimum(self._scores + gained, HOLES)
        self._over = (self._scores == HOLES).any(axis=0)

    def _fitting(self, cards: Array) -> Array:
        """`NO_CARD` is of a rank above the king, so it never fits."""
        fitting: Array = cards // 4 < self._fits.take(self._pile)
        return fitting

    def _cells(self, rows: Array) -> Array:
        """Where one row for each game is, in an array that is laid flat."""
        return rows.astype(np.intp, copy=False) * len(self) + self._games


def _of(seat: Array, by_seat: Array) -> Array:
    """Each game's own seat's. A sum is several times quicker than `np.where`."""
    own: Array = by_seat[0] + seat * (by_seat[1] - by_seat[0])
    return own
