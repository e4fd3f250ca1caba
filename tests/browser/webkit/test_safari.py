"""Every iPhone's browser is WebKit."""

import time

import pytest

# Selenium's own driver for WebKitGTK calls it in a way that it warns of.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

CARD = r"\w+ of (clubs|diamonds|hearts|spades)"
MAIN_ACTION = r"(Cut|Send|Next|See the result|Play the).*"
START = r"Play (the computer|Solitaire) .+"
# A game takes a few seconds. This is only so that one which is stuck does not hang the tests.
STUCK_SECONDS = 240

HOLD_STYLE_SHEETS = """
window.held = [];
document.head.append = (link) => held.push(link);
"""
RELEASE_STYLE_SHEETS = "delete document.head.append; document.head.append(...held)"
SCROLLS = """
const { scrollWidth, scrollHeight } = document.documentElement;
return scrollWidth > innerWidth + 1 || scrollHeight > innerHeight + 1;
"""
CLIPPED = """
const { right } = document.querySelector(".result").getBoundingClientRect();
const cells = [...document.querySelectorAll(".result td")];
return cells.some((cell) => cell.getBoundingClientRect().right > right);
"""


def play_to_the_end(visitor):
    deadline = time.monotonic() + STUCK_SECONDS
    while time.monotonic() < deadline:
        if visitor.find("Review"):
            assert not visitor.run(CLIPPED)
        if visitor.press("Review", MAIN_ACTION, CARD) == "Review":
            return
        assert not visitor.run(SCROLLS)
    pytest.fail(f"the game never ended: {visitor.text()}")


@pytest.mark.parametrize(("path", "choices"), [("/", ["Beginner", "To 61"]), ("/solitaire", [])])
def test_a_game_is_played_to_the_end_reviewed_and_found_fair(visitor, path, choices):
    visitor.open(path)
    for name in ["More", "Settings.*", "Instant", *choices, "Close", START]:
        visitor.press(name)
    visitor.until(lambda: visitor.run("return !!document.querySelector('.table')"), "the table")
    play_to_the_end(visitor)

    visitor.sees(r"You (won|lost|tied), ")
    visitor.press("Step through on the table")
    visitor.press("Back to the review")
    visitor.press("Check the shuffle")
    visitor.sees("The deal was fair")


def test_the_rules_closed_while_they_load_are_there_when_opened_again(visitor):
    visitor.open("/")
    visitor.press("Learn")
    visitor.run(HOLD_STYLE_SHEETS)
    visitor.press("How to play.*")
    visitor.until(lambda: visitor.run("return held.length"), "a style sheet to be asked for")
    visitor.press("Close")
    visitor.press("Learn")
    visitor.press("How to play.*")
    visitor.until(lambda: visitor.find("Close"), "the sheet to open")
    visitor.run(RELEASE_STYLE_SHEETS)
    visitor.sees("The game in seven steps")


def test_an_invitation_is_made_and_copied_on_plain_http(visitor):
    visitor.open("/")
    visitor.press("Play a friend")
    visitor.sees("Up to 40 characters")
    visitor.driver.find_element("css selector", ".labelled input").send_keys("Ann")
    visitor.press("Make the link")
    visitor.sees("Copy link")
    visitor.watch()
    visitor.run("delete Navigator.prototype.clipboard")
    # Only a real press may copy, and at this zoom the driver's own clicks miss.
    visitor.find("Copy link")[1].send_keys(" ")
    visitor.sees("Copied")
