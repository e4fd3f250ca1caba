"""Many players at once: how long their moves take, and how many a server can hold."""

import asyncio
import random
import statistics
import time
from contextlib import suppress
from dataclasses import dataclass, field

from benchmarks.hosting import pairs
from benchmarks.hosting.players import Answer, Player, View, expect
from benchmarks.hosting.servers import Server

THINKING_SECONDS = 2
LONE_MOVES = 600
ALLOWED_SLOWDOWN = 50


@dataclass
class Run:
    players: int
    seconds: float
    lone_median: float
    arriving: float = 0  # Seconds before the timing starts, over which the players come.
    moves: list[float] = field(default_factory=list)
    errors: int = 0
    reviews: int = 0
    began: float = field(default_factory=time.monotonic)

    @property
    def end(self) -> float:
        return self.began + self.arriving + self.seconds

    def arrival(self, dice: random.Random) -> float:
        return self.began + dice.uniform(0, self.arriving or THINKING_SECONDS)

    def note(self, move: Answer) -> None:
        if time.monotonic() >= self.began + self.arriving:
            self.moves.append(move.seconds)

    def percentile(self, percent: int) -> float:
        return statistics.quantiles(self.moves, n=100)[percent - 1]

    @property
    def held(self) -> bool:
        return not self.errors and self.percentile(95) <= ALLOWED_SLOWDOWN * self.lone_median

    def __str__(self) -> str:
        times = ", ".join(f"{p}% {self.percentile(p) * 1000:.1f} ms" for p in (50, 95, 99))
        reviews = f" beside {self.reviews:,} reviews" if self.reviews else ""
        rate = len(self.moves) / self.seconds
        return (
            f"{self.players} players, {rate:.0f} moves a second{reviews}, {self.errors} errors; "
            f"{times}; 95% is {self.percentile(95) / self.lone_median:.1f} times the lone median"
        )


async def lone_median(server: Server) -> float:
    """With no pause between moves, which keeps the processor warm and so sets the bar high."""
    player, times = Player(server.port), list[float]()
    while len(times) < LONE_MOVES:
        view = expect(201, await player.start())
        while not view["over"]:
            answer = await player.move(view)
            view = expect(200, answer)
            times.append(answer.seconds)
    player.close()
    print(f"A lone player's median move: {statistics.median(times) * 1000:.2f} ms")
    return statistics.median(times)


async def load(
    server: Server, players: int, seconds: float, arriving: float, reviewers: int
) -> bool:
    median = await lone_median(server)
    reviewer = Player(server.port)
    finished = await reviewer.finish(expect(201, await reviewer.start()))
    reviewer.close()
    run = Run(players, seconds, median, arriving)
    async with asyncio.TaskGroup() as tasks:
        for _ in range(reviewers):
            tab = Player(server.port, token=reviewer.token)
            tasks.create_task(_review(tab, finished["id"], run))
        tasks.create_task(_crowd(server, run))
        await asyncio.sleep(arriving)
        spent, own = server.processor_seconds(), time.process_time()
        memory = tasks.create_task(_watch_memory(server, seconds))
    spent, own = server.processor_seconds() - spent, time.process_time() - own
    print(run)
    print(
        f"Processor time for each move: the server's {spent / len(run.moves) * 1000:.2f} ms, "
        f"and the players' {own / len(run.moves) * 1000:.2f} ms"
    )
    print("Memory at each tenth of the run, in MB:", *(f"{mb:.0f}" for mb in memory.result()))
    return run.held


async def capacity(server: Server, seconds: float, arriving: float, trials: int) -> bool:
    """Double the crowd until it is too many, then halve the gap."""
    median = await lone_median(server)
    held, too_many = 0, 0
    for _ in range(trials):
        players = (held + too_many) // 2 if too_many else 2 * held or 400
        run = Run(players, seconds, median, arriving)
        await _crowd(server, run)
        print(run, flush=True)
        held, too_many = (run.players, too_many) if run.held else (held, run.players)
    print(f"The most players held: {held}")
    return held > 0


async def _crowd(server: Server, run: Run) -> None:
    """Half play master, and half each other."""
    players = [Player(server.port, number) for number in range(run.players)]
    alone, tables = players[::2], zip(players[1::4], players[3::4], strict=False)
    await asyncio.gather(
        *[_play(each, run) for each in alone], *[_pair(*two, run) for two in tables]
    )


async def _pair(host: Player, guest: Player, run: Run) -> None:
    await asyncio.sleep(run.arrival(host.choices) - time.monotonic())
    while time.monotonic() < run.end:
        views = await pairs.seat(host, guest)
        with suppress(TimeoutError):
            async with asyncio.timeout(run.end - time.monotonic()):
                await asyncio.gather(*map(_take_turns, (host, guest), views, (run, run)))
    host.close()
    guest.close()


async def _take_turns(player: Player, view: View, run: Run) -> None:
    """Each moves every two seconds, of which the other's thinking takes about one."""
    due = time.monotonic()
    while not view["over"]:
        if view["legal"]:
            due += THINKING_SECONDS * player.choices.uniform(0.75, 1.25)
            await asyncio.sleep(due - time.monotonic())
            answer = await player.move(view)
            run.note(answer)
        else:
            answer = await pairs.wait(player, view)
        view = _view_from(answer, run) or view


async def _play(player: Player, run: Run) -> None:
    """Thinking times vary, so that moves bunch as real ones do. A slow answer slows no one."""
    thinking = random.Random(player.token)
    due, view = run.arrival(thinking), None
    while due < run.end:
        await asyncio.sleep(due - time.monotonic())
        if view is None or view["over"]:
            view = _view_from(await player.start(), run)
        if view:
            answer = await player.move(view)
            run.note(answer)
            view = _view_from(answer, run)
        due += THINKING_SECONDS * thinking.uniform(0.75, 1.25)
    player.close()


def _view_from(answer: Answer, run: Run) -> View | None:
    if answer.status in (200, 201):
        return dict(answer.body)
    run.errors += 1
    return None


async def _review(player: Player, game_id: str, run: Run) -> None:
    """Asks for the next review as soon as it has the last, or a second after a refusal."""
    while time.monotonic() < run.end:
        answer = await player.ask("GET", f"/api/games/{game_id}/review")
        run.reviews += answer.status == 200
        run.errors += answer.status not in (200, 429)
        await asyncio.sleep(answer.status != 200)
    player.close()


async def _watch_memory(server: Server, seconds: float) -> list[float]:
    samples = []
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        samples.append(server.megabytes())
    return samples
