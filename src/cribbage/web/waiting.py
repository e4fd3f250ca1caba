"""Players who wait for a game to change. Each holds no thread and no database connection.

One query a tick tells this process of every game that has changed anywhere. It is a query, and not
PostgreSQL's LISTEN, so that it also works on SQLite and through PgBouncer.
"""

import asyncio
import logging
import sys
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from itertools import takewhile
from typing import Generic, NamedTuple, TypeVar

from starlette.responses import Response
from starlette.types import Receive

from cribbage.store.changes import Changes, Sitting
from cribbage.store.errors import StoreError
from cribbage.web.limits import too_many

log = logging.getLogger(__name__)

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")

WAIT_SECONDS = 24.9
MOST_WAITING = 20_000
TICK_SECONDS = 1 / 6
GRACE_SECONDS = 5.0  # Between one request of a player's and the next.
# Waits end together, on a beat: a process that wakes for each one costs far more. A player who asks
# again at once waits a whole number of beats, so those should come to nearly the longest wait.
_BEAT_SECONDS = 24.7 / 20
_COMMIT_SECONDS = 0.5  # A change may show this long after its time. A sweep finds any later one.
_SWEEP_SECONDS = 15
_RENEW_SECONDS = 40


class Unchanged(NamedTuple):
    """An answer that can be sent again, for as long as the game stays as it is."""

    player: str
    query: dict[str, str]
    version: int
    made: float
    response: Response


class Watch:
    """One game. Its `answers` are by cookie, and only its own players have any."""

    __slots__ = ("_waits", "answers", "version")

    def __init__(self) -> None:
        self.version = -1
        self.answers: dict[str, Unchanged] = {}
        self._waits: dict[asyncio.Timeout, int] = {}

    def rise_to(self, version: int) -> None:
        if version > self.version:
            self.version = version
            self.wake(version)

    def wake(self, version: int = sys.maxsize) -> None:
        for wait, after in self._waits.items():
            if version > after and not wait.expired():
                wait.reschedule(0)

    async def wait(self, after: int, receive: Receive) -> bool:
        """Until the version is above `after`, or time is up. False if the player hung up."""
        if self.version > after:
            return True
        latest = asyncio.get_running_loop().time() + WAIT_SECONDS
        with suppress(TimeoutError):
            async with asyncio.timeout_at(latest - latest % _BEAT_SECONDS) as wait:
                self._waits[wait] = after
                try:
                    while (await receive())["type"] != "http.disconnect":
                        pass
                    return False
                finally:
                    del self._waits[wait]
        return True


class _Held(Generic[K]):
    """What requests have hold of, or let go of only a moment ago."""

    def __init__(self) -> None:
        self._holders = Counter[K]()
        self._let_go: dict[K, float] = {}  # The earliest first.

    def __contains__(self, key: K) -> bool:
        return key in self._holders

    def __len__(self) -> int:
        return len(self._holders)

    def hold(self, key: K) -> None:
        self._holders[key] += 1
        self._let_go.pop(key, None)

    def let_go(self, key: K) -> None:
        self._holders[key] = holders = self._holders[key] - 1
        if not holders:
            self._let_go[key] = time.monotonic()

    def forget_idle(self) -> list[K]:
        long_ago = time.monotonic() - GRACE_SECONDS
        idle = list(takewhile(lambda key: self._let_go[key] < long_ago, self._let_go))
        for key in idle:
            del self._holders[key], self._let_go[key]
        return idle


class Waiting:
    """For the event loop's thread, apart from `changed`."""

    def __init__(self, changes: Changes) -> None:
        self._changes, self._thread = changes, ThreadPoolExecutor(1)
        self._loop = asyncio.get_running_loop()
        self._watches: dict[str, Watch] = {}
        self._games, self._sittings = _Held[str](), _Held[Sitting]()
        self._moved: set[Sitting] = set()  # Those who have come or gone, and are not yet stored.
        self._room, self._wanted = MOST_WAITING, asyncio.Event()
        self._looked = self._swept = self._renewed = time.monotonic()
        self._ever_sat = self.closing = False

    @contextmanager
    def watching(self, game_id: str) -> Iterator[Watch]:
        if not self._room:
            raise too_many("too many players are waiting on this server", seconds=5)
        if not self._watches:
            self._looked = time.monotonic()
            self._wanted.set()
        self._room -= 1
        self._games.hold(game_id)
        try:
            yield self._watches.get(game_id) or self._watches.setdefault(game_id, Watch())
        finally:
            self._games.let_go(game_id)
            self._room += 1

    @contextmanager
    def sitting(self, game_id: str, player: str) -> Iterator[None]:
        if (sitting := (game_id, player)) not in self._sittings:
            self.arrive(game_id, player)
        self._sittings.hold(sitting)
        try:
            yield
        finally:
            self._sittings.let_go(sitting)

    def arrive(self, game_id: str, player: str) -> None:
        self._moved.add((game_id, player))
        self._ever_sat = True

    def changed(self, game_id: str, version: int) -> None:
        """From any thread."""
        if watch := self._watches.get(game_id):
            self._loop.call_soon_threadsafe(watch.rise_to, version)

    async def run(self) -> None:
        failing = False
        while True:
            if not (self._watches or self._sittings or self._moved):
                self._wanted.clear()
                await self._wanted.wait()
            await asyncio.sleep(1 if failing else TICK_SECONDS)
            try:
                await self._tick()
                failing = False
            except StoreError as error:
                if not failing:
                    log.error("%s", error)
                failing = True

    def close(self) -> None:
        """Everyone is answered now, and asks again elsewhere."""
        self.closing = True
        for watch in self._watches.values():
            watch.wake()

    async def stop(self) -> None:
        if self._ever_sat:
            with suppress(StoreError):
                await self._ask(self._changes.depart_all)
        self._thread.shutdown(wait=False)

    async def _tick(self) -> None:
        for game_id in self._games.forget_idle():
            del self._watches[game_id]
        self._moved.update(self._sittings.forget_idle())
        now = time.monotonic()
        seconds = now - self._looked + _COMMIT_SECONDS
        recent = partial(self._changes.recent, seconds)
        self._note(await self._ask(recent) if self._changes.reads_wait else recent())
        self._looked = now
        if self._moved:
            await self._store_comings_and_goings()
        if now - self._swept > _SWEEP_SECONDS:
            self._swept = now
            ids = [game_id for game_id, watch in self._watches.items() if watch.answers]
            found = await self._ask(lambda: self._changes.versions(ids))
            self._note(dict.fromkeys(ids, sys.maxsize) | found)  # A deleted game has changed too.
        if now - self._renewed > _RENEW_SECONDS and self._ever_sat:
            self._renewed = now
            await self._ask(lambda: self._changes.renew(trusted_seconds=2.5 * _RENEW_SECONDS))

    async def _store_comings_and_goings(self) -> None:
        moved, self._moved = self._moved, set()
        here = {sitting for sitting in moved if sitting in self._sittings}
        try:
            await self._ask(lambda: self._changes.arrive(here))
            await self._ask(lambda: self._changes.depart(moved - here))
        except StoreError:
            self._moved |= moved
            raise

    def _note(self, versions: dict[str, int]) -> None:
        for game_id, version in versions.items():
            if watch := self._watches.get(game_id):
                watch.rise_to(version)

    async def _ask(self, work: Callable[[], T]) -> T:
        return await self._loop.run_in_executor(self._thread, work)
