"""The files in deploy/, with Caddy's own certificate for localhost in place of a public one."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx2
import pytest

from tests.web.pairs import INVITE, accept, turns
from tests.web.playing import fetch, start
from tests.web.processes import PATIENCE, running, visit

DEPLOY = Path(__file__).parents[2] / "deploy"
NAME = "crib.example.org"
ON_LOOPBACK = "admin off\ndefault_bind 127.0.0.1\nskip_install_trust\nauto_https disable_redirects"


def service_arguments():
    unit = (DEPLOY / "fifteen-two.service").read_text().replace(NAME, "localhost")
    return re.search(r"ExecStart=\S+ (.*)", unit)[1].replace("8121", "0").split()


@contextmanager
def caddy(server):
    """The site's address, and a context that trusts its certificate."""
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("no Caddy on the PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        site = f"localhost:{free.getsockname()[1]}"
    config = (DEPLOY / "Caddyfile").read_text().replace("{", "{\n" + ON_LOOPBACK, 1)
    config = config.replace(NAME, site).replace(
        "127.0.0.1:8121", httpx2.URL(server).netloc.decode()
    )
    with tempfile.TemporaryDirectory() as home:
        Path(home, "Caddyfile").write_text(config)
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(home, user)
        environment = {"PATH": os.environ["PATH"], "HOME": home}
        with subprocess.Popen(["caddy", "run"], cwd=home, env=environment, user=user) as process:
            try:
                yield f"https://{site}", trusting(Path(home), f"https://{site}")
            finally:
                process.kill()


def trusting(home, address):
    root = home / ".local/share/caddy/pki/authorities/local/root.crt"
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(OSError, httpx2.TransportError):
            context = ssl.create_default_context(cafile=root)
            with visit(address, verify=context) as client:
                client.get("/api/health").raise_for_status()
            return context
        time.sleep(0.05)
    pytest.fail("Caddy did not start")


def test_two_people_play_by_link_through_caddy(tmp_path):
    with ExitStack() as stack:
        database = str(tmp_path / "cribbage.db")
        _, server = stack.enter_context(running(*service_arguments(), CRIBBAGE_DB=database))
        address, context = stack.enter_context(caddy(server))
        as_a_browser = {"verify": context, "headers": {"Origin": address}}
        ann, bob = (stack.enter_context(visit(address, **as_a_browser)) for _ in range(2))

        game = start(ann, INVITE, quick=True)
        path = f"/join/{game['invite']}"
        link = ann.post("/api/links", json={"path": path}).json()["url"]
        assert link == address + path
        assert "max-age" in bob.get(link).headers["Strict-Transport-Security"]
        assert all(cookie.secure for cookie in ann.cookies.jar)

        waiting = stack.enter_context(ThreadPoolExecutor(1))
        seated = waiting.submit(fetch, ann, game, after=game["version"])
        accept(bob, game).raise_for_status()
        assert seated.result()["seats"][1]["name"] == "Bob"
        *_, (hers, his) = turns(ann, bob, game)
        assert hers["scores"] == his["scores"][::-1]
        assert max(hers["scores"]) == 61
