import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.study.pages import assert_fit_for_a_phone, button


@pytest.fixture
def field(page, player):
    player.open()
    player.open_panel("Feedback")
    return page.get_by_role("textbox")


def messages(server):
    command = [sys.executable, "-m", "cribbage", "feedback", "--db", server.db]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def test_a_message_reaches_whoever_runs_the_server_once(page, server, field):
    expect(field).to_have_accessible_description(re.compile("whoever runs this copy"))
    field.fill("<b>Lovely</b> board")
    button(page, "Send").evaluate("send => { send.click(); send.click() }")
    expect(page.get_by_role("status").filter(has_text="Thank you")).to_be_focused()
    assert messages(server).count("<b>Lovely</b> board") == 1

    button(page, "Write another").click()
    expect(field).to_have_value("")


def test_a_message_that_cannot_be_sent_says_why_and_is_kept(page, player, field):
    page.route("**/api/feedback", lambda route: route.abort())
    refusals = {" ": "Write a few words", "x" * 10_003: "3 too many", "Hello": "cannot be reached"}
    for message, cause in refusals.items():
        field.fill(message)
        button(page, "Send").click()
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)
    assert_fit_for_a_phone(page)

    page.reload()
    player.open_panel("Feedback")
    expect(field).to_have_value("Hello")
