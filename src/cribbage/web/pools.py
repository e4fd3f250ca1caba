"""The threads on which requests are answered, so that none holds up the event loop.

Python's threads share one core. So a device gets one thread of a pool at a time, and however much
it asks for, it takes no more than its share from the others.
"""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

from cribbage.web.limits import subscriber, too_many

T = TypeVar("T")

_LONGEST_QUEUED_SECONDS = 5


class Asker(NamedTuple):
    address: str
    token: str  # From the cookie.


class Pool:
    """Threads for one kind of work, with a queue of its own, so that it delays no other kind."""

    def __init__(self, threads: int, queue: int, turns_with: "Pool | None" = None) -> None:
        """A device has only one thread between this pool and any that it takes turns with."""
        self._threads = ThreadPoolExecutor(threads)
        self._room = threads + queue
        self._devices: WeakValueDictionary[str, asyncio.Lock] = (
            turns_with._devices if turns_with else WeakValueDictionary()
        )

    async def run(self, work: Callable[[], T], asker: Asker) -> T:
        deadline = time.monotonic() + _LONGEST_QUEUED_SECONDS

        def unless_late() -> T:
            """Or behind a stalled database, each request would add its wait to all the others'."""
            if time.monotonic() > deadline:
                raise too_many("the server is busy", seconds=1)
            return work()

        with self._place():
            async with self._turn_of(asker):
                return await self._on_a_thread(unless_late)

    def _turn_of(self, asker: Asker) -> asyncio.Lock:
        return self._devices.setdefault(asker.token, asyncio.Lock())

    def _on_a_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work)

    @contextmanager
    def _place(self) -> Iterator[None]:
        if not self._room:
            raise too_many("the server is busy", seconds=1)
        self._room -= 1
        try:
            yield
        finally:
            self._room += 1


class _Share:
    """One address's requests in a pool."""

    def __init__(self, threads: int) -> None:
        self.requests = 0
        self.threads = asyncio.Semaphore(threads)


class FairPool(Pool):
    """For work that may wait long. Cookies are free, so no address gets every thread either."""

    def __init__(self, threads: int, queue: int) -> None:
        super().__init__(threads, queue)
        self._threads_each, self._requests_each = threads - 1, queue // 2
        self._shares = WeakValueDictionary[str, _Share]()

    async def run(self, work: Callable[[], T], asker: Asker) -> T:
        share = self._shares.setdefault(subscriber(asker.address), _Share(self._threads_each))
        if share.requests > self._requests_each:
            raise too_many("too many requests from your address are waiting", seconds=1)
        share.requests += 1
        try:
            with self._place():
                async with self._turn_of(asker), share.threads:
                    return await self._on_a_thread(work)
        finally:
            share.requests -= 1
