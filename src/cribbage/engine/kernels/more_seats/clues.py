"""Deals the hidden cards so as to fit all that the others have done.

One place at a time is offered new cards, and takes them the more often the better they explain its
discard, its cards and its gos (a Metropolis step). So in the long run each way that the cards may
lie comes up as often as it should.
"""

from cribbage.engine.kernels.bits import PACK, draw, lowest, of_rank, size
from cribbage.engine.kernels.compiler import as_float, inlined, kernel
from cribbage.engine.kernels.dice import roll
from cribbage.engine.kernels.more_seats.deals import count_hand
from cribbage.engine.kernels.more_seats.the_play import begin_play, go, lay, that_fit
from cribbage.engine.kernels.more_seats.understudy import liking_for_card, standing_of, weigh_splits
from cribbage.engine.kernels.understudy import exp
from cribbage.engine.tables import Tables
from cribbage.engine.wasm.more_seats import NOW, Clues, Deal, Form, Play, RaceQuestion

# Others are taken to be less sure than the understudy, and now and then to do anything.
_SPLIT_SHARPNESS, _ANY_SPLIT = 0.6, 0.005
_CARD_SHARPNESS, _ANY_CARD = 0.7, 0.02
_FAR = 1000  # From home, so that going over the play ends no game.
_SETTLING = 12


@kernel
def read_play(tables: Tables, form: Form, question: RaceQuestion, deal: Deal, clues: Clues) -> None:
    """Go over the play so far. The gos follow from who laid each card."""
    play, piles = deal.plays[NOW], tables.piles
    begin_play(form, play, question.sides, question.needs)
    play.needs.fill(_FAR)
    clues.shown.fill(0)
    clues.possible.fill(PACK)
    for at in range(question.laid_count + 1):
        now = at == question.laid_count
        place = question.place if now else question.laid_by[at]
        while not play.over:
            fitting = that_fit(piles, play)
            if now:
                ready = play.pile == 0 or not question.new_count
            else:
                ready = fitting >> question.laid[at] & 1 == 1
            if play.turn == place and ready:
                break
            clues.possible[play.turn] &= ~fitting
            go(form, play)
        clues.before[at] = play
        if not now:
            clues.shown[place] |= 1 << question.laid[at]
            lay(piles, form, play, question.laid[at])
    for at in range(question.laid_count + 1):
        for side in range(form.sides):
            clues.before[at].needs[side] += question.needs[side] - play.needs[side]
    deal.plays[NOW] = clues.before[question.laid_count]


@kernel
def first_deal(
    tables: Tables, form: Form, question: RaceQuestion, deal: Deal, clues: Clues
) -> None:
    """Those who can hold the fewest cards draw first, so that there are always enough."""
    pack = PACK & ~(question.dealt | deal.plays[NOW].laid | 1 << deal.starter)
    for cards in range(52 + 1):
        for place in range(form.seats):
            if place != question.place and size(clues.possible[place]) == cards:
                hidden = form.kept - size(clues.shown[place])
                held = draw(deal, pack & clues.possible[place], hidden)
                deal.keeps[place], pack = clues.shown[place] | held, pack & ~held
    for place in range(form.seats):
        if place != question.place:
            deal.sent[place], clues.fits[place] = draw(deal, pack, form.dealt - form.kept), 0.0
            pack &= ~deal.sent[place]
    for _ in range(_SETTLING):
        deal_again(tables, form, question, deal, clues)


@kernel
def deal_again(
    tables: Tables, form: Form, question: RaceQuestion, deal: Deal, clues: Clues
) -> None:
    pack = PACK & ~(1 << deal.starter)
    for place in range(form.seats):
        pack &= ~(deal.keeps[place] | deal.sent[place])
    for place in range(form.seats):
        if place != question.place:
            pack |= deal.sent[place] | deal.keeps[place] & ~clues.shown[place]
            _offer(tables, form, question, deal, clues, place, pack)
            pack &= ~(deal.keeps[place] | deal.sent[place])
            deal.shows[place] = count_hand(form, deal.keeps[place], deal.starter)
    deal.to_crib = draw(deal, pack, form.to_crib)


@inlined
def _offer(
    tables: Tables,
    form: Form,
    question: RaceQuestion,
    deal: Deal,
    clues: Clues,
    place: int,
    pack: int,
) -> None:
    shown, possible = clues.shown[place], clues.possible[place]
    hidden = draw(deal, pack & possible, form.kept - size(shown))
    hidden |= draw(deal, pack & ~hidden, form.dealt - form.kept)
    if size(shown | hidden) < form.dealt:
        return
    best = deal.likings[weigh_splits(tables, form, deal, clues.before[0], place, shown | hidden)]
    # Any split that fits the play could have been drawn, so one is picked by how it is liked.
    whole, fitting, ways, sent = 0.0, 0.0, 0, 0
    for split in range(form.split_count):
        throw = deal.throws[split]
        weight = exp(_SPLIT_SHARPNESS * as_float(deal.likings[split] - best)) + _ANY_SPLIT
        whole += weight
        if not (throw & shown or hidden & ~throw & ~possible):
            fitting, ways = fitting + weight, ways + 1
            sent = throw if roll(deal) * fitting < weight else sent
    keep, wanted = (shown | hidden) & ~sent, roll(deal) * clues.fits[place]
    fit, points = fitting / whole / ways, count_hand(form, keep, deal.starter)
    for at in range(question.laid_count):
        if question.laid_by[at] == place and fit > wanted:
            seen = shown | hidden | 1 << deal.starter
            fit *= _odds(tables, form, clues.before[at], question.laid[at], keep, seen, points)
    if fit > wanted:
        deal.keeps[place], deal.sent[place], clues.fits[place] = keep, sent, fit


@inlined
def _odds(
    tables: Tables, form: Form, play: Play, laid: int, keep: int, seen: int, show: int
) -> float:
    """That a keep would have laid the card that was laid then."""
    hand, standing = keep & ~play.laid, standing_of(form, play, play.turn, show)
    others, odds = hand & that_fit(tables.piles, play) & ~of_rank(laid >> 2), 1.0
    liked = liking_for_card(tables, form, play, standing, laid, hand, seen) if others else 0.0
    while others:
        card = lowest(others)
        ahead = liking_for_card(tables, form, play, standing, card, hand, seen) - liked
        behind = exp(-_CARD_SHARPNESS * abs(ahead))
        odds += behind if ahead < 0 else 1 / behind
        others &= ~of_rank(card >> 2)
    # Any card of its rank would have done as well.
    return ((1 - _ANY_CARD) / odds + _ANY_CARD) / size(hand & of_rank(laid >> 2))
