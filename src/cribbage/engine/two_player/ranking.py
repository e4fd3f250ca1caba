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
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, HOLES, LATE, PONE, SKUNKED, SKUNKS, WINS, holes, shipped
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.questions import (
    LEAD,
    PROSPECTS,
    SPLIT_COUNT,
    DiscardQuestion,
    PlayQuestion,
    numbers,
    splits_of,
)
from cribbage.rules.positions import ToDiscard, ToPlay

# A late discard is played out so often with each of the 46 starters.
HEATS = (Heat(4, 6, 0.055), Heat(7, 4, 0.028), Heat(14, 3, 0.014), Heat(22, 2, 0.007), Heat(33, 1))
# The winner of those has had the luck of them, so its chance is taken from this many new ones.
CHECKED = 80
# The opening lead has by far the most lines after it, so it samples more of them.
LEAD_GRAIN, GRAIN = 1 / 800, 1 / 2_000
_FINER_WHEN_LATE = 2  # One line may then decide the game.

_EACH_STARTER = np.full(46, 1 / 46)
# From pone's prospects to the dealer's: the rest of the wins, the skunks changed round, less lead.
_WIN, _SWAP = np.eye(PROSPECTS)[WINS], np.diag([-1.0, 1, 1, -1])[[WINS, SKUNKED, SKUNKS, LEAD]]


def chance_before_deal(scores: tuple[int, int], *, dealer: bool, target: int = HOLES) -> float:
    """My chance of winning from (mine, theirs), before the next cards are dealt."""
    # The table is by the seats of the deal just counted, which the next deal swaps.
    dealer_wins = float(shipped("after_show")[WINS][holes(scores, not dealer, target)])
    return dealer_wins if dealer else 1 - dealer_wins


def rank_discards(
    machine: Machine, position: ToDiscard, *, in_full: bool = True
) -> list[DiscardChoice]:
    """Unless `in_full`, what the ranking does not depend on is left out, which is quicker."""
    hand, question = tuple(sorted(position.hand)), DiscardQuestion.blank()
    question.splits, question.split_count = splits_of(hand), SPLIT_COUNT
    question.seat = DEALER if position.is_dealer else PONE
    question.with_skunks = in_full or position.match_points
    question.holes[:] = holes(position.standing, position.is_dealer, position.target)
    answer = machine.ask("weigh_discards", question)
    starters = sorted(set(range(len(DECK))).difference(numbers(hand)))
    if _is_late(question.holes):
        prospects = _play_out(machine, question, starters, in_full)
    else:
        prospects = _as_mine(answer.prospects.take(starters, axis=1), position.is_dealer)
    means = (_EACH_STARTER @ prospects).tolist()
    hands, cribs = answer.hands.tolist(), answer.cribs.tolist()
    wins, choices = prospects[..., WINS].clip(0, 1).tolist() if in_full else None, []
    cuts = [DECK[starter] for starter in starters]
    for split, two in enumerate(position.options):
        win, skunk, skunked, pegging = _in_bounds(means[split])
        by_starter = dict(zip(cuts, wins[split], strict=True)) if wins else {}
        figures = without(hand, two), hands[split], cribs[split], pegging, by_starter
        choices.append(DiscardChoice(two, win, *figures, skunk=skunk, skunked=skunked))
    owner = 1 if position.is_dealer else -1
    return sorted(
        choices, key=lambda c: best_first(worth(c, position), c.hand + owner * c.crib + c.pegging)
    )


def _play_out(
    machine: Machine, question: DiscardQuestion, starters: list[int], in_full: bool
) -> Array:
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
    found = run_heats(HEATS, len(distinct), sample, merit, to_the_end=False)
    wins = found[..., WINS]
    wins[...] = wins.clip(0, 1)
    if in_full:
        best = merit(found).argmax(axis=0, keepdims=True)
        _shift(wins, sample(best, CHECKED)[..., WINS].mean() - wins[best].mean())
    return found[alike.ravel()]


def _shift(chances: Array, by: float) -> None:
    """Move the mean of each row. What is certain stays so."""
    doubt = chances * (1 - chances)
    chances += doubt * (by / (doubt.mean(axis=1, keepdims=True) + 1e-12)).clip(-1, 1)


def play_question(position: ToPlay) -> PlayQuestion:
    question, seat = PlayQuestion.blank(), DEALER if position.is_dealer else PONE
    question.cards[:] = numbers((*position.kept, *position.discarded, position.starter))
    question.laid_count = laid = len(position.played)
    question.laid[:laid] = numbers(position.laid)
    question.laid_by[:laid] = [seat if mine else 1 - seat for _, mine in position.turns]
    question.seat, question.new_count = seat, not position.pile
    question.holes[:] = holes(position.standing, position.is_dealer, position.target)
    question.skunk_worth = SKUNK_WORTH if position.match_points else 0.0
    grain = GRAIN if position.played else LEAD_GRAIN
    question.grain = grain / _FINER_WHEN_LATE if _is_late(question.holes) else grain
    return question


def rank_plays(machine: Machine, position: ToPlay) -> list[PlayChoice]:
    prospects = machine.ask("weigh_plays", play_question(position)).prospects
    prospects, choices = _as_mine(prospects, position.is_dealer).tolist(), []
    for (card,) in position.options:
        win, skunk, skunked, lead = _in_bounds(prospects[card.rank - 1])
        choices.append(PlayChoice((card,), win, lead, skunk=skunk, skunked=skunked))
    return sorted(choices, key=lambda choice: best_first(worth(choice, position), choice.pegging))


def _is_late(holes: Array) -> bool:
    return bool(min(holes.tolist()) >= HOLES - LATE)


def _as_mine(prospects: Array, dealer: bool) -> Array:
    return prospects @ _SWAP + _WIN if dealer else prospects


def _in_bounds(prospects: list[float]) -> list[float]:
    """Rounding can leave a chance just outside them."""
    *chances, lead = prospects
    return [0.0 if each < 0 else 1.0 if each > 1 else each for each in chances] + [lead]
