"""Someone at the table, who knows only what the page shows."""

import json
import re
import time

from playwright.sync_api import expect

from cribbage.rules.variants import family_of
from tests.browser.tapping import tap

# Enough for a very busy machine.
TIMEOUT_MS = 40_000

PLAYABLE = '.hand button[aria-disabled="false"]'
PATHS = {"two-player": "/", "solitaire": "/solitaire"}
# What is pressed at Home on the way to a sheet. Any other has its own button there.
_BEHIND = {
    "How to play": "Learn",
    "Trainer": "Learn",
    "Settings": "More",
    "Keep on this device": "More",
    "A new version is ready": "More",
    "Your devices": "More",
    "Feedback": "More",
}
_AT_HOME = {"Your games", "Today’s hand", "Play a friend", "Three, four or five-card", "Solitaire"}
_ONLY_AT_HOME = {*_AT_HOME, *_BEHIND} - {"How to play", "Settings"}

_WAITING = """(before) => {
  const { waitingFor, told } = document.querySelector("[data-waiting-for]")?.dataset ?? {};
  const now = `${waitingFor} ${told} ${document.querySelector(".guide")?.textContent}`;
  return waitingFor && waitingFor !== "nothing" && now !== before && now;
}"""

# Prepared hands are not taken out of the pack, so a cut at random could turn up one of their cards.
_CUT_THE_THREE_OF_DIAMONDS = "Math.random = () => 0.03"

_CANCEL_TIMERS = """() => {
  const latest = setTimeout(() => {});
  for (let back = 0; back < 50; back += 1) clearTimeout(latest - back);
}"""


class Player:
    def __init__(self, page, server):
        self.page = page
        self.server = server
        self.main = page.locator(".action.main")
        self.playable = page.locator(PLAYABLE)
        self.place = None
        self.left_table = None

    def open(self, game="two-player", *, stop_clock=False, **settings):
        """Open a kind of game, or a prepared one.

        Nothing takes any time, unless the clock is stopped: then all goes at its usual speed, but
        only as far as the test runs the clock.
        """
        if not isinstance(game, str):
            self.server.seat(self.page.context, game)
            self.page.add_init_script(_CUT_THE_THREE_OF_DIAMONDS)
            game = family_of(game.rules.name)
        speed = "normal" if stop_clock else "instant"
        saved = json.dumps(json.dumps({"speed": speed, "hintWarned": True, **settings}))
        self.page.goto(f"{self.server.url}/api/health")
        self.page.evaluate(f"localStorage.setItem('fifteen-two:1:settings', {saved})")
        if stop_clock:
            self.page.clock.install(time=0)
            self.page.clock.pause_at(3600)
        self.page.goto(self.server.url + PATHS[game])
        return None if stop_clock else self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def run_until_seen(self, selector):
        """Run a stopped clock on, in steps shorter than any rest between two events."""
        deadline = time.monotonic() + TIMEOUT_MS / 1000
        while not self.page.locator(selector).count():
            assert time.monotonic() < deadline, f"{selector} never came"
            self.page.clock.run_for(100)

    def freeze_table(self):
        """Keep the table as it is by cancelling its latest timers, and let the clock run again."""
        self.page.evaluate(_CANCEL_TIMERS)
        self.page.clock.resume()

    def run_until(self, wanted):
        self.run_until_seen(f'[data-waiting-for="{wanted}"]')

    def start(self, game="two-player", **settings):
        self.open(game, **settings)
        return self.go_on()

    def settle(self, moved_from=None):
        """Wait until the table wants something of the player, and say what."""
        self.place = self.page.wait_for_function(_WAITING, arg=moved_from).json_value()
        return self.waiting_for

    def moved(self):
        return self.settle(moved_from=self.place)

    @property
    def waiting_for(self):
        return self.place.split()[0]

    def press(self, control):
        tap(control)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def go_on(self):
        expect(self.main).to_have_attribute("aria-disabled", "false")
        self.press(self.main)
        return self.moved()

    def choose(self, *cards):
        for card in cards:
            self.press(self.page.locator(f'.hand button:has([data-card="{card}"])'))

    def hint(self):
        self.press(self.button("Hint"))
        return self.page.locator(".note").inner_text()

    def claim(self, points):
        if points >= 10:
            self.press(self.button(f"{points // 10}0–{points // 10}9"))
        self.press(self.button(str(points)))
        return self.go_on()

    def act(self):
        """Do the first thing that the table allows."""
        if self.waiting_for == "play":
            self.press(self.playable.first)
            return self.moved()
        if self.waiting_for == "claim":
            return self.claim(4)
        if self.waiting_for == "discard":
            self.press(self.playable.first)
            if self.main.get_attribute("aria-disabled") == "true":
                self.press(self.playable.last)
        return self.go_on()

    def play_until(self, wanted):
        while self.waiting_for != wanted:
            assert self.waiting_for != "over", f"the game ended before any {wanted}"
            self.act()

    def go_home(self):
        self.press(self.button("Home"))
        self.page.locator(".home-screen").wait_for()
        return self.settle()

    def open_panel(self, name):
        """From the table's menu, or else from Home. Closing it then returns to the table."""
        self.page.locator("[data-waiting-for]").wait_for()
        at_table = self.page.locator(".table").count()
        if at_table and name in _ONLY_AT_HOME:
            self.left_table, at_table = self.page.url, False
            self.go_home()
        if first := "Menu" if at_table else _BEHIND.get(name):
            self.press(self.page.get_by_role("button", name=re.compile(f"^{first}")))
            rows = self.page.locator(".menu")
            self.press(rows.get_by_role("button", name=re.compile(f"^{name}")))
        else:
            self.press(self.button("Options" if name == "New game" else name))

    def close_panel(self):
        self.page.keyboard.press("Escape")
        self.page.wait_for_function("() => !history.state?.sheets")
        if table := self.left_table:
            self.left_table = None
            self.page.goto(table)
            self.settle()

    def start_with(self, *choices, button="Start the game"):
        """On other terms than those of Home's main button."""
        self.open_panel("New game")
        sheet = self.page.get_by_role("dialog")
        for name in choices:
            sheet.get_by_role("radio", name=name).check()
        with self.page.expect_response("**/api/games?since=0"):
            self.press(sheet.get_by_role("button", name=button))
        self.page.locator(".table").wait_for()
        return self.moved()

    def scores(self):
        """Yours first."""
        shown = self.page.locator(".plate .score").all_inner_texts()
        return [int(score) for score in reversed(shown)]

    def pegs(self, seat):
        script = "pegs => pegs.map(peg => Number(peg.dataset.hole))"
        return sorted(self.page.locator(f".peg.{seat}").evaluate_all(script))

    def sees(self):
        """All that is on the table, to compare with another moment or another tab."""
        words = self.page.locator(".plate, .status, .stage, .standing, .actions").all_inner_texts()
        return words, self.cards(".mat"), self.pegs("you"), self.pegs("rival")

    def cards(self, where):
        script = "cards => cards.map(card => card.dataset.card)"
        return self.page.locator(f"{where} [data-card]").evaluate_all(script)

    def stored(self, game="two-player"):
        """The server's view of the current game."""
        path = f"{self.server.url}/api/games/current?game={game}&since=0"
        return self.page.request.get(path).json()["game"]
