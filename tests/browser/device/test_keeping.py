"""A server's game, kept on a device or not."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser import prepared
from tests.browser.checks import axe_faults
from tests.browser.device.owner import IN_SAFARI, Owner
from tests.browser.harness import Server

_BREAK_PYTHON = """const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (order, ...rest) {
  if (order.version) setTimeout(() => this.dispatchEvent(new Event("error")));
  else post.call(this, order, ...rest);
}"""
_CALL_IT_KEPT = """async () => {
  const cache = await caches.open("fifteen-two /");
  await cache.put("/offline.json?kept", await fetch("/offline.json"));
  localStorage["fifteen-two:1:device"] = '"kept"';
}"""
NO_SERVER = "The server cannot be reached just now. This game is safe there."


@pytest.fixture
def owner(page, tmp_path):
    with Server(tmp_path / "games.db") as server, page.context:
        yield Owner(page, server)


def games_on_the_server(owner):
    return owner.page.request.get(f"{owner.server.url}/api/history").json()["games"]


def listed(owner):
    return {game["game"]: game.get("unreachable") for game in owner.get("/api/games")["games"]}


def test_with_nothing_kept_the_page_opens_and_says_what_it_needs(owner):
    owner.arrive()
    owner.until(lambda: owner.page.evaluate("caches.match('/unreachable').then(Boolean)"))
    owner.page.evaluate("async () => void (await navigator.serviceWorker.ready)")
    owner.server.kill()
    owner.page.goto(f"{owner.server.url}/solitaire")
    owner.reads("choose Keep on this device")
    assert axe_faults(owner.page) == []

    owner.server.start()
    owner.page.get_by_role("link", name="Try again").click()
    assert owner.settle() == "start"


def download(owner):
    owner.open_panel("Keep on this device")
    owner.press(owner.page.get_by_role("button", name="Download"))


@pytest.mark.api_errors(0)
def test_a_download_resumes_and_games_played_with_no_server_join_it_once(owner):
    page, server, fetched = owner.page, owner.server, []
    owner.arrive()
    owner.go_on()
    dealt_by_the_server = owner.stored()["id"]
    page.context.on(
        "response",
        lambda one: one.from_service_worker or fetched.append(one.url.rpartition("/")[2]),
    )
    page.context.route("**/tables.zip", lambda route: route.abort("internetdisconnected"))
    download(owner)
    owner.reads("The connection was lost")
    assert axe_faults(page) == []
    assert 0 < page.locator("progress").evaluate("bar => bar.position") < 0.95
    assert "libraries.zip" in fetched
    fetched.clear()
    page.context.unroute("**/tables.zip")
    owner.reload()
    owner.wait_until_kept()
    assert "tables.zip" in fetched
    assert "libraries.zip" not in fetched
    assert owner.stored()["id"] == dealt_by_the_server

    assert listed(owner) == {"two-player": None}

    owner.go_to(f"/game/{dealt_by_the_server}")
    turn = owner.stored()["turn"]

    server.kill()
    owner.press(owner.main)
    owner.reads("Cannot reach the server")
    owner.go_to("/solitaire")
    owner.go_on()
    assert listed(owner) == {"solitaire": None, "two-player": NO_SERVER}
    owner.play_until("over")
    owner.open_panel("Your games")
    owner.reads("only the games played on this device")
    owner.close_panel()
    owner.open_panel("Keep on this device")
    owner.reads("It can be removed once your finished games are known to be in your history")
    owner.close_panel()

    server.start()
    for _ in range(2):
        owner.until(lambda: "partial" not in (its := owner.get("/api/history")) and its["total"])
    (game,) = games_on_the_server(owner)
    assert game["scores"] == owner.stored("solitaire")["scores"]
    assert owner.stored()["id"] == dealt_by_the_server
    owner.until(lambda: owner.stored()["turn"] == turn + 1)

    page.context.clear_cookies()
    owner.get("/api/me")
    owner.open_panel("Keep on this device")
    owner.press(owner.button("Remove from this device"))
    owner.reads("You would lose 1 finished game that your history lacks.")
    owner.close_panel()
    owner.open_panel("Your games")
    owner.reads("1 finished game is on this device, but not in your history.")
    owner.press(owner.button("Add it"))
    expect(page.locator(".past-game")).to_have_count(1)

    owner.press(page.locator(".past-game"))
    owner.confirm("Delete this game", "Yes, delete")
    owner.reads("No finished games yet")
    assert (games_on_the_server(owner), owner.stored("solitaire")) == ([], None)


def test_no_room_cancel_and_remove_leave_nothing_and_a_rematch_stays_with_its_game(owner):
    page = owner.page
    finished = owner.server.seat(page.context, prepared.played_out(prepared.seeded(target=61)))
    owner.arrive()
    quota = partial(page.context.new_cdp_session(page).send, "Storage.overrideQuotaForOrigin")
    quota({"origin": owner.server.url, "quotaSize": 1_000_000})
    download(owner)
    owner.reads("This device has no room for the game")
    assert (owner.files_kept(), owner.recalls("device")) == (0, None)

    quota({"origin": owner.server.url})
    page.context.route("**/tables.zip", lambda route: None)
    owner.press(page.get_by_role("button", name="Download"))
    owner.until(owner.files_kept)
    owner.press(owner.button("Cancel"))
    expect(page.locator("progress")).to_have_count(0)
    assert (owner.files_kept(), owner.recalls("device")) == (0, None)

    page.context.unroute("**/tables.zip")
    owner.press(page.get_by_role("button", name="Download"))
    owner.reads("Kept on this device")
    owner.go_to(f"/game/{finished}")
    owner.go_on()
    rematch = owner.stored()
    assert (rematch.get("on_device"), rematch["target"]) == (None, 61)
    assert rematch["id"] != finished
    owner.go_to("/solitaire")
    owner.go_on()
    assert owner.stored("solitaire")["on_device"]

    match = owner.post("/api/games", {"game": "two-player", "match": "best-of-3"})
    owner.post(f"/api/games/{match['id']}/moves", {"turn": match["turn"], "move": "resign"})

    page.context.route("**/offline.json", lambda route: None)
    owner.reload()
    owner.open_panel("Keep on this device")
    owner.press(owner.button("Remove from this device"))
    owner.reads("your game of Solitaire, at 0; and your Cribbage match, after game 1.")
    expect(owner.button("Yes, remove")).to_be_enabled()
    with page.expect_event("load", timeout=20_000):  # The check for an upgrade would take 30 s.
        owner.press(owner.button("Yes, remove"))
    assert owner.settle() == "start"
    assert (owner.files_kept(), owner.stored()["id"]) == (0, rematch["id"])


def test_where_python_does_not_start_nothing_is_kept_and_the_server_deals(owner):
    owner.page.add_init_script(_BREAK_PYTHON)
    owner.arrive()
    download(owner)
    owner.reads("This browser cannot run the game by itself, so nothing was kept")
    assert (owner.files_kept(), owner.recalls("device")) == (0, None)

    # As if it had run once, and the browser had since been locked down.
    owner.page.evaluate(_CALL_IT_KEPT)
    owner.go_to("/solitaire")
    owner.go_on()
    assert not owner.stored("solitaire").get("on_device")
    owner.open_panel("Keep on this device")
    owner.reads("The server deals new games in its place")
    with owner.page.expect_event("load"):
        owner.confirm("Remove from this device", "Yes, remove")
    assert (owner.go_to("/solitaire"), owner.recalls("device")) == ("discard", None)


def test_an_iphone_is_led_to_add_the_icon_before_it_keeps_anything(owner):
    owner.page.add_init_script(IN_SAFARI)
    owner.arrive()
    owner.open_panel("Keep on this device")
    owner.reads("Add it to your Home Screen first")
    assert axe_faults(owner.page) == []
