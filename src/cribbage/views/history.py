"""A player's finished games, and their statistics."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from cribbage.coach.drills.questions import Drill
from cribbage.coach.statistics import figures
from cribbage.coach.statistics.summary import BestCount, Group, Summary, Whose
from cribbage.rules.terms import Result
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.session.history import Loaded
from cribbage.views.parts import label
from cribbage.views.strength import Strength, strength_view


class PastGame(Struct):
    id: str
    game: str
    date: str | None
    level: str | None
    target: int | None
    result: Result | None
    scores: list[int]
    skunks: int
    group: Group
    chosen: str | None
    resigned: bool
    resigned_by_you: bool


class HistoryPage(Struct):
    total: int
    next: int | None
    games: list[PastGame]


class Refusal(Struct):
    game: int
    error: str


class LoadedGames(Struct):
    added: int
    already: int
    refused: list[Refusal]
    latest: str | None


class Opponent(Struct):
    """The tally against one person, by the name that they last gave."""

    name: str | None
    games: int
    wins: int
    skunks: int
    skunked: int
    latest: str


class Opponents(Struct):
    opponents: list[Opponent]


class GameError(Struct):
    id: str
    date: str | None
    error: float


class Against(Struct):
    level: str | None
    games: int
    wins: int
    skunks: int
    skunked: int


class Losses(Struct):
    """The chance of winning given up in an average game: in all, and on each street."""

    drill: Drill
    dealer: bool
    cost: float
    streets: list[float]


class Best(Struct):
    points: int
    cards: list[str]
    starter: str
    id: str
    date: str | None


class Figures(Struct):
    """`averages` is by "you" or "computer", then by role, then by part."""

    games: int
    wins: int
    ties: int
    average: float
    best: int
    errors: list[GameError]
    levels: list[Against]
    averages: dict[str, figures.Averages]
    losses: list[Losses]
    best_hand: Best | None
    best_crib: Best | None


class KindFigures(Struct):
    """A kind of game, with figures for each group in which it has been played."""

    game: str
    alone: bool
    groups: dict[str, Figures]


class Statistics(Struct):
    """`kinds` has every kind of game that has been played."""

    pending: int
    experts: figures.Averages
    kinds: list[KindFigures]
    strength: Strength


def history_page(total: int, end: int, games: Mapping[str, Summary]) -> HistoryPage:
    listed = [_past_game(game_id, game) for game_id, game in games.items()]
    return HistoryPage(total, end if end < total else None, listed)


def opponent_view(by_id: Mapping[str, Summary]) -> Opponent:
    """`by_id` is newest first."""
    latest, tally = next(iter(by_id)), figures.tally(list(by_id.values()))
    return Opponent(
        by_id[latest].level, tally.games, tally.wins, tally.skunks, tally.skunked, latest
    )


def loaded_view(loaded: Loaded) -> LoadedGames:
    refused = [Refusal(number, cause) for number, cause in loaded.refused.items()]
    return LoadedGames(loaded.added, loaded.already, refused, loaded.latest)


def statistics_view(games: Mapping[str, Summary], pending: int = 0) -> Statistics:
    """`games` is by id, oldest first."""
    grouped: dict[str, dict[str, dict[str, Summary]]] = {kind: {} for kind in VARIANTS}
    for game_id, game in games.items():
        if game.result:  # A game from a real board may stop without one.
            grouped[game.game].setdefault(game.group.value, {})[game_id] = game
    by_kind = {
        kind: {group.value: _figures(groups[group]) for group in Group if group in groups}
        for kind, groups in grouped.items()
    }
    kinds = [
        KindFigures(kind, rules_for(kind).layout.alone, groups)
        for kind, groups in by_kind.items()
        if groups
    ]
    return Statistics(pending, figures.EXPERTS, kinds, strength_view(games))


def _past_game(game_id: str, game: Summary) -> PastGame:
    return PastGame(
        id=game_id,
        game=game.game,
        date=game.date,
        level=game.level,
        target=game.target,
        result=game.result,
        scores=list(game.scores),
        skunks=game.skunks,
        group=game.group,
        chosen=game.chosen,
        resigned=game.resigned,
        resigned_by_you=game.resigned_by_reader,
    )


def _figures(by_id: Mapping[str, Summary]) -> Figures:
    games = list(by_id.values())
    tally, totals = figures.tally(games), [game.scores[0] for game in games]
    return Figures(
        games=tally.games,
        wins=tally.wins,
        ties=tally.ties,
        average=sum(totals) / len(totals),
        best=max(totals),
        errors=[
            GameError(game_id, game.date, game.error)
            for game_id, game in by_id.items()
            if game.error is not None
        ],
        levels=[
            Against(opponent, each.games, each.wins, each.skunks, each.skunked)
            for opponent, each in figures.by_opponent(games).items()
        ],
        averages={label(own=whose is Whose.OWN): figures.averages(games, whose) for whose in Whose},
        losses=[
            Losses(drill, dealer, sum(streets), streets)
            for (drill, dealer), streets in figures.losses(games).items()
        ],
        best_hand=_best(by_id, lambda game: game.best_hand),
        best_crib=_best(by_id, lambda game: game.best_crib),
    )


def _best(by_id: Mapping[str, Summary], of: Callable[[Summary], BestCount | None]) -> Best | None:
    """Of equals, the first that was made."""
    bests = [
        Best(count.points, count.cards.split(), count.starter, game_id, game.date)
        for game_id, game in by_id.items()
        if (count := of(game))
    ]
    return max(bests, key=lambda best: best.points, default=None)
