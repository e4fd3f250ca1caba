"""Drawing seats and knockouts for a night as it stands. A draw counts only once it is entered."""

from collections.abc import Iterable, Sequence
from itertools import count
from random import Random

from msgspec import Struct

from cribbage.club import knockout
from cribbage.club.entries import Seating
from cribbage.club.night import Night
from cribbage.club.roster import Club
from cribbage.club.rotation import MOST_PLAYERS, SeatedRound, drawn_rotation
from cribbage.errors import IllegalError

FEWEST_PLAYERS = 4


class KnockoutTerms(Struct, forbid_unknown_fields=True):
    """With `partners` it is for pairs, and anyone who is in none of them is given one."""

    seeded: bool
    best_of: knockout.BestOf = 3
    size: int | None = None
    partners: list[list[str]] | None = None


def next_round(night: Night) -> int:
    """The first after every round that has a result."""
    return max(night.played, default=0) + 1


def is_out_of_date(club: Club, night: Night) -> bool:
    """Whether the seats were drawn for other players or terms than the night now has."""
    seating, here = night.seating, night.here
    return seating is not None and (
        set(seating.players) != set(here)
        or seating.fixed.keys() != set(_cannot_move(club, here))
        or seating.games != night.rules.games
    )


def draw_seats(club: Club, night: Night, first: int, dice: Random) -> Seating:
    """For those who are here, from round `first` on. No game with a result is touched."""
    here, fixed = night.here, _cannot_move(club, night.here)
    if not 1 <= first <= len(night.rounds) + 1:
        raise IllegalError(f"new seats start at a game from 1 to {len(night.rounds) + 1}")
    # A night that has begun goes on for as long as two are left.
    _require_between(2 if night.seating else FEWEST_PLAYERS, here)
    if 2 * len(fixed) > len(here):
        raise IllegalError(
            f"{len(fixed)} of the {len(here)} players have fixed seats, but every table needs "
            "someone who can move"
        )
    earlier = night.rounds[: first - 1]
    begun = [night.only_played(number) for number in range(first, next_round(night))]
    kept = night.seating.fixed if night.seating else {}
    tables = _fixed_tables(fixed, kept, earlier)
    games = night.rules.games
    rounds = drawn_rotation(here, games, dice, fixed=tables, earlier=earlier, begun=begun)
    return Seating(first, games, here, tables, rounds)


def draw_knockout(night: Night, terms: KnockoutTerms, dice: Random) -> knockout.KnockoutDraw:
    """Among those who are here."""
    here = night.here
    _require_between(2, here)
    if terms.size is not None and terms.size < 2:
        raise IllegalError("a knockout has at least two sides")
    if not terms.seeded:
        sides = knockout.sides_from_a_hat(here, terms.partners, dice)
    elif night.standings:
        places = {card.player: card.place for card in night.standings}
        # Players who share a place draw lots.
        ranked = sorted(dice.sample(here, len(here)), key=lambda x: places.get(x, len(places) + 1))
        sides = knockout.seeded_sides(ranked, terms.size, terms.partners)
    else:
        raise IllegalError("there are no standings to seed from yet: draw from a hat")
    return knockout.KnockoutDraw(sides, terms.best_of, terms.seeded)


def _require_between(fewest: int, here: Sequence[str]) -> None:
    if not fewest <= len(here) <= MOST_PLAYERS:
        raise IllegalError(
            f"a draw needs from {fewest} to {MOST_PLAYERS} players checked in, not {len(here)}"
        )


def _cannot_move(club: Club, players: Iterable[str]) -> list[str]:
    return [player for player in players if club.players[player].fixed]


def _fixed_tables(
    fixed: list[str], kept: dict[str, int], earlier: Sequence[SeatedRound]
) -> dict[str, int]:
    """Each stays where they are sitting, if they are, and otherwise gets the lowest table."""
    tables = {player: kept[player] for player in fixed if player in kept}
    sitting = {x: at for each in earlier for at, table in enumerate(each.tables, 1) for x in table}
    for player in fixed:
        if player not in tables:
            free = (number for number in count(1) if number not in tables.values())
            own = sitting.get(player)
            tables[player] = own if own and own not in tables.values() else next(free)
    return tables
