"""A serving process. Granian starts each one, and replaces one that dies."""

import asyncio
import faulthandler
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from granian.utils.proxies import wrap_asgi_with_proxy_headers
from starlette.types import ASGIApp, Receive, Scope, Send

from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.web.app import create_app
from cribbage.web.connections import STOPPING_SECONDS
from cribbage.web.options import Options

log = logging.getLogger(__name__)

# Python's own 5 ms would be paid to a running review each time a move waits for the database.
_THREAD_TURN_SECONDS = 0.0002
# Games and waiting requests are long-lived, and looking through them all stalls every move.
# Requests leave no cycles, and this is more objects than those that begin in one second hold.
_COLLECT_AFTER = (100_000, 20, 100)
_HUNG_SECONDS = 60


def load_app(options: Options, ip: str, port: int) -> ASGIApp:
    threading.Thread(target=_stop_with_parent, daemon=True).start()
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    try:
        # The database was made before any worker started. If it has gone, that must show.
        database = Database(options.db, create=False)
    except StoreError as error:
        log.error("%s", error)
        sys.exit(1)
    elsewhere = partial(options.elsewhere, ip, port)
    app = create_app(database, options.names(ip), elsewhere, _in_service, options.push_origins)
    proxies = ["127.0.0.1", "::1", *options.trusted_proxies]
    return _with_plain_ipv4(wrap_asgi_with_proxy_headers(app, proxies))


def _with_plain_ipv4(app: ASGIApp) -> ASGIApp:
    """A socket for both families writes IPv4's addresses in IPv6's way."""

    async def unmapping(scope: Scope, receive: Receive, send: Send) -> None:
        if client := scope.get("client"):
            scope["client"] = (client[0].removeprefix("::ffff:"), client[1])
        await app(scope, receive, send)

    return unmapping


def _stop_with_parent() -> None:
    """Or a server that was killed would leave its workers holding the port."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(STOPPING_SECONDS)
    os._exit(1)


@asynccontextmanager
async def _in_service(end_waits: Callable[[], None]) -> AsyncIterator[None]:
    for stop in (signal.SIGINT, signal.SIGTERM):
        _also_on(stop, end_waits)
    beating = asyncio.create_task(_exit_if_hung())
    yield
    beating.cancel()


def _also_on(number: signal.Signals, action: Callable[[], None]) -> None:
    """ASGI tells of a shutdown only after the last answer, which is too late for a long poll."""
    loop, stop_serving = asyncio.get_running_loop(), signal.getsignal(number)

    def handle(*arguments: Any) -> None:
        loop.call_soon_threadsafe(action)
        if callable(stop_serving):
            stop_serving(*arguments)

    signal.signal(number, handle)


async def _exit_if_hung() -> None:
    """A worker whose event loop has stopped logs where, and makes way for another."""
    while True:
        faulthandler.dump_traceback_later(_HUNG_SECONDS, exit=True)
        await asyncio.sleep(_HUNG_SECONDS / 6)
