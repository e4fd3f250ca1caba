"""Two-player positions put to the kernels, and their answers as ranked choices."""

import numpy as np

from cribbage.cards import DECK, without
from cribbage.engine.choices import (
    SKUNK_WORTH,
    TIE_BREAK,
    DiscardChoice,
    PlayChoice,
    best_first,
    worth,
)
from cribbage.engine.heats import Heat, run_heats
from cribbage.engine.layout import Array
from cribbage.engine.machine import Machine
from cribbage.engine.questions import (
    LEAD,
    SPLIT_COUNT,
    DiscardQuestion,
    PlayQuestion,
    numbers,
    splits_of,
)
from cribbage.engine.tables import DEALER, HOLES, LATE, PONE, SKUNKED, SKUNKS, WINS, holes
from cribbage.rules.positions import DiscardPosition, PlayPosition

# A late discard is played out so often with each of the 46 starters.
HEATS = (Heat(6, 8, within=0.06), Heat(12, 4, within=0.03), Heat(22, 3, within=0.015), Heat(40, 1))
# The opening lead has by far the most lines after it, so it samples more of them.
LEAD_GRAIN, GRAIN = 1 / 2_000, 1 / 10_000


def rank_discards(
    machine: Machine, position: DiscardPosition, *, in_full: bool = True
) -> list[DiscardChoice]:
    """Unless `in_full`, what the ranking does not depend on is left out, which is quicker."""
    hand, question = tuple(sorted(position.hand)), DiscardQuestion.blank()
    question.splits, question.split_count = splits_of(hand), SPLIT_COUNT
    question.seat = DEALER if position.dealer else PONE
    question.with_skunks = in_full or position.match_points
    question.holes[:] = holes(position.scores, position.dealer, position.target)
    answer, starters = machine.ask("weigh_discards", question), without(DECK, hand)
    if question.holes.min() >= HOLES - LATE:
        prospects = _play_out(machine, question, numbers(starters))
    else:
        prospects = _as_mine(answer.prospects[:, numbers(starters)], position.dealer)
    prospects[..., :LEAD] = prospects[..., :LEAD].clip(0, 1)
    means = prospects.mean(axis=1).tolist()
    hands, cribs = answer.hands.tolist(), answer.cribs.tolist()
    wins, choices = prospects[..., WINS].tolist() if in_full else None, []
    for split, two in enumerate(position.options):
        win, skunk, skunked, pegging = means[split]
        by_starter = dict(zip(starters, wins[split], strict=True)) if wins else {}
        figures = without(hand, two), hands[split], cribs[split], pegging, by_starter
        choices.append(DiscardChoice(two, win, *figures, skunk=skunk, skunked=skunked))
    owner = 1 if position.dealer else -1
    return sorted(
        choices, key=lambda c: best_first(worth(c, position), c.hand + owner * c.crib + c.pegging)
    )


def _play_out(machine: Machine, question: DiscardQuestion, starters: list[int]) -> Array:
    """My prospects by split and starter. Splits that differ only by idle suits are played once."""
    splits = question.splits.copy()
    keeps = np.column_stack([splits[:, :4] // 4, np.ptp(splits[:, :4] % 4, axis=1) == 0])
    _, distinct, alike = np.unique(keeps, axis=0, return_index=True, return_inverse=True)

    def sample(options: Array, deals: int) -> Array:
        question.splits[: len(options)] = splits[distinct[options]]
        question.split_count, question.deals, question.seed = len(options), deals, question.seed + 1
        prospects = machine.ask("play_out_discards", question).prospects
        return _as_mine(prospects[: len(options), starters], question.seat == DEALER)

    def merit(prospects: Array) -> Array:
        means: Array = prospects.mean(axis=1)
        return means[:, WINS] + TIE_BREAK * means[:, LEAD]

    # Each position has its own deals, so that their luck does not lean every answer one way.
    question.seed = np.polyval([*splits[0], *question.holes], 128) % 2**55 * 8
    return run_heats(HEATS, len(distinct), sample, merit)[alike.ravel()]


def play_question(position: PlayPosition) -> PlayQuestion:
    question, seat = PlayQuestion.blank(), DEALER if position.dealer else PONE
    question.cards[:] = numbers((*position.kept, *position.discarded, position.starter))
    question.laid_count = laid = len(position.played)
    question.laid[:laid] = numbers(position.laid)
    question.laid_by[:laid] = [seat if mine else 1 - seat for _, mine in position.played]
    question.seat, question.new_count = seat, not position.pile
    question.holes[:] = holes(position.scores, position.dealer, position.target)
    question.skunk_worth = SKUNK_WORTH if position.match_points else 0.0
    question.grain = GRAIN if position.played else LEAD_GRAIN
    return question


def rank_plays(machine: Machine, position: PlayPosition) -> list[PlayChoice]:
    prospects = machine.ask("weigh_plays", play_question(position)).prospects
    prospects, choices = _as_mine(prospects, position.dealer).tolist(), []
    for (card,) in position.options:
        *chances, lead = prospects[card.rank - 1]
        win, skunk, skunked = (min(max(chance, 0.0), 1.0) for chance in chances)
        choices.append(PlayChoice((card,), win, lead, skunk=skunk, skunked=skunked))
    return sorted(choices, key=lambda choice: best_first(worth(choice, position), choice.pegging))


def _as_mine(prospects: Array, dealer: bool) -> Array:
    if not dealer:
        return prospects
    mine = prospects[..., [WINS, SKUNKED, SKUNKS, LEAD]]
    mine[..., WINS], mine[..., LEAD] = 1 - mine[..., WINS], -mine[..., LEAD]
    return mine
