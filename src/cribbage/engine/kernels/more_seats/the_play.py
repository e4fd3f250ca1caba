"""The play as the whole table sees it. It moves on by `lay` and `go`."""

from cribbage.engine.kernels.bits import below, lowest
from cribbage.engine.kernels.compiler import as_index, as_int, inlined, kernel
from cribbage.engine.structs import Array
from cribbage.engine.wasm.more_seats import NOBODY, Form, Play

GO = 52  # As a move, it comes after the cards.


@kernel
def begin_play(form: Form, play: Play, sides: Array, needs: Array) -> None:
    play.pile = play.turn = play.passed = play.emptied = play.laid = play.last_card = 0
    play.winner, play.over = NOBODY, False
    for at in range(len(sides)):
        play.sides[at], play.needs[at], play.held[at] = sides[at], needs[at], form.kept


@inlined
def peg(play: Play, place: int, points: int) -> None:
    """Nothing counts once a side is home."""
    if play.winner == NOBODY:
        side = as_index(play.sides[as_index(place)])
        play.needs[side] -= points
        if play.needs[side] <= 0:
            play.winner, play.over = side, True


@inlined
def need_of(play: Play, place: int) -> int:
    return as_int(play.needs[as_index(play.sides[as_index(place)])])


@inlined
def that_fit(piles: Array, play: Play) -> int:
    return below(as_int(piles[as_index(play.pile)].fits))


@inlined
def next_from(form: Form, place: int, passed: int) -> int:
    """The first to the left that has not passed, which may be the same place."""
    others = ~(passed | passed << form.seats) >> place + 1
    following = place + 1 + lowest(others)
    return following - form.seats if following >= form.seats else following


@inlined
def lay(piles: Array, form: Form, play: Play, card: int) -> None:
    pile, place = piles[as_index(play.pile)], as_index(play.turn)
    play.pile, play.last, play.last_card = pile.next[card >> 2], place, 1 + (card >> 2)
    play.laid |= 1 << card
    play.held[place] -= 1
    play.emptied |= as_int(play.held[place] == 0) << play.turn
    play.passed |= play.emptied
    peg(play, play.turn, as_int(pile.points[card >> 2]))
    if play.pile == 0:
        _end_count(form, play)
    else:
        _pass_on(form, play)


@inlined
def go(form: Form, play: Play) -> None:
    play.passed |= 1 << play.turn
    _pass_on(form, play)


@inlined
def move(piles: Array, form: Form, play: Play, card: int) -> None:
    if card == GO:
        go(form, play)
    else:
        lay(piles, form, play, card)


@inlined
def _pass_on(form: Form, play: Play) -> None:
    if play.passed == _everyone(form):
        peg(play, play.last, 1)
        _end_count(form, play)
    else:
        play.turn = next_from(form, play.turn, play.passed)


@inlined
def _end_count(form: Form, play: Play) -> None:
    play.pile, play.last_card, play.passed = 0, 0, play.emptied
    if form.one_count or play.emptied == _everyone(form):
        play.over = True
    else:
        play.turn = next_from(form, play.last, play.passed)


@inlined
def _everyone(form: Form) -> int:
    return (1 << form.seats) - 1
