"""Each of my options, played out by understudies over many ways that the hidden cards may lie.

Every option meets the same cards and the same whims, so that luck tells them apart little.
"""

from cribbage.engine.kernels.bits import PACK, draw, lowest, set_number, size
from cribbage.engine.kernels.compiler import as_index, as_int, inlined, kernel
from cribbage.engine.kernels.dice import random_bits
from cribbage.engine.kernels.more_seats.clues import deal_again, first_deal, read_play
from cribbage.engine.kernels.more_seats.deals import (
    count_crib,
    count_hand,
    crib_of,
    cut,
    deal_to,
    from_now,
    next_card,
    play_on,
    prospects,
    show,
    take_turn,
)
from cribbage.engine.kernels.more_seats.the_play import begin_play, lay, move, peg
from cribbage.engine.kernels.prospects import add_products
from cribbage.engine.tables import SKUNKED, SKUNKS, WINS, Tables
from cribbage.engine.wasm.more_seats import (
    CRIB,
    HAND,
    MOST_MADE,
    NOW,
    OURS,
    REPLIES,
    SQUARE,
    THEIRS,
    Deal,
    Form,
    PaceAnswer,
    Play,
    RaceAnswer,
    RaceQuestion,
)
from cribbage.engine.wasm.workspace import Workspace

_LONGEST = 16**12  # Few histories of more moves come twice.


@kernel
def try_discards(
    tables: Tables, question: RaceQuestion, work: Workspace, answer: RaceAnswer
) -> None:
    form, deal, me = work.form, work.deal, question.place
    _begin(question, deal, answer)
    begin_play(form, deal.plays[NOW], question.sides, question.needs)
    for starter in range(52):
        for _ in range(0 if question.dealt >> starter & 1 else question.samples):
            deal.starter = starter
            deal_round(tables, form, deal, PACK & ~question.dealt, me)
            _give_whims(form, deal, me)
            deal.histories.fill(0)
            for option in range(question.option_count):
                deal.sent[me] = question.options[option]
                deal.keeps[me] = question.dealt & ~deal.sent[me]
                deal.shows[me] = count_hand(form, deal.keeps[me], starter)
                play = from_now(deal)
                cut(form, deal, play)
                _play_again(tables, form, deal, play, me)
                _finish(form, question, deal, play, answer, option)
                figures = answer.figures[option, starter >> 2]
                figures[HAND] += deal.shows[me]
                figures[CRIB] += form.crib_means[set_number(crib_of(form, deal))]
            add_products(answer.products, deal.merits[: question.option_count])


@kernel
def try_plays(tables: Tables, question: RaceQuestion, work: Workspace, answer: RaceAnswer) -> None:
    form, deal, me = work.form, work.deal, question.place
    _begin(question, deal, answer)
    deal.starter, deal.sent[me] = question.starter, question.sent
    deal.keeps[me] = question.dealt & ~question.sent
    deal.shows[me] = count_hand(form, deal.keeps[me], deal.starter)
    read_play(tables, form, question, deal, work.clues)
    first_deal(tables, form, question, deal, work.clues)
    for _ in range(question.samples):
        deal_again(tables, form, question, deal, work.clues)
        _give_whims(form, deal, me)
        for option in range(question.option_count):
            play = from_now(deal)
            lay(tables.piles, form, play, lowest(question.options[option]))
            play_on(tables, form, deal, play)
            _finish(form, question, deal, play, answer, option)
        add_products(answer.products, deal.merits[: question.option_count])


@kernel
def measure_pace(
    tables: Tables, question: RaceQuestion, work: Workspace, answer: PaceAnswer
) -> None:
    """How the points of a deal come, stage by stage: heels, each card, each hand and the crib."""
    form, deal = work.form, work.deal
    deal.dice, cards = question.seed, form.seats * form.kept
    deal.whims.fill(0)
    answer.made.fill(0)
    begin_play(form, deal.plays[NOW], question.sides, question.needs)
    for number in range(question.samples):
        deal.starter, play = number % 52, from_now(deal)
        deal_round(tables, form, deal, PACK, as_int(-1))
        cut(form, deal, play)
        for stage in range(cards + form.seats + 2):
            while not play.over and size(play.laid) < stage:
                take_turn(tables, form, deal, play)
            if cards < stage <= cards + form.seats:
                peg(play, stage - cards - 1, deal.shows[stage - cards - 1])
            elif cards < stage:
                peg(play, form.seats - 1, count_crib(form, crib_of(form, deal), deal.starter))
            for side in range(form.sides):
                made = min(question.needs[side] - play.needs[side], MOST_MADE - 1)
                answer.made[side, stage, as_index(made)] += 1


@kernel
def deal_round(tables: Tables, form: Form, deal: Deal, pack: int, but: int) -> None:
    """To every place but one, and to the crib, once the starter is set."""
    pack &= ~(1 << deal.starter)
    for place in range(form.seats):
        if place != but:
            pack = deal_to(tables, form, deal, place, pack)
            deal.shows[place] = count_hand(form, deal.keeps[place], deal.starter)
    deal.to_crib = draw(deal, pack, form.to_crib)


@inlined
def _begin(question: RaceQuestion, deal: Deal, answer: RaceAnswer) -> None:
    deal.dice = question.seed
    answer.figures.fill(0)
    answer.products.fill(0)


@inlined
def _give_whims(form: Form, deal: Deal, me: int) -> None:
    for place in range(form.seats):
        deal.whims[place] = 0 if place == me else random_bits(deal)


@inlined
def _play_again(tables: Tables, form: Form, deal: Deal, play: Play, me: int) -> None:
    """`play_on`, for one of my keeps. They mostly begin alike, so the others' replies are kept."""
    history = 1  # Then four bits for each move's rank.
    while not play.over and history < _LONGEST:
        at = as_index(history) % as_index(REPLIES)
        if play.turn == me or deal.histories[at] != history:
            deal.histories[at], deal.replies[at] = history, next_card(tables, form, deal, play)
        move(tables.piles, form, play, deal.replies[at])
        history = history << 4 | deal.replies[at] >> 2
    play_on(tables, form, deal, play)


@kernel
def _finish(
    form: Form, question: RaceQuestion, deal: Deal, play: Play, answer: RaceAnswer, option: int
) -> None:
    """Once the play is over."""
    mine, figures = play.sides[question.place], answer.figures[option, deal.starter >> 2]
    for side in range(form.sides):
        figures[OURS if side == mine else THEIRS] += question.needs[side] - play.needs[side]
    show(form, deal, play)
    wins, skunks, skunked = prospects(form, question, play, as_int(mine))
    figures[WINS] += wins
    figures[SQUARE] += wins * wins
    figures[SKUNKS] += skunks
    figures[SKUNKED] += skunked
    deal.merits[option] = wins + question.skunk_worth * (skunks - skunked)
