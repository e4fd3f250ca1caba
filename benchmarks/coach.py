"""Does the review tell luck from skill, how quick is it, and how noisy? See docs/coach.md."""

import json
import random
import time
from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, cycle, groupby, islice, permutations
from statistics import fmean, stdev
from typing import Any, TypeVar, cast
from urllib.parse import parse_qsl, urlsplit

import click
from rich.progress import track

from cribbage import engine
from cribbage.api.requests import ApiRequest, Stores
from cribbage.api.routes.board import show_board
from cribbage.api.routing import Answer
from cribbage.cards import DECK, JACK, Cards, without
from cribbage.coach.addresses import address_of
from cribbage.coach.following import position_in
from cribbage.coach.grades import NOISE, WITHIN_REACH, cost_of
from cribbage.coach.reasons.board import needs
from cribbage.coach.review import review
from cribbage.coach.situations import Situation
from cribbage.coach.standings import Standing
from cribbage.engine.choices import DiscardChoice
from cribbage.notes.laying import Laid
from cribbage.records.record import Record
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, by_seat
from cribbage.rules.game import Game
from cribbage.rules.positions import Position, RacePosition, ToDiscard, ToPlay
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Discard, Play
from cribbage.rules.variants import TWO_PLAYER, rules_for
from cribbage.session.occupants import Bot
from cribbage.session.table import Table
from cribbage.views.review import review_view

T = TypeVar("T")

seed_option = click.option("--seed", default=1, show_default=True)


@click.group(help=__doc__)
def main() -> None:
    engine.warm_up()


def play(kind: str, levels: Sequence[str], key: str) -> tuple[Record, float]:
    """A whole game, and the processor time that the engine took."""
    spent = []

    def choose(level: str, position: Position) -> Cards:
        started = time.process_time()
        cards = engine.choose(position, level, key)
        spent.append(time.process_time() - started)
        return cards

    game = Game.new(rules_for(kind), Shuffle.repeatable(key))
    bots = [Bot(partial(choose, levels[seat])) for seat in game.layout.seats]
    return Table.of(game, *bots).settled().record, sum(spent)


def interval(values: Sequence[float], digits: int = 1) -> str:
    """The mean and its 95% interval, in points in 100."""
    margin = 1.96 * stdev(values) / len(values) ** 0.5
    return f"{100 * fmean(values):+.{digits}f} ± {100 * margin:.{digits}f}"


@main.command()
@click.option("--games", default=1000, show_default=True)
@seed_option
def luck(games: int, seed: int) -> None:
    """Review games between every two unequal levels."""
    by_level: dict[str, dict[str, list[float]]] = {
        each: defaultdict(list) for each in engine.LEVELS
    }
    by_game: dict[str, list[float]] = defaultdict(list)
    pairings = list(islice(cycle(permutations(engine.LEVELS, 2)), games))
    for number, pairing in enumerate(track(pairings, "Reviewing", transient=True)):
        game = play("two-player", pairing, f"luck {seed} {number}")[0].game
        found = review(Record.of(game), 0)
        for seat, level in enumerate(pairing):
            by_level[level]["wins"].append(game.state.winner == seat)
            by_level[level]["luck"].append(found.luck(seat))
            by_level[level]["skill"].append(-found.given_up(seat))
        for kind in ("deal", "cut"):
            by_game[f"{kind} luck, a side"].append(fmean(found.luck(seat, kind) for seat in (0, 1)))
        sign = 1 if engine.LEVELS.index(pairing[0]) > engine.LEVELS.index(pairing[1]) else -1
        for part in ("luck", "skill", "unexplained"):
            by_game[f"net {part}, the stronger side"].append(sign * getattr(found.balance, part))
    for level, figures in by_level.items():
        print(f"{level:9}", *(f"  {name} {interval(each):>12}" for name, each in figures.items()))
    for name, values in by_game.items():
        print(f"{name:36}{interval(values):>12}   standard deviation {100 * stdev(values):.0f}")


@main.command()
@click.option("--games", default=100, show_default=True)
@seed_option
def speed(games: int, seed: int) -> None:
    """Time a whole review, sentences included, against the master playing both sides."""
    for kind in ("two-player", "solitaire"):
        playing = reviewing = 0.0
        for number in track(range(games), kind, transient=True):
            key = f"speed {seed} {number}"
            playing += play(kind, ("master", "master"), key)[1]
            # Another shuffle, so that no cache helps, and a weak player, with more to explain.
            record, _ = play(kind, ("beginner", "club"), f"{key} reviewed")
            started = time.process_time()
            review_view(record, 0)
            reviewing += time.process_time() - started
        print(
            f"{kind}: play {1000 * playing / games:.0f} ms, "
            f"review {1000 * reviewing / games:.0f} ms, ratio {reviewing / playing:.2f}"
        )


class _Asked(ApiRequest):
    player = "nobody"


@main.command()
@click.option("--games", default=30, show_default=True)
@seed_option
def board(games: int, seed: int) -> None:
    """Time the analysis board, from a position's address to its JSON, against the engine alone."""
    spent: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    told: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for number in track(range(games), "Asking", transient=True):
        played = play("two-player", ("club", "master"), f"board {seed} {number}")[0].game
        moves = [
            (state, step) for state, step, _ in played.course() if isinstance(step, Discard | Play)
        ]
        positions = [played.rules.position(state, step.seat) for state, step in moves]
        # A whole game at a time, so that neither finds the engine still set up for a position.
        alone = [timed(partial(engine.rank, position))[0] for position in positions]
        for (state, step), position, engine_time in zip(moves, positions, alone, strict=True):
            assert isinstance(position, RacePosition)
            query = dict(parse_qsl(urlsplit(address_of(position)).query))
            whole, answer = timed(partial(answer_to, query))
            spent[type(step).__name__.lower()].append((engine_time, whole))
            held = {str(card)[0] for card in state.held[1 - step.seat]}
            for likely in (json.loads(answer)["holdings"] or {}).get("ranks", ()):
                told[min(int(5 * likely["chance"]), 4)].append(
                    (likely["chance"], likely["ranks"][0] in held)
                )
    for kind, times in (*spent.items(), ("all", [*chain(*spent.values())])):
        alone_ms, whole_ms = (1000 * fmean(each) for each in zip(*times, strict=True))
        print(
            f"{len(times):5} {kind:8} engine {alone_ms:.1f} ms, board {whole_ms:.1f} ms, "
            f"ratio {whole_ms / alone_ms:.2f}"
        )
    for _, ranks in sorted(told.items()):
        said, was = (fmean(each) for each in zip(*ranks, strict=True))
        print(f"{len(ranks):6} ranks given a chance of {said:.1%}: {was:.1%} were held")


@main.command()
@click.option("--games", default=40, show_default=True)
@seed_option
def unknown(games: int, seed: int) -> None:
    """What the board's one plain starter gives up, against the average over every starter."""
    found: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)
    for number in track(range(games), "Asking", transient=True):
        game = play("two-player", ("club", "master"), f"unknown {seed} {number}")[0].game
        plays = [(state, step.seat) for state, step, _ in game.course() if isinstance(step, Play)]
        for at in (cast(ToPlay, game.rules.position(*each)) for each in plays):
            if len({card.rank for (card,) in at.options}) > 1:
                standing = Standing(TWO_PLAYER, int(not at.is_dealer), at.standing)
                asked = Situation(standing, at.kept, tuple(map(Laid, at.laid)), None, at.discarded)
                advised, wins = engine.rank(position_in(asked))[0], averaged(at)
                part = "near the end" if min(needs(at)) <= WITHIN_REACH else "before that"
                truly = wins[advised.cards]
                found[part].append((max(wins.values()) - truly, abs(advised.win - truly)))
    for part, plays_there in found.items():
        costs, errors = zip(*plays_there, strict=True)
        print(
            f"{len(costs):5} {part:13} cost {fmean(costs):.2%}, above the noise in "
            f"{fmean(cost > NOISE for cost in costs):.1%}; chance out by {fmean(errors):.1%}"
        )


def averaged(position: ToPlay) -> dict[Cards, float]:
    """Each card's chance, over a starter of each rank."""
    starters = without(DECK, position.kept + position.discarded + position.laid)
    wins: defaultdict[Cards, float] = defaultdict(float)
    for _, alike in groupby(starters, lambda card: card.rank):
        starter, *others = alike
        for choice in engine.rank(replace(position, starter=starter)):
            wins[choice.cards] += choice.win * (1 + len(others)) / len(starters)
    return wins


def answer_to(query: dict[str, str]) -> bytes:
    return Answer(
        show_board(_Asked(Stores(*[cast(Any, None)] * len(Stores._fields)), {}, query, b""))
    ).body


def timed(work: Callable[[], T]) -> tuple[float, T]:
    started, done = time.process_time(), work()
    return time.process_time() - started, done


def searched(position: ToDiscard, choice: DiscardChoice) -> float:
    """What pone's discard is worth once the play is searched, under a starter of each rank."""
    mine, theirs = position.standing
    starters, win = without(DECK, position.hand), choice.win
    for rank, alike in groupby(starters, lambda card: card.rank):
        starter, *others = alike
        scores = (mine, theirs + 2 * (rank == JACK))
        lead = by_seat(PlayPosition(choice.keep, choice.cards, starter, (), (), False, scores))
        correction = engine.rank(lead)[0].win - choice.starters[starter]
        win += correction * (1 + len(others)) / len(starters)
    return win


@main.command()
@click.option("--hands", default=400, show_default=True)
@seed_option
def noise(hands: int, seed: int) -> None:
    """How often a discard that seems to cost something is no worse when the engine looks deeper."""
    chance, bands = random.Random(seed), [0, 0.0025, 0.005, 0.0075, 0.01, 0.015]
    overturned: dict[float, list[bool]] = {band: [] for band in bands}
    for _ in track(range(hands), "Searching", transient=True):
        mine = chance.randrange(119)
        theirs = min(118, max(0, mine + chance.randint(-15, 15)))
        position = by_seat(DiscardPosition(tuple(chance.sample(DECK, 6)), False, (mine, theirs)))
        best, *others = engine.rank(position)
        if close := [other for other in others[:4] if 0 < cost_of(position, other, best) < 0.025]:
            deeper = searched(position, best)
            for other in close:
                band = bands[bisect(bands, cost_of(position, other, best)) - 1]
                overturned[band].append(searched(position, other) >= deeper)
    for band, verdicts in overturned.items():
        print(f"cost from {band:.2%}: {sum(verdicts)} of {len(verdicts)} overturned")


if __name__ == "__main__":
    main()
