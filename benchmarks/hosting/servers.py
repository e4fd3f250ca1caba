"""Real servers on loopback, and throw-away databases for them."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple, Self

import psutil

POSTGRES_SCRIPT = Path(__file__).parents[2] / ".ci" / "postgres"
WARM_UP_SECONDS = 300


class Server:
    """`cribbage serve` in a process of its own. It keeps its port when it is started again."""

    def __init__(self, db: str, workers: int = 1, python: str | Path = sys.executable) -> None:
        self._python = python
        self._options = ["--db", db, "--workers", str(workers), "--host", "127.0.0.1"]
        self.port = 0
        self.start()

    def start(self) -> None:
        command = [self._python, "-m", "cribbage", "serve", "--port", str(self.port)]
        self.process = subprocess.Popen(command + self._options, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        if not (greeting := self.process.stdout.readline()):
            raise RuntimeError("the server did not start")
        self.address = greeting.split()[-1]
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def wait_until_warm(self) -> None:
        """Several answers in a row, since any worker may take each."""
        deadline, ready = time.monotonic() + WARM_UP_SECONDS, 0
        while ready < 10:
            if time.monotonic() > deadline:
                raise RuntimeError("the engine did not warm up")
            ready = ready + 1 if self._health() == {"engine": "ready"} else 0
            time.sleep(0.005 if ready else 0.1)

    def _health(self) -> object:
        with closing(HTTPConnection("127.0.0.1", self.port, WARM_UP_SECONDS)) as connection:
            connection.request("GET", "/api/health")
            return json.load(connection.getresponse())

    def processes(self) -> list[psutil.Process]:
        first = psutil.Process(self.process.pid)
        return [first, *first.children()]

    def megabytes(self) -> float:
        """The resident memory of its largest process."""
        return max(process.memory_info().rss for process in self.processes()) / 1e6

    def processor_seconds(self) -> float:
        times = [process.cpu_times() for process in self.processes()]
        return sum(each.user + each.system for each in times)

    def kill(self) -> None:
        if self.process.poll() is None:
            for process in self.processes():
                process.kill()
        self.process.communicate()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


class Scratch(NamedTuple):
    location: str
    crash: Callable[[], object] | None = None  # Stops the database abruptly, and starts it again.


@contextmanager
def scratch_database(kind: str) -> Iterator[Scratch]:
    with tempfile.TemporaryDirectory(prefix="fifteen-two-") as folder:
        if kind == "sqlite":
            yield Scratch(f"{folder}/cribbage.db")
            return

        def postgres(action: str) -> str:
            return subprocess.check_output([POSTGRES_SCRIPT, action, f"{folder}-pg"], text=True)

        try:
            yield Scratch(postgres("start").strip(), lambda: postgres("restart"))
        finally:
            postgres("stop")
