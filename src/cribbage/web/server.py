"""Running the application: the socket, the worker processes and the log."""

import errno
import ipaddress
import os
import socket
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import uvicorn
from starlette.applications import Starlette
from uvicorn.supervisors import Multiprocess

from cribbage.errors import CribbageError
from cribbage.store.database import Database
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


def serve(options: Options, announce: Callable[[str, str], None]) -> None:
    """Serve until told to stop. `announce` gets the address and the database's name."""
    with _listen(options.host, options.port) as listener:
        with Database(options.db) as database:
            database.check()
        config = uvicorn.Config(
            partial(_worker_app, options, _names(options, listener)),
            factory=True,
            workers=options.workers,
            ws="none",
            lifespan="on",
            log_config=_log_config(),
            access_log=options.access_log,
            server_header=False,
            forwarded_allow_ips=["127.0.0.1", "::1", *options.trusted_proxies],
            # Longer than a proxy keeps an idle connection, so that it is never cut in mid-request.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
            # A worker that is compiling the engine can be slow to say that it is alive.
            timeout_worker_healthcheck=60,
        )
        announce(_address(listener), database.name)
        if options.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def _worker_app(options: Options, names: tuple[str, ...] | None) -> Starlette:
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    return create_app(Database(options.db), names)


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


def _names(options: Options, listener: socket.socket) -> tuple[str, ...] | None:
    """A server on the open network cannot know what it is called, unless it is told."""
    on_loopback = ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    if on_loopback or options.public_names:
        return (options.host, _host_of(listener), *options.public_names)
    return None


def _host_of(listener: socket.socket) -> str:
    ip = ipaddress.ip_address(listener.getsockname()[0])
    if ip.version == 6:
        return "[::1]" if ip.is_unspecified else f"[{ip}]"
    return "127.0.0.1" if ip.is_unspecified else str(ip)


def _address(listener: socket.socket) -> str:
    return f"http://{_host_of(listener)}:{listener.getsockname()[1]}/"


def _log_config() -> dict[str, object]:
    """Warnings and errors go to stderr. Only the access log, if it is on, names an address."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"uvicorn.access": {"level": "INFO"}},
    }
