"""The understudy learns to discard, by playing out several splits of the same six cards.

Its likings are fitted by least squares to how those results differ, a batch of deals at a time.
A keep is judged here by what it really counted, and not by what it might have, so that the luck of
the cut explains results instead of blurring them.
"""

from itertools import combinations

import numpy as np
from numpy import float32, int64

from cribbage.engine import tables as t
from cribbage.engine.kernels.compiler import as_int, inlined, kernel
from cribbage.engine.kernels.dice import roll
from cribbage.engine.kernels.playouts import arrange, play_deal
from cribbage.engine.kernels.ranks import MEMBERS, PLUS, is_flush, set_of
from cribbage.engine.kernels.understudy import exp, liking_for_keep, liking_for_throw, stretches
from cribbage.engine.structs import Array, Struct, field
from cribbage.engine.tables import DEALER, PONE, WINS, Tables
from cribbage.engine.wasm.questions import SPLIT_COUNT
from cribbage.engine.wasm.workspace import Playout

NEVER = -1e9  # The liking for what is no choice.
_NEARLY_ANY = 0.01
_TRIED = 4
_SHARPNESS = 2.0  # Low, so that second-rate splits are tried too.
_UNIT = 0.05  # One more in liking is this much more chance of winning, in an even game.
_KEEP, _THROW = (
    t.POINTS_SEEN,
    t.POINTS_SEEN + t.TRAITS,
)  # Where a taste for each one's traits starts.


class Lesson(Struct):
    """Which way a batch of deals pulls each of the understudy's tables, and room to work in."""

    tastes: Array = field(float32, 2, 2, t.STRETCHES, t.STRETCHES, t.TASTES)
    keep_traits: Array = field(float32, 2, 2, t.KEEPS, t.TRAITS)
    throw_traits: Array = field(float32, 2, 2, t.THROWS, t.TRAITS)
    splits: Array = field(int64, 2, SPLIT_COUNT, 6)
    likings: Array = field(float32, 2, SPLIT_COUNT)
    tried: Array = field(int64, 2, _TRIED)
    points: Array = field(int64, _TRIED)
    surprises: Array = field(float32, _TRIED)


class Weights:
    """They move by Adam, with no momentum. A whole row shares one scale."""

    def __init__(self, start: Array, pace: float, fading: float = 0) -> None:
        self.values, self.pace, self.fading = start.astype(float32), pace, fading
        self.squares, self.steps = np.zeros((*start.shape[:-1], 1), float32), 0

    def move(self, slope: Array, pace: float) -> Array:
        self.steps += 1
        squares = np.einsum("...i,...i", slope, slope)[..., None] / slope.shape[-1]
        self.squares += (squares - self.squares) / min(self.steps, 200)
        stride = pace * self.pace
        self.values += stride * (
            slope / np.sqrt(self.squares + _SCARCE) - self.fading * self.values
        )
        return self.values


_SCARCE = 0.3  # Rows that a batch seldom touches move less.


class Pupil:
    """Scores that share a need share part of a taste, and keeps that share two ranks part of
    their traits. So what is learned of one is some help with the others."""

    def __init__(self) -> None:
        dice, needs = np.random.default_rng(0), (2, 2, t.STRETCHES)
        taste = np.full((*needs, t.TASTES), 0.25)
        taste[..., _KEEP:] = dice.normal(0, 0.2, (2, 2, 1, 2 * t.TRAITS))
        self.by_pone, self.by_dealer = Weights(taste, 1), Weights(taste, 1)
        self.by_score = Weights(np.zeros((*needs, t.STRETCHES, t.TASTES)), 0.5, fading=0.1)
        self.by_pair = Weights(np.zeros((2, 2, t.THROWS, t.TRAITS)), 0.5)
        self.by_keep = Weights(np.zeros((2, 2, t.KEEPS, t.TRAITS)), 0.5, fading=0.1)
        self.by_throw = Weights(np.zeros((2, 2, t.THROWS, t.TRAITS)), 1)
        self.pairs = np.zeros((t.KEEPS, t.THROWS), float32)  # How often each is in each keep.
        for one, other in combinations(MEMBERS[4].T, 2):
            self.pairs[np.arange(t.KEEPS), PLUS[1, one, other]] += 1

    def learn(self, lesson: Lesson, pace: float, tables: Tables) -> None:
        student = tables.understudy
        student.tastes[...] = (
            self.by_score.move(lesson.tastes, pace)
            + self.by_pone.move(lesson.tastes.sum(axis=3), pace)[:, :, :, None]
            + self.by_dealer.move(lesson.tastes.sum(axis=2), pace)[:, :, None]
        )
        shared = self.pairs @ self.by_pair.move(self.pairs.T @ lesson.keep_traits, pace)
        student.keep_traits[...] = shared + self.by_keep.move(lesson.keep_traits, pace)
        student.throw_traits[...] = self.by_throw.move(lesson.throw_traits, pace)
        lesson.tastes[...] = lesson.keep_traits[...] = lesson.throw_traits[...] = 0


@kernel
def try_splits(
    tables: Tables, lesson: Lesson, playout: Playout, holes: Array, starter: int
) -> None:
    """Each seat's against the other's favourite. Each is left with the first that it tried."""
    for seat in range(2):
        _size_up(tables, lesson, playout, seat, holes)
    for seat in range(2):
        _take(lesson, playout, 1 - seat, _favourite(lesson.likings[1 - seat]))
        _try(tables, lesson, playout, seat, holes, starter)
        _note(tables, lesson, seat, holes)
    for seat in range(2):
        _take(lesson, playout, seat, lesson.tried[seat, 0])


@kernel
def draw(playout: Playout, likings: Array, sharpness: float) -> int:
    """A choice to try, mostly a well-liked one. It is -1 if there is none."""
    most, chosen, whole = likings[_favourite(likings)], -1, 0.0
    for at in range(len(likings)):
        if likings[at] > NEVER:
            weight = exp(sharpness * (likings[at] - most)) + _NEARLY_ANY
            whole += weight
            chosen = at if roll(playout) * whole < weight else chosen
    return chosen


@inlined
def _favourite(likings: Array) -> int:
    best = 0
    for at in range(len(likings)):
        best = at if likings[at] > likings[best] else best
    return best


@inlined
def _take(lesson: Lesson, playout: Playout, seat: int, split: int) -> None:
    for at in range(6):
        playout.splits[seat, at] = lesson.splits[seat, split, at]


@inlined
def _sets(lesson: Lesson, seat: int, split: int) -> tuple[int, int, int]:
    cards = lesson.splits[seat, split]
    return set_of(cards[:4]), as_int(is_flush(cards)), set_of(cards[4:])


@kernel
def _size_up(tables: Tables, lesson: Lesson, playout: Playout, seat: int, holes: Array) -> None:
    late, pone, dealer = stretches(holes)
    taste = tables.understudy.tastes[late, seat, pone, dealer]
    for split in range(SPLIT_COUNT):
        arrange(playout.pack[6 * seat : 6 * seat + 6], split, lesson.splits[seat, split])
        keep, flush, throw = _sets(lesson, seat, split)
        lesson.likings[seat, split] = liking_for_keep(tables, late, seat, taste, keep, flush)
        lesson.likings[seat, split] += liking_for_throw(tables, late, seat, taste, throw)


@kernel
def _try(
    tables: Tables, lesson: Lesson, playout: Playout, seat: int, holes: Array, starter: int
) -> None:
    """Fill in by how much each split that is tried does better than it was liked."""
    late, pone, dealer = stretches(holes)
    taste, likings = tables.understudy.tastes[late, seat, pone, dealer], lesson.likings[seat]
    wins = tables.after_show[WINS, holes[DEALER], holes[PONE]]
    unit = _UNIT * (4 * wins * (1 - wins) + 0.02)
    for at in range(_TRIED):
        split = lesson.tried[seat, at] = draw(playout, likings, _SHARPNESS)
        lesson.surprises[at], likings[split] = likings[split], NEVER
    dice = playout.dice
    for at in range(_TRIED):
        split = lesson.tried[seat, at]
        likings[split] = liking = lesson.surprises[at]
        _take(lesson, playout, seat, split)
        playout.dice = dice
        result = (1 - 2 * seat) * play_deal(tables, playout, holes, starter).wins
        keep, flush, _ = _sets(lesson, seat, split)
        lesson.points[at] = playout.shows[seat]
        for points in range(t.POINTS_SEEN):
            luck = (lesson.points[at] > points) - tables.at_least[flush, keep, points]
            liking += taste[points] * luck
        lesson.surprises[at] = (result - unit * liking) * (1 if late else 4)


@kernel
def _note(tables: Tables, lesson: Lesson, seat: int, holes: Array) -> None:
    late, pone, dealer = stretches(holes)
    student, shared = tables.understudy, 0.0
    taste, slope = student.tastes[late, seat, pone, dealer], lesson.tastes[late, seat, pone, dealer]
    for at in range(_TRIED):
        shared += lesson.surprises[at] / _TRIED  # The luck of the deal, whatever was thrown.
    for at in range(_TRIED):
        keep, _, throw = _sets(lesson, seat, lesson.tried[seat, at])
        pull = lesson.surprises[at] - shared
        for points in range(min(lesson.points[at], t.POINTS_SEEN)):
            slope[points] += pull
        for trait in range(t.TRAITS):
            slope[_KEEP + trait] += pull * student.keep_traits[late, seat, keep, trait]
            slope[_THROW + trait] += pull * student.throw_traits[late, seat, throw, trait]
            lesson.keep_traits[late, seat, keep, trait] += pull * taste[_KEEP + trait]
            lesson.throw_traits[late, seat, throw, trait] += pull * taste[_THROW + trait]
