"""The processor time of a move in two servers by turns, so that both meet the same noise."""

import asyncio
import statistics

from benchmarks.hosting.players import AGAINST_MASTER, Player, View, expect
from benchmarks.hosting.servers import Server

ALLOWED_RATIO = 1.15


class _Crowd:
    """Players of master, whose games go on from one round to the next."""

    def __init__(self, server: Server, players: int, moves: int, pause: float) -> None:
        self._server, self._moves, self._pause = server, moves, pause
        self._views: dict[Player, View] = {
            Player(server.port, number): {"over": True} for number in range(players)
        }

    async def milliseconds_a_move(self) -> float:
        """In all of the server's processes. PostgreSQL's own time is not counted."""
        before = self._server.processor_seconds()
        await asyncio.gather(*map(self._play, self._views))
        spent = self._server.processor_seconds() - before
        return 1000 * spent / (self._moves * len(self._views))

    async def _play(self, player: Player) -> None:
        view = self._views[player]
        for _ in range(self._moves):
            await asyncio.sleep(player.choices.uniform(0, 2 * self._pause))
            if view["over"]:
                view = await player.insist("POST", "/api/games", AGAINST_MASTER)
            view = expect(200, await player.move(view))
        self._views[player] = view
        player.close()


async def compare(
    ours: Server, theirs: Server, players: int, rounds: int, moves: int, pause: float
) -> bool:
    costs = {_Crowd(server, players, moves, pause): list[float]() for server in (ours, theirs)}
    for crowd in costs:
        await crowd.milliseconds_a_move()  # To warm it up.
    for number in range(rounds):
        for crowd in reversed(costs) if number % 2 else costs:
            costs[crowd].append(await crowd.milliseconds_a_move())
    for name, each in zip(("This checkout", "The other"), costs.values(), strict=True):
        spread = f"its rounds from {min(each):.2f} to {max(each):.2f}"
        print(f"{name}: {statistics.mean(each):.2f} ms a move, {spread}")
    here, there = map(statistics.mean, costs.values())
    print(f"This checkout takes {here / there:.2f} times the other's processor time")
    return here / there <= ALLOWED_RATIO
