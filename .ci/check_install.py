"""Launches an installed `cribbage` twice, as a new user would, and plays both games each time.

Usage, with the Python that it is installed in: python check_install.py PATH_TO_CRIBBAGE
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

PATIENCE = 60  # Seconds, on a slow and busy machine.
GAMES = [{"game": "two-player", "target": 121, "level": "master"}, {"game": "solitaire"}]

browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def fetch(url: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"})
    with browser.open(request, timeout=PATIENCE) as response:
        content: bytes = response.read()
        return content


def api(url: str, body: object) -> Any:
    return json.loads(fetch(url, body))


@contextmanager
def serving(cribbage: str, home: Path) -> Iterator[str]:
    env = {"HOME": str(home), "PATH": os.defpath}
    command = [cribbage, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=home, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = re.search(r"http://\S+", server.stdout.readline())
            assert address, "the server did not start"
            yield address[0]
        finally:
            server.terminate()


def load_pages(site: str) -> None:
    for page in ("", "solitaire", "analyser"):
        files = re.findall(r'(?:src|href)="(/static/[^"#]+)', fetch(site + page).decode())
        assert files, f"/{page} loads nothing"
        for file in files:
            assert fetch(urljoin(site, file))


def play(site: str, settings: object) -> bytes:
    """Takes the first hint and then any legal move, and returns the record."""
    view = api(f"{site}api/games", settings)
    game, hinted = f"{site}api/games/{view['id']}", False
    while not view["over"]:
        if view["hand"] and not hinted:
            hinted = bool(api(f"{game}/hint", {"turn": view["turn"]}))
        view = api(f"{game}/moves", {"turn": view["turn"], "move": view["legal"][0]})
    return fetch(f"{game}/record")


def launch(cribbage: str, home: Path) -> None:
    with serving(cribbage, home) as site:
        load_pages(site)
        for settings in GAMES:
            record = play(site, settings)
            subprocess.run([cribbage, "verify", "-"], input=record, capture_output=True, check=True)


def require_no_compiler(cribbage: str, home: Path) -> None:
    for package in ("numba", "llvmlite"):
        assert not find_spec(package), f"a plain install brought {package}"
    train = subprocess.run([cribbage, "train", home / "tables.npz"], capture_output=True, text=True)
    assert (train.returncode, "[train]" in train.stderr) == (2, True), train.stderr


def main(cribbage: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        require_no_compiler(cribbage, Path(home))
        for _ in range(2):
            launch(cribbage, Path(home))
        assert not Path(home, ".cache").exists(), "a launch came to depend on a cache"
    print("The installed package served both games with master, with no compiler and no cache.")


if __name__ == "__main__":
    main(sys.argv[1])
