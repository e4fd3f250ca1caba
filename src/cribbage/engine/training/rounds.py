"""Training: the understudy, the policy and the board are improved in turn, from self-play alone."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cribbage.engine.kernels.compiler import kernel
from cribbage.engine.kernels.playouts import cut
from cribbage.engine.kernels.understudy import is_late
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, FINEST, HOLES, LATE, PONE, Tables
from cribbage.engine.training import (
    board,
    cards,
    more_seats,
    policies,
    rule_tables,
    self_play,
    solitaire,
    splits,
)
from cribbage.engine.training.solver import Solver
from cribbage.engine.wasm.machine import Machine
from cribbage.engine.wasm.workspace import Playout


class Round(NamedTuple):
    practice: int  # Deals for the understudy to learn from,
    paces: tuple[float, float]  # and how far the first and the last of them move it.
    iterations: int  # Of the solver. With none, the policy stays as it is.
    deals: int  # For each close score of the board.


class Plan(NamedTuple):
    rounds: tuple[Round, ...]
    plays: int  # For each keep, to see how it pegs.
    solitaire_games: int
    more_seats_steps: int


FULL = Plan(
    rounds=(
        Round(practice=0, paces=(0, 0), iterations=0, deals=200),
        Round(practice=2_000_000, paces=(1, 0.7), iterations=6, deals=1_000),
        Round(practice=5_000_000, paces=(1, 0.5), iterations=0, deals=2_000),
        Round(practice=17_000_000, paces=(0.5, 0), iterations=25, deals=12_000),
    ),
    plays=16_000,
    solitaire_games=25_000,
    more_seats_steps=6,
)

_STEP, _BATCH = 500_000, 5_000
_CARDS_PACE, _SPLITS_PACE = 1.0, 0.03
_SOLITAIRE_BATCH = 1_000
_DIAGONALS = 2 * HOLES - 1
_LATE_SHARE = 0.85  # Of the deals that the understudy learns from.
_LOPSIDED = 0.01  # A decided game is practised this much, where an even one has 1/4.


class Trainer:
    """`run` yields as each of `step_count` steps ends. `figures` is what it measured on the way."""

    def __init__(self, plan: Plan = FULL) -> None:
        self.plan, self.tables, self.figures = plan, Tables.blank(), dict[str, float]()
        self._dice, self._playout, self._dealt = np.random.default_rng(0), Playout.blank(), 2**40
        rule_tables.fill(self.tables)
        policies.empty(self.tables.policy)
        board.guess(self.tables)
        solitaire.guess(self.tables)
        self._learner = cards.begin(self.tables)
        self._pupil, self._lesson = splits.Pupil(), splits.Lesson.blank()
        self._pupil.learn(self._lesson, 0, self.tables)

    @property
    def step_count(self) -> int:
        rounds = sum(-(-each.practice // _STEP) + each.iterations + 1 for each in self.plan.rounds)
        rounds += self.plan.more_seats_steps
        return rounds + 2 - (-self.plan.solitaire_games // _SOLITAIRE_BATCH)

    def run(self) -> Iterator[None]:
        for each in self.plan.rounds:
            yield from self.practise(each.practice, each.paces)
            yield from self.solve(each.iterations)
            yield from self.work_out_board(each.deals)
        yield from self.peg_every_keep()
        yield from self.play_solitaire()
        yield from more_seats.practise(self.tables, self.plan.more_seats_steps)

    def practise(self, deals: int, paces: tuple[float, float]) -> Iterator[None]:
        for done in range(0, deals, _STEP):
            scores = self._draw_scores(min(_STEP, deals - done))
            for at in range(0, len(scores), _BATCH):
                pace = float(np.interp(done + at, (0, deals), paces))
                self._learner.pace = _CARDS_PACE * pace
                batch = scores[at : at + _BATCH]
                _practise(
                    self.tables, self._lesson, self._learner, self._playout, batch, self._dealt
                )
                self._pupil.learn(self._lesson, _SPLITS_PACE * pace, self.tables)
                self._dealt += len(batch)
            yield
        student = self.tables.understudy
        for weights in (student.tastes, student.keep_traits, student.throw_traits):
            weights[...] = np.round(weights * FINEST) / FINEST + 0.0

    def solve(self, iterations: int) -> Iterator[None]:
        if not iterations:
            return
        solver = Solver(self.tables.piles)
        solver.expect(self_play.level_keeps(self.tables))
        for _ in range(iterations):
            solver.iterate()
            yield
        self.figures["exploitability, as solved"] = solver.exploitability()
        policies.cut_down(solver, self.tables.policy)
        policies.adopt(solver, self.tables.policy)
        self.figures["exploitability, as shipped"] = solver.exploitability()

    def work_out_board(self, deals: int) -> Iterator[None]:
        for holes_between_them in reversed(range(_DIAGONALS)):
            board.work_out(self.tables, self._playout, holes_between_them, deals)
        self.figures["first dealer wins"] = 1 - board.pone_wins(self.tables)[0, 0]
        yield

    def peg_every_keep(self) -> Iterator[None]:
        keeps, plays = self_play.level_keeps(self.tables), self.plan.plays
        for seat in (PONE, DEALER):
            self_play.peg_every_keep(self.tables, self._playout, seat, keeps[1 - seat], plays)
            yield
        points = self_play.points_a_deal(self.tables, self._playout, 100 * plays)
        self.figures |= dict(zip(self_play.POINTS_A_DEAL, points.tolist(), strict=True))

    def play_solitaire(self) -> Iterator[None]:
        machine, seeds, played = Machine(self.tables), range(self.plan.solitaire_games), []
        for first in seeds[::_SOLITAIRE_BATCH]:
            played.append(solitaire.play(machine, seeds[first : first + _SOLITAIRE_BATCH]))
            yield
        solitaire.fit(self.tables, *map(np.concatenate, zip(*played, strict=True)))

    def _draw_scores(self, count: int) -> Array:
        """Mostly close ones, and mostly near home, where one hole changes the most."""
        wins = board.pone_wins(self.tables)
        needs = HOLES - np.indices(wins.shape)
        late = needs.max(axis=0) <= LATE
        weights = (wins * (1 - wins) + _LOPSIDED) / np.sqrt(needs.prod(axis=0))
        weights *= np.where(
            late, _LATE_SHARE / weights[late].sum(), (1 - _LATE_SHARE) / weights[~late].sum()
        )
        drawn = self._dice.choice(weights.size, count, p=weights.ravel())
        return np.column_stack(np.divmod(drawn, HOLES))


@kernel
def _practise(
    tables: Tables,
    lesson: splits.Lesson,
    learner: cards.Learner,
    playout: Playout,
    scores: Array,
    first_deal: int,
) -> None:
    """One deal at each of `scores`."""
    for at in range(len(scores)):
        starter = self_play.deal_cards(playout, first_deal + at)
        splits.try_splits(tables, lesson, playout, scores[at], starter)
        if is_late(scores[at]):
            cut(tables, playout, scores[at], starter)
            cards.try_cards(tables, learner, playout)
