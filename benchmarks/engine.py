"""Is the engine right at the end of the game, and what are skunks worth? See docs/engine.md.

The luck of the cards is far larger than what is measured here. So each figure is taken beside the
understudy's with the same cards, whose average over all cards is known.
"""

import random
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, product
from statistics import fmean, stdev
from typing import Any, NamedTuple

import click
import numpy as np
from rich.progress import track

from cribbage import engine
from cribbage.cards import DECK, Card, Cards
from cribbage.cards.scoring import score_pile, total
from cribbage.engine import pick, tables
from cribbage.engine.kernels.playouts import play_deal
from cribbage.engine.structs import Array
from cribbage.engine.tables import DEALER, HOLES, PONE, SKUNK_LINE, WINS
from cribbage.engine.training.self_play import deal_and_discard, sit_down
from cribbage.engine.two_player import late
from cribbage.engine.wasm import machine
from cribbage.engine.wasm.questions import DiscardQuestion
from cribbage.engine.wasm.workspace import Playout
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition, ToDiscard
from cribbage.rules.steps import Cut, Deal, Discard, Play
from cribbage.rules.terms import Phase
from cribbage.rules.variants import TWO_PLAYER

LATE_SCORES = (
    "120-120 119-119 120-118 119-117 117-117 116-116 113-116 112-112 110-113 107-110"  # Pone first.
)
seed_option = click.option("--seed", default=1, show_default=True)

Holes = tuple[int, int]
Chooser = Callable[[Any], Cards]


@click.group(help=__doc__)
def main() -> None:
    pass


def play_from(holes: Holes, packs: Iterator[Cards], seats: Sequence[Chooser]) -> tuple[int, ...]:
    """The scores when the game or the packs run out. Seat 0 is the first pone."""
    game = Game.new(TWO_PLAYER.agreed(first_dealer=DEALER).starting_at(holes))
    while not game.over:
        seat, pone = game.to_move, 1 - game.state.dealer
        if game.phase is Phase.DEAL:
            if not (pack := next(packs, ())):
                break
            game = game.take(Deal(pone, pack[:6])).take(Deal(1 - pone, pack[6:12]))
        elif game.phase is Phase.CUT:
            game = game.take(Cut(pone, pack[12]))
        else:
            cards = seats[seat](game.position(seat))
            game = game.take(Discard(seat, cards) if len(cards) == 2 else Play(seat, *cards))
    return game.scores


def shuffles(key: str, *first: Cards) -> Iterator[Cards]:
    yield from first
    for number in count():
        yield tuple(random.Random(f"{key} {number}").sample(DECK, 13))


def interval(values: Sequence[float], base: float = 0, digits: int = 1) -> str:
    """The mean and its 95% interval, in points in 100."""
    margin = 1.96 * stdev(values) / len(values) ** 0.5
    return f"{100 * (base + fmean(values)):.{digits}f} ± {100 * margin:.{digits}f}"


class Hand(NamedTuple):
    """Six cards at one score."""

    position: ToDiscard
    thrown: Cards  # By the master.
    split: Array  # The understudy's.
    over: float  # The master's stated chance, less what the understudy makes of these cards.


class Understudies:
    """Two of them, at one score."""

    def __init__(self, learned: tables.Tables, holes: Holes, seed: int) -> None:
        self.tables, self.holes, self.playout = learned, holes, Playout.blank()
        self.numbers = count(2**50 + (seed * HOLES**2 + holes[0] * HOLES + holes[1]) * 2**20)
        sit_down(learned, self.playout, np.array(holes))

    def deal(self, seat: int) -> Hand:
        deal_and_discard(self.playout, next(self.numbers))
        split, scores = self.playout.splits[seat].copy(), self.holes[:: 1 - 2 * seat]
        position = by_seat(
            DiscardPosition(tuple(DECK[c] for c in sorted(split)), seat == DEALER, scores)
        )
        best, question = engine.rank(position)[0], DiscardQuestion.blank()
        question.splits[0], question.split_count, question.deals = split, 1, 30
        question.seat, question.holes, question.seed = seat, self.holes, self.playout.dice >> 1
        prospects = machine.shipped().ask("play_out_discards", question).prospects
        wins = float(np.delete(prospects[0, :, WINS], split).mean())
        return Hand(position, best.cards, split, best.win - (1 - wins if seat == DEALER else wins))

    def pone_wins(self, pone: Hand, dealer: Hand, starter: Card) -> float:
        self.playout.splits[:] = pone.split, dealer.split
        deal = self.tables, self.playout, np.array(self.holes), starter.number
        return fmean(play_deal(*deal).wins for _ in range(4))


def read_scores(text: str) -> list[Holes]:
    return [(int(pone), int(dealer)) for pone, dealer in re.findall(r"(\d+)-(\d+)", text)]


@main.command()
@click.option("--deals", default=20, show_default=True, help="At each score.")
@click.option("--scores", default="", help="Such as '119-117 112-112'.  [default: 109 to 120]")
@seed_option
def agreement(deals: int, scores: str, seed: int) -> None:
    """Add pone's mean stated chance to the dealer's. The understudies' add up to 100."""
    learned, over = tables.load(), dict[Holes, list[float]]()
    for holes in track(read_scores(scores) or list(product(range(109, HOLES), repeat=2))):
        deal = Understudies(learned, holes, seed).deal
        over[holes] = [deal(PONE).over + deal(DEALER).over for _ in range(deals)]
    print("all     ", interval([each for at_one in over.values() for each in at_one], 1, 2))
    for holes in sorted(over, key=lambda holes: -fmean(over[holes]))[:10]:
        print("{}-{}*".format(*holes), interval(over[holes], 1))


@main.command()
@click.option("--hands", default=120, show_default=True, help="For each seat, paired at random.")
@click.option("--games", default=3000, show_default=True, help="From each score.")
@click.option("--scores", default=LATE_SCORES)
@seed_option
def calibration(hands: int, games: int, scores: str, seed: int) -> None:
    """Set pone's chance, as each seat states it, beside the games that pone wins."""
    learned, dice, thrown = tables.load(), random.Random(seed), dict[Any, Cards]()

    def master(position: RacePosition) -> Cards:
        return thrown.get(position) or engine.choose(position, seed=seed)

    print("Score     By pone     By the dealer  Pone won")
    for holes in read_scores(scores):
        understudies, luck = Understudies(learned, holes, seed), list[float]()
        pones, dealers = ([understudies.deal(seat) for _ in range(hands)] for seat in range(2))
        thrown |= {hand.position: hand.thrown for hand in pones + dealers}
        while len(luck) < games:
            pone, dealer, starter = dice.choice(pones), dice.choice(dealers), dice.choice(DECK)
            pack = (*pone.position.hand, *dealer.position.hand, starter)
            if len(set(pack)) == len(pack):
                final = play_from(holes, shuffles(f"{seed} {len(luck)}", pack), (master, master))
                luck.append((final[PONE] >= HOLES) - understudies.pone_wins(pone, dealer, starter))
        base = late.pone_wins(holes)
        columns = [hand.over for hand in pones], [-hand.over for hand in dealers], luck
        figures = [interval(column, base) for column in columns]
        print("{}-{}*  {:12}{:15}{}".format(*holes, *figures), flush=True)


@main.command()
@click.option("--deals", default=30_000, show_default=True)
@seed_option
def edge(deals: int, seed: int) -> None:
    """What pone gains when the search lays both players' cards, as a share of p(1 - p)."""
    learned, dice, doubts, gains = tables.load(), random.Random(seed), [], []
    thrown: dict[int, Cards] = {}

    def master(position: RacePosition) -> Cards:
        return engine.choose(position, seed=seed) if position.starter else thrown[position.seat]

    while len(gains) < deals:
        pone, dealer = (HOLES - 1 - int(16 * dice.random() ** 1.4) for _ in range(2))
        holes, chance = (pone, dealer), late.pone_wins((pone, dealer))
        understudies = Understudies(learned, holes, dice.getrandbits(20))
        for number in islice(understudies.numbers, round(80 * chance * (1 - chance))):
            starter = deal_and_discard(playout := understudies.playout, number)
            sixes = [tuple(DECK[card] for card in split) for split in playout.splits]
            thrown |= {seat: tuple(sorted(six[4:])) for seat, six in enumerate(sixes)}
            pack = (*sixes[PONE], *sixes[DEALER], DECK[starter])
            final = play_from(holes, iter([pack]), (master, master))
            theirs = [play_deal(learned, playout, np.array(holes), starter).wins for _ in range(4)]
            gains.append(learned.after_show[WINS][final] - fmean(theirs))
            doubts.append(chance * (1 - chance))
    print("In 100:", interval([gain / fmean(doubts) for gain in gains]))


@main.command()
@click.option("--pairs", default=2000, show_default=True)
@seed_option
def skunks(pairs: int, seed: int) -> None:
    """Play for match points against a master that plays for the win, near the skunk line."""

    def plain(position: Any) -> Cards:
        return engine.choose(position, seed=seed)

    def keen(position: Any) -> Cards:
        return plain(replace(position, match_points=True))

    def match_points(mine: int, theirs: int) -> int:
        return (2 + (min(mine, theirs) <= SKUNK_LINE)) * (1 if mine > theirs else -1)

    dice, gains, wins = random.Random(seed), [], []
    for number in track(range(pairs)):
        ahead, behind = dice.randint(105, 120), dice.randint(75, SKUNK_LINE)
        holes, key = dice.choice([(ahead, behind), (behind, ahead)]), f"skunks {seed} {number}"
        first = play_from(holes, shuffles(key), (keen, plain))
        second = play_from(holes, shuffles(key), (plain, keen))[::-1]
        gains.append((match_points(*first) + match_points(*second)) / 2)
        wins.append(((first[0] >= HOLES) + (second[0] >= HOLES)) / 2)
    print("Match points gained in 100 games:", interval(gains))
    print("Games won in 100:", interval(wins, digits=2))


@main.command()
@click.option("--games", default=200, show_default=True)
@seed_option
def levels(games: int, seed: int) -> None:
    """What each level gives up in a game, and how often it does what players take for a fault."""
    tallies = {level: Counter[str]() for level in engine.LEVELS}
    given_up, dice = dict.fromkeys(engine.LEVELS, 0.0), random.Random(seed)

    def watched(position: RacePosition) -> Cards:
        ranked = engine.rank(position)
        for level, tally in tallies.items():
            chosen = pick(position, ranked, level, dice)
            given_up[level] += (ranked[0].win - chosen.win) / games / 2
            if position.action is Action.PLAY:
                points = {one: total(score_pile(position.pile + one)) for one in position.options}
                if any(points.values()):
                    tally.update(offers=1, passed=int(points[chosen.cards] == 0))
                if not position.pile and {card.rank for card in position.hand} > {5}:
                    tally.update(fives=1, led=int(chosen.cards[0].rank == 5))
        return ranked[0].cards

    for number in track(range(games)):
        play_from((0, 0), shuffles(f"levels {seed} {number}"), (watched, watched))
    for level, tally in tallies.items():
        print(
            f"{level:9} gives up {given_up[level]:5.1%} a game, leads a five "
            f"{tally['led'] / tally['fives']:.1%}, "
            f"passes up points {tally['passed'] / tally['offers']:.1%}"
        )


if __name__ == "__main__":
    main()
