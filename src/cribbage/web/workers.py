"""Several serving processes. A supervisor deals connections to them in turn, and replaces the dead.

Left to accept from one socket, whichever worker woke first would take a whole burst of
connections, and keep them for as long as they stayed open.
"""

import asyncio
import logging
import multiprocessing
import signal
import socket
import sys
import time
from collections import deque
from contextlib import suppress
from multiprocessing.connection import wait

import uvicorn

from cribbage.web.connections import Connection, Server

log = logging.getLogger(__name__)

# Elsewhere sockets cannot be handed over, or not reliably, and the workers share the listener.
_DEALING = sys.platform == "linux"
_SLOW_SECONDS = 3
_STARTING_SECONDS = 10
_HUNG_SECONDS = 60
_REST_SECONDS = 1  # Between starts, for a worker that fails as soon as it starts.
_STOPPING_SECONDS = 25


class _Worker:
    """A process, and a line to it: connections go down it, and a byte comes up every second."""

    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        self.line, theirs = socket.socketpair()
        self.line.setblocking(False)
        arguments = (config, theirs, [] if _DEALING else [listener])
        self.process = multiprocessing.get_context("spawn").Process(target=_work, args=arguments)
        with theirs:
            self.process.start()
        self.started = self.heard = time.monotonic()
        self.serving = False

    def hear(self) -> None:
        with suppress(OSError):
            if self.line.recv(4096):
                self.heard, self.serving = time.monotonic(), True
                return
        self.serving = False
        self.line.close()

    def silence(self) -> float:
        return time.monotonic() - self.heard

    def take(self, connection: socket.socket) -> bool:
        try:
            return bool(socket.send_fds(self.line, [b"."], [connection.fileno()]))
        except OSError:
            return False


def supervise(config: uvicorn.Config, listener: socket.socket) -> None:
    """Until a signal raises an exception here. The workers then finish what they have in hand."""
    listener.setblocking(False)
    workers: deque[_Worker] = deque()
    try:
        workers.extend(_Worker(config, listener) for _ in range(config.workers))
        waiting: socket.socket | None = None  # Accepted, and no worker has yet had room for it.
        opening = time.monotonic() + _STARTING_SECONDS
        while True:
            _replace_the_dead(workers, config, listener)
            # Not before, or the first to start would be dealt every player who is waiting.
            if all(each.serving for each in workers):
                opening = 0
            accepting = _DEALING and not waiting and time.monotonic() > opening
            lines = {each.line: each for each in workers if each.line.fileno() >= 0}
            for ready in wait([*lines, *[listener] * accepting], timeout=0.02 if waiting else 0.25):
                if ready is listener:
                    with suppress(OSError):
                        waiting = listener.accept()[0]
                else:
                    lines[ready].hear()  # type: ignore[index]
            if waiting and _deal(waiting, workers):
                waiting.close()
                waiting = None
    finally:
        listener.close()
        _stop(workers)


def _deal(connection: socket.socket, workers: deque[_Worker]) -> bool:
    """To the worker whose turn it is, passing over any that has gone quiet."""
    for worker in sorted(workers, key=lambda each: each.silence() > _SLOW_SECONDS):
        if worker.serving and worker.take(connection):
            workers.remove(worker)
            workers.append(worker)
            return True
    return False


def _replace_the_dead(
    workers: deque[_Worker], config: uvicorn.Config, listener: socket.socket
) -> None:
    for at, worker in enumerate(list(workers)):
        if worker.silence() > _HUNG_SECONDS:
            worker.hear()  # It may be the supervisor that was asleep.
            if worker.silence() > _HUNG_SECONDS:
                worker.process.kill()
        status = worker.process.exitcode
        if status is not None and time.monotonic() - worker.started > _REST_SECONDS:
            log.warning("a worker ended with status %d, and another takes its place", status)
            worker.line.close()
            workers[at] = _Worker(config, listener)


def _stop(workers: deque[_Worker]) -> None:
    for worker in workers:
        worker.line.close()
    deadline = time.monotonic() + _STOPPING_SECONDS
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()


# In a worker's own process


def _work(config: uvicorn.Config, line: socket.socket, listeners: list[socket.socket]) -> None:
    # Uvicorn stops on Ctrl-C and then raises it again, which only the supervisor need hear.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    config.configure_logging()
    _WorkerServer(config, line).run(listeners)


class _WorkerServer(Server):
    """It stops when its line closes, so it never outlives its supervisor and keeps the port."""

    def __init__(self, config: uvicorn.Config, line: socket.socket) -> None:
        super().__init__(config)
        self._line = line
        self._adopting: set[asyncio.Task[object]] = set()
        line.setblocking(False)

    async def main_loop(self) -> None:
        if _DEALING:
            asyncio.get_running_loop().add_reader(self._line, self._adopt)
        await super().main_loop()
        if _DEALING:
            asyncio.get_running_loop().remove_reader(self._line)
        self._line.close()

    def every_second(self) -> None:
        super().every_second()
        try:
            self._line.send(b".")
        except BlockingIOError:
            pass
        except OSError:
            self.should_exit = True

    def _adopt(self) -> None:
        try:
            word, descriptors, *_ = socket.recv_fds(self._line, 1, 1)
        except BlockingIOError:
            return
        except OSError:
            word, descriptors = b"", []
        self.should_exit |= not word
        loop = asyncio.get_running_loop()
        for descriptor in descriptors:
            accepted = socket.socket(fileno=descriptor)
            task = loop.create_task(loop.connect_accepted_socket(self._connection, accepted))
            self._adopting.add(task)
            task.add_done_callback(self._adopting.discard)

    def _connection(self) -> Connection:
        return Connection(self.config, self.server_state, self.lifespan.state)
