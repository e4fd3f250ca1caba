"""A quick player for any place: how much it likes a card, and a split of the cards dealt.

A liking is a sum of weights, one for each feature, and 1 is about a quarter of a point. No feature
depends on the size of a hand, so it can play a layout that it has never met.
`training.more_seats` teaches it.
"""

from typing import NamedTuple

import numpy as np

from cribbage.engine.kernels.bits import (
    is_flush,
    less_lowest,
    lowest,
    of_rank,
    set_number,
    size,
)
from cribbage.engine.kernels.compiler import as_index, as_int, as_single, inlined, kernel
from cribbage.engine.kernels.more_seats.the_play import need_of, next_from
from cribbage.engine.more_seats import weights as w
from cribbage.engine.structs import Array
from cribbage.engine.tables import COUNTS, RANKS, THREATS, Tables
from cribbage.engine.wasm.more_seats import REACHED, Deal, Form, Play

_FAR = w.BAND_STARTS[-1]
_BAND_OF = np.digitize(np.arange(_FAR + 1), w.BAND_STARTS).astype(np.uint8)
_FIRST_ROLE = np.array([0, 0, 0, 2, 5])  # By the number of seats.
# By band: of my need while I may peg out, of what my hand leaves me short, and of the rivals' need.
_PEGGING_OUT = np.array([0, 0, 1, 2])
_COUNTING_OUT = np.array([3, 4, 4, 5, 5, 6, 6, 6, 6, 6])
_THREATENED = np.array([7, 7, 8, 9, 9, 10, 10, 11, 11, 11])


class Standing(NamedTuple):
    """How things stand for one player, whatever they choose."""

    role: int  # The place, among those of all sizes of table.
    need: int
    show: int  # What the hand will count.
    rivals: int  # The band of the least that another side needs.
    mood: int
    rivals_mood: int


@inlined
def _band(need: int) -> int:
    return as_int(_BAND_OF[as_index(min(max(need, 0), _FAR))])


@inlined
def standing_of(form: Form, play: Play, place: int, show: int) -> Standing:
    need, least = need_of(play, place), _FAR
    for side in range(form.sides):
        least = least if side == play.sides[place] else min(least, play.needs[side])
    mine, rivals = as_index(_band(need)), _band(least)
    near = mine < len(_PEGGING_OUT)
    mood = _PEGGING_OUT[mine] if near else _COUNTING_OUT[as_index(_band(need - show))]
    role = _FIRST_ROLE[as_index(form.seats)] + place
    return Standing(role, need, show, rivals, mood, _THREATENED[as_index(rivals)])


@inlined
def card_features(
    piles: Array, form: Form, play: Play, standing: Standing, rank: int, seen: int
) -> tuple[int, ...]:
    """For laying a rank. `seen` is the mover's own cards and the starter."""
    place, pile, table, role = play.turn, piles[as_index(play.pile)], form.seats - 2, standing.role
    count, threat = as_int(pile.total) + min(rank + 1, 10), as_int(pile.threats[rank])
    points, following = as_int(pile.points[rank]), next_from(form, place, play.passed)
    # How many cards can answer this one. It is 0 if they are my own side's.
    replies = min(play.held[following], 4) * (play.sides[following] != play.sides[place])
    reply, danger = table * 5 + replies, table * w.BANDS + _band(need_of(play, following))
    need, short = _band(standing.need - points), _band(standing.need - points - standing.show)
    stakes = (role * w.BANDS + short) * w.BANDS + standing.rivals
    gone, going = size((seen | play.laid) & of_rank(rank)), form.seats - size(play.passed)
    card, threat = count * RANKS + rank, threat * (replies > 0)
    return (
        w.BY_COUNT + (role * 4 + min(play.held[place], 4) - 1) * w.CARDS + card,
        w.BY_LAST_CARD + (table * (RANKS + 1) + play.last_card) * w.CARDS + card,
        w.BY_POINTS + (reply * THREATS + threat) * w.PEGS + min(points, w.PEGS - 1),
        w.BY_GONE + ((reply * 5 + gone) * 2 + (play.last_card == rank + 1)) * COUNTS + count,
        w.BY_ROOM + (reply * 5 + going) * COUNTS + count,
        w.BY_NEEDS + (role * w.BANDS + need) * w.BANDS + standing.rivals,
        w.BY_DANGER + danger * COUNTS + count * (replies > 0),
        w.BY_STAKES + stakes * 8 + min(points, 3) * 2 + (threat >= THREATS // 2),
        w.BY_THREAT + (danger * w.BANDS + short) * THREATS + threat,
        w.BY_MOOD + (table * w.MOODS + standing.mood) * w.CARDS + card,
        w.BY_MOOD + (table * w.MOODS + standing.rivals_mood) * w.CARDS + card,
    )


@inlined
def left_features(
    piles: Array, form: Form, play: Play, standing: Standing, rank: int, left: int
) -> tuple[int, ...]:
    """For each rank that laying one would leave in the hand."""
    table, count = form.seats - 2, as_int(piles[as_index(play.pile)].total) + min(rank + 1, 10)
    both, card = rank * RANKS + left, count * RANKS + left
    return (
        w.BY_LEFT + (table * COUNTS + count) * RANKS**2 + both,
        w.BY_LEFT_AFTER + (table * (RANKS + 1) + play.last_card) * RANKS**2 + both,
        w.BY_LEFT_IN_MOOD + (table * w.MOODS + standing.mood) * w.CARDS + card,
        w.BY_LEFT_IN_MOOD + (table * w.MOODS + standing.rivals_mood) * w.CARDS + card,
    )


@inlined
def liking_for_card(
    tables: Tables, form: Form, play: Play, standing: Standing, card: int, hand: int, seen: int
) -> float:
    weights, liking, rest = tables.more_seats, as_single(0), hand & ~(1 << card)
    for row in card_features(tables.piles, form, play, standing, card >> 2, seen):
        liking += weights[as_index(row)]
    while rest:
        for row in left_features(tables.piles, form, play, standing, card >> 2, lowest(rest) >> 2):
            liking += weights[as_index(row)]
        rest = less_lowest(rest)
    return liking


@inlined
def standing_at_deal(form: Form, play: Play, place: int) -> Standing:
    return standing_of(form, play, place, form.kept)


@inlined
def show_row(standing: Standing) -> int:
    """Where the weights for `show_features` start."""
    return w.BY_SHOW + w.SHOWS * _bands(standing)


@inlined
def show_features(form: Form, keep: int, need: int) -> tuple[float, ...]:
    """A keep's mean count, and the chances that it counts out with 0, 1 and 3 points pegged."""
    number, flush = as_index(set_number(keep)), form.kept * is_flush(keep)
    return (
        form.hand_means[number] + as_single(flush),
        _reaching(form, number, need - flush),
        _reaching(form, number, need - flush - 1),
        _reaching(form, number, need - flush - 3),
    )


@inlined
def _reaching(form: Form, number: int, points: int) -> float:
    """A certainty is 4, which is about what a mean count comes to."""
    reached = form.reaches[number, as_index(min(max(points, 0), REACHED - 1))]
    return as_single(reached) * as_single(4 / 255)


@inlined
def throw_features(standing: Standing, throw: int) -> tuple[int, ...]:
    """By its two lowest ranks. The crib matters less as either side nears home."""
    rest, early = less_lowest(throw), min(_band(standing.need), standing.rivals) - (w.BANDS - 4)
    ranks = (lowest(throw) >> 2) * RANKS + (lowest(rest if rest else throw) >> 2)
    return (
        w.BY_THROW + (standing.role * 4 + max(early, 0)) * RANKS**2 + ranks,
        w.BY_ANY_THROW + standing.role * RANKS**2 + ranks,
    )


@inlined
def kept_features(standing: Standing, rank: int, lower: int) -> tuple[int, ...]:
    """For each rank that is kept, with the one below it, or for the lowest, RANKS."""
    both, pairs, moods = lower * RANKS + rank, (RANKS + 1) * RANKS, standing.role * w.MOODS
    return (
        w.BY_KEPT + _bands(standing) * RANKS + rank,
        w.BY_NEIGHBOURS + standing.role * pairs + both,
        w.BY_NEIGHBOURS_IN_MOOD + (moods + standing.mood) * pairs + both,
        w.BY_NEIGHBOURS_IN_MOOD + (moods + standing.rivals_mood) * pairs + both,
    )


@inlined
def _bands(standing: Standing) -> int:
    return (standing.role * w.BANDS + _band(standing.need)) * w.BANDS + standing.rivals


@kernel
def weigh_splits(tables: Tables, form: Form, deal: Deal, play: Play, place: int, dealt: int) -> int:
    """Fill in `deal.throws` and `deal.likings`, and return the split that is liked best."""
    weights, standing, best, cards = (
        tables.more_seats,
        standing_at_deal(form, play, place),
        0,
        dealt,
    )
    for at in range(form.dealt):
        deal.in_order[at], cards = cards & -cards, less_lowest(cards)
    for split in range(form.split_count):
        throw = 0
        for at in range(form.dealt - form.kept):
            throw |= deal.in_order[form.splits[split, at]]
        liking, keep, lower = as_single(0), dealt & ~throw, RANKS
        for at, figure in enumerate(show_features(form, keep, standing.need)):
            liking += figure * weights[as_index(show_row(standing) + at)]
        for row in throw_features(standing, throw):
            liking += weights[as_index(row)]
        while keep:
            for row in kept_features(standing, lowest(keep) >> 2, lower):
                liking += weights[as_index(row)]
            keep, lower = less_lowest(keep), lowest(keep) >> 2
        deal.throws[split], deal.likings[split] = throw, liking
        best = split if liking > deal.likings[best] else best
    return best
