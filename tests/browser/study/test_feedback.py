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


@pytest.mark.api_errors(0)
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


@pytest.mark.parametrize(
    ("typed", "kept"), [("Slow pegs. Small cards.", "Small cards."), ("Fast pegs.", "Fast pegs.")]
)
def test_what_is_typed_while_a_message_is_on_its_way_is_kept(page, player, field, typed, kept):
    held = []
    page.route("**/api/feedback", lambda route: held.append(route), times=1)
    field.fill("Slow pegs.")
    button(page, "Send").click()
    expect(button(page, "Sending…")).to_be_visible()
    field.fill(typed)
    held.pop().continue_()
    expect(page.get_by_text("has not gone yet")).to_be_visible()
    expect(field).to_have_value(kept)

    page.reload()
    player.open_panel("Feedback")
    expect(field).to_have_value(kept)


@pytest.mark.api_errors(0)
def test_a_message_whose_answer_was_lost_is_stored_once(page, player, server, field):
    def send(message=None):
        if message:
            field.fill(message)
        with page.expect_request("**/api/feedback") as sent:
            button(page, "Send").click()
        return sent.value.post_data_json["id"]

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/feedback", lose_the_answer, times=1)
    first = send("More skunks")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    page.reload()
    player.open_panel("Feedback")
    assert send() == first
    button(page, "Write another").click()
    assert messages(server).count("More skunks") == 1
    assert send("More skunks") != first
