"""What a newcomer meets: the download, the start, the walk-through and the settings."""

import json

import pytest
from playwright.sync_api import expect

from cribbage.cards import DECK

_TRANSFERRED = """() =>
  performance.getEntries().filter(({ name }) => !name.includes("/courts/"))
    .reduce((bytes, entry) => bytes + (entry.transferSize ?? 0), 0)"""
_COMMITMENTS = "JSON.parse(localStorage.getItem('fifteen-two:1:pledges'))"


@pytest.mark.parametrize("path", ["/", "/solitaire"])
def test_a_first_visit_takes_at_most_250_kb_with_a_hand_of_six_court_cards(player, path):
    page = player.page
    page.goto(path)
    player.settle()
    player.go_on()
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(_TRANSFERRED)
    courts = [page.request.get(f"/static/art/courts/{card}.svg") for card in DECK if card.rank > 10]
    sizes = sorted(int(court.headers["content-length"]) for court in courts)
    assert 100_000 < loaded + sum(sizes[-6:]) <= 250_000


def test_it_can_sit_on_a_home_screen(page):
    page.goto("/")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(page.request.get(icon["src"]).ok for icon in manifest["icons"])


def test_the_first_game_is_against_club_to_121_with_our_own_randomness(player):
    sent = []
    player.page.on("request", lambda ask: ask.method == "POST" and sent.append(ask.post_data))
    assert player.start() == "cut-for-deal"

    game = player.stored()
    assert (game["level"], game["target"], game["counting"]) == ("club", 121, "automatic")
    [saved] = player.page.evaluate(_COMMITMENTS)
    assert saved == {name: game[name] for name in ("id", "commitment", "seed")}
    start, shuffle = [json.loads(body) for body in sent if body]
    assert start["await_seed"]
    assert shuffle["move"] == f"shuffle {saved['seed']}"
    assert len(saved["seed"]) == 32


@pytest.mark.parametrize("game", ["two-player", "solitaire"])
def test_the_walk_through_explains_one_deal_and_then_stops(player, game):
    player.open(game)
    player.press(player.button("Teach me"))
    guide = player.page.locator(".guide")
    guide.wait_for()
    player.settle()
    sentences = []
    while guide.count():
        sentences.append(guide.inner_text())
        player.act()

    assert len(set(sentences)) >= 10
    assert sentences[-1].startswith("That is a whole deal")
    expect(player.main).to_have_text("Next deal")


def test_the_walk_through_survives_a_reload_and_can_be_left(player):
    player.open()
    player.press(player.button("Teach me"))
    player.page.locator(".guide").wait_for()
    player.settle()
    player.go_on()
    player.reload()
    expect(player.page.locator(".guide")).to_contain_text("two round pegs")

    player.press(player.button("Leave the walk-through"))
    assert player.moved() == "cut-for-deal"


def test_every_setting_is_remembered(player):
    page = player.page
    player.open()
    player.open_panel("Settings")
    sheet = page.get_by_role("dialog")
    radios = ["Fast", "Dark", "Master", "To 61", "Muggins"]
    switches = ["Quick play", "Confirm before playing", "Large cards", "Four colours", "Sound"]
    controls = [sheet.get_by_role("radio", name=name) for name in radios]
    controls += [sheet.get_by_role("switch", name=name) for name in switches]
    for control in controls:
        control.check()
    player.close_panel()

    player.reload()
    player.open_panel("Settings")
    for control in controls:
        expect(control).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.close_panel()

    assert player.go_on() == "discard"
    game = player.stored()
    assert (game["level"], game["target"], game["counting"]) == ("master", 61, "muggins")


def test_full_screen(player):
    player.page.set_viewport_size({"width": 1440, "height": 900})
    player.start()
    player.button("Full screen").click()
    assert (
        player.page.wait_for_function("() => document.fullscreenElement?.tagName").json_value()
        == "HTML"
    )
