"""Whole deals, played out from the cards. Late discards are weighed so, and training learns so."""

from cribbage.engine.kernels.compiler import as_float, as_index, as_int, inlined, kernel
from cribbage.engine.kernels.dice import STEP, roll
from cribbage.engine.kernels.forecast import begin_play, card_odds, cards_that_fit, come_to
from cribbage.engine.kernels.prospects import Prospects, add_products, add_to, game_over, read_off
from cribbage.engine.kernels.ranks import (
    heels,
    is_flush,
    look_at,
    member,
    set_of,
    show_points,
    without,
)
from cribbage.engine.kernels.the_play import (
    Node,
    after_card,
    after_go,
    cards_of,
    first_node,
    fits,
    is_over,
    pegged_out,
)
from cribbage.engine.kernels.understudy import (
    fill_liking,
    liking_for_keep,
    liking_for_throw,
    stretches,
)
from cribbage.engine.structs import Array
from cribbage.engine.tables import BOARD, CHOICES, DEALER, HAND_SCORES, HOLES, KEEPS, PONE, Tables
from cribbage.engine.wasm.questions import (
    PROSPECTS,
    SPLIT_COUNT,
    SPLITS,
    DiscardAnswer,
    DiscardQuestion,
    LikingAnswer,
)
from cribbage.engine.wasm.workspace import MEMORIES, Liking, Memory, Playout, Workspace

CRIB = 2  # In `Playout.shows`, after the two seats.
_SHARPNESS = 12.0
_EARLY = CHOICES**6  # Any history of up to six choices is less.


@kernel
def play_out_discards(
    tables: Tables, question: DiscardQuestion, work: Workspace, answer: DiscardAnswer
) -> None:
    """Every split meets the same cards and the same dice, so that luck tells them apart little."""
    playout, seat, unseen = work.playout, question.seat, work.unseen
    look_at(unseen, question.splits[0])
    fill_liking(tables, 1 - seat, question.holes, playout.likings[1 - seat])
    playout.dice, playout.remembers = question.seed, True
    answer.prospects.fill(0)
    answer.products.fill(0)
    for starter in range(52):
        hidden = 0
        for card in range(52):
            playout.pack[hidden] = card
            hidden += unseen.cards[card] * (card != starter)
        for _ in range(question.deals * unseen.cards[starter]):
            shuffle(playout, hidden, as_int(6))
            discard(playout.pack[:6], playout.likings[1 - seat], playout.splits[1 - seat])
            dice = playout.dice
            for split in range(question.split_count):
                for at in range(6):
                    playout.splits[seat, at] = question.splits[split, at]
                playout.dice = dice
                prospects = play_deal(tables, playout, question.holes, starter)
                # A rank's starters are pooled: one alone has too few deals to go by.
                weight = 1 / (question.deals * unseen.ranks[starter >> 2])
                add_to(answer.prospects[split, starter & ~3], weight, prospects)
                playout.merits[split] = 1 - prospects.wins if seat == DEALER else prospects.wins
            add_products(answer.products, playout.merits[: question.split_count])
            playout.dice = dice + as_index(8) * STEP  # Past all that a play can use.
    for split in range(question.split_count):
        for starter in range(52):
            for at in range(PROSPECTS):
                answer.prospects[split, starter, at] = answer.prospects[split, starter & ~3, at]


@kernel
def size_up_discards(
    tables: Tables, question: DiscardQuestion, work: Workspace, answer: LikingAnswer
) -> None:
    """What the understudy thinks of each split."""
    late, pone, dealer = stretches(question.holes)
    seat, taste = question.seat, tables.understudy.tastes[late, question.seat, pone, dealer]
    for split in range(question.split_count):
        cards = question.splits[split]
        keep, flush, throw = set_of(cards[:4]), as_int(is_flush(cards)), set_of(cards[4:])
        answer.likings[split] = liking_for_keep(tables, late, seat, taste, keep, flush)
        answer.likings[split] += liking_for_throw(tables, late, seat, taste, throw)


@kernel
def shuffle(playout: Playout, cards: int, wanted: int) -> None:
    """Bring some of the pack's first `cards` to its top."""
    pack = playout.pack
    for at in range(wanted):
        other = at + as_int(roll(playout) * (cards - at))
        pack[at], pack[other] = pack[other], pack[at]


@inlined
def arrange(six: Array, split: int, cards: Array) -> None:
    for at in range(6):
        cards[at] = six[SPLITS[split, at]]


@kernel
def discard(six: Array, liking: Liking, cards: Array) -> None:
    """Fill `cards` with the split that is liked best."""
    best, most = 0, -1e9
    for split in range(SPLIT_COUNT):
        at = SPLITS[split]
        four, two = (six[at[0]], six[at[1]], six[at[2]], six[at[3]]), (six[at[4]], six[at[5]])
        liked = liking.keeps[as_int(is_flush(four)), set_of(four)] + liking.throws[set_of(two)]
        if liked > most:
            best, most = split, liked
    arrange(six, best, cards)


@kernel
def play_deal(tables: Tables, playout: Playout, holes: Array, starter: int) -> Prospects:
    """From the cut, once `playout.splits` is set."""
    cut(tables, playout, holes, starter)
    pones, dealers = set_of(playout.splits[PONE, :4]), set_of(playout.splits[DEALER, :4])
    return settle(tables, playout, play_on(tables, playout, first_node(), pones, dealers))


@kernel
def cut(tables: Tables, playout: Playout, holes: Array, starter: int) -> None:
    pones, dealers = playout.splits[PONE], playout.splits[DEALER]
    playout.shows[PONE] = show_points(tables.rank_points, pones[:4], starter, False)
    playout.shows[DEALER] = show_points(tables.rank_points, dealers[:4], starter, False)
    crib = playout.crib
    crib[0], crib[1], crib[2], crib[3] = pones[4], pones[5], dealers[4], dealers[5]
    playout.shows[CRIB] = show_points(tables.rank_points, crib, starter, True)
    begin_play(playout.forecast, holes[PONE], holes[DEALER] + heels(starter), 0.0, _SHARPNESS)


@kernel
def play_on(tables: Tables, playout: Playout, node: Node, pones: int, dealers: int) -> Node:
    """To the end of the play, or of the game. `pones` and `dealers` are the hands."""
    while not (is_over(node) or pegged_out(node, playout.forecast.holes)):
        held, hand = cards_of(node, node.turn), dealers if node.turn == DEALER else pones
        at = pick_card(tables, playout, node, hand)
        if at < 0:
            node = after_go(node)
            continue
        if node.turn == DEALER:
            dealers = without(held, hand, at)
        else:
            pones = without(held, hand, at)
        node = after_card(tables.piles, node, member(held, hand, at))
    return node


@inlined
def pick_card(tables: Tables, playout: Playout, node: Node, hand: int) -> int:
    """Which member of the hand is laid, or -1 for a go."""
    fitting = cards_that_fit(cards_of(node, node.turn), hand, fits(tables.piles, node))
    if fitting <= 1:
        return fitting - 1
    odds = _choice(tables, playout, node, hand).odds
    at, dart = 0, roll(playout) - odds[0]
    while dart > 0 and at + 1 < fitting:
        at += 1
        dart -= odds[at]
    return at


@inlined
def _choice(tables: Tables, playout: Playout, node: Node, hand: int) -> Memory:
    """The first few come again and again, as each deal is played with every split."""
    forecast, points = playout.forecast, playout.shows[node.turn]
    early = playout.remembers and node.history < _EARLY
    holes = forecast.holes[PONE] * BOARD + forecast.holes[DEALER]
    key = (
        1 + ((holes * _EARLY + node.history) * KEEPS + hand) * HAND_SCORES + points if early else 0
    )
    memory: Memory = playout.memories[as_index(node.turn), as_index(key) % as_index(MEMORIES)]
    if not early or memory.key != key:
        come_to(tables, forecast, node)
        card_odds(tables, forecast, node, hand, points)
        memory.key = key
        for at in range(4):
            memory.odds[at] = forecast.odds[at]
    return memory


@inlined
def settle(tables: Tables, playout: Playout, end: Node) -> Prospects:
    """Count the show, in its order."""
    holes, shows = playout.forecast.holes, playout.shows
    pone, dealer = holes[PONE] + end.pone_points, holes[DEALER] + end.dealer_points
    lead = as_float(end.pone_points - end.dealer_points)
    if dealer >= HOLES:
        return game_over(pone, dealer, lead)
    if pone + shows[PONE] >= HOLES:
        return game_over(pone + shows[PONE], dealer, lead)
    dealer += shows[DEALER] + shows[CRIB]
    return read_off(tables.after_show, pone + shows[PONE], dealer, lead)
