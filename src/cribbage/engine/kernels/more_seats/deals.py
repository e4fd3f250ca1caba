"""One deal between understudies, and what it leaves of a side's chances."""

import numpy as np

from cribbage.engine.kernels.bits import (
    draw,
    is_flush,
    lowest,
    nobs,
    of_rank,
    of_suit,
    set_number,
    size,
)
from cribbage.engine.kernels.compiler import as_float, as_index, as_int, as_single, inlined, kernel
from cribbage.engine.kernels.lanes import WIDTH, load, spread, total
from cribbage.engine.kernels.more_seats.the_play import GO, move, peg, that_fit
from cribbage.engine.kernels.more_seats.understudy import liking_for_card, standing_of, weigh_splits
from cribbage.engine.kernels.ranks import heels
from cribbage.engine.structs import Array
from cribbage.engine.tables import Tables
from cribbage.engine.wasm.more_seats import (
    KNOWN_CHANCES,
    NOBODY,
    NOW,
    STAGES,
    Deal,
    Form,
    Play,
    RaceQuestion,
)

# What a whim adds to a liking. So spread, they make a card e times likelier for each 1 of liking.
_WHIMS = -np.log(-np.log((np.arange(16) + 0.5) / 16)).round(3).astype(np.float32)
_DECIDED = 1e-9
_NEEDS = 128  # Any need is less.


@kernel
def deal_to(tables: Tables, form: Form, deal: Deal, place: int, pack: int) -> int:
    """A whole hand, which the understudy splits. Returns the rest of the pack."""
    dealt = draw(deal, pack, form.dealt)
    deal.sent[place] = deal.throws[weigh_splits(tables, form, deal, deal.plays[NOW], place, dealt)]
    deal.keeps[place] = dealt & ~deal.sent[place]
    return pack & ~dealt


@inlined
def count_hand(form: Form, keep: int, starter: int) -> int:
    points = as_int(form.hands[as_index(set_number(keep)), starter >> 2]) + nobs(keep, starter)
    return points + is_flush(keep) * (form.kept + (keep & of_suit(starter) != 0))


@inlined
def crib_of(form: Form, deal: Deal) -> int:
    crib = deal.to_crib
    for place in range(form.seats):
        crib |= deal.sent[place]
    return crib


@inlined
def count_crib(form: Form, crib: int, starter: int) -> int:
    points = as_int(form.cribs[as_index(set_number(crib)), starter >> 2]) + nobs(crib, starter)
    return points + (crib & ~of_suit(starter) == 0) * (size(crib) + 1)


@inlined
def from_now(deal: Deal) -> Play:
    deal.plays[1] = deal.plays[NOW]
    play: Play = deal.plays[1]
    return play


@inlined
def cut(form: Form, deal: Deal, play: Play) -> None:
    peg(play, form.seats - 1, heels(deal.starter))


@inlined
def seen_by(deal: Deal, place: int) -> int:
    return as_int(deal.keeps[place] | deal.sent[place] | 1 << deal.starter)


@kernel
def next_card(tables: Tables, form: Form, deal: Deal, play: Play) -> int:
    """What the understudy lays, or GO."""
    place = play.turn
    hand = deal.keeps[place] & ~play.laid
    fitting = hand & that_fit(tables.piles, play)
    if not fitting:
        return GO
    best, most = lowest(fitting), -(2**62)
    if not fitting & ~of_rank(best >> 2):
        return best
    seen, standing = seen_by(deal, place), standing_of(form, play, place, deal.shows[place])
    while fitting:
        card = lowest(fitting)
        liking = liking_for_card(tables, form, play, standing, card, hand, seen)
        liking += _WHIMS[as_index(deal.whims[place] >> (card & ~3) & 15)]
        whole = as_int(liking * as_single(2**32))  # Whole numbers are compared without a branch.
        best, most = card if whole > most else best, max(whole, most)
        fitting &= ~of_rank(card >> 2)
    return best


@inlined
def take_turn(tables: Tables, form: Form, deal: Deal, play: Play) -> None:
    move(tables.piles, form, play, next_card(tables, form, deal, play))


@inlined
def play_on(tables: Tables, form: Form, deal: Deal, play: Play) -> None:
    while not play.over:
        take_turn(tables, form, deal, play)


@inlined
def show(form: Form, deal: Deal, play: Play) -> None:
    for place in range(form.seats):
        peg(play, place, deal.shows[place])
    peg(play, form.seats - 1, count_crib(form, crib_of(form, deal), deal.starter))


@kernel
def prospects(
    form: Form, question: RaceQuestion, play: Play, side: int
) -> tuple[float, float, float]:
    """A side's chances of winning, skunking and being skunked, once a deal is counted.

    `more_seats.race.chance_before_deal` is the first of them, written to be read.
    """
    needs, line = play.needs, question.skunk_need
    greatest = 0
    for other in range(form.sides):
        greatest = max(greatest, needs[other] * (other != side))
    if play.winner != NOBODY:
        won = play.winner == side
        return as_float(won), as_float(won and greatest >= line), as_float(needs[side] >= line)
    key = (line * form.seats + question.next_dealer) * form.sides + side
    for other in range(form.sides):
        key = key * _NEEDS + needs[other]
    known = form.known_chances[as_index(key) % as_index(KNOWN_CHANCES)]
    if known.key != key:
        known.key = key
        known.wins, known.skunks, known.skunked = _race(form, question, needs, side)
    return as_float(known.wins), as_float(known.skunks), as_float(known.skunked)


@kernel
def _race(
    form: Form, question: RaceQuestion, needs: Array, side: int
) -> tuple[float, float, float]:
    line = question.skunk_need
    short, half = form.short[question.next_dealer], spread(0.5)
    mine, wins, skunks, skunked = short[side, needs[side]], spread(0), spread(0), spread(0)
    for stage in range(0, STAGES, WIDTH):
        before, after, all_short, all_past = spread(1), spread(1), spread(1), spread(1)
        going = mine[stage + WIDTH]
        for other in range(form.sides):
            if other != side:
                theirs = short[other, needs[other]]
                first, second = load(theirs, stage), load(theirs, stage + 1)
                before, after = before * first, after * second
                going *= theirs[stage + WIDTH]
                all_short = all_short * half * (first + second)
                behind = load(short[other, max(needs[other] - line + 1, 0)], stage + 1)
                all_past = all_past * (half * (first + second) - behind)
        gets_home = load(mine, stage) - load(mine, stage + 1)
        wins = wins + gets_home * (before + spread(4) * all_short + after) * spread(1 / 6)
        skunks = skunks + gets_home * (all_short - all_past)
        behind = load(short[side, max(needs[side] - line + 1, 0)], stage + 1)
        skunked = skunked + behind * (before - after)
        if going < _DECIDED:
            break
    return total(wins), total(skunks), total(skunked)
