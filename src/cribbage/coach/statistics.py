"""A player's statistics, from the summaries of their games."""

from collections.abc import Mapping, Sequence

from cribbage.coach.summary import Group, Summary
from cribbage.engine import LEVELS
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.games.views import Json

# John Chambers's averages: cribbage.org/NewSite/tips/chambers6.asp
EXPERTS = {
    "pone": {"hand": 8.1, "pegging": 2.0},
    "dealer": {"hand": 8.0, "crib": 4.7, "pegging": 3.5},
}


def statistics(games: Mapping[str, Summary]) -> Json:
    """`games` maps ids to summaries, oldest first. Each group is counted on its own."""
    answer: Json = {"experts": EXPERTS}
    for kind, figures in ((TwoPlayer.kind, _two_player), (Solitaire.kind, _solitaire)):
        answer[kind] = {}
        for group in Group:
            some = {
                key: game for key, game in games.items() if (game.game, game.group) == (kind, group)
            }
            if summaries := list(some.values()):
                common = {**_record(summaries), "errors": _errors(some)}
                answer[kind][group.value] = common | figures(summaries)
    return answer


def _record(games: Sequence[Summary]) -> Json:
    return {"games": len(games), "wins": sum(game.result == "won" for game in games)}


def _errors(games: Mapping[str, Summary]) -> list[Json]:
    return [
        {"id": key, "date": game.date, "error": game.error}
        for key, game in games.items()
        if game.error is not None
    ]


def _two_player(games: Sequence[Summary]) -> Json:
    by_level: dict[str | None, list[Summary]] = {level: [] for level in LEVELS}
    for game in games:
        by_level.setdefault(game.level, []).append(game)
    return {
        "levels": [_against(level, some) for level, some in by_level.items() if some],
        "averages": {seat.value: _averages(games, seat) for seat in Seat},
    }


def _against(level: str | None, games: Sequence[Summary]) -> Json:
    skunks = [game.result for game in games if game.skunks]
    return {
        "level": level,
        **_record(games),
        "skunks": skunks.count("won"),
        "skunked": skunks.count("lost"),
    }


def _averages(games: Sequence[Summary], seat: Seat) -> Json:
    return {
        role: {part: _average(games, f"{seat} {role} {part}") for part in parts}
        for role, parts in EXPERTS.items()
    }


def _average(games: Sequence[Summary], key: str) -> float | None:
    tallies = [game.points[key] for game in games if key in game.points]
    deals = sum(deals for _, deals in tallies)
    return sum(points for points, _ in tallies) / deals if deals else None


def _solitaire(games: Sequence[Summary]) -> Json:
    totals = [game.scores[0] for game in games]
    return {
        "ties": sum(game.result == "tied" for game in games),
        "average": sum(totals) / len(totals),
        "best": max(totals),
    }
