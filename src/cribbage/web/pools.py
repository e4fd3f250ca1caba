"""The threads on which requests are answered, so that none holds up the event loop."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from cribbage.web.limits import subscriber, too_many

T = TypeVar("T")

_LONGEST_QUEUED_SECONDS = 5


class Pool:
    """Threads for one kind of work, with a queue of its own, so that it delays no other kind."""

    def __init__(self, threads: int, queue: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._room = threads + queue

    async def run(self, work: Callable[[], T], address: str) -> T:
        deadline = time.monotonic() + _LONGEST_QUEUED_SECONDS

        def unless_late() -> T:
            """Or behind a stalled database, each request would add its wait to all the others'."""
            if time.monotonic() > deadline:
                raise too_many("the server is busy", seconds=1)
            return work()

        with self._place():
            return await self._on_a_thread(unless_late)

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


class _Queue:
    """One address's requests in a pool."""

    def __init__(self) -> None:
        self.length = 0
        self.front = asyncio.Lock()


class FairPool(Pool):
    """Addresses take turns, so that a burst from one keeps the others waiting only briefly."""

    def __init__(self, threads: int, queue: int) -> None:
        super().__init__(threads, queue)
        self._share = queue // 2
        self._queues: WeakValueDictionary[str, _Queue] = WeakValueDictionary()

    async def run(self, work: Callable[[], T], address: str) -> T:
        queue = self._queues.setdefault(subscriber(address), _Queue())
        if queue.length > self._share:
            raise too_many("too many requests from your address are waiting", seconds=1)
        queue.length += 1
        try:
            with self._place():
                async with queue.front:
                    return await self._on_a_thread(work)
        finally:
            queue.length -= 1
