"""A server's game, kept on a device or not."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_faults
from tests.browser.device.owner import Owner
from tests.browser.harness import Server


@pytest.fixture
def owner(page, tmp_path):
    with Server(tmp_path / "games.db") as server, page.context:
        yield Owner(page, server)


def games_on_the_server(owner):
    return owner.page.request.get(f"{owner.server.url}/api/history").json()["games"]


def test_with_nothing_kept_the_page_opens_and_says_what_it_needs(owner):
    owner.arrive()
    while not owner.page.evaluate("async () => Boolean(await caches.match('/unreachable'))"):
        pass
    owner.page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    owner.server.kill()
    owner.page.goto(f"{owner.server.url}/solitaire")
    owner.reads("choose Keep on this device")
    assert axe_faults(owner.page) == []

    owner.server.start()
    owner.page.get_by_role("link", name="Try again").click()
    assert owner.settle() == "start"


def test_a_download_resumes_and_games_played_with_no_server_join_it_once(owner):
    page, server, fetched = owner.page, owner.server, []
    owner.arrive()
    owner.go_on()
    dealt_by_the_server = owner.stored()["id"]
    page.context.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    page.context.route("**/tables.zip", lambda route: route.abort("internetdisconnected"))
    owner.open_panel("Keep on this device")
    owner.press(page.get_by_role("button", name="Download"))
    owner.reads("The connection was lost")
    assert axe_faults(page) == []
    page.context.unroute("**/tables.zip")
    assert "libraries.zip" in fetched
    fetched.clear()
    owner.reload()
    owner.wait_until_kept()
    assert "tables.zip" in fetched
    assert "libraries.zip" not in fetched
    assert owner.stored()["id"] == dealt_by_the_server

    server.kill()
    owner.go_to("/solitaire")
    owner.go_on()
    owner.play_until("over")
    owner.open_panel("Your games")
    owner.reads("only the games played on this device")
    owner.close_panel()

    server.start()
    for _ in range(2):
        while (history := owner.get("/api/history")).get("partial") or not history["total"]:
            pass
    (game,) = games_on_the_server(owner)
    assert game["scores"] == owner.stored("solitaire")["scores"]
    assert owner.stored()["id"] == dealt_by_the_server

    owner.press(owner.button("Review"))
    owner.press(owner.button("Delete this game"))
    expect(owner.button("Yes, delete")).to_be_enabled()
    owner.press(owner.button("Yes, delete"))
    owner.reads("No finished games yet")
    assert (games_on_the_server(owner), owner.stored("solitaire")) == ([], None)
