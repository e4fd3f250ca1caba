"""How many visits a game between two people takes: `uv run python benchmarks/hand_offs.py`.

Each player makes every move that they can, as `master` would, and then the game is handed to the
other.
"""

import click

from cribbage.records.record import Player, Record
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.variants import rules_for
from cribbage.session.details import Details
from cribbage.session.occupants import Computer, Person
from cribbage.session.table import Table


def hand_offs_and_deals(key: str, *, quick: bool) -> tuple[int, int]:
    game = Game.new(rules_for("two-player"), Shuffle.repeatable(key))
    record = Record.of(game, Player("Ann"), Player("Bob"))
    table = Table(record, (Person("ann"), Person("bob")), details=Details(quick=quick)).settled()
    seat, hand_offs = 1, 0  # The guest has just sat down.
    while not table.over:
        if seat not in table.waiting:
            seat, hand_offs = 1 - seat, hand_offs + 1
        table = table.move(seat, Computer("master").move(table.game, seat))
    return hand_offs, table.game.deal


@click.command()
@click.option("--games", default=300)
@click.option("--seed", default=0)
def main(games: int, seed: int) -> None:
    for quick in (False, True):
        played = [hand_offs_and_deals(f"{seed} {n}", quick=quick) for n in range(games)]
        hand_offs, deals = map(sum, zip(*played, strict=True))
        print(f"quick={quick}: {hand_offs / deals:.2f} a deal, {hand_offs / games:.0f} a game")


if __name__ == "__main__":
    main()
