"""The threads on which work is done that would hold up the event loop."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from cribbage.web.limits import subscriber, too_many

A = TypeVar("A")
T = TypeVar("T")


class Lane:
    """Threads for one kind of work, with a queue of its own, so that it delays no other kind."""

    def __init__(self, threads: int, queue: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._room = self._size = threads + queue

    @property
    def idle(self) -> bool:
        return self._room == self._size

    async def run(self, work: Callable[[], T], address: str) -> T:
        with self._place():
            return await asyncio.wrap_future(self._threads.submit(work))

    @contextmanager
    def _place(self) -> Iterator[None]:
        if not self._room:
            raise too_many("the server is busy", seconds=1)
        self._room -= 1
        try:
            yield
        finally:
            self._room += 1


class _Line:
    """One address's requests in a lane."""

    def __init__(self) -> None:
        self.length = 0
        self.front = asyncio.Lock()


class FairLane(Lane):
    """Addresses take turns, so that a burst from one keeps the others waiting only briefly."""

    def __init__(self, threads: int, queue: int) -> None:
        super().__init__(threads, queue)
        self._share = queue // 2
        self._lines: WeakValueDictionary[str, _Line] = WeakValueDictionary()

    async def run(self, work: Callable[[], T], address: str) -> T:
        line = self._lines.setdefault(subscriber(address), _Line())
        if line.length > self._share:
            raise too_many("too many requests from your address are waiting", seconds=1)
        line.length += 1
        try:
            with self._place():
                async with line.front:
                    return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            line.length -= 1


class Batches(Generic[A, T]):
    """One thread, which does all at once whatever was asked while it did the last batch.

    `work` gives a result for each thing asked. If it fails, they all do.
    """

    def __init__(self, work: Callable[[list[A]], list[T]], queue: int) -> None:
        self._work, self._room = work, queue
        self._thread, self._lock = ThreadPoolExecutor(1), threading.Lock()
        self._asked: dict[asyncio.Future[T], A] = {}

    def run(self, asked: A) -> asyncio.Future[T]:
        answer = asyncio.get_running_loop().create_future()
        with self._lock:
            if len(self._asked) >= self._room:
                raise too_many("the server is busy", seconds=1)
            self._asked[answer] = asked
            if len(self._asked) == 1:
                self._thread.submit(self._do_batch)
        return answer

    def _do_batch(self) -> None:
        with self._lock:
            batch, self._asked = self._asked, {}
        results: list[T] | list[Exception]
        try:
            results = self._work(list(batch.values()))
        except Exception as error:
            results = [error] * len(batch)
        for answer, result in zip(batch, results, strict=True):
            with suppress(RuntimeError):  # Its loop has closed.
                answer.get_loop().call_soon_threadsafe(_settle, answer, result)


def _settle(answer: asyncio.Future[Any], result: object) -> None:
    if answer.cancelled():
        return
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)
