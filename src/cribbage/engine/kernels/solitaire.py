"""The chance of winning after each Solitaire discard.

This deal is summed over every unseen starter, and over the best reply of the other hand. The deals
to come are judged by how rich a pack they are left.
"""

from cribbage.engine.choices import TIE_BREAK
from cribbage.engine.kernels.both_hands import most_pegged
from cribbage.engine.kernels.compiler import as_float, as_index, as_int, inlined, kernel
from cribbage.engine.kernels.playouts import arrange
from cribbage.engine.kernels.prospects import add_products
from cribbage.engine.kernels.ranks import JACK_AT, crib_of, heels, set_of, suit_points
from cribbage.engine.structs import Array
from cribbage.engine.tables import PAR, RANKS, STEPS, Tables
from cribbage.engine.wasm.questions import SPLIT_COUNT, SolitaireAnswer, SolitaireQuestion
from cribbage.engine.wasm.workspace import SolitaireCounts, Workspace

# Over the starters: the chance of winning, my hand, the crib, the whole deal and the play.
Sums = tuple[float, float, float, float, float]

_MADE_UP = 3  # Points of the show that a keep which pegs better may make up.
_FINE = 256


@kernel
def weigh_solitaire(
    tables: Tables, question: SolitaireQuestion, work: Workspace, answer: SolitaireAnswer
) -> None:
    """Average over the other hands, each of which takes the best of its splits."""
    counts, unseen = work.solitaire, question.unseen[: question.unseen_count]
    first_reply = SPLIT_COUNT - 1 if question.other_has_thrown else 0  # The last keeps the order.
    answer.figures.fill(0)
    answer.products.fill(0)
    for split in range(question.split_count):
        _count(tables, question.splits[split], unseen, counts.mine[split])
    for other in range(question.other_count):
        starters = counts.starters[: _find_starters(question.others[other], unseen, counts)]
        _place(tables, question, starters, counts)
        for reply in range(first_reply, SPLIT_COUNT):
            arrange(question.others[other], reply, counts.replies[reply])
            _count(tables, counts.replies[reply], starters, counts.theirs[reply])
        for split in range(question.split_count):
            best = _with_best_reply(tables, question, counts, split, first_reply, starters)
            for figure in range(len(best)):
                answer.figures[split, figure] += best[figure] / len(starters) / question.other_count
            counts.merits[split] = _merit(best) / len(starters)
        add_products(answer.products, counts.merits[: question.split_count])


@kernel
def _with_best_reply(
    tables: Tables,
    question: SolitaireQuestion,
    counts: SolitaireCounts,
    split: int,
    first_reply: int,
    starters: Array,
) -> Sums:
    """A reply that shows far less than another is not played out, unless the starter is known."""
    best, most_shown = (-1.0, 0.0, 0.0, 0.0, 0.0), 0.0
    for reply in range(first_reply, SPLIT_COUNT):
        deal = _deal(tables, question, counts, split, reply, starters, as_int(0))
        counts.shows[reply], most_shown = deal[3], max(most_shown, deal[3])
        best = deal if _merit(deal) > _merit(best) else best
    for reply in range(first_reply, SPLIT_COUNT if question.pegs else 0):
        if len(starters) == 1 or counts.shows[reply] >= most_shown - _MADE_UP * len(starters):
            mine, theirs = question.splits[split, :4], counts.replies[reply, :4]
            first, second = (theirs, mine) if question.other_has_thrown else (mine, theirs)
            pegged = most_pegged(tables, counts, first, second)
            deal = _deal(tables, question, counts, split, reply, starters, pegged)
            best = deal if _merit(deal) > _merit(best) else best
    return best


@inlined
def _merit(deal: Sums) -> float:
    return deal[0] + TIE_BREAK * deal[3]


@inlined
def _step(question: SolitaireQuestion) -> float:
    """How far a point moves `SolitaireCounts.places`."""
    return STEPS * _FINE / question.stretch


@kernel
def _find_starters(other: Array, unseen: Array, counts: SolitaireCounts) -> int:
    size = 0
    for card in unseen:
        held = False
        for at in range(6):
            held |= other[at] == card
        counts.starters[size] = card
        size += not held
    return size


@kernel
def _count(tables: Tables, split: Array, starters: Array, points: Array) -> None:
    four = split[:4]
    by_ranks = tables.rank_points[set_of(four)]
    for starter in starters:
        nobs = JACK_AT * 4 + (starter & 3)
        points[0, starter] = by_ranks[starter >> 2] + suit_points(four, starter, False)
        points[1, starter] = split[4] == nobs or split[5] == nobs


@kernel
def _place(
    tables: Tables, question: SolitaireQuestion, starters: Array, counts: SolitaireCounts
) -> None:
    """Where each starter leaves the game in the outlook, before this deal's points."""
    richness, ranks, pull = tables.richness[question.deals_to_come], counts.ranks, counts.pull
    ranks.fill(0)
    pull.fill(0)
    for card in starters:
        ranks[card >> 2] += 1
    whole = 0.0
    for rank in range(RANKS):
        for other in range(RANKS):
            pull[rank] += richness[rank, other] * ranks[other]
        whole += ranks[rank] * (pull[rank] + question.by_rank[rank])
    for card in starters:
        rest = whole - 2 * pull[card >> 2] + richness[card >> 2, card >> 2]
        surplus = question.surplus + rest - question.by_rank[card >> 2]
        counts.places[card] = as_int((PAR + 0.5) * _FINE + _step(question) * surplus)


@kernel
def _deal(
    tables: Tables,
    question: SolitaireQuestion,
    counts: SolitaireCounts,
    split: int,
    reply: int,
    starters: Array,
    pegged: int,
) -> Sums:
    two, others = question.splits[split, 4:], counts.replies[reply, 4:]
    mine, theirs = counts.mine[split], counts.theirs[reply]
    cribs = tables.rank_points[crib_of(set_of(two), set_of(others))]
    outlook, suit = tables.outlook[question.deals_to_come], two[0] & 3
    suited = two[1] & 3 == suit and others[0] & 3 == suit and others[1] & 3 == suit
    chance, hands, crib_points, deals = 0.0, 0, 0, 0
    step = as_int(_step(question))
    for card in starters:
        starter = as_index(card)
        crib = cribs[as_index(card >> 2)] + mine[1, starter] + theirs[1, starter]
        crib += 5 * (suited and card & 3 == suit)
        points = mine[0, starter] + theirs[0, starter] + crib + heels(card) + pegged
        chance += outlook[as_index(counts.places[starter] + step * points) // as_index(_FINE)]
        hands, crib_points, deals = hands + mine[0, starter], crib_points + crib, deals + points
    pegging = as_float(pegged * len(starters))
    return chance, as_float(hands), as_float(crib_points), as_float(deals), pegging
