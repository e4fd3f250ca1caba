"""Someone who runs a club night from a phone."""

import re

from playwright.sync_api import expect

NAMES = [
    *["Ann Lee", "Bob Marsh", "Cy Okafor", "Dee Whitfield", "Eve Novak", "Flo Reyes", "Gus Hart"],
    *["Hal Brandt", "Ida Sørensen", "Jo Patel", "Kit Doyle", "=Lou Vance", "Margaret Featherstone"],
]


class Organiser:
    def __init__(self, page):
        self.page = page

    def press(self, name, within=None):
        """From a script, since a finger that was this quick would be taken for a double tap."""
        within = within or self.page
        found = within.get_by_role("button", name=name, exact=True).or_(
            within.get_by_role("link", name=name, exact=True)
        )
        expect(found).to_be_enabled()
        found.dispatch_event("click")

    def reads(self, words, **options):
        expect(self.page.locator("body")).to_contain_text(words, **options)

    def shut(self):
        """Waits for a sheet to have closed, and given back its step of the history."""
        self.page.wait_for_function("() => !history.state && !document.querySelector('dialog')")

    def from_menu(self, name):
        self.press("Menu")
        self.press(name)

    def start_a_night(self, names=NAMES, games=9):
        page = self.page
        page.get_by_label("Your club’s name").fill("The Crown")
        self.press("Start the club")
        self.press("Start a night")
        page.get_by_label("Games each").fill(str(games))
        self.press("Check people in")
        self.press("Paste a roster")
        page.get_by_label("Copy the names").fill("Name\tPhone\n" + "\t555\n".join(names))
        self.press("Read the names")
        self.press(f"Add {len(names)} names")
        self.shut()
        for name in names:
            self.press(name)

    def draw(self, players):
        self.press(f"Draw seats for {players}")
        self.reads("Tap each winner")

    @property
    def tables(self):
        return self.page.locator(".club-tables li")

    def names_at(self, table):
        return self.tables.nth(table).locator("bdi").all_inner_texts()

    def give_hole(self, hole):
        self.press(f"{hole // 10}0s")
        self.press(str(hole))
        self.shut()

    def enter(self, table, hole):
        """In three taps. The first at the table wins, and is returned with the loser."""
        players = self.names_at(table)
        self.tables.nth(table).get_by_role("button").first.dispatch_event("click")
        self.give_hole(hole)
        expect(self.tables.nth(table)).to_contain_text(re.compile(f"121.*{hole}"))
        return players

    def standings(self):
        self.press("Standings", self.page.get_by_role("navigation"))
        expect(self.page.locator(".ranking")).to_be_visible()
        rows = self.page.locator(".ranking tbody tr")
        read = "row => ['bdi', '.figure'].map((part) => row.querySelector(part).textContent)"
        return dict(rows.evaluate_all(f"rows => rows.map({read})"))

    def until_sent(self):
        self.page.wait_for_function("() => localStorage['fifteen-two:1:club-outbox'] === '[]'")

    def link(self):
        return self.page.get_by_role("textbox", name="The link").input_value()
