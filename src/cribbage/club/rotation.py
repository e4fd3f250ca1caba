"""Who plays whom. All move one place round an anchor, except where that would bring a repeat."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from random import Random

from msgspec import Struct

from cribbage.club.matching import Partners, pair_off

MOST_PLAYERS = 200
# A small room is where repeats are hard to avoid, and where another draw is cheap.
_SEATS_TRIED = 1500
_NOBODY = ""  # Whoever is paired with this sits out.

Pair = tuple[str, str]


class SeatedRound(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Each table has two players, or none. Those who were `out` meet in a `make_up` round."""

    tables: list[list[str]]
    out: list[str]
    make_up: bool = False

    @property
    def pairs(self) -> list[Pair]:
        return [(table[0], table[1]) for table in self.tables if table]


def rotation(players: Sequence[str], games: int) -> list[SeatedRound]:
    """For a room that does not change. Nobody meets twice before everyone has met."""
    return _Draw(players, {}, [], []).rounds(games)


def drawn_rotation(
    players: Sequence[str],
    games: int,
    dice: Random,
    *,
    fixed: Mapping[str, int],
    earlier: Sequence[SeatedRound] = (),
    begun: Sequence[SeatedRound] = (),
) -> list[SeatedRound]:
    """The rounds after the `earlier` ones, by the best of several draws for seats.

    `fixed` has the table of each player who cannot move, so no two of them meet. `begun` has the
    games of the coming rounds that have been played already, which stay where they are.
    """
    seated = {player for each in earlier for pair in each.pairs for player in pair}
    draws = []
    for _ in range(_SEATS_TRIED // max(len(players), 10)):
        order = dice.sample(players, len(players))
        # The first is the anchor, and the last are the last to sit out.
        order.sort(key=lambda player: player not in seated)
        if anchor := next((each for each in order if each in fixed), None):
            order.sort(key=lambda player: player != anchor)
        draw = _Draw(order, fixed, earlier, begun)
        rounds = draw.rounds(games)
        draws.append((draw.repeats, rounds))
        if draw.repeats <= draw.forced_repeats():
            break
    return min(draws, key=lambda each: each[0])[1]


def games_owed(rounds: Iterable[SeatedRound]) -> Counter[str]:
    """How many games each player has sat out, and has no make-up game for."""
    owed = Counter[str]()
    for each in rounds:
        if each.make_up:
            owed.subtract(player for pair in each.pairs for player in pair)
        else:
            owed.update(each.out)
    return +owed


class _Draw:
    def __init__(
        self,
        order: Sequence[str],
        fixed: Mapping[str, int],
        earlier: Sequence[SeatedRound],
        begun: Sequence[SeatedRound],
    ) -> None:
        self._order, self._fixed, self._earlier, self._begun = order, fixed, earlier, begun
        self._met = defaultdict[str, Counter[str]](Counter)
        for each in (*earlier, *begun):
            self._meet(each.pairs)
        self._met_before = {player: set(self._met[player]) for player in order}
        self._new_games = Counter[str]()
        self.repeats = 0

    def rounds(self, games: int) -> list[SeatedRound]:
        rounds = list(self._earlier)
        for turn in count():
            make_up = sum(not each.make_up for each in rounds) >= games
            played = self._begun[turn].tables if turn < len(self._begun) else []
            busy = {player for table in played for player in table}
            free = [player for player in self._order if player not in busy]
            if make_up:
                # Whoever is owed the least is the one to go without.
                claim = games_owed(rounds)
                free = [player for player in free if claim[player]]
                # A bye is best given late, or it would lead the standings after one game.
                wished = [(_NOBODY, player) for each in rounds[::-1] for player in each.out]
            else:
                claim = Counter(player for each in rounds for player in each.out)
                wished = _circle(self._order, turn)
            pairs = self._pairs(free, claim, wished)
            if make_up and not pairs and turn >= len(self._begun):
                break
            playing = Counter(player for pair in pairs for player in pair)
            out = [] if make_up else [player for player in free if player not in playing]
            rounds.append(SeatedRound(self._tables(pairs, played), out, make_up))
            self.repeats += sum(self._met[one][other] > 0 for one, other in pairs)
            self._new_games += playing
            self._meet(pairs)
        return rounds[len(self._earlier) :]

    def forced_repeats(self) -> int:
        """Those that come of having more games to play than new people to meet."""
        everyone, forced = set(self._order), 0
        for player, games in self._new_games.items():
            barred = self._fixed.keys() if player in self._fixed else {player}
            forced += max(0, games - len(everyone - self._met_before[player] - barred))
        return math.ceil(forced / 2)

    def _meet(self, pairs: Iterable[Pair]) -> None:
        for one, other in pairs:
            self._met[one][other] += 1
            self._met[other][one] += 1

    def _pairs(self, players: list[str], claim: Counter[str], wished: list[Pair]) -> list[Pair]:
        """Of an odd number, one of those with the least `claim` to a game is left out."""
        people = [_NOBODY] * (len(players) % 2) + players
        least = min((claim[player] for player in players), default=0)
        present, times = set(people), 0

        def may_meet(one: str, other: str) -> bool:
            if _NOBODY in (one, other):
                return claim[one or other] == least
            both_fixed = one in self._fixed and other in self._fixed
            return not both_fixed and self._met[one][other] <= times

        partners: Partners = {}
        most = max((max(self._met[player].values(), default=0) for player in players), default=0)
        while len(partners) < len(people) and times <= most:
            for one, other in wished:
                available = all(x in present and x not in partners for x in (one, other))
                if available and may_meet(one, other):
                    partners[one], partners[other] = other, one
            pair_off(people, partners, may_meet)
            times += 1

        pairs = []
        for one in [*(player for pair in wished for player in pair), *players]:
            if one and (other := partners.pop(one, _NOBODY)):
                pairs.append((one, other))
                del partners[other]
        return pairs

    def _tables(self, pairs: list[Pair], played: list[list[str]]) -> list[list[str]]:
        tables = {number: table for number, table in enumerate(played, 1) if table}
        homes = set(self._fixed.values())
        spare = (number for number in count(1) if number not in tables and number not in homes)
        for one, other in pairs:
            home = self._fixed.get(one) or self._fixed.get(other)
            tables[home if home and home not in tables else next(spare)] = [one, other]
        return [tables.get(number, []) for number in range(1, max(tables, default=0) + 1)]


def _circle(order: Sequence[str], turn: int) -> list[Pair]:
    """By table, once everyone but the anchor has moved `turn` places."""
    anchor, *ring = [_NOBODY] * (len(order) % 2) + list(order)
    size = len(ring)
    facing = [(ring[(turn + k) % size], ring[(turn - k) % size]) for k in range(1, size // 2 + 1)]
    return [(anchor, ring[turn % size]), *facing]
