import pytest
from playwright.sync_api import expect

from cribbage.records.record import Player
from cribbage.rules.shuffle import Shuffle
from tests.browser import prepared
from tests.browser.study.pages import (
    answer_to,
    assert_fit_for_a_phone,
    assert_unclipped,
    button,
    choose,
)
from tests.driving import solitaire_game, written

# Seven of these are more than one request may hold.
PADDING = f"# {'.' * 500}\n" * 320
HOME_SCREEN = """
navigator.standalone = true;
navigator.share = async ({ files: [file] }) => {
  window.shared = file.text().then((text) => [file.name, text]);
};
"""


@pytest.fixture
def games(page, player, server):
    """Newest first: a game without help, one with, and a chosen shuffle of Solitaire."""
    games = [prepared.seeded(1, 61), prepared.seeded(2, 61), prepared.stacked("")]
    games[1].change(assisted=True)
    for game in reversed(games):
        server.seat(page.context, prepared.played_out(game))
    player.open()
    player.open_panel("Your games")
    return games


def typed_against(opponent, seed=1):
    game = prepared.played_out(prepared.seeded(seed, 61))
    return written(game.change(shuffle=None, players=(Player(), Player(opponent))))


def open_manage(player):
    player.open()
    player.open_panel("Your games")
    choose(player.page, "Manage")


def load(page, content):
    with page.expect_file_chooser() as chooser:
        button(page, "Load a file").click()
    chooser.value.set_files({"name": "games.txt", "mimeType": "text/plain", "buffer": content})


def test_past_games_are_listed_and_each_opens_its_review(page, games):
    rows = page.locator(".past-game")
    scores = ["{}–{}".format(*game.state.scores) for game in games[:2]]
    expect(rows.locator("b")).to_have_text([*scores, str(games[2].state.total)])
    expect(rows.nth(1)).to_contain_text("Assisted")
    assert_fit_for_a_phone(page)

    rows.first.click()
    button(page, "All your games").wait_for()
    page.go_back()
    expect(rows.first).to_be_focused()

    rows.last.click()
    expect(page.get_by_text("Solitaire · Shared shuffle")).to_be_visible()
    button(page, "Delete this game").click()
    button(page, "Yes, delete").click()
    expect(rows.locator("b")).to_have_text(scores)
    rows.first.click()
    button(page, "All your games").wait_for()
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_statistics_keep_assisted_games_and_chosen_shuffles_apart(page, games):
    choose(page, "Statistics")
    page.locator(".trend-plot i").wait_for()
    sets = ["Cribbage, unassisted", "Cribbage, with hints or undo", "Solitaire, chosen shuffles"]
    expect(page.get_by_role("option")).to_have_text(sets)
    statistics = answer_to(page, "/api/statistics")
    kinds = {kind["game"]: kind["groups"] for kind in statistics["kinds"]}
    regular = kinds["two-player"]["regular"]
    sides = [*regular["averages"].values(), statistics["experts"]]
    cribs = [f"{side['dealer']['crib']:.1f}" for side in sides]
    expect(page.get_by_role("dialog").get_by_role("row", name="Crib").locator("td")).to_have_text(
        cribs
    )
    expect(page.get_by_role("row", name="Club")).to_contain_text(f"{regular['wins']} of 1")
    expect(page.get_by_text("each choice gave up")).to_contain_text(
        f"{regular['errors'][0]['error']:.2%}"
    )
    assert_fit_for_a_phone(page)

    page.get_by_label("Which games").select_option(sets[2])
    expect(page.locator(".headlines dd").last).to_have_text(str(games[2].state.total))


@pytest.mark.api_errors(422)
def test_games_are_downloaded_deleted_and_loaded_again(page, games):
    choose(page, "Manage")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download 3 games").click()
    saved = download.value.path().read_bytes()

    button(page, "Delete all").dblclick()
    assert_fit_for_a_phone(page)
    button(page, "No, keep").click()
    assert answer_to(page, "/api/history")["total"] == 3
    button(page, "Delete all").click()
    button(page, "Yes, delete").click()
    expect(page.get_by_text("You have no finished games")).to_be_visible()

    load(page, b"<b>milk</b>, eggs")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Line 1")
    load(page, saved)
    expect(page.get_by_text("3 games added.")).to_be_visible()
    load(page, saved.decode().replace("\n", "\r\n").encode("utf-16"))
    expect(page.get_by_text("0 games added. 3 were already here.")).to_be_visible()
    choose(page, "Games")
    expect(page.locator(".past-game")).to_have_count(3)


def test_a_typed_game_is_kept_apart_and_its_opponent_is_only_text(page, player):
    opponent = "<i>Featherstonehaughington</i>"
    open_manage(player)
    load(page, typed_against(opponent).encode())
    page.get_by_role("link", name="Download 1 game").wait_for()

    rivals = ".history tbody th:not(.losses *)"
    for tab, holder in [("Games", ".past-game"), ("Statistics", rivals)]:
        choose(page, tab)
        expect(page.locator(holder).first).to_contain_text(opponent)
        assert_unclipped(page)
    expect(page.get_by_role("option")).to_have_text(["Cribbage, loaded without proof"])

    choose(page, "Games")
    page.locator(".past-game").click()
    choose(page, opponent)
    assert_unclipped(page)


def test_a_long_history_names_a_damaged_line_and_keeps_the_place_in_its_list(page, player):
    played = (prepared.played_out(solitaire_game(Shuffle.repeatable(key))) for key in range(160))
    text = "".join(map(written, played)) + "cribbage record 1\nspilt tea"
    player.open()
    player.open_panel("Your games")
    expect(page.get_by_role("heading", name="No finished games yet")).to_be_visible()

    choose(page, "Manage")
    load(page, text.encode())
    page.get_by_text("160 games added. 1 could not be loaded").wait_for()
    expect(page.locator(".problem")).to_contain_text(f"Line {len(text.splitlines())}")
    page.get_by_role("link", name="Download 160 games").wait_for()

    choose(page, "Games")
    button(page, "Show older games").click()
    rows = page.locator(".past-game")
    expect(rows).to_have_count(100)
    rows.nth(70).click()
    button(page, "All your games").click()
    expect(rows.nth(70)).to_be_focused()
    expect(rows.nth(70)).to_be_in_viewport()


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252", "utf-16", "utf-16-be"])
def test_a_file_too_large_for_one_request_reads_the_same_in_any_encoding(page, player, encoding):
    records = (typed_against("Zoë", seed) + PADDING for seed in range(7))
    text = "".join(records) + "cribbage record 1\nspilt tea"
    open_manage(player)
    load(page, text.replace("\n", "\r\n").encode(encoding))
    page.get_by_text("7 games added. 1 could not be loaded").wait_for()
    expect(page.locator(".problem")).to_contain_text(f"Line {len(text.splitlines())}")
    assert {game["level"] for game in answer_to(page, "/api/history")["games"]} == {"Zoë"}


def test_twin_games_far_apart_in_a_large_file_are_two_games_however_often_loaded(page, player):
    twin = written(prepared.played_out(prepared.stacked("")))
    others = [written(prepared.played_out(prepared.stacked(""), seed)) for seed in range(1, 8)]
    text = twin + PADDING.join([*others, twin]) + "cribbage record 1\nspilt tea"
    open_manage(player)
    for outcome in ["9 games added.", "0 games added. 9 were already here."]:
        load(page, text.encode())
        expect(page.get_by_text(f"{outcome} 1 could not be loaded")).to_be_visible()
        expect(page.locator(".problem")).to_contain_text(f"Line {len(text.splitlines())}")


@pytest.mark.api_errors(0)
def test_a_load_that_is_cut_off_says_so_and_can_be_made_again(page, player):
    record = written(prepared.played_out(prepared.seeded(target=61))).encode()
    open_manage(player)
    button(page, "Load a file").wait_for()
    page.route("**/api/**", lambda route: route.abort())
    load(page, record)
    expect(button(page, "Try again")).to_be_visible()
    page.unroute("**/api/**")
    load(page, record)
    expect(page.get_by_text("1 game added.")).to_be_visible()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_count(0)


def test_on_an_iphones_home_screen_a_download_is_shared_as_a_file(page, player, server):
    page.add_init_script(HOME_SCREEN)
    game_id = server.seat(page.context, prepared.played_out(prepared.seeded(target=61)))
    record = page.request.get(f"/api/games/{game_id}/record").text()
    exported = page.request.get("/api/history/export").text()
    open_manage(player)
    button(page, "Save 1 game").click()
    assert page.evaluate("shared") == ["cribbage-games.txt", exported]

    choose(page, "Games")
    page.locator(".past-game").click()
    expect(button(page, "Save the record")).to_be_enabled()
    page.route("**/api/**", lambda route: route.abort())
    button(page, "Save the record").click()
    assert page.evaluate("shared") == [f"cribbage-{game_id}.txt", record]
    expect(page.locator("a[download]")).to_have_count(0)


def test_how_good_am_i_gives_each_level_its_range_for_either_half_of_the_game(page, player, server):
    for seed in range(4):
        server.seat(page.context, prepared.played_out(prepared.seeded(seed, 61), seed))
    player.open()
    player.open_panel("Your games")
    choose(page, "Statistics")
    expect(page.get_by_text("By your choices in your last 4 games")).to_be_visible()
    strength = answer_to(page, "/api/statistics")["strength"]
    for part, tab in [("whole", "In all"), ("play", "Pegging")]:
        choose(page, tab)
        chances = [each[part]["chance"] for each in strength["levels"].values()]
        said = [f"{max(1, int(100 * chance + 0.5))}%" for chance in chances]
        expect(page.locator(".strengths b")).to_have_text(said)
    expect(page.get_by_role("img", name="over 2 games")).to_be_visible()
    assert_fit_for_a_phone(page)
