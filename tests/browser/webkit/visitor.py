"""Someone in WebKit, who knows the page only by the names of its controls."""

import re
from pathlib import Path

from selenium.common import StaleElementReferenceException, TimeoutException
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.tapping import TAP

# Enough for a very busy machine.
TIMEOUT_SECONDS = 40

_CONTROLS = (Path(__file__).parent / "controls.js").read_text()
_NOTE_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
# Going back takes a moment, in which no finger could press again, but a script can.
_NOTE_TRAVEL = """
window.goingBack = false;
const go = history.go.bind(history);
history.go = (steps) => { goingBack = true; go(steps) };
addEventListener("popstate", () => { goingBack = false });
"""


class Visitor:
    def __init__(self, driver, site, timeout=TIMEOUT_SECONDS):
        self.driver = driver
        self.site = site
        self.run = driver.execute_script
        self._wait = WebDriverWait(driver, timeout, 0.02, [StaleElementReferenceException])

    def open(self, path):
        """As a first-time visitor."""
        self.driver.get(f"{self.site}/api/health")
        self.driver.delete_all_cookies()
        self.run("localStorage.clear()")
        self.driver.get(self.site + path)
        self.watch()

    def watch(self):
        """Each page that loads must be watched afresh."""
        self.run(_NOTE_ERRORS + _NOTE_TRAVEL)

    def errors(self):
        return self.run("return errors")

    def until(self, condition, wanted):
        try:
            return self._wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"waited for {wanted}, and saw: {self.text()}") from None

    def text(self):
        return self.run(
            "return (document.querySelector('dialog[open]') ?? document.body).innerText"
        )

    def sees(self, words):
        return self.until(lambda: re.search(words, self.text()), words)

    def find(self, *names):
        """The name and the control for the first of these patterns that any control matches."""
        controls = self.run(f"return goingBack ? [] : (\n{_CONTROLS})()")
        found = (pair for name in names for pair in controls if re.fullmatch(name, pair[0]))
        return next(found, None)

    def press(self, *names):
        """Where a finger would, once nothing covers it. Says which it was."""

        def attempt():
            found = self.find(*names)
            covered = found and self.run(f"return (\n{TAP})(arguments[0])", found[1])
            return found[0] if found and not covered else None

        return self.until(attempt, names)
