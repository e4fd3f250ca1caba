"""A night's cards in order, with the tie-break that decided each place."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal

from msgspec import Struct

from cribbage.club.scoring import ClubRules, GameResult, written

TieBreak = Literal["wins", "net spread", "plus points", "the game between them"]


class ClubCard(Struct):
    """`ahead_on` is the tie-break that puts it above the next card, if one was needed."""

    player: str
    place: int = 0
    shared: bool = False
    game_points: int = 0
    wins: int = 0
    spread: int = 0
    plus: int = 0
    games: int = 0
    byes: int = 0
    written: str = ""
    ahead_on: TieBreak | None = None


def standings(
    results: Sequence[GameResult], rules: ClubRules, byes: Iterable[str] = ()
) -> list[ClubCard]:
    """Best first. `byes` names a player once for each that they had."""
    cards = sorted(_added_up(results, rules, byes), key=_figures, reverse=True)
    places = [
        place
        for _, level in groupby(cards, _figures)
        for place in _split_by_their_games(list(level), results)
    ]
    ordered: list[ClubCard] = []
    for place in places:
        for card in place:
            card.place, card.shared = len(ordered) + 1, len(place) > 1
            card.written = written(card.game_points, card.wins, card.spread)
        ordered += place
    for above, below in pairwise(places):
        above[-1].ahead_on = _tie_break(above[-1], below[0])
    return ordered


def _added_up(
    results: Iterable[GameResult], rules: ClubRules, byes: Iterable[str]
) -> Iterator[ClubCard]:
    won, lost = defaultdict[str, list[GameResult]](list), defaultdict[str, list[int]](list)
    for result in results:
        won[result.winner].append(result)
        lost[result.loser].append(result.spread)
    had = Counter(byes)
    for player in sorted({*won, *lost, *had}):
        wins, losses = won[player], lost[player]
        plus = sum([each.spread for each in wins])
        yield ClubCard(
            player,
            game_points=sum([each.game_points(rules) for each in wins]) + had[player] * rules.bye,
            wins=len(wins),
            spread=plus - sum(losses),
            plus=plus,
            games=len(wins) + len(losses),
            byes=had[player],
        )


def _figures(card: ClubCard) -> tuple[int, int, int, int]:
    return card.game_points, card.wins, card.spread, card.plus


def _split_by_their_games(
    level: list[ClubCard], results: Sequence[GameResult]
) -> list[list[ClubCard]]:
    """Of cards with the same figures, some go above the rest only by beating every one of them."""
    if len(level) == 1:
        return [level]
    players = {card.player for card in level}
    wins = Counter((x.winner, x.loser) for x in results if x.winner in players)
    beaten: dict[str, set[str]] = {player: set() for player in players}
    for (winner, loser), times in wins.items():
        if loser in players and times > wins[loser, winner]:
            beaten[winner].add(loser)

    places: list[list[ClubCard]] = [[]]
    for card in sorted(level, key=lambda card: -len(beaten[card.player])):
        places[-1].append(card)
        players.remove(card.player)
        if players and all(players <= beaten[each.player] for each in places[-1]):
            places.append([])
    return places


def _tie_break(above: ClubCard, below: ClubCard) -> TieBreak | None:
    if above.game_points != below.game_points:
        return None
    if above.wins != below.wins:
        return "wins"
    if above.spread != below.spread:
        return "net spread"
    return "plus points" if above.plus != below.plus else "the game between them"
