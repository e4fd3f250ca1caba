"""The plainest of hosts: no rules, no headers, and no type for anything unusual."""

import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from cribbage.site import runtime
from cribbage.site.edition import Edition
from cribbage.site.folder import write_site
from tests.browser.harness import need

PLACE = "club/games"


def need_runtime():
    need(runtime.is_ready(), "playing on the device needs its runtime: run `cribbage offline`")


shipped_edition = cache(Edition)


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        known = str(path).endswith((".html", ".js", ".css", ".svg"))
        return super().guess_type(path) if known else "application/octet-stream"

    def log_message(self, *_):
        pass


class StaticHost:
    """Serves a site from below its root. Started again, it keeps its port."""

    def __init__(self, root):
        self.root, self.port, self._server = root, 0, None

    def publish(self, edition=None):
        write_site(self.root / PLACE, edition or shipped_edition())
        (self.root / "favicon.ico").touch()

    def start(self):
        handler = partial(_Handler, directory=self.root)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler, False)
        self._server.request_queue_size = 64
        self._server.server_bind()
        self._server.server_activate()
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/{PLACE}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def kill(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
