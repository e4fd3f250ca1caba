"""Holding clients to their rates. docs/hosting.md has the figures."""

import ipaddress
import math
import time
from collections.abc import Callable

from starlette.exceptions import HTTPException

from cribbage.api.limits import Rate

_ADDRESSES_REMEMBERED = 20_000
FEEDBACK = Rate("messages", burst=100, per_minute=5)


class RateLimiter:
    """A token bucket for each address and rate, in memory only. For the event loop's thread."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._buckets: dict[tuple[Rate, str], tuple[float, float]] = {}

    def spend(self, rate: Rate, address: str) -> None:
        key, now = (rate, subscriber(address)), self._clock()
        tokens, then = self._buckets.pop(key, (rate.burst, now))
        tokens = min(rate.burst, tokens + (now - then) * rate.per_minute / 60)
        self._buckets[key] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        if tokens < 1:
            seconds = math.ceil((1 - tokens) * 60 / rate.per_minute)
            raise too_many(f"too many {rate.name} from your address", seconds)


def subscriber(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    if ":" not in address:
        return address
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ip.packed[:8].hex())


def too_many(cause: str, seconds: int) -> HTTPException:
    return HTTPException(429, f"{cause}: try again in {seconds} s", {"Retry-After": str(seconds)})
