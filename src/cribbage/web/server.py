"""Running the application, in this process or in several."""

import gc
import ipaddress
import logging
import re
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import uvicorn
from starlette.applications import Starlette

from cribbage.errors import UnreadableError
from cribbage.store.database import Database
from cribbage.store.errors import StoreError
from cribbage.web import logs
from cribbage.web.app import create_app
from cribbage.web.connections import IDLE_SECONDS, Connection, Server
from cribbage.web.listening import listen, local_name, network_urls
from cribbage.web.workers import supervise

log = logging.getLogger(__name__)

# Python's own 5 ms would be paid to a running review each time a move waits for the database.
_THREAD_TURN_SECONDS = 0.0005
# Games and waiting requests are long-lived, and looking through them all stalls every move.
# Requests leave no cycles, and this is more objects than those that begin in one second hold.
_COLLECT_AFTER = (100_000, 20, 100)
_OPEN_FILES = 65_536


@dataclass(frozen=True)
class Options:
    host: str = "127.0.0.1"
    port: int | None = None
    db: str | None = None
    workers: int = 1
    public_names: tuple[str, ...] = ()
    trusted_proxies: tuple[str, ...] = ()
    access_log: bool = False

    def __post_init__(self) -> None:
        for name in self.public_names:
            if not re.fullmatch(r"[A-Za-z0-9_.-]+|\[[0-9A-Fa-f:]+\]", name):
                raise UnreadableError(f"{name!r} is not a host name alone, like crib.example.org")
        for proxy in self.trusted_proxies:
            try:
                ipaddress.ip_network(proxy)
            except ValueError:
                raise UnreadableError(f"{proxy!r} is not an address or a network") from None


def serve(options: Options, announce: Callable[[list[str], str], None]) -> None:
    """Serve until told to stop.

    `announce` gets the site's addresses, this machine's own first, and the database's name.
    """
    _allow_many_connections()
    with listen(options.host, options.port) as listener:
        ip, port = listener.getsockname()[:2]
        with Database(options.db) as database:
            database.check()
        config = uvicorn.Config(
            partial(_worker_app, options, ip, port),
            factory=True,
            workers=options.workers,
            http=Connection,
            ws="none",
            lifespan="on",
            log_config=logs.CONFIG,
            access_log=options.access_log,
            server_header=False,
            forwarded_allow_ips=["127.0.0.1", "::1", *options.trusted_proxies],
            timeout_keep_alive=IDLE_SECONDS,
            timeout_graceful_shutdown=10,
        )
        # Uvicorn passes the signal on once it has finished the requests in hand.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        elsewhere = _elsewhere(options, ip, port)
        announce(
            list(dict.fromkeys([f"http://{local_name(ip)}:{port}/", *elsewhere])), database.name
        )
        if options.workers > 1:
            supervise(config, listener)
        else:
            Server(config).run(sockets=[listener])


def _worker_app(options: Options, ip: str, port: int) -> Starlette:
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    try:
        # The database was made before any worker started. If it has gone, that must show.
        database = Database(options.db, create=False)
        return create_app(database, _names(options, ip), partial(_elsewhere, options, ip, port))
    except StoreError as error:
        log.error("%s", error)
        sys.exit(1)


def _allow_many_connections() -> None:
    """Each is an open file, and a process usually starts with room for only 1,024, or 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _elsewhere(options: Options, ip: str, port: int) -> list[str]:
    """A server with a public name would not answer to its bare addresses."""
    return [] if options.public_names else network_urls(ip, port)


def _names(options: Options, ip: str) -> tuple[str, ...] | None:
    """A server on the open network cannot know what it is called, unless it is told."""
    if ipaddress.ip_address(ip).is_loopback or options.public_names:
        return (options.host, local_name(ip), *options.public_names)
    return None
