"""Training: keeps, throws, the play and the chances of winning are improved in turn."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from joblib import Parallel, delayed

from cribbage.engine.ranks import DEALER, HAND_SCORES, KEEPS, PONE, THROWS, Array
from cribbage.engine.tables import HOLES, Habits, Stance, Tables
from cribbage.engine.the_play import policy_size
from cribbage.engine.training import board, patience, rule_tables, self_play
from cribbage.engine.training.policies import adopt, cut_down
from cribbage.engine.training.self_play import Outcomes
from cribbage.engine.training.solver import Solver

T = TypeVar("T")
R = TypeVar("R")


class Effort(NamedTuple):
    """One round's work. The even stance is most of the game, so it gets a larger share."""

    hands: int
    iterations: int
    plays: int
    deals: int
    stances: int = len(Stance)  # The first round cannot yet tell stances apart.
    solitaire_games: int = 0


ROUNDS = (
    Effort(hands=3_000, iterations=0, plays=500, deals=200_000, stances=1),
    Effort(hands=6_000, iterations=0, plays=1_000, deals=500_000),
    Effort(hands=12_000, iterations=5, plays=4_000, deals=1_000_000),
    Effort(hands=25_000, iterations=10, plays=10_000, deals=3_000_000, solitaire_games=25_000),
    Effort(hands=25_000, iterations=0, plays=10_000, deals=3_000_000),
)
_EVEN_SHARE = 3
_RARE = {Stance.EVEN: 1e-6}  # Choices rarer than this are left to habit, to keep the tables small.
_RARE_ELSEWHERE = 1e-5
_SOLITAIRE_BATCH = 2_500
_WORKERS = 2  # A solver takes nearly 3 GB.


class Trainer:
    """`run` yields the name of each step as it ends; `figures` is what was measured on the way."""

    def __init__(self, rounds: tuple[Effort, ...] = ROUNDS) -> None:
        self.rounds = rounds
        self.arrays: dict[str, Array] = {}
        self.figures: dict[str, float] = {}
        self.worth = np.ones((3, HOLES, HOLES))

    @property
    def step_count(self) -> int:
        return 1 + sum(e.stances + e.solitaire_games // _SOLITAIRE_BATCH for e in self.rounds)

    def run(self) -> Iterator[str]:
        self.begin()
        yield "The rules"
        for number, effort in enumerate(self.rounds, 1):
            yield from self.two_player_round(number, effort)
            yield from self.solitaire_round(effort.solitaire_games)

    def save(self, path: Path) -> None:
        draft = path.with_suffix(".draft.npz")
        np.savez_compressed(draft, allow_pickle=False, **self.arrays)
        draft.replace(path)

    def begin(self) -> None:
        self.arrays = {
            **rule_tables.piles(),
            "rank_points": rule_tables.rank_points(),
            "pone_wins": board.rough_chances(),
            "stances": np.zeros((HOLES, HOLES), np.uint8),
            **patience.rough_future(),
        }
        piles = Tables(self.arrays).piles
        policy = np.zeros(policy_size(len(piles)), np.uint8)
        keeps, throws = np.ones((2, KEEPS), np.float32), np.ones((2, THROWS), np.float32)
        hands = np.zeros((2, 13, HAND_SCORES), np.float32)
        hands[:, :, 4:12] = 1 / 8
        pegging, self.arrays["pone_first"] = self_play.peg_every_keep(piles, policy, keeps, 200)
        habits = Habits(keeps, throws, hands, pegging)
        for stance in Stance:
            self._adopt(stance, habits, policy)

    def two_player_round(self, number: int, effort: Effort) -> Iterator[str]:
        tables = Tables(dict(self.arrays))
        stances = list(Stance)[: effort.stances]
        learned = _in_parallel(lambda stance: self._learn(tables, stance, number, effort), stances)
        outcomes = []
        for stance, (habits, policy, outcome) in zip(stances, learned, strict=True):
            for heir in [stance] if len(stances) > 1 else Stance:
                self._adopt(heir, habits, policy)
            outcomes.append(outcome)
            yield f"Round {number}: stance {stance.name.lower()}"
        self.arrays["pone_wins"] = wins = board.chances(outcomes, tables["stances"])
        self.worth = board.stakes(outcomes[Stance.EVEN], wins)
        self.arrays["stances"] = board.stances(self.worth)
        names = ("pone's pegging", "pone's hand", "dealer's pegging", "dealer's hand", "crib")
        self.figures |= dict(zip(names, outcomes[Stance.EVEN].means.tolist(), strict=True))
        self.figures["first dealer wins"] = 1 - float(wins[0, 0])

    def solitaire_round(self, games: int) -> Iterator[str]:
        tables, played = Tables(dict(self.arrays)), []
        batches = [range(at, at + _SOLITAIRE_BATCH) for at in range(0, games, _SOLITAIRE_BATCH)]
        for batch in _in_parallel(lambda seeds: patience.play(tables, seeds), batches):
            played.append(batch)
            yield "Solitaire"
        if played:
            self.arrays |= patience.fit(*map(np.concatenate, zip(*played, strict=True)))

    def _adopt(self, stance: Stance, habits: Habits, policy: Array) -> None:
        self.arrays |= {f"{name}_{stance.value}": table for name, table in habits._asdict().items()}
        self.arrays[f"policy_{stance.value}"] = policy

    def _learn(
        self, tables: Tables, stance: Stance, number: int, effort: Effort
    ) -> tuple[Habits, Array, Outcomes]:
        share = _EVEN_SHARE if stance is Stance.EVEN else 1
        self_play.seed_kernels(number)
        # Close scores are where a stance matters.
        closeness = tables["pone_wins"] * (1 - tables["pone_wins"]) * (tables["stances"] == stance)
        closeness = closeness.astype(float) / closeness.sum(dtype=float)
        splits, keeps, throws = _discard(tables, stance, closeness, share * effort.hands, number)
        piles, policy = tables.piles, tables.policy(stance)
        if effort.iterations:
            policy = self._solve(piles, keeps, stance, closeness, share * effort.iterations)
        pegging, pone_first = self_play.peg_every_keep(piles, policy, keeps, share * effort.plays)
        if stance is Stance.RACE:
            self.arrays["pone_first"] = pone_first
        rank_points = tables["rank_points"]
        outcomes, hands = self_play.play_deals(splits, piles, policy, rank_points, effort.deals)
        return Habits(keeps, throws, hands, pegging), policy, outcomes

    def _solve(
        self, piles: Array, keeps: Array, stance: Stance, closeness: Array, iterations: int
    ) -> Array:
        pone = 0.5
        if stance not in (Stance.EVEN, Stance.RACE):
            pone = float((closeness * self.worth[0] / (self.worth[0] + self.worth[1])).sum())
        solver = Solver(piles, keeps, (2 * pone, 2 - 2 * pone))
        for _ in range(iterations):
            solver.iterate()
        policy = cut_down(solver, _RARE.get(stance, _RARE_ELSEWHERE))
        if stance is Stance.EVEN and iterations == _EVEN_SHARE * max(
            e.iterations for e in self.rounds
        ):
            self.figures["exploitability, as solved"] = solver.exploitability()
            for cards in (2, 3):
                adopt(solver, policy, cards)
                self.figures[f"exploitability, {cards} cards as shipped"] = solver.exploitability()
        return policy


def _discard(tables: Tables, stance: Stance, scores: Array, count: int, seed: int) -> list[Array]:
    """Both seats' splits, keeps and throws, at scores drawn by the weights in `scores`."""
    random, seats = np.random.default_rng(seed), []
    habits, rank_points = tables.habits(stance), tables["rank_points"]
    for seat in (PONE, DEALER):
        hands = np.sort(random.permuted(np.tile(np.arange(52), (count, 1)), axis=1)[:, :6])
        holes = np.column_stack(divmod(random.choice(scores.size, count, p=scores.ravel()), HOLES))
        seats.append(
            self_play.discard_all(
                hands, holes, seat, habits, tables["pone_first"], tables.after_show, rank_points
            )
        )
    return [np.stack(pair) for pair in zip(*seats, strict=True)]


def _in_parallel(work: Callable[[T], R], jobs: Iterable[T]) -> Iterator[R]:
    """Threads are enough, since the kernels release the interpreter's lock."""
    yield from Parallel(_WORKERS, prefer="threads", return_as="generator")(map(delayed(work), jobs))
