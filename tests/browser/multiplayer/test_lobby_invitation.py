"""The invitation on the table: its link, its QR code, and withdrawing it."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.checks import CRAMPED, SIZES, assert_accessible, layout_faults, resize
from tests.browser.multiplayer.lobby import invite, post, press
from tests.browser.study.pages import as_on_plain_http

_SQUARES = """(path, length) => {
  const middles = Array.from({ length }, (_, at) => at + 0.5);
  return middles.map((y) => middles.map((x) => +path.isPointInStroke(new DOMPoint(x, y))).join(""));
}"""
_NOTE_COPIES = """
delete Navigator.prototype.share;
addEventListener("copy", ({ target }) => {
  window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
});"""
_NOTE_SHARES = "navigator.share = async ({ url }) => { window.shared = url; }"


def assert_fits(page):
    for size in SIZES + CRAMPED:
        resize(page, size)
        assert layout_faults(page) == [], size
    assert_accessible(page)


def test_a_link_that_travels_is_drawn_copied_and_sent_on_plain_http(page):
    game = invite(page, "Ann")
    link = post(page, "/api/links", path=f"/join/{game['invite']}") | {"travels": True}
    page.route("**/api/links", lambda route: route.fulfill(json=link))
    as_on_plain_http(page)
    page.add_init_script(_NOTE_COPIES)
    page.goto(f"/game/{game['id']}")
    assert page.locator(".qr path").evaluate(_SQUARES, len(link["qr"])) == link["qr"]
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("copied") == link["url"]
    message = page.get_by_role("link", name="Email it").get_attribute("href")
    assert unquote(message).endswith(link["url"])
    assert_fits(page)


def test_a_link_to_loopback_says_what_to_do_and_can_be_shared_and_withdrawn(page, site):
    game = invite(page, "Ann")
    page.add_init_script(_NOTE_SHARES)
    page.goto(f"/game/{game['id']}")
    expect(page.locator(".stays-here")).to_contain_text("cribbage serve --host 0.0.0.0")
    expect(page.locator(".qr")).to_have_count(0)
    assert_fits(page)
    press(page, "Share")
    assert page.evaluate("shared") == f"{site}/join/{game['invite']}"
    press(page, "Withdraw")
    expect(page.get_by_text("You withdrew the invitation.").first).to_be_visible()
    assert page.request.get(f"/api/invites/{game['invite']}").status == 404
