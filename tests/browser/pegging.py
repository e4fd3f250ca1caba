"""People at the pegboard."""

import time

from playwright.sync_api import expect

from tests.browser.player import TIMEOUT_MS

_STORED = """async () => {
  const { entries } = await (await fetch("/api/pegboard/results")).json();
  return entries.map(({ scores }) => scores);
}"""
_KEPT = """async () => {
  await navigator.serviceWorker.ready;
  return Boolean(await caches.match(location.href, { ignoreVary: true }));
}"""


class Peggers:
    def __init__(self, page):
        self.page = page

    def arrive(self, site):
        self.page.goto(f"{site}/pegboard")
        self.side(0).wait_for()
        return self

    def reload(self):
        self.page.wait_for_function("() => !history.state")  # A sheet that closes steps back.
        self.page.reload()

    def side(self, side):
        return self.page.locator(f'[data-side="{side}"]')

    def press(self, name, side=None, exact=False):
        """As a screen reader does, which is never taken for half of a double tap."""
        within = self.page if side is None else self.side(side)
        within.get_by_role("button", name=name, exact=exact).dispatch_event("click")

    def begin(self, names, *choices):
        self.press("Names and game")
        for choice in [str(len(names)), *choices]:
            self.page.get_by_label(choice, exact=True).check()
        for field, name in zip(self.page.get_by_placeholder("Name").all(), names, strict=True):
            field.fill(name)
        self.press("Start")

    def peg(self, side, points):
        if points > 10:
            self.press("11–20" if points <= 20 else "21–29", side)
        self.press(str(points), side, exact=True)

    def count(self, side, kind, ranks):
        self.press("Count this hand", side)
        self.page.get_by_role("radio", name=kind).check()
        for rank in ranks.split():
            key = self.page.locator(".rank-keys").get_by_role("button", name=rank, exact=True)
            key.dispatch_event("click")

    def see(self, *scores):
        expect(self.page.locator(".side-score")).to_have_text(list(map(str, scores)))

    def open_history(self, site):
        self.page.goto(f"{site}/")
        self.press("Your games")

    def until_stored(self, scores):
        self._until(_STORED, scores)

    def until_kept(self):
        self._until(_KEPT, True)

    def _until(self, script, wanted):
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while (found := self.page.evaluate(script)) != wanted:
            assert time.monotonic() < deadline, found
            self.page.wait_for_timeout(50)
