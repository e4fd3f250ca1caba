"""The routes, over HTTP and in the device's Python. Each row is timed in both."""

import atexit
import json
import time
from collections.abc import Callable
from functools import cache, partial
from http.client import HTTPConnection
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode

from benchmarks.hosting.servers import Server
from benchmarks.speed.rows import Work, cards, records, row
from cribbage.device.answering import Device

_FOLDER = TemporaryDirectory()


@cache
def _server() -> Server:
    atexit.register((server := Server(f"{_FOLDER.name}/cribbage.db")).kill)
    server.wait_until_warm()
    return server


class OverHttp:
    """A new player. The time is the server's, on SQLite."""

    def __init__(self) -> None:
        self.clock, self._cookie = _server().processor_seconds, ""
        self._connection = HTTPConnection("127.0.0.1", _server().port)

    def send(self, method: str, address: str, body: bytes) -> tuple[int, str]:
        headers = {"Cookie": self._cookie, "Content-Type": "application/json"}
        self._connection.request(method, address, body, headers)
        answer = self._connection.getresponse()
        self._cookie = (answer.getheader("Set-Cookie") or self._cookie).partition(";")[0]
        return answer.status, answer.read().decode()

    def pause(self) -> None:
        self._connection.close()  # The server would, while inputs are made.

    def restart(self) -> None:
        self.pause()
        _server().kill()
        _server().start()
        _server().wait_until_warm()


class OnDevice:
    """A new device. A phone runs the same Python in its browser, some times slower."""

    clock = time.process_time

    def __init__(self) -> None:
        self._device, self._rows = Device(), dict[str, str | None]()

    def send(self, method: str, address: str, body: bytes) -> tuple[int, str]:
        outcome = json.loads(self._device.ask(method, address, body))
        self._rows |= outcome["changes"]
        return outcome["status"], outcome["body"]

    def pause(self) -> None:
        pass

    def restart(self) -> None:
        self._device = Device(filter(None, self._rows.values()))


Host = OverHttp | OnDevice
SetUp = Callable[[Host, Random], tuple[Callable[[], object], float]]
_BY_NAME: dict[str, SetUp] = {}


def route(name: str) -> Callable[[SetUp], SetUp]:
    return partial(_BY_NAME.setdefault, name)


def ask(host: Host, address: str, body: object = None) -> Any:
    sent = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
    status, text = host.send("POST" if sent else "GET", f"/api/{address}", sent)
    if status >= 300:
        raise RuntimeError(f"{address}: {status} {text}")
    return json.loads(text) if text.startswith("{") else text


def moved(host: Host, view: Any, dice: Random, moves: int) -> Any:
    for _ in range(moves):
        move = {"turn": view["turn"], "move": dice.choice(view["legal"])}
        view = ask(host, f"games/{view['id']}/moves", move)
    return view


def with_history(host: Host, dice: Random, games: int) -> str:
    """The id of the last game."""
    texts = records(dice, games)
    for at in range(0, games, 50):
        ask(host, "history/import", "\n".join(texts[at : at + 50]).encode())
    return str(ask(host, "history")["games"][0]["id"])


def _moves(host: Host, dice: Random, terms: object, games: int, moves: int) -> tuple[Any, int]:
    def play() -> None:
        for _ in range(games):
            moved(host, ask(host, "games", terms), dice, moves)

    return play, games * moves


_MASTER = {"game": "two-player", "level": "master"}
_FOUR = {"game": "four-player", "seats": ["me", "master", "master", "master"]}
_PASSING = {"game": "two-player", "seats": ["me", "me"]}
route("a move against the master")(partial(_moves, terms=_MASTER, games=4, moves=24))
route("a move with three masters")(partial(_moves, terms=_FOUR, games=3, moves=16))
route("a move in pass and play")(partial(_moves, terms=_PASSING, games=4, moves=50))
route("a move in Solitaire")(partial(_moves, terms={"game": "solitaire"}, games=20, moves=8))


@route("a view, with all its events at move 40")
def view(host: Host, dice: Random) -> tuple[Any, int]:
    game = moved(host, ask(host, "games", _PASSING), dice, 40)["id"]
    return lambda: [ask(host, f"games/{game}?since=0") for _ in range(50)], 50


@route("a Solitaire hint")
def hint(host: Host, dice: Random) -> tuple[Any, int]:
    def hinted() -> None:
        view = ask(host, "games", {"game": "solitaire"})
        ask(host, f"games/{view['id']}/hint", {"turn": view["turn"]})

    return lambda: [hinted() for _ in range(5)], 5


@route("a discard on the analysis board")
def board(host: Host, dice: Random) -> tuple[Any, int]:
    queries = [urlencode({"cards": cards(dice, 6), "dealer": "true"}) for _ in range(20)]
    return lambda: [ask(host, f"board?{query}") for query in queries], len(queries)


@route("a trainer's question")
def question(host: Host, dice: Random) -> tuple[Any, int]:
    return lambda: [ask(host, "drills/question", {"drill": "discard"}) for _ in range(5)], 5


@route("review a game")
def review(host: Host, dice: Random) -> tuple[Any, int]:
    game = with_history(host, dice, 1)
    return lambda: ask(host, f"games/{game}/review"), 1


@route("import a game, among 30")
def load(host: Host, dice: Random) -> tuple[Any, int]:
    file = "\n".join(records(dice, 30)).encode()
    return lambda: ask(host, "history/import", file), 30


@route("export 50 games")
def export(host: Host, dice: Random) -> tuple[Any, int]:
    with_history(host, dice, 50)
    return lambda: [ask(host, "history/export") for _ in range(20)], 20


@route("list a history of 200 games, after a restart")
def history(host: Host, dice: Random) -> tuple[Any, int]:
    with_history(host, dice, 200)
    host.restart()
    return lambda: [ask(host, "games"), ask(host, "history")], 1


@route("list 200 games at move 40, after a restart")
def going(host: Host, dice: Random) -> tuple[Any, int]:
    for _ in range(200):
        moved(host, ask(host, "games", _PASSING), dice, 40)
    host.restart()
    return lambda: ask(host, "games"), 1


@route("statistics of 3 games, with their reviews")
def statistics(host: Host, dice: Random) -> tuple[Any, int]:
    def ask_until_done() -> None:
        while ask(host, "statistics")["pending"]:
            pass

    with_history(host, dice, 3)
    return ask_until_done, 1


def _work(kind: type[Host], set_up: SetUp, dice: Random) -> Work:
    run, units = set_up(host := kind(), dice)
    host.pause()
    return Work(run, units, host.clock)


for way, kind in ("HTTP", OverHttp), ("device", OnDevice):
    for name, set_up in _BY_NAME.items():
        row(f"{way}: {name}")(partial(_work, kind, set_up))
