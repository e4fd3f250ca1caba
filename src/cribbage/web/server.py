"""Running the application: the socket and the worker processes."""

import errno
import ipaddress
import multiprocessing
import os
import re
import signal
import socket
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from cribbage.errors import CribbageError, UnreadableError
from cribbage.store.database import Database
from cribbage.web import logs
from cribbage.web.app import create_app

USUAL_PORT = 8121

# Python's own 5 ms would be paid to a running review each time a move waits for the database.
_THREAD_TURN_SECONDS = 0.0005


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


def serve(options: Options, announce: Callable[[str, str], None]) -> None:
    """Serve until told to stop. `announce` gets the address and the database's name."""
    with _listen(options.host, options.port) as listener:
        # Connections inherit this. Without it an answer's body can wait 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        ip, port = listener.getsockname()[:2]
        with Database(options.db) as database:
            database.check()
        config = uvicorn.Config(
            partial(_worker_app, options, _names(options, ip)),
            factory=True,
            workers=options.workers,
            ws="none",
            lifespan="on",
            log_config=logs.CONFIG,
            access_log=options.access_log,
            server_header=False,
            forwarded_allow_ips=["127.0.0.1", "::1", *options.trusted_proxies],
            # Longer than a proxy keeps an idle connection, so that it is never cut in mid-request.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
            # A worker that is compiling the engine can be slow to say that it is alive.
            timeout_worker_healthcheck=60,
        )
        # Uvicorn passes the signal on once it has finished the requests in hand.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
        announce(f"http://{_in_a_url(ip)}:{port}/", database.name)
        if options.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def _worker_app(options: Options, names: tuple[str, ...] | None) -> Starlette:
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    return create_app(Database(options.db), names)


def _stop_with_supervisor() -> None:
    """A worker that outlived it would keep the port from the next server."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        signal.raise_signal(signal.SIGTERM)


def _listen(host: str, port: int | None) -> socket.socket:
    """A port that is named is used or refused. Otherwise the usual one, or any that is free."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        address = socket.getaddrinfo(host.strip("[]"), None, family)[0][4][0]
        wanted = USUAL_PORT if port is None else port
        return socket.create_server((address, wanted), family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise CribbageError(f"cannot listen on {host!r}: there is no such host") from None
    except OSError as error:
        if port is None and error.errno in (errno.EADDRINUSE, errno.EACCES):
            return _listen(host, 0)
        reason = os.strerror(error.errno or 0).lower()
        raise CribbageError(f"cannot listen on {host}, port {wanted}: {reason}") from None


def _names(options: Options, ip: str) -> tuple[str, ...] | None:
    """A server on the open network cannot know what it is called, unless it is told."""
    if ipaddress.ip_address(ip).is_loopback or options.public_names:
        return (options.host, _in_a_url(ip), *options.public_names)
    return None


def _in_a_url(ip: str) -> str:
    """A server that listens on every address is reached from here by loopback's."""
    ip = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(ip, ip)
    return f"[{ip}]" if ":" in ip else ip
