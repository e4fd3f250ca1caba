"""Running the server: Granian's main process, which starts the workers and serves nothing."""

import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from starlette.types import ASGIApp

from cribbage.store.database import Database
from cribbage.web import logs
from cribbage.web.connections import HEAD_BYTES, REQUEST_SECONDS, STOPPING_SECONDS
from cribbage.web.listening import local_name, reserved, wait_until_listening
from cribbage.web.options import Options

_CONNECTIONS = 65_536


def serve(options: Options, announce: Callable[[list[str], str], None]) -> None:
    """Serve until told to stop.

    `announce` gets the site's addresses, this machine's own first, and the database's name. It is
    called on a thread of its own, once they can be opened.
    """
    _allow_many_connections()
    with reserved(options.host, options.port) as (ip, port):
        with Database(options.db) as database:
            database.check()
        addresses = [f"http://{local_name(ip)}:{port}/", *options.elsewhere(ip, port)]

        def announce_when_ready() -> None:
            wait_until_listening(ip, port)
            announce(list(dict.fromkeys(addresses)), database.name)

        server = _granian(options, ip, port)
        server.on_startup(threading.Thread(target=announce_when_ready, daemon=True).start)
        if sys.platform != "win32":
            # Granian would take the closing of its terminal as an order to start new workers.
            usual = signal.getsignal(signal.SIGHUP)
            server.on_startup(partial(signal.signal, signal.SIGHUP, usual))
        server.serve(target_loader=partial(_load_app, options, ip, port), wrap_loader=False)


def _granian(options: Options, ip: str, port: int) -> Any:
    return Granian(
        "cribbage",
        address=ip,
        port=port,
        interface=Interfaces.ASGI,
        http=HTTPModes.http1,
        websockets=False,
        http1_settings=HTTP1Settings(
            header_read_timeout=REQUEST_SECONDS * 1000, max_buffer_size=HEAD_BYTES
        ),
        backlog=2048,
        backpressure=_CONNECTIONS,  # The application has limits of its own, which say why.
        workers=options.workers,
        respawn_failed_workers=True,
        workers_kill_timeout=STOPPING_SECONDS,
        log_level=LogLevels.warning,
        log_dictconfig=logs.CONFIG,
        log_access=options.access_log,
        log_access_format=logs.ACCESS_FORMAT,
    )


def _load_app(options: Options, ip: str, port: int) -> ASGIApp:
    """Imported here, in the worker, so that the main process starts sooner and stays small."""
    from cribbage.web.workers import load_app

    return load_app(options, ip, port)


def _allow_many_connections() -> None:
    """Each is an open file, and a process usually starts with room for only 1,024, or 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _CONNECTIONS if most == resource.RLIM_INFINITY else min(most, _CONNECTIONS)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
