"""How well and how fast does the plain player play? See docs/more-seats.md."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from statistics import fmean, stdev
from typing import Any

import click

from cribbage import engine
from cribbage.cards import DECK, Cards, without
from cribbage.cards.scoring import score_pile, total
from cribbage.engine.more_seats.discards import hand_by_starter
from cribbage.records.record import FIXED_CUT
from cribbage.rules.events import Counted, NewDeal, Pegged
from cribbage.rules.game import Game
from cribbage.rules.moves import ASKED_IN, Move
from cribbage.rules.positions import RacePosition
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Part, Phase, Result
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
            starters = [card.number for card in without(DECK, position.hand)]
            keeps = [without(position.hand, cards) for cards in options]
            points = [hand_by_starter(keep)[starters].sum() for keep in keeps]
        return dice.choice([x for x, y in zip(options, points, strict=True) if y == max(points)])

    return choose


def level(name: str, seed: int) -> Chooser:
    return lambda position: engine.choose(position, name, seed)


def played(kind: str, key: object, by_side: Sequence[Chooser]) -> Game:
    game = Game.new(rules_for(kind), Shuffle.repeatable(key))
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
        games = [played(kind, f"{seed} {number}", table) for table in tables]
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
            played(kind, f"{seed} {number}", [timed] * 3)
    for kind, times in spent.items():
        ratio = fmean(times) / fmean(spent["two-player"])
        click.echo(f"{kind}: {1000 * fmean(times):.2f} ms a choice, {ratio:.1f} times master's")


@main.command()
@kinds_argument
@click.option("--games", default=100, show_default=True)
@seed_option
def pace(kinds: tuple[str, ...], games: int, seed: int) -> None:
    """The points in a deal between masters, for `more_seats/race.py`. Last deals are left out."""
    for kind in kinds or KINDS:
        made = defaultdict[str, list[int]](list)
        for number in range(games):
            game = played(kind, f"{seed} {number}", [level("master", seed)] * 3)
            seats = len(game.layout.seats)
            for event in game.events():
                match event:
                    case NewDeal(deal, dealer):
                        if deal == game.deal:
                            break
                        for place in range(seats):
                            made[f"pegging {place + 1}"].append(0)
                    case Pegged(seat, Part.PLAY | Part.HEELS, points=points):
                        made[f"pegging {(seat - dealer - 1) % seats + 1}"][-1] += points
                    case Counted(part=part, points=points):
                        made[part].append(points)
        for part, each in made.items():
            click.echo(f"{kind}, {part}: mean {fmean(each):.1f}, variance {stdev(each) ** 2:.1f}")


if __name__ == "__main__":
    main()
