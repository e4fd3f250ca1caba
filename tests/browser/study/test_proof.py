import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cribbage.cards import DECK
from tests.browser import prepared
from tests.browser.study.pages import answer_to, as_on_plain_http, assert_fit_for_a_phone, button

FAIRNESS = (Path(__file__).parents[3] / "docs" / "fairness.md").read_text(encoding="utf-8")
(DOCUMENTED_BUTTON,) = re.findall(r"choose \*\*(.+?)\*\*", FAIRNESS)


def play_a_game_on_the_page(player, kind):
    """Begun on the page, which adds its seed and saves the commitment, and finished over HTTP."""
    player.start(kind, target=61, level="beginner")
    view = player.stored(kind)
    while not view["over"]:
        move = {"turn": view["turn"], "move": view["legal"][-1]}
        view = player.page.request.post(f"/api/games/{view['id']}/moves", data=move).json()
    player.page.reload()
    player.settle()
    player.play_until("over")
    return view


def open_proof(player):
    player.press(player.button(DOCUMENTED_BUTTON))
    verdict = player.page.locator(".finding h3")
    verdict.wait_for()
    return verdict


@pytest.mark.parametrize("kind", ["two-player", "solitaire"])
def test_an_honest_game_is_found_fair_even_on_plain_http(page, player, kind):
    as_on_plain_http(page)
    view = play_a_game_on_the_page(player, kind)
    assert len(view["seed"]) == 32
    assert page.evaluate("crypto.subtle") is None

    expect(open_proof(player)).to_have_text("The deal was fair")
    expect(page.get_by_role("img", name="passed")).to_have_count(3)
    assert_fit_for_a_phone(page)
    expect(page.get_by_text(view["secret"])).to_be_visible()


def first_event(replay, kind, by):
    return next(
        event for event in replay["events"] if (event["type"], event.get("by")) == (kind, by)
    )


# Every sort of lie is in tests/page/proof.test.js. These show that the page acts on what it saved.
LIES = {
    "Your part was left out": {"seed": ""},
    "now will not reveal it": {"secret": None, "chosen": "daily"},
}


def tell(page, replay):
    page.route("**/replay", lambda route: route.fulfill(json=replay), times=1)


def test_a_server_that_cheats_is_caught(page, player):
    view = play_a_game_on_the_page(player, "two-player")
    for words, lie in LIES.items():
        tell(page, answer_to(page, f"/api/games/{view['id']}/replay") | lie)
        expect(open_proof(player)).to_have_text("This deal fails the check")
        expect(page.get_by_text(words)).to_be_visible()
        assert_fit_for_a_phone(page)
        player.press(player.button("Close"))


def test_a_crooked_deal_is_caught_though_the_replay_is_honest(page, player):
    def deal_crookedly(route):
        view = route.fetch().json()
        cards = first_event(view, "dealt", "you")["cards"]
        cards[0] = next(str(card) for card in DECK if str(card) not in cards)
        route.fulfill(json=view)

    page.route("**/moves*", deal_crookedly, times=1)
    play_a_game_on_the_page(player, "solitaire")
    expect(open_proof(player)).to_have_text("This deal fails the check")
    expect(page.get_by_text("Cards were switched")).to_be_visible()


def test_a_game_begun_elsewhere_is_checked_but_not_vouched_for_and_replays_face_up(page, player):
    player.open(prepared.played_out(prepared.seeded(target=61)))
    expect(open_proof(player)).to_have_text("The cards match the shuffle")
    expect(
        page.get_by_text("began somewhere else, or the browser has since cleared")
    ).to_be_visible()

    replay = answer_to(page, f"/api/games/{player.stored()['id']}/replay")
    button(page, "Replay with every card face up").click()
    expect(button(page, "Back to the proof")).to_be_visible()
    assert set(player.cards(".table")) >= set(first_event(replay, "dealt", "computer")["cards"])
