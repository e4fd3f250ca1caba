"""A club's night, as its organiser, its players and a television see it."""

from typing import Literal

from msgspec import Struct

from cribbage.club import draws
from cribbage.club.entries import NightEntry, Role
from cribbage.club.knockout import KnockoutDraw, KnockoutRound, bracket, qualifiers
from cribbage.club.night import Night
from cribbage.club.results import GameKey, Results, game_key, result_in
from cribbage.club.scoring import WIN_POINTS, GameResult
from cribbage.club.standings import ClubCard
from cribbage.session.club_links import LinkKind
from cribbage.session.clubs import ClubLog
from cribbage.views.clubs import SeasonView


class GameAccount(Struct):
    """What a `player`'s card or phone says of a game, or what was entered for it."""

    source: Literal["card", "report", "entry"]
    player: str | None
    result: GameResult


class ClubGame(Struct, omit_defaults=True):
    """It has `accounts` while they disagree with its result, or wait to be confirmed."""

    table: int
    players: list[str]
    result: GameResult | None = None
    skunk: bool = False
    corrected: bool = False
    accounts: list[GameAccount] | None = None


class ClubRound(Struct):
    """Those of the players `out` who are not in `byes` make the game up at the end."""

    number: int
    make_up: bool
    games: list[ClubGame]
    out: list[str]
    byes: list[str]


class KnockoutView(Struct):
    id: str
    draw: KnockoutDraw
    needed: int
    rounds: list[KnockoutRound]


class NightView(Struct):
    """It is `out_of_date` if the seats were drawn for other players than are here now."""

    club: str
    role: Role
    version: int
    heading: NightEntry
    names: dict[str, str]
    here: list[str]
    seated: list[str]
    out_of_date: bool
    next_round: int
    rounds: list[ClubRound]
    handed_in: list[str]
    standings: list[ClubCard]
    qualifiers: int
    knockout: KnockoutView | None


class LinkedView(Struct):
    """What a link shows. A deputy's shows only the club's name, until it is taken up."""

    kind: LinkKind
    club: str
    version: int
    night: NightView | None = None
    season: SeasonView | None = None


def night_view(log: ClubLog, night_id: str) -> NightView:
    night, club = log.night(night_id), log.club
    rounds, knockout = _rounds(night), _knockout(night)
    seated = night.seating.players if night.seating else []
    named = {*night.checked_in, *seated, *(card.player for card in night.standings)}
    for each in night.rounds:
        named.update(each.out, *each.tables)
    named.update(*(knockout.draw.sides if knockout else []))
    return NightView(
        club=club.name,
        role=log.role,
        version=log.version,
        heading=night.heading,
        names={player: name for player, name in club.names.items() if player in named},
        here=night.here,
        seated=seated,
        out_of_date=draws.is_out_of_date(club, night),
        next_round=draws.next_round(night),
        rounds=rounds,
        handed_in=list(night.results.handed_in),
        standings=night.standings,
        qualifiers=qualifiers(len(night.here)),
        knockout=knockout,
    )


def _rounds(night: Night) -> list[ClubRound]:
    results, rules = night.results, night.rules
    open_questions = results.disputed() | results.reports.keys()

    def game(number: int, table: int, players: list[str]) -> ClubGame:
        key = game_key(number, *players)
        result = results.counted.get(key)
        skunk = result is not None and result.game_points(rules) > WIN_POINTS
        accounts = _accounts(results, key) if key in open_questions else None
        return ClubGame(table, players, result, skunk, key in results.corrected, accounts)

    return [
        ClubRound(
            number,
            each.make_up,
            [game(number, table, x) for table, x in enumerate(each.tables, 1) if x],
            each.out,
            [player for player in each.out if (number, player) in night.byes],
        )
        for number, each in enumerate(night.rounds, 1)
    ]


def _accounts(results: Results, key: GameKey) -> list[GameAccount]:
    cards, reports = results.cards.get(key, {}), results.reports.get(key, {})
    entered = [results.counted.get(key), results.second_entries.get(key)]
    return [
        *(GameAccount("entry", None, x) for x in entered if x and x not in cards.values()),
        *(GameAccount("card", player, result) for player, result in cards.items()),
        *(GameAccount("report", player, result_in(x)) for player, x in reports.items()),
    ]


def _knockout(night: Night) -> KnockoutView | None:
    if not night.knockout or not (draw := night.knockout.draw):
        return None
    return KnockoutView(night.knockout.id, draw, draw.needed, bracket(draw, night.match_scores))
