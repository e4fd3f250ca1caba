"""Someone whose device deals the cards."""

import json
import time

from playwright.sync_api import expect

from tests.browser.player import Player

# Enough to fetch and start Python on a very busy machine.
TIMEOUT_MS = 120_000

IN_SAFARI = """Object.defineProperty(navigator, "standalone", { value: false });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
delete window.PushManager;
delete window.Notification;"""

_REQUEST = """async (request) => {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL("api.js", main))).request(...request);
}"""
_COUNT_FILES = "async () => (await (await caches.open('fifteen-two /')).keys()).length"


class Owner(Player):
    def __init__(self, page, server):
        super().__init__(page, server)
        page.context.set_default_timeout(TIMEOUT_MS)

    def arrive(self, place="/", **settings):
        saved = json.dumps(json.dumps({"speed": "instant", **settings}))
        self.page.add_init_script(f"localStorage['fifteen-two:1:settings'] ??= {saved}")
        return self.go_to(place)

    def go_to(self, place):
        self.page.goto(self.server.url + place)
        return self.settle()

    def get(self, path):
        """As the page would."""
        return self.page.evaluate(_REQUEST, ["GET", path])

    def post(self, path, body):
        return self.page.evaluate(_REQUEST, ["POST", path, body])

    def stored(self, game="two-player"):
        return self.get(f"/api/games/current?game={game}")["game"]

    def reads(self, words):
        expect(self.page.locator("body")).to_contain_text(words, timeout=TIMEOUT_MS)

    def until(self, condition):
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while not condition():
            assert time.monotonic() < deadline, "it never came about"
            self.page.wait_for_timeout(100)

    def recalls(self, name):
        return self.page.evaluate(f"JSON.parse(localStorage['fifteen-two:1:{name}'] ?? null)")

    def files_kept(self):
        return self.page.evaluate(_COUNT_FILES)

    def wait_until_kept(self):
        self.until(lambda: self.recalls("device") == "kept")

    def confirm(self, label, yes):
        self.press(self.button(label))
        expect(self.button(yes)).to_be_enabled()
        self.press(self.button(yes))

    def finish_reloading(self):
        """Play to the end, with a reload in each phase. Returns the phases."""
        phases = set()
        while True:
            if self.waiting_for not in phases:
                phases.add(self.waiting_for)
                before = self.sees()
                self.reload()
                assert self.sees() == before, self.waiting_for
            if self.waiting_for == "over":
                return phases
            self.act()
