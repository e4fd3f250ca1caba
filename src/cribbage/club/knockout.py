"""A knockout: its draw, and its bracket from the scores of its matches."""

import math
from collections.abc import Mapping, Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from cribbage.errors import IllegalError

BestOf = Literal[1, 3, 5, 7]
# Games won, by the two sides' numbers, the lower first.
Scores = Mapping[tuple[int, int], tuple[int, int]]


class KnockoutDraw(Struct, forbid_unknown_fields=True):
    """Each side is one player or a pair. The top seed is first, or the first out of the hat."""

    sides: list[list[str]]
    best_of: BestOf
    seeded: bool

    @property
    def needed(self) -> int:
        return self.best_of // 2 + 1


class KnockoutMatch(Struct):
    """Sides are numbers in the draw. One is null until it is known, or for good in a `bye`."""

    sides: list[int | None]
    wins: list[int]
    winner: int | None
    bye: bool = False


class KnockoutRound(Struct):
    name: str
    matches: list[KnockoutMatch]


def qualifiers(entrants: int) -> int:
    """The top quarter, rounded up."""
    return max(2, math.ceil(entrants / 4))


def seeded_sides(
    ranked: Sequence[str], size: int | None, partners: list[list[str]] | None
) -> list[list[str]]:
    """The best `size` sides. Of those with no partner chosen, the best joins the worst."""
    sides = _sides(ranked, partners)
    sides.sort(key=lambda side: sum(map(ranked.index, side)))
    return sides[: size or qualifiers(len(sides))]


def sides_from_a_hat(
    players: Sequence[str], partners: list[list[str]] | None, dice: Random
) -> list[list[str]]:
    sides = _sides(dice.sample(players, len(players)), partners)
    return dice.sample(sides, len(sides))


def _sides(players: Sequence[str], partners: list[list[str]] | None) -> list[list[str]]:
    """Singles, unless there is a list of `partners`, which may be empty."""
    if partners is None:
        sides = [[player] for player in players]
    else:
        chosen = [player for pair in partners for player in pair]
        rest = [player for player in players if player not in chosen]
        if len(chosen) + len(rest) != len(players) or any(len(pair) != 2 for pair in partners):
            raise IllegalError("a pair is two of the players, and nobody is in two pairs")
        if len(rest) % 2:
            raise IllegalError(
                f"pairs need an even number of players, not {len(players)}: check one in or out"
            )
        sides = partners + [[rest[at], rest[-1 - at]] for at in range(len(rest) // 2)]
    if len(sides) < 2:
        raise IllegalError(f"a knockout needs two {'players' if partners is None else 'pairs'}")
    return sides


def bracket(draw: KnockoutDraw, scores: Scores) -> list[KnockoutRound]:
    """The first meets the last, and the top seeds have any byes.

    A score belongs to its two sides, so one that follows a corrected match stops counting.
    """
    slots = _first_slots(len(draw.sides))
    rounds: list[KnockoutRound] = []
    while len(slots) > 1:
        matches = [
            _match(one, other, scores, draw.needed, first=not rounds)
            for one, other in zip(slots[::2], slots[1::2], strict=True)
        ]
        rounds.append(KnockoutRound(_name_of(len(slots)), matches))
        slots = [match.winner for match in matches]
    return rounds


def _first_slots(sides: int) -> list[int | None]:
    seeds = [0]
    while len(seeds) < sides:
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return [seed if seed < sides else None for seed in seeds]


def _match(
    one: int | None, other: int | None, scores: Scores, needed: int, *, first: bool
) -> KnockoutMatch:
    if one is None or other is None:
        return KnockoutMatch([one, other], [0, 0], one if first else None, bye=first)
    low, high = sorted((one, other))
    won = dict(zip((low, high), scores.get((low, high), (0, 0)), strict=True))
    leader = max(won, key=won.__getitem__)
    decided = won[leader] >= needed and won[one] != won[other]
    return KnockoutMatch([one, other], [won[one], won[other]], leader if decided else None)


def _name_of(sides: int) -> str:
    return {2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}.get(sides, f"Round of {sides}")
