"""What `cribbage site` writes, on a host that knows nothing of it."""

import inspect
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cribbage.arena import bench
from cribbage.rules.variants import VARIANTS
from cribbage.site.edition import Edition
from cribbage.site.page import STATIC
from tests.browser.device.owner import Owner
from tests.browser.static_host import shipped_edition

_HERE = Path(__file__).parent
_VERSION = """() => document.querySelector("script[type=module]").src.split("/").at(-2)"""
_FILL = """() => {
  self.put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value, key) {
    if (this.name === "state") throw new DOMException("", "QuotaExceededError");
    return put.call(this, value, key);
  };
}"""
_EMPTY = "() => { IDBObjectStore.prototype.put = put }"
_REFUSE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"


@pytest.fixture
def owner(page, host):
    with page.context:  # Closed before its host, which would cut off what is still loading.
        yield Owner(page, host)


@pytest.mark.api_errors(0)
def test_with_the_host_stopped_both_games_are_played_reloaded_and_reviewed(owner, host):
    owner.arrive(target=61, solitaireCounting="practice")
    owner.wait_until_kept()
    host.kill()

    for place, phases in [
        ("/", {"cut-for-deal", "discard", "cut", "play", "reading", "over"}),
        ("/solitaire/", {"discard", "claim", "reading", "over"}),
    ]:
        assert owner.go_to(place) == "start"
        owner.go_on()
        assert owner.finish_reloading() >= phases
        owner.press(owner.button("Review"))
        owner.press(owner.button("Check the shuffle"))
        owner.reads("Dealt on your device")

    owner.reload()
    owner.open_panel("Your games")
    owner.press(owner.page.get_by_role("radio", name="Manage"))
    with owner.page.expect_download() as download:
        owner.press(owner.button("Download 2 games"))
    assert Path(download.value.path()).read_text().count("device: yes") == 2


@pytest.mark.api_errors(0)
def test_what_needs_a_server_is_absent_and_the_rest_is_there(owner):
    page = owner.page
    owner.arrive()
    owner.reads("unless its window is private")
    owner.press(owner.button("More"))
    expect(page.locator(".menu li")).to_contain_text(["Settings", "Keep on this device"])
    expect(page.locator(".menu")).not_to_contain_text(re.compile("Feedback|Your devices"))
    owner.close_panel()
    owner.open_panel("Play a friend")
    for number, name in enumerate(["Ann", "Bob"]):
        page.get_by_role("textbox").nth(number).fill(name)
    expect(page.get_by_role("radio", name="By link")).to_have_count(0)
    owner.press(page.get_by_role("dialog").get_by_role("button", name="Start the game"))
    owner.moved()
    owner.play_until("pass")
    owner.reads("Pass to")

    owner.go_home()
    expect(page).to_have_url(f"{owner.server.url}/home/")
    owner.reload()
    owner.reads("Bob and Ann")
    owner.open_panel("Trainer")
    owner.press(page.get_by_role("button", name="Counting"))
    owner.reads("1 of 5")
    owner.server.kill()
    page.goto(f"{owner.server.url}/analyser?kept=4+7+9+K&played=7&dealer=true&score=100-107")
    page.locator(".win b").first.wait_for()


def test_a_full_store_and_a_second_tab_lose_no_move(owner):
    owner.arrive(hintWarned=True)
    owner.go_on()
    owner.play_until("discard")
    other = Owner(owner.page.context.new_page(), owner.server)
    other.go_to("/")
    turn = other.stored()["turn"]
    assert other.hint()

    (worker,) = owner.page.workers
    worker.evaluate(_FILL)
    for card in (owner.playable.first, owner.playable.last, owner.main):
        owner.press(card)
    owner.reads("This device has no room to keep the game")
    assert other.stored()["turn"] == turn
    worker.evaluate(_EMPTY)
    owner.moved()
    other.moved()
    assert [other.stored()[name] for name in ("turn", "assisted")] == [turn + 1, True]
    assert other.cards(".hand") == owner.cards(".hand")


def test_a_browser_that_stores_nothing_says_so_before_any_game(owner):
    owner.page.add_init_script(_REFUSE)
    owner.page.goto(owner.server.url)
    owner.reads("This browser will not keep the game")
    expect(owner.main).to_have_attribute("aria-disabled", "true")


def offer(owner, edition):
    """Publishes it, and waits until it has come in the background."""
    owner.server.publish(edition)
    owner.reload()
    owner.until(lambda: owner.recalls("upgrade") == edition.version)


def comes_to(owner, edition):
    owner.page.wait_for_selector(f"script[src*='{edition.version}']", state="attached")
    owner.settle()
    return owner.sees()


@pytest.mark.api_errors(0)
def test_an_upgrade_waits_for_the_end_of_the_game_or_a_press_and_keeps_it(owner, host, tmp_path):
    page, old = owner.page, shipped_edition()
    owner.arrive("/solitaire/")
    owner.go_on()
    shutil.copytree(STATIC, tmp_path / "changed")
    (tmp_path / "changed" / "new.js").write_text("export {};")
    offer(owner, new := Edition(tmp_path / "changed"))
    host.kill()
    owner.reload()
    owner.play_until("over")
    assert page.evaluate(_VERSION) == old.version
    last_screen = owner.sees()
    page.reload(wait_until="commit")
    assert comes_to(owner, new) == last_screen

    host.start()
    owner.go_on()
    offer(owner, old)
    first_hand = owner.sees()
    owner.open_panel("A new version is ready")
    owner.press(owner.button("Use it now"))
    comes_to(owner, old)
    owner.press(page.get_by_role("link", name="Solitaire"))
    page.locator(".table").wait_for()
    owner.settle()
    assert owner.sees() == first_hand


def test_the_best_moves_are_the_servers_and_every_kind_of_game_is_played(page, host):
    def run(python):
        return page.evaluate("(code) => python.runPython(code)", python)

    page.goto(f"{host.url}/static/")
    page.evaluate((_HERE / "start_python.js").read_text(), f"{host.url}/")
    run(inspect.getsource(bench))
    assert run("bench()[1]") == bench.bench()[1]
    run((_HERE / "every_kind.py").read_text())
    assert run("' '.join(every_kind())").split() == sorted(VARIANTS)
