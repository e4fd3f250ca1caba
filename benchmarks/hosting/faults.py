"""Servers killed, a database restarted, and two servers racing for one move."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable

from benchmarks.hosting import pairs
from benchmarks.hosting.players import AGAINST_MASTER, GIVE_UP_SECONDS, Player, View, expect
from benchmarks.hosting.servers import Server
from cribbage import verify_record

GAMES = [AGAINST_MASTER, AGAINST_MASTER | {"counting": "muggins"}, {"game": "solitaire"}]


class Witness:
    """Plays without a pause, and holds the server to all that it has acknowledged."""

    def __init__(self, player: Player, tally: Counter[str]) -> None:
        self._player = player
        self._tally = tally
        self._finished: list[View] = []

    async def play(self, calm: asyncio.Event) -> None:
        while not calm.is_set():
            view = await self._player.insist(
                "POST", "/api/games", self._player.choices.choice(GAMES)
            )
            while not view["over"]:
                view = await self._move(view)
            self._finished.append(view)
        for view in self._finished:
            await self._compare(view, in_flight=0)
            verify_record(await self._player.insist("GET", f"/api/games/{view['id']}/record"))
            self._tally["games finished and verified"] += 1
        self._player.close()

    async def _move(self, view: View) -> View:
        """The view that comes back has every event of the game."""
        answer = await self._player.move(view)
        if answer.status in (0, 503):
            self._tally["moves cut off"] += 1
            return await self._compare(view, in_flight=1)
        self._tally["moves acknowledged"] += 1
        moved: View = expect(200, answer)
        return moved | {"events": view["events"] + moved["events"]}

    async def _compare(self, known: View, in_flight: int) -> View:
        stored: View = await self._player.insist("GET", f"/api/games/{known['id']}?since=0")
        ahead = stored["turn"] - known["turn"]
        intact = stored["events"][: len(known["events"])] == known["events"]
        self._tally["moves stored whose answer was lost"] += ahead > 0
        self._tally["games that lost or repeated a move"] += not (
            intact and 0 <= ahead <= in_flight
        )
        if not (stored["over"] or stored["legal"]):
            raise RuntimeError(f"game {stored['id']} is stuck")
        return stored


async def kills(
    server: Server, count: int, players: int, crash_database: Callable[[], object] | None = None
) -> Counter[str]:
    tally, calm, moments = Counter[str](), asyncio.Event(), random.Random(0)

    async def wait_for_a_random_move() -> None:
        goal = tally["moves acknowledged"] + moments.randint(1, 10 * players)
        async with asyncio.timeout(GIVE_UP_SECONDS):
            while tally["moves acknowledged"] < goal:
                await asyncio.sleep(moments.uniform(0, 0.02))

    async with asyncio.TaskGroup() as tasks:
        for number in range(0, players, 4):
            one, other, host, guest = (Player(server.port, number + at) for at in range(4))
            tasks.create_task(Witness(one, tally).play(calm))
            tasks.create_task(Witness(other, tally).play(calm))
            tasks.create_task(pairs.witness(host, guest, tally, calm))
        for kill in range(count):
            await wait_for_a_random_move()
            server.kill()
            tally["kills of the server"] += 1
            await asyncio.to_thread(server.start)
            if crash_database and kill % 10 == 0:
                await asyncio.to_thread(server.wait_until_warm)
                await wait_for_a_random_move()
                await asyncio.to_thread(crash_database)
                tally["restarts of the database"] += 1
        calm.set()
    return tally


async def race(first: Server, second: Server, moves: int) -> Counter[str]:
    """Each move goes to both servers at once."""
    one = Player(first.port)
    other = Player(second.port, token=one.token)
    tally = Counter[str]()
    view: View = {"over": True}
    for _ in range(moves):
        if view["over"]:
            view = expect(201, await one.start())
        move, turn = one.choices.choice(view["legal"]), view["turn"]
        answers = await asyncio.gather(one.move(view, move), other.move(view, move))
        won, lost = sorted(answers, key=lambda answer: answer.status)
        view = expect(200, await other.ask("GET", f"/api/games/{view['id']}"))
        once = (won.body, lost.status, view["turn"]) == (view, 409, turn + 1)
        tally["moves applied once" if once else "moves not applied once"] += 1
        tally["won by the first server"] += won is answers[0]
    one.close()
    other.close()
    return tally
