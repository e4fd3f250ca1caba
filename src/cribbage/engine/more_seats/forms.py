"""A layout, as the kernels want it: how its hands count, and how its race is run."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from cribbage.cards import JACK, SUITS
from cribbage.cards.bulk import points_of_ranks
from cribbage.engine.more_seats import race
from cribbage.engine.structs import Array
from cribbage.engine.tables import HOLES, RANKS
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.more_seats import (
    MOST_CARDS,
    MOST_DEALT,
    MOST_OPTIONS,
    MOST_SEATS,
    REACHED,
    Form,
    RaceQuestion,
)
from cribbage.errors import IllegalError
from cribbage.rules.terms import Seat
from cribbage.rules.variant import Layout

_PACE_DEALS = 52 * 200


def form_of(machine: Machine, layout: Layout) -> Form:
    """It is the same for any length of track."""
    sizes = layout.sides, layout.dealt, layout.sent, HOLES
    return _form_of(machine, Layout(*sizes, to_crib=layout.to_crib, one_count=layout.one_count))


def by_place(layout: Layout, dealer: Seat) -> tuple[int, ...]:
    """The side of each place, from the dealer's left."""
    return layout.sides[dealer + 1 :] + layout.sides[: dealer + 1]


def work_out_form(machine: Machine, layout: Layout) -> Form:
    form, seats = _counted(layout), len(layout.seats)

    @cache
    def pace(sides: tuple[int, ...]) -> Array:
        question = RaceQuestion.blank()
        question.sides[:seats], question.needs[:], question.samples = sides, HOLES, _PACE_DEALS
        made: Array = machine.ask("measure_pace", question, form).made
        return made[:, : seats * (layout.kept + 1) + 2] / _PACE_DEALS

    def pace_of(side: int, dealer: Seat) -> Array:
        """Sides that sit alike are measured once."""
        sides = by_place(layout, dealer)
        in_order = list(dict.fromkeys(sides))
        found: Array = pace(tuple(map(in_order.index, sides)))[in_order.index(side)]
        return found

    shorts = [
        race.short_of_home([pace_of(side, dealer) for dealer in layout.seats])
        for side in range(form.sides)
    ]
    form = _counted(layout)  # Another record, as the machine has the first without the race.
    form.short[:seats, : form.sides] = np.stack(shorts, axis=1)
    return form


_form_of = cache(work_out_form)


def _counted(layout: Layout) -> Form:
    form, seats = Form.blank(), len(layout.seats)
    crib, splits = layout.sent * seats + layout.to_crib, comb(layout.dealt, layout.sent)
    if (
        seats > MOST_SEATS
        or layout.dealt > MOST_DEALT
        or splits > MOST_OPTIONS
        or max(crib, layout.kept) > MOST_CARDS
    ):
        raise IllegalError(
            f"the engine plays with up to {MOST_SEATS} seats, {MOST_DEALT} cards dealt, "
            f"{MOST_OPTIONS} discards to choose from, and {MOST_CARDS} cards in a hand or a crib"
        )
    form.seats, form.sides, form.split_count = seats, len(set(layout.sides)), splits
    form.dealt, form.kept = layout.dealt, layout.kept
    form.to_crib, form.one_count = layout.to_crib, layout.one_count
    form.splits[:splits, : layout.sent] = list(combinations(range(layout.dealt), layout.sent))
    points, starters, means = _counts(crib)
    form.cribs[: len(points)], form.crib_means[: len(points)] = points, means
    points, starters, means = _counts(layout.kept)
    form.hands[: len(points)], form.hand_means[: len(points)] = points, means
    reaches = np.einsum("ks,ksp->kp", starters, points[..., None] >= np.arange(REACHED - 1))
    form.reaches[: len(points), :-1] = np.rint(255 * reaches)
    return form


@cache
def _counts(size: int) -> tuple[Array, Array, Array]:
    """By set, as `bits.set_number` has them: its points by starter, their chances, and its mean."""
    sets = np.array(list(combinations_with_replacement(range(RANKS)[::-1], size))[::-1], np.uint8)
    with_starters = np.broadcast_arrays(*sets.T[..., None], np.arange(RANKS, dtype=np.uint8))
    points = points_of_ranks(np.array(with_starters))
    copies = (sets[..., None] == np.arange(RANKS)).sum(axis=1)
    starters = (len(SUITS) - copies).clip(0) / (len(SUITS) * RANKS - size)
    return points, starters, (points * starters).sum(axis=1) + copies[:, JACK - 1] / len(SUITS)
