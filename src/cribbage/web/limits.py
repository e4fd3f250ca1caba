"""Holding clients to their rates, and work to its lanes. docs/hosting.md has the figures."""

import asyncio
import ipaddress
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.exceptions import HTTPException

from cribbage.api.limits import Rate

T = TypeVar("T")

_ADDRESSES_REMEMBERED = 20_000
FEEDBACK = Rate("messages", burst=100, per_minute=5)


class RateLimiter:
    """A token bucket for each address and rate, in memory only. For the event loop's thread."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[tuple[Rate, str], tuple[float, float]] = {}

    def spend(self, rate: Rate, address: str) -> None:
        key, now = (rate, _subscriber(address)), self._clock()
        tokens, then = self._buckets.pop(key, (rate.burst, now))
        tokens = min(rate.burst, tokens + (now - then) * rate.per_minute / 60)
        self._buckets[key] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        if tokens < 1:
            seconds = math.ceil((1 - tokens) * 60 / rate.per_minute)
            raise too_many(f"too many {rate.name} from your address", seconds)


def _subscriber(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ip.packed[:8].hex())


class Lane:
    """Threads for one kind of work, with a queue of its own, so that it delays no other kind."""

    def __init__(self, threads: int, queue: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._room = threads + queue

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
        line = self._lines.setdefault(_subscriber(address), _Line())
        if line.length > self._share:
            raise too_many("too many requests from your address are waiting", seconds=1)
        line.length += 1
        try:
            with self._place():
                async with line.front:
                    return await asyncio.wrap_future(self._threads.submit(work))
        finally:
            line.length -= 1


def too_many(cause: str, seconds: int) -> HTTPException:
    return HTTPException(429, f"{cause}: try again in {seconds} s", {"Retry-After": str(seconds)})
