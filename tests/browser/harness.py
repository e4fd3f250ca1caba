"""A real server and a real Chromium, for the tests and for the README's screenshots."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.stored import add_game

BROWSERS = [
    "chromium-headless-shell",  # It builds no toolbars, so each test starts four times as fast.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
]
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def need(found, reason):
    """Skip for want of a browser, except in CI, which installs them."""
    if not found:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def find_chromium():
    """The browser that CHROMIUM names, or one on the PATH, or None."""
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        args = [*OFFLINE, *flags]
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=args)
        yield browser
        browser.close()


class Server:
    """`cribbage serve` in a process of its own. Started again, it keeps its port."""

    def __init__(self, db, *options):
        self.db, self.options = str(db), options
        self.port = 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        serve = ["-m", "cribbage", "serve", "--port", str(self.port), "--db", self.db]
        serve += self.options
        self.process = subprocess.Popen([sys.executable, *serve], stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().split()[-1].rstrip("/")
        self.port = int(self.url.rsplit(":", 1)[1])

    def wait_for_engine(self):
        while True:
            with closing(HTTPConnection("127.0.0.1", self.port)) as connection:
                connection.request("GET", "/api/health")
                if json.load(connection.getresponse())["engine"] == "ready":
                    return
            time.sleep(0.2)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def seat(self, context, game):
        """Make a prepared game the current one of a browser context."""
        context.request.get(f"{self.url}/api/games/current?game={game.rules.name}")
        return add_game(self.db, context, game)
