"""Two-player positions put to the kernels, and their answers as ranked choices."""

from functools import partial

import numpy as np

from cribbage.cards import DECK, without
from cribbage.engine.choices import (
    SKUNK_WORTH,
    DiscardChoice,
    PlayChoice,
    best_first,
    discards_first,
    worth,
)
from cribbage.engine.tables import DEALER, HOLES, PONE, WINS, holes
from cribbage.engine.two_player import late
from cribbage.engine.two_player.prospects import as_mine, in_bounds
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.questions import (
    SPLIT_COUNT,
    DiscardQuestion,
    PlayQuestion,
    numbers,
    splits_of,
)
from cribbage.rules.positions import ToDiscard, ToPlay

# The opening lead has by far the most lines after it, so it samples more of them.
LEAD_GRAIN, GRAIN = 1 / 800, 1 / 2_000
_FINER_WHEN_LATE = 2  # One line may then decide the game.

_EACH_STARTER = np.full(46, 1 / 46)


def chance_before_deal(scores: tuple[int, int], *, dealer: bool, target: int = HOLES) -> float:
    """My chance of winning from (mine, theirs), before the next cards are dealt."""
    start = holes(scores, dealer, target)
    pone_wins = late.pone_wins(start) + late.pones_edge(start)
    return 1 - pone_wins if dealer else pone_wins


def rank_discards(
    machine: Machine, position: ToDiscard, *, in_full: bool = True
) -> list[DiscardChoice]:
    """Unless `in_full`, what a move does not need is left out or made rougher, which is quicker."""
    hand, question = tuple(sorted(position.hand)), DiscardQuestion.blank()
    question.splits, question.split_count = splits_of(hand), SPLIT_COUNT
    question.seat = DEALER if position.is_dealer else PONE
    question.with_skunks = in_full or position.match_points
    question.holes[:] = holes(position.standing, position.is_dealer, position.target)
    answer = machine.ask("weigh_discards", question)
    starters = sorted(set(range(len(DECK))).difference(numbers(hand)))
    if late.is_late(question.holes):
        prospects = late.play_out(machine, question, starters, in_full)
    else:
        prospects = as_mine(answer.prospects.take(starters, axis=1), position.is_dealer)
    means = (_EACH_STARTER @ prospects).tolist()
    hands, cribs = answer.hands.tolist(), answer.cribs.tolist()
    wins, choices = prospects[..., WINS].clip(0, 1).tolist() if in_full else None, []
    cuts = [DECK[starter] for starter in starters]
    for split, two in enumerate(position.options):
        win, skunk, skunked, pegging = in_bounds(means[split])
        by_starter = dict(zip(cuts, wins[split], strict=True)) if wins else {}
        figures = without(hand, two), hands[split], cribs[split], pegging, by_starter
        choices.append(DiscardChoice(two, win, *figures, skunk=skunk, skunked=skunked))
    return sorted(choices, key=partial(discards_first, position))


def play_question(position: ToPlay, *, in_full: bool = True) -> PlayQuestion:
    question, seat = PlayQuestion.blank(), DEALER if position.is_dealer else PONE
    question.cards[:] = numbers((*position.kept, *position.discarded, position.starter))
    question.laid_count = laid = len(position.played)
    question.laid[:laid] = numbers(position.laid)
    question.laid_by[:laid] = [seat if mine else 1 - seat for _, mine in position.turns]
    question.seat, question.new_count = seat, not position.pile
    question.holes[:] = holes(position.standing, position.is_dealer, position.target)
    question.skunk_worth = SKUNK_WORTH if position.match_points else 0.0
    question.with_skunks = in_full or position.match_points
    grain = GRAIN if position.played else LEAD_GRAIN
    question.grain = grain / _FINER_WHEN_LATE if late.is_late(question.holes) else grain
    return question


def rank_plays(machine: Machine, position: ToPlay, *, in_full: bool = True) -> list[PlayChoice]:
    prospects = machine.ask("weigh_plays", play_question(position, in_full=in_full)).prospects
    prospects, choices = as_mine(prospects, position.is_dealer).tolist(), []
    for (card,) in position.options:
        win, skunk, skunked, lead = in_bounds(prospects[card.rank - 1])
        choices.append(PlayChoice((card,), win, lead, skunk=skunk, skunked=skunked))
    return sorted(choices, key=lambda choice: best_first(worth(choice, position), choice.pegging))
