"""Someone whose device deals the cards."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player

# Enough to fetch and start Python on a very busy machine.
PATIENCE_MS = 240_000

_GET = """async (path) => {
  const main = document.querySelector("script[type=module]").src;
  return (await import(new URL("lib/api.js", main))).get(path);
}"""


class Owner(Player):
    def __init__(self, page, server):
        super().__init__(page, server)
        page.context.set_default_timeout(PATIENCE_MS)

    def arrive(self, **settings):
        saved = json.dumps(json.dumps({"speed": "instant", **settings}))
        self.page.add_init_script(f"localStorage['fifteen-two:1:settings'] ??= {saved}")
        return self.go_to("/")

    def go_to(self, place):
        self.page.goto(self.server.url + place)
        return self.settle()

    def get(self, path):
        """As the page would."""
        return self.page.evaluate(_GET, path)

    def stored(self, game="two-player"):
        return self.get(f"/api/games/current?game={game}")["game"]

    def reads(self, words):
        expect(self.page.locator("body")).to_contain_text(words, timeout=PATIENCE_MS)

    def wait_until_kept(self):
        self.page.wait_for_function("""() => localStorage["fifteen-two:1:device"] === '"kept"'""")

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
