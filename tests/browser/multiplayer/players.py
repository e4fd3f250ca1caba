"""People at one table, each with a phone of their own."""

import json
import re
from contextlib import contextmanager

from cribbage.cards import from_code, from_codes
from cribbage.cards.scoring import score_hand, total
from tests.browser.player import Player

_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


class SeatedPlayer(Player):
    """Gets a seat over HTTP, and from then on knows only what the page shows."""

    # What they claim for any hand. The other always catches the slip, so a game is soon over.
    boast = 29

    def __init__(self, page, server, **settings):
        super().__init__(page, server)
        saved = json.dumps(json.dumps({"speed": "instant", "hintWarned": True, **settings}))
        page.add_init_script(f"localStorage['fifteen-two:1:settings'] ??= {saved}")
        self.id = None

    def lay_table(self, seats=("me", "invite"), **terms):
        body = {"game": "two-player", "target": 61, "name": "Ann", "await_seed": True, **terms}
        view = self.page.request.post("/api/games", data={**body, "seats": seats}).json()
        self.sit(view["id"])
        return view

    def accept(self, view, name="Bob"):
        body = {"name": name, "await_seed": True}
        self.sit(self.page.request.post(f"/api/invites/{view['invite']}", data=body).json()["id"])

    def sit(self, game_id):
        self.id = game_id
        self.page.goto(f"/game/{game_id}")
        return self.settle()

    def stored(self):
        return self.page.request.get(f"/api/games/{self.id}?since=0").json()

    def await_(self, *wanted):
        self.page.locator(", ".join(f'[data-waiting-for="{one}"]' for one in wanted)).wait_for()
        return self.settle()

    def read_on_to(self, wanted):
        while self.await_(wanted, "reading") != wanted:
            self.go_on()

    def true_count(self):
        *four, starter = self.cards(".claiming")
        crib = "crib" in self.page.locator(".claiming .count-name").inner_text()
        return total(score_hand(from_codes(" ".join(four)), from_code(starter), crib=crib))

    def act(self):
        if self.waiting_for == "claim":
            return self.claim(self.boast)
        if self.waiting_for == "challenge":
            return self.claim(self.true_count())
        return super().act()

    def resign(self, label="Resign|.* resigns"):
        self.open_panel("(Leave or r|R)esign")
        self.press(self.button(re.compile(f"^({label})$")).first)
        self.await_("over")

    # What can befall a phone while the game goes on without it.

    @contextmanager
    def reloading(self):
        before = self.settle()
        assert self.reload() == before
        self.page.goto("/api/health")
        yield
        self.sit(self.id)

    @contextmanager
    def cut_off(self):
        self.page.context.set_offline(True)
        yield
        self.page.context.set_offline(False)

    @contextmanager
    def asleep(self):
        self.page.evaluate(_HIDE, True)
        yield
        self.page.evaluate(_HIDE, False)


def seat_both(ann, bob, guest="Bob", **terms):
    bob.accept(ann.lay_table(**terms), guest)
    ann.await_("cut-for-deal")


def turns(ann, bob):
    """The phase, and who is to move and who to watch, once the mover's page asks for the move."""
    while not (view := ann.stored())["over"]:
        mover, watcher = (ann, bob) if view["legal"] else (bob, ann)
        mover.read_on_to(view["phase"])
        yield view["phase"], mover, watcher


def play_to(phase, ann, bob):
    for reached, mover, watcher in turns(ann, bob):
        if reached == phase:
            return mover, watcher
        mover.act()
    raise AssertionError(f"the game ended before any {phase}")
