"""Fits "How good am I?" to the levels, and checks it on others. See docs/coach-measurements.md."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from math import comb, sqrt
from statistics import NormalDist, fmean, linear_regression
from typing import NamedTuple

import click

from cribbage import engine
from cribbage.arena import textbook
from cribbage.arena.matches import MatchResult, match
from cribbage.arena.players import Entrant
from cribbage.cards import Cards, without
from cribbage.coach.reasons.keeps import before_the_cut
from cribbage.coach.review import review
from cribbage.coach.statistics import strength
from cribbage.coach.statistics.strength import BOTH_HALVES, Slips
from cribbage.records.reading import read_record
from cribbage.rules.cribbage.described import Described, by_seat
from cribbage.rules.positions import RacePosition

Way = Callable[[RacePosition], Cards]

SAMPLE = 10  # Games.
NORMAL = NormalDist()


class Halves(NamedTuple):
    """A player who discards in one way, and lays cards in another."""

    discards: Way
    lays: Way

    def discard(self, position: Described) -> Cards:
        return self.discards(by_seat(position))

    def play(self, position: Described) -> Cards:
        return self.lays(by_seat(position))


def as_level(level: str) -> Way:
    return lambda position: engine.choose(position, level, "halves")


master = as_level("master")


def most_in_sight(position: RacePosition) -> Cards:
    return max(position.options, key=lambda two: before_the_cut(without(position.hand, two)))


def always_pairs(position: RacePosition) -> Cards:
    last = [card.rank for card in position.pile[-1:]]
    return next((one for one in position.options if one[0].rank in last), None) or master(position)


def for_the_wrong_crib(position: RacePosition) -> Cards:
    return master(replace(position, dealer=1 - position.dealer))


def blind_to_the_score(position: RacePosition) -> Cards:
    return master(replace(position, scores=(20, 20)))


def careless(position: RacePosition) -> Cards:
    dice = random.Random(repr(position))
    return dice.choice(position.options) if dice.random() < 0.1 else master(position)


FITTED: dict[str, Entrant] = {
    **{level: level for level in engine.LEVELS},
    "beginner's discards": Halves(as_level("beginner"), master),
    "beginner's play": Halves(master, as_level("beginner")),
}
UNSEEN: dict[str, Entrant] = {
    "textbook": "textbook",
    "keeps the most in sight": Halves(most_in_sight, master),
    "forgets whose crib it is": Halves(for_the_wrong_crib, as_level("club")),
    "lays the lowest card": Halves(master, lambda position: position.options[0]),
    "always pairs": Halves(textbook.choose, always_pairs),
    "ignores the score": Halves(blind_to_the_score, blind_to_the_score),
    "one move in ten at random": Halves(careless, careless),
}


@click.group(help=__doc__)
def main() -> None:
    engine.warm_up()


def slips_of(played: MatchResult, seat: int, games: int) -> list[Slips]:
    """From one game of each pair, since both are dealt the same cards."""
    texts = [played.records[2 * pair + (pair + seat) % 2] for pair in range(games)]
    return [x for text in texts if (x := strength.slips_in(review(read_record(text), seat)))]


@main.command()
@click.option("--games", default=450, show_default=True, help="In each match.")
@click.option("--reviewed", default=100, show_default=True, help="Of each match.")
@click.option("--seed", default=100, show_default=True)
def fit(games: int, reviewed: int, seed: int) -> None:
    """Print what each level loses in a deal, and the slope that turns losses into results."""
    halves = [(name, level) for name in list(FITTED)[-2:] for level in ("casual", "master")]
    slips: dict[str, list[Slips]] = {name: [] for name in FITTED}
    leads = {}
    for number, (one, other) in enumerate([*combinations(engine.LEVELS, 2), *halves]):
        played = match(FITTED[one], FITTED[other], games=games, seed=seed + number, jobs=1)
        leads[one, other] = NORMAL.inv_cdf(played.win_rate)
        slips[one] += slips_of(played, 0, reviewed)
        if one in engine.LEVELS:
            slips[other] += slips_of(played, 1, reviewed)
    for level in engine.LEVELS:
        print(level, *[f"{x} {strength.loss_in(slips[level], [x]):.4f}" for x in BOTH_HALVES])
    loss = {name: strength.loss_in(some, BOTH_HALVES) for name, some in slips.items()}
    gaps = [loss[other] - loss[one] for one, other in leads]
    slope, _ = linear_regression(gaps, list(leads.values()), proportional=True)
    misses = [lead - slope * gap for gap, lead in zip(gaps, leads.values(), strict=True)]
    print(f"slope {slope:.1f}, misfit {sqrt(fmean(miss**2 for miss in misses)):.2f}")


@main.command()
@click.option("--games", default=300, show_default=True, help="Against each level.")
@click.option("--reviewed", default=50, show_default=True, help="Of those.")
@click.option("--seed", default=200, show_default=True)
@click.option("--player", "players", multiple=True, help="Only this one, or an outside command.")
def check(games: int, reviewed: int, seed: int, players: Sequence[str]) -> None:
    """Set the ranges from ten games beside the share of many games that each player won."""
    held, widths = [], []
    for number, name in enumerate(players or UNSEEN):
        rates, slips = {}, []
        for at, level in enumerate(engine.LEVELS, seed + number * len(engine.LEVELS)):
            played = match(UNSEEN.get(name, name), level, games=games, seed=at, jobs=1)
            rates[level] = played.win_rate
            slips += slips_of(played, 0, reviewed)
        samples = [slips[at : at + SAMPLE] for at in range(0, len(slips) - SAMPLE + 1, SAMPLE)]
        ranges = [(strength.against(x, some), rates[x]) for x in rates for some in samples]
        held.append(fmean(low <= rate <= high for (_, low, high), rate in ranges))
        widths.append(fmean((high - low) / by_results(rate) for (_, low, high), rate in ranges))
        said = [f"{strength.against(x, slips).chance:.0%}/{rate:.0%}" for x, rate in rates.items()]
        print(f"{name:26} said/won", *said, f" held {held[-1]:.0%}, width {widths[-1]:.2f}")
    print(f"In all: held {fmean(held):.1%}, and {fmean(widths):.2f} as wide as by results alone")


def by_results(rate: float) -> float:
    """The average width of Wilson's 90% interval, from ten games against that one level."""
    z = NORMAL.inv_cdf(0.95)

    def width(wins: int) -> float:
        return 2 * z * sqrt(wins * (SAMPLE - wins) / SAMPLE + z**2 / 4) / (SAMPLE + z**2)

    return sum(
        comb(SAMPLE, wins) * rate**wins * (1 - rate) ** (SAMPLE - wins) * width(wins)
        for wins in range(SAMPLE + 1)
    )


if __name__ == "__main__":
    main()
