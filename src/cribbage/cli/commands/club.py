"""`cribbage club`."""

from typing import TYPE_CHECKING

import click

from cribbage.cli.printing import echo, echo_json, echo_table, json_option
from cribbage.cli.reading import read_file

if TYPE_CHECKING:
    from cribbage.club.rotation import SeatedRound
    from cribbage.club.standings import ClubCard

_PLAYERS, _GAMES = click.IntRange(4, 200), click.IntRange(1, 200)
_WIN_POINTS, _BYE_POINTS = click.IntRange(2, 9), click.IntRange(0, 9)


@click.group("club", no_args_is_help=False)
def command() -> None:
    """Seat a club night, or add up its results."""


@command.command()
@click.option("--players", type=_PLAYERS, required=True, help="How many are playing.")
@click.option("--games", type=_GAMES, default=9, show_default=True, help="Games for each player.")
@json_option
def rounds(players: int, games: int, as_json: bool) -> None:
    """Say who plays whom, with no opponent met twice while that is possible.

    Of an odd number, one sits out each round, and those who did play each other at the end.
    Players are numbered from 1, and in JSON from 0.
    """
    from cribbage.club.rotation import games_owed, rotation

    drawn = rotation([str(number) for number in range(players)], games)
    byes = sorted(map(int, games_owed(drawn).elements()))
    if as_json:
        echo_json({"rounds": [_round_json(each, players) for each in drawn], "byes": byes})
        return
    for number, each in enumerate(drawn, 1):
        tables = "  ".join(f"{int(one) + 1}-{int(other) + 1}" for one, other in each.pairs)
        out = "".join(f"  ({int(player) + 1} sits out)" for player in each.out)
        echo(f"{'Make-up' if each.make_up else f'Game {number}'}: {tables}{out}")
    for player in byes:
        echo(f"Player {player + 1} has a bye.")


def _round_json(seated: "SeatedRound", players: int) -> dict[str, object]:
    tables = [[int(one), int(other)] for one, other in seated.pairs]
    out = sorted(set(range(players)).difference(*tables))
    return {"tables": tables, "out": out, "make_up": seated.make_up}


@command.command()
@click.argument("file")
@click.option("--skunk", type=_WIN_POINTS, default=3, show_default=True, help="Points for a skunk.")
@click.option(
    "--double-skunk", type=_WIN_POINTS, help="Points for a double. As a skunk by default."
)
@click.option("--bye", type=_BYE_POINTS, default=2, show_default=True, help="Points for a bye.")
@json_option
def standings(file: str, skunk: int, double_skunk: int | None, bye: int, as_json: bool) -> None:
    """Place the players in a sheet of games.

    FILE is a spreadsheet saved as CSV, or - for standard input. It has one game a row, under the
    headings winner, loser and score, which is the loser's. For a bye, the loser is "bye".
    """
    from cribbage.club.cells import MOST_BYTES
    from cribbage.club.game_sheets import read_games
    from cribbage.club.scoring import ClubRules
    from cribbage.club.standings import standings

    sheet = read_games(read_file(file, MOST_BYTES + 1))
    rules = ClubRules(skunk=skunk, double_skunk=double_skunk or skunk, bye=bye)
    cards = standings(sheet.results, rules, sheet.byes)
    if as_json:
        echo_json({"standings": [_card_json(card) for card in cards]})
        return
    rows = [
        [f"{x.place}{'=' * x.shared}", x.player, x.written, str(x.games), _tie_break(x)]
        for x in cards
    ]
    echo_table([["Place", "Name", "Card", "Games", ""], *rows], "<<<><", header=True)


def _card_json(card: "ClubCard") -> dict[str, object]:
    figures = ("game_points", "wins", "spread", "plus", "games", "byes", "ahead_on")
    return {"place": card.place, "name": card.player} | {x: getattr(card, x) for x in figures}


def _tie_break(card: "ClubCard") -> str:
    return f"ahead on {card.ahead_on}" if card.ahead_on else ""
