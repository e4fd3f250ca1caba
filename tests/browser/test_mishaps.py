"""Nothing that happens to a player loses a move or makes it twice."""

import pytest
from playwright.sync_api import expect

from tests.browser import prepared
from tests.browser.harness import Server
from tests.browser.player import PLAYABLE, Player


def your_plays(player):
    events = player.stored()["events"]
    return [one["card"] for one in events if one["type"] == "played" and one["by"] == "you"]


def second_tab(player):
    other = Player(player.page.context.new_page(), player.server)
    other.page.goto(player.page.url)
    other.settle()
    return other


def test_a_second_tab_follows_the_first(player):
    player.open(prepared.leading())
    other = second_tab(player)
    player.act()
    other.moved()
    assert other.sees() == player.sees()


@pytest.mark.api_errors(409)
def test_a_stale_move_changes_nothing_and_the_table_catches_up(player):
    player.open(prepared.leading())
    game = player.stored()
    elsewhere = {"turn": game["turn"], "move": "play 4C"}
    player.page.request.post(f"/api/games/{game['id']}/moves", data=elsewhere)

    player.act()

    assert your_plays(player) == ["4C"]
    assert player.cards(".hand") == ["AH", "2S", "3D"]


@pytest.mark.api_errors(0, 409)
def test_a_lost_answer_does_not_repeat_the_move(player):
    def deliver_and_drop(route):
        route.fetch()
        route.abort()

    player.open(prepared.leading())
    player.page.route("**/moves*", deliver_and_drop, times=1)
    assert player.act() == "play"
    assert your_plays(player) == ["AH"]
    expect(player.page.get_by_role("alert")).to_be_empty()


@pytest.mark.api_errors(0)
def test_a_move_that_could_not_be_sent_outlives_the_tab(player):
    player.open(prepared.leading())
    player.page.route("**/moves*", lambda route: route.abort())
    player.choose("3D")
    expect(player.page.get_by_role("alert")).to_contain_text("Cannot reach the server")

    other = Player(player.page.context.new_page(), player.server)
    player.page.close()
    other.page.goto("/")
    other.settle()

    assert your_plays(other) == ["3D"]


@pytest.mark.api_errors(0)
def test_the_game_goes_on_when_a_killed_server_comes_back(page, tmp_path):
    with Server(tmp_path / "games.db") as server:
        player = Player(page, server)
        player.open(prepared.leading())
        player.act()
        server.kill()
        player.choose("2S")
        expect(page.get_by_role("alert")).to_contain_text("Cannot reach the server")

        server.start()

        assert player.moved() == "play"
        assert your_plays(player) == ["AH", "2S"]


def test_a_move_that_waits_for_the_first_compile_says_so(player):
    player.open(prepared.leading(), stop_clock=True)
    player.run_until("play")
    player.page.route("**/moves*", lambda route: None)
    player.page.route("**/api/health", lambda route: route.fulfill(json={"engine": "warming"}))
    player.choose("AH")
    player.page.clock.run_for(3000)
    expect(player.page.get_by_role("alert")).to_contain_text("The engine is warming up")


def test_back_closes_a_sheet_and_then_leaves_the_game_as_it_was(player):
    player.open(prepared.leading())
    player.act()
    before = player.sees()
    player.open_panel("Settings")

    player.page.go_back()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    assert player.sees() == before

    player.page.go_back()
    player.page.go_forward()
    player.settle()
    assert player.sees() == before


@pytest.mark.api_errors(410)
def test_a_game_that_cannot_be_opened_does_not_block_a_new_one(player):
    damaged = {"status": 410, "json": {"error": "the stored game is damaged"}}
    player.page.route("**/current*", lambda route: route.fulfill(**damaged), times=1)
    assert player.open() == "start"
    expect(player.page.get_by_role("alert")).to_contain_text("damaged")
    assert player.go_on() == "cut-for-deal"


def test_the_game_plays_where_nothing_may_be_stored(player):
    player.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player.page.goto("/solitaire")
    player.settle()
    assert player.go_on() == "discard"


@pytest.mark.api_errors(500)
def test_a_move_that_breaks_the_server_is_taken_back_and_not_sent_for_ever(player):
    player.open(prepared.leading())
    broken = {"status": 500, "json": {"error": "something went wrong"}}
    player.page.route("**/moves*", lambda route: route.fulfill(**broken))
    player.choose("AH")
    expect(player.page.get_by_role("alert")).to_have_text("Something went wrong")
    assert player.cards(".hand") == ["AH", "2S", "3D", "4C"]
    assert player.reload() == "play"


@pytest.mark.parametrize("status", [200, 403, 429, 500])
@pytest.mark.api_errors(403, 429, 500)
def test_the_page_waits_for_a_server_that_will_not_say_what_the_game_is(player, status):
    player.open(prepared.leading())
    before = player.sees()
    player.page.route("**/current*", lambda route: route.fulfill(status=status, body="No."))
    player.page.goto("/api/health")
    player.page.goto("/")
    expect(player.page.get_by_role("alert")).to_contain_text("Trying again")
    expect(player.main).to_be_disabled()

    player.page.unroute("**/current*")

    player.settle()
    assert player.sees() == before


@pytest.mark.api_errors(0)
def test_a_game_can_be_started_while_anothers_move_is_being_sent_again(player):
    player.open(prepared.leading())
    first = player.stored()["id"]
    player.page.route(f"**/{first}/moves*", lambda route: route.abort())
    player.choose("AH")
    expect(player.page.get_by_role("alert")).to_contain_text("Cannot reach the server")

    assert player.start_with() == "cut-for-deal"
    assert player.stored()["id"] != first
    expect(player.page.get_by_role("alert")).to_be_empty()


def test_a_hint_chosen_cards_and_a_count_outlive_a_reload_but_not_their_turn(player):
    player.open(prepared.dealt("5H 5S 5D JC KH 9D", "AS 2C 7D 8C 9H 9S"))
    hint = player.hint()
    player.choose("JC")
    chosen = player.cards('.hand [aria-pressed="true"]')
    player.reload()
    assert player.page.locator(".note").inner_text() == hint
    assert player.cards('.hand [aria-pressed="true"]') == chosen
    assert len(chosen) == 2

    player.open(prepared.richest_show("practice"))
    player.page.keyboard.type("28")
    expect(player.main).to_have_text("Claim 28")
    player.reload()
    expect(player.main).to_have_text("Claim 28")

    player.open(prepared.richest_show("practice"))
    expect(player.main).to_have_text("Enter your count")


def test_back_from_a_retry_is_the_review_and_then_the_table(player):
    player.open(prepared.played_out(prepared.seeded(target=61)))
    player.press(player.button("Review"))
    review = player.page.get_by_role("dialog", name="Review")
    retry = review.get_by_role("button", name="Try again").first
    player.press(retry)
    assert player.moved() == "retry"
    player.page.go_back()
    player.press(retry)
    expect(review).to_have_count(0)

    while player.main.get_attribute("aria-disabled") == "true":
        player.press(player.page.locator(f'{PLAYABLE}[aria-pressed="false"]').first)
    player.press(player.main)
    player.press(player.button("Back to the review"))
    expect(review).to_be_visible()

    player.page.wait_for_function("() => history.state.sheets === 1")
    player.page.go_back()
    expect(review).to_have_count(0)
    expect(player.main).to_have_text("Rematch")
