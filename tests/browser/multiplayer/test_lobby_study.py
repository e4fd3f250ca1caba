"""The history, review and proof of a game between people."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.multiplayer.lobby import (
    INVITE,
    WIDEST_NAME,
    finish,
    invite,
    move,
    open_from_menu,
    post,
    press,
    seat_both,
    view_of,
)
from tests.browser.study.pages import answer_to, assert_fit_for_a_phone, choose
from tests.browser.tapping import tap


def add_seed(page, game):
    """As the table does: the seed is sent, and a note is kept of it."""
    saved = {"id": game["id"], "commitment": game["commitment"], "seed": "5eed"}
    page.add_init_script(f"localStorage['fifteen-two:1:pledges'] = `{json.dumps([saved])}`")
    move(page, game, "shuffle 5eed")


def open_review(page, player, **settings):
    player.open(**settings)
    open_from_menu(page, "Your games")
    tap(page.locator(".past-game"))
    page.locator(".summing-up").wait_for()


def expect_verdict(page, title):
    press(page, "Check the shuffle")
    expect(page.locator(".finding h3")).to_have_text(title)


def check_again(page, game, **lie):
    replay = answer_to(page, f"/api/games/{game['id']}/replay") | lie
    press(page, "The game’s review")
    page.locator(".summing-up").wait_for()
    page.route("**/replay", lambda route: route.fulfill(json=replay), times=1)


def test_the_guest_studies_a_whole_game_by_name_and_checks_both_seeds(page, player, new_phone):
    host = new_phone()
    game = invite(host, "master " + WIDEST_NAME[7:], await_seed=True)
    post(page, f"/api/invites/{game['invite']}", name="Ann", await_seed=True)
    move(host, game, "shuffle b0b")
    add_seed(page, game)
    finish(game, host, page)
    sheet = page.get_by_role("dialog")
    open_review(page, player)
    expect(sheet).to_contain_text("Against master WWW")
    expect(sheet).not_to_contain_text("computer", ignore_case=True)
    assert_fit_for_a_phone(page)

    expect_verdict(page, "The deal was fair")
    expect(sheet).to_contain_text("Only their browser can vouch for it")
    expect(sheet).not_to_contain_text("computer", ignore_case=True)
    expect(sheet.locator("dd")).to_contain_text([game["commitment"], "b0b", "5eed"])
    assert_fit_for_a_phone(page)
    for seed, words in [("b0b:5eee", "Your part was left out"), ("b0c:5eed", "do not follow")]:
        check_again(page, game, seed=seed)
        expect_verdict(page, "This deal fails the check")
        expect(sheet).to_contain_text(words)

    press(page, "The game’s review")
    press(page, "All your games")
    choose(page, "Statistics")
    expect(page.get_by_label("Which games")).to_have_value("Cribbage, against people")
    expect(page.get_by_role("rowheader", name="master WWW")).to_have_count(1)
    expect(sheet).not_to_contain_text("computer", ignore_case=True)
    assert_fit_for_a_phone(page)


def test_pass_and_play_has_a_review_for_each_and_a_proof_up_to_a_resignation(page, player):
    terms = INVITE | {"seats": ["me", "me"], "names": ["Ann", "Bob"]}
    game = post(page, "/api/games", **terms, await_seed=True)
    add_seed(page, game)
    while (view := view_of(page, game))["phase"] != "play":
        move(page, game, view["legal"][0])
    move(page, game, "resign")
    open_review(page, player)
    summary = page.locator(".summing-up")
    for seat, (name, other) in enumerate([("Ann", "Bob"), ("Bob", "Ann")]):
        choose(page.locator(".whose-review"), name)
        expect(summary).to_contain_text(f"Against {other} · Pass and play")
        review = answer_to(page, f"/api/games/{game['id']}/review?seat={seat}")
        expect(summary.locator("h3")).to_have_text(review["headline"])
    expect_verdict(page, "The deal was fair")

    # With nobody else at the table, a second seed could only be the server's own.
    check_again(page, game, seed="5eed:0")
    expect_verdict(page, "This deal fails the check")
    expect(page.get_by_text("Your part was left out")).to_be_visible()


@pytest.mark.parametrize("await_seed", [False, True])
def test_a_game_resigned_before_any_card_accuses_nobody(page, player, new_phone, await_seed):
    bob = new_phone()
    move(bob, seat_both(bob, page, ["Bob", "Ann"], await_seed=await_seed), "resign")
    open_review(page, player)
    expect_verdict(page, "No card was drawn")
    press(page, "The game’s review")
    press(page, "All your games")
    expect(page.locator(".past-game")).to_contain_text("Against BobTo 61 · They resigned")


def test_a_replay_says_nothing_of_who_is_at_the_table_now(page, player, new_phone):
    bob = new_phone()
    game = seat_both(page, bob, ["Ann", "Bob"])
    move(page, game, "cut 1")
    move(bob, game, "resign")
    open_review(page, player)
    press(page, "Check the shuffle")
    press(page, "Replay with every card face up")
    expect(page.locator(".dock")).to_be_visible()
    expect(page.locator(".plate.rival")).to_contain_text("Bob")
    expect(page.locator(".presence")).to_be_hidden()
