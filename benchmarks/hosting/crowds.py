"""What many open games, and many people waiting, cost a server."""

import asyncio
import statistics
import time

from benchmarks.hosting import pairs
from benchmarks.hosting.players import Player, View, expect
from benchmarks.hosting.servers import Server

FEW_GAMES = 32
ALLOWED_RATIO = 1.3
RELAY_SECONDS = 0.25
WAITING_SHARE, WAITING_MEGABYTES = 0.05, 200
_CLIENTS = 4


async def open_games(server: Server, games: int, moves: int) -> bool:
    """Moves go round the games in turn, which is the worst order for any cache."""
    few, many = [await _cost_of_a_move(server, count, moves) for count in (FEW_GAMES, games)]
    print(
        f"Processor time a move: {1000 * few:.2f} ms with {FEW_GAMES} games open, "
        f"and {1000 * many:.2f} ms with {games:,}, or {many / few:.2f} times as much"
    )
    print(f"The server's memory: {server.megabytes():.0f} MB")
    return many / few <= ALLOWED_RATIO


async def _cost_of_a_move(server: Server, games: int, moves: int) -> float:
    player = Player(server.port)
    views: list[View] = [{"over": True}] * games

    async def step(at: int) -> None:
        player.come_from(at)
        if views[at]["over"]:
            views[at] = await player.insist("POST", "/api/games", {"game": "two-player"})
        views[at] = expect(200, await player.move(views[at]))

    # Games go in step, so each starts a different way into its deal of about six moves.
    for at in range(games):
        for _ in range(2 + at % 6):
            await step(at)
    spent = server.processor_seconds()
    for number in range(moves):
        await step(number % games)
    player.close()
    return (server.processor_seconds() - spent) / moves


async def relay(first: Server, second: Server, moves: int) -> bool:
    tables = [(Player(first.port, n), Player(second.port, -n)) for n in range(1, _CLIENTS + 1)]
    each = await asyncio.gather(*[pairs.relay_times(*two, moves // _CLIENTS) for two in tables])
    cuts = statistics.quantiles([seconds for times in each for seconds in times], n=100)
    print(
        f"From a move's acknowledgement to the other seat, through another server: "
        f"median {1000 * cuts[49]:.0f} ms, 95% within {1000 * cuts[94]:.0f} ms"
    )
    return cuts[94] <= RELAY_SECONDS


async def waiting(server: Server, people: int, seconds: float) -> bool:
    """Both players of each game keep asking for news, and none comes."""
    before, seated = server.megabytes(), list[tuple[Player, View]]()
    for number in range(0, people, 2):
        two = Player(server.port, number), Player(server.port, number + 1)
        seated += zip(two, await pairs.seat(*two), strict=True)
        for player in two:
            player.close()

    async def keep_asking(player: Player, view: View, delay: float) -> None:
        await asyncio.sleep(delay)
        while True:
            view = expect(200, await pairs.wait(player, view))

    async with asyncio.TaskGroup() as group:
        tasks = [
            group.create_task(keep_asking(player, view, 25 * number / people))
            for number, (player, view) in enumerate(seated)
        ]
        await asyncio.sleep(55)  # All have come, and have heard that the other is there.
        spent, began = server.processor_seconds(), time.monotonic()
        await asyncio.sleep(seconds)
        share = (server.processor_seconds() - spent) / (time.monotonic() - began)
        more = server.megabytes() - before
        for task in tasks:
            task.cancel()
    print(f"{people:,} people waiting: {share:.1%} of a core, and {more:.0f} MB more")
    return share < WAITING_SHARE and more < WAITING_MEGABYTES
