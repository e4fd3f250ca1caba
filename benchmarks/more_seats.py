"""How well does the engine play three-player, four-player and five-card? See docs/engine.md."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, islice
from statistics import fmean, stdev
from typing import Any

import click
import numpy as np

from cribbage import engine
from cribbage.cards import DECK, Cards, without
from cribbage.cards.scoring import score_hand, score_pile, total
from cribbage.records.record import FIXED_CUT
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Move
from cribbage.rules.positions import RacePosition
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Phase, Result, Seat
from cribbage.rules.variant import AnyVariant
from cribbage.rules.variants import rules_for

KINDS = ("three-player", "four-player", "five-card")
Chooser = Callable[[Any], Cards]

kinds_argument = click.argument("kinds", nargs=-1, type=click.Choice(KINDS))
seed_option = click.option("--seed", default=1, show_default=True)


def greedy(dice: random.Random) -> Chooser:
    """Keeps the best average hand, and takes the most points on offer. Dice settle ties."""

    def choose(position: RacePosition) -> Cards:
        options = position.options
        if position.starter:
            points = [total(score_pile(position.pile + cards)) for cards in options]
        else:
            starters = without(DECK, position.hand)
            keeps = [without(position.hand, cards) for cards in options]
            points = [sum(total(score_hand(keep, cut)) for cut in starters) for keep in keeps]
        return dice.choice([x for x, y in zip(options, points, strict=True) if y == max(points)])

    return choose


def level(name: str, seed: int) -> Chooser:
    return lambda position: engine.choose(position, name, seed)


def played(rules: AnyVariant, key: object, by_side: Sequence[Chooser]) -> Game:
    game = Game.new(rules, Shuffle.repeatable(key))
    while not game.over:
        seat, move = game.to_move, FIXED_CUT
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            cards = by_side[game.layout.sides[seat]](game.position(seat))
            move = Move(ASKED_IN[game.phase], cards)
        game = game.move(seat, move)
    return game


def shares(kind: str, player: Chooser, rival: Chooser, seed: int) -> Iterator[float]:
    """Each shuffle is played once from each side. Yields the share of those that were won."""
    sides = range(len(set(rules_for(kind).layout.sides)))
    for number in count():
        tables = [[player if side == own else rival for side in sides] for own in sides]
        games = [played(rules_for(kind), f"{seed} {number}", table) for table in tables]
        yield fmean([game.result(own) is Result.WON for own, game in enumerate(games)])


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@kinds_argument
@click.option("--games", default=4000, show_default=True)
@click.option("--level", "name", type=click.Choice(engine.LEVELS), default="master")
@seed_option
def strength(kinds: tuple[str, ...], games: int, name: str, seed: int) -> None:
    """Duplicate games against the greedy player, who has every other side."""
    for kind in kinds or KINDS:
        sides, won = len(set(rules_for(kind).layout.sides)), []
        shuffles, rival = -(-games // sides), greedy(random.Random(seed))
        for share in islice(shares(kind, level(name, seed), rival, seed), shuffles):
            won.append(share)
            if len(won) % 100 == 0 or len(won) == shuffles:
                doubt = 1.96 * stdev(won) / len(won) ** 0.5
                click.echo(
                    f"{kind}, {name}: won {fmean(won):.1%} ± {doubt:.1%} of {len(won) * sides:,} "
                    f"games, where an even share is {1 / sides:.1%}"
                )


@main.command()
@click.option("--games", default=20, show_default=True)
@seed_option
def speed(games: int, seed: int) -> None:
    """Processor time for a real choice, beside the two-player master's."""
    engine.warm_up()
    spent = defaultdict[str, list[float]](list)

    def timed(position: Any) -> Cards:
        started, cards = time.process_time(), engine.choose(position, "master", seed)
        if position.options[1:]:
            spent[kind].append(time.process_time() - started)
        return cards

    for number in range(games):
        for kind in ("two-player", *KINDS):
            played(rules_for(kind), f"{seed} {number}", [timed] * 3)
    for kind, times in spent.items():
        ratio = fmean(times) / fmean(spent["two-player"])
        click.echo(f"{kind}: {1000 * fmean(times):.2f} ms a choice, {ratio:.1f} times master's")


@main.command()
@kinds_argument
@click.option("--games", default=2000, show_default=True)
@seed_option
def calibration(kinds: tuple[str, ...], games: int, seed: int) -> None:
    """Masters play from 50 to 60 of 61. Sets the chances that they state beside their results."""
    for kind in kinds or KINDS:
        dice, rules = random.Random(seed), rules_for(kind, (), 61)
        # By [game, fifth of the range]: moves, the sum of their chances, and how many won.
        moves, stated, won = np.zeros((3, games, 5))
        for number in range(games):
            holes, said = [dice.randint(50, 60) for _ in range(3)], list[tuple[Seat, float]]()
            late = rules.starting_at(tuple(holes[: len(set(rules.layout.sides))]))
            game = played(late, f"{seed} {number}", [partial(stating, said)] * 3)
            for seat, chance in said:
                at = number, min(int(5 * chance), 4)
                moves[at] += 1
                stated[at] += chance
                won[at] += game.result(seat) is Result.WON
        for many, chances, wins in zip(moves.T, stated.T, won.T, strict=True):
            over = (chances - wins).sum() / many.sum()
            doubt = 1.96 * np.linalg.norm(chances - wins - over * many) / many.sum()
            click.echo(
                f"{kind}: {many.sum():.0f} moves stated at {chances.sum() / many.sum():.1%} "
                f"won {wins.sum() / many.sum():.1%} ± {doubt:.1%}"
            )


def stating(said: list[tuple[Seat, float]], position: RacePosition) -> Cards:
    if len(position.options) == 1:
        return position.options[0]
    best = engine.rank(position)[0]
    said.append((position.seat, best.win))
    return best.cards


if __name__ == "__main__":
    main()
