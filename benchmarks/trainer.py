"""Whether the trainer's harder questions are harder, and whether any habit passes for skill.

Run `uv run python -m benchmarks.trainer`, and see docs/coach-measurements.md.
"""

import time
from collections import Counter
from functools import partial
from itertools import chain, islice, product

import click

from cribbage import engine
from cribbage.cards.scoring import score_hand, total
from cribbage.coach.drills.difficulty import HARDEST
from cribbage.coach.drills.finding import Found, deals, find
from cribbage.coach.drills.questions import Drill, Show, Topic
from tests.coach.habits import HABITS, asked_from, share_right

LEVELS = range(1, HARDEST + 1)
TIMED = 20  # Questions of each level.


@click.command(help=__doc__)
@click.option("--deals", "watched", default=3000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(watched: int, seed: int) -> None:
    def found_in(drill: Drill, number: int, level: int = HARDEST) -> list[Found]:
        return [*chain.from_iterable(islice(deals(Topic(drill), str(seed), level), number))]

    engine.warm_up()
    for drill in HABITS:
        by_level = {level: found_in(drill, watched, level) for level in LEVELS}
        for level, found in by_level.items():
            asked = asked_from(found, Topic(drill), level)
            casual, club = (
                share_right(partial(engine.choose, level=x, seed=seed), asked)
                for x in ("casual", "club")
            )
            print(
                f"{drill} level {level}: {sum(each.level == level for each in found)} found,",
                f"{time_to_find(drill, level):.2f} s; casual {casual:.0%}, club {club:.0%};",
                best_habit(found, Topic(drill), level),
            )
        for dealer, street in product((True, False), range(1, 5)):
            topic = Topic(drill, dealer, street)
            print(
                f"  dealer {dealer}, street {street}:",
                *[best_habit(found, topic, x) for x, found in by_level.items()],
                sep=" | ",
            )
    shows = found_in(Drill.COUNT, watched // 10)
    for level in LEVELS:
        counts = Counter(worth(each) for each in shows if each.level == level)
        [(points, times)] = counts.most_common(1)
        print(f"count level {level}: always {points}, {times / counts.total():.0%}")


def best_habit(found: list[Found], topic: Topic, level: int) -> str:
    asked = asked_from(found, topic, level)
    share, name = max((share_right(x, asked), name) for name, x in HABITS[topic.drill].items())
    return f"{name} {share:.0%} of {len(set(asked))}"


def time_to_find(drill: Drill, level: int) -> float:
    started = time.process_time()
    for seed in range(TIMED):
        find(Topic(drill), level, f"timed {seed}")
    return (time.process_time() - started) / TIMED


def worth(found: Found) -> int:
    show = found.question
    assert isinstance(show, Show)
    return total(score_hand(show.hand, show.starter, crib=show.crib))


if __name__ == "__main__":
    main()
