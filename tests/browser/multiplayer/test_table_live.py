"""Two people in two browsers."""

import time
from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_faults, layout_faults, resize
from tests.browser.multiplayer.players import SeatedPlayer, play_to, seat_both, turns
from tests.browser.stored import backdate

PHASES = {"cut-for-deal", "discard", "cut", "play", "claim", "challenge"}
CHOSEN = '.hand [aria-pressed="true"]'
_COMMITMENTS = "JSON.parse(localStorage.getItem('fifteen-two:1:pledges'))"


@pytest.fixture
def ann(page, server):
    return SeatedPlayer(page, server)


@pytest.fixture
def bob(new_phone, server):
    return SeatedPlayer(new_phone(), server)


@pytest.mark.parametrize(
    "mishap", [SeatedPlayer.reloading, SeatedPlayer.cut_off, SeatedPlayer.asleep]
)
@pytest.mark.api_errors(0)
def test_a_whole_game_of_muggins_with_a_mishap_in_every_phase(ann, bob, mishap):
    invitation = ann.lay_table(counting="muggins")
    with mishap(ann):
        bob.accept(invitation)
        expect(bob.main).to_have_text("Ann to shuffle…")
    ann.await_("cut-for-deal")

    suffered = set()
    for phase, mover, watcher in turns(ann, bob):
        with nullcontext() if phase in suffered else mishap(watcher):
            mover.act()
        suffered.add(phase)

    assert suffered == PHASES
    game = ann.stored()
    for seat, each in enumerate((ann, bob)):
        each.read_on_to("over")
        assert each.scores() == each.stored()["scores"]
        assert each.page.evaluate(_COMMITMENTS)[0]["seed"] == game["seeds"][seat]
        assert "computer" not in each.page.locator(".table").text_content().lower()
    with mishap(bob):
        ann.press(ann.main)
        expect(ann.main).to_have_text("Waiting for Bob…")
    expect(bob.page.locator(".result")).to_contain_text("Ann is ready to play again.")


def test_chosen_cards_survive_the_others_discard_and_a_reload(page, server, bob):
    ann = SeatedPlayer(page, server, speed="fast")
    seat_both(ann, bob)
    play_to("discard", ann, bob)
    expect(ann.button("Hint")).to_have_count(0)
    ann.choose(*ann.cards(".hand")[:2])
    chosen = ann.cards(CHOSEN)
    page.evaluate("""() => new MutationObserver(() => { window.disturbed = true; })
      .observe(document.querySelector(".hand"), { subtree: true, attributes: true })""")

    bob.await_("discard")
    assert bob.act() == "other"
    expect(bob.main).to_have_text("Ann to discard…")
    expect(page.locator(".awaited .card")).to_have_count(2)

    assert not page.evaluate("window.disturbed")
    assert ann.reload() == "discard"
    assert ann.cards(CHOSEN) == chosen
    ann.go_on()
    assert ann.stored()["crib"] == chosen


def test_a_moves_answer_that_comes_after_later_news_is_dropped(ann, bob):
    seat_both(ann, bob)
    mover, watcher = play_to("play", ann, bob)
    held = []
    mover.page.route("**/moves*", lambda route: held.append((route, route.fetch())), times=1)
    mover.press(mover.playable.first)
    expect(mover.main).to_contain_text("’s turn…")
    watcher.await_("play")
    watcher.act()
    expect(mover.page.locator(".pile .card")).to_have_count(2)

    [(route, answer)] = held
    route.fulfill(response=answer)

    mover.await_("play")
    mover.act()
    watcher.await_("play", "other")
    expect(watcher.page.locator(".pile .card")).to_have_count(3)


@pytest.mark.api_errors(429, 500)
def test_a_hidden_tab_stops_waiting_and_a_refusing_server_is_asked_again(ann, bob):
    seat_both(ann, bob)
    expect(bob.page.locator(".presence")).to_have_text("at the table")
    expect(ann.page.locator(".presence")).to_have_text("at the table")
    statuses = [429, 500]
    with bob.page.expect_event("requestfailed") as aborted, bob.asleep():
        assert "after=" in aborted.value.url
        bob.page.route(
            "**/api/games/*?since=*",
            lambda route: route.fulfill(status=statuses[0], json={"error": "no room"}),
        )
        ann.act()
    expect(bob.page.get_by_role("alert")).to_have_text("No room. Trying again…")
    statuses.pop(0)
    bob.page.wait_for_event("response", lambda response: response.status == 500)
    bob.page.unroute("**/api/games/*?since=*")
    bob.await_("cut-for-deal")
    expect(bob.page.get_by_role("alert")).to_be_empty()


def test_phrases_and_hints_are_told_once_and_kept_in_the_log(ann, bob):
    seat_both(ann, bob, hints=True)
    play_to("discard", ann, bob)
    ann.hint()
    ann.press(ann.button("Say"))
    ann.press(ann.button("Good luck"))
    talk = bob.page.get_by_role("log", name="Table talk").locator("p")
    expect(talk).to_have_text(["Ann took a hint.", "Ann: Good luck"])

    bob.reload()
    expect(talk).to_have_count(0)
    bob.open_panel("Log")
    expect(bob.page.locator("dialog .aside")).to_have_text(["Ann took a hint.", "Ann: Good luck"])


def test_a_match_goes_on_when_both_are_ready(ann, bob):
    seat_both(ann, bob, match="best-of-3")
    bob.resign()
    ann.await_("over")
    for words in ("You win!", "Bob resigned at 0 to 0.", "You lead 1–0.", "In all: you 1, Bob 0."):
        expect(ann.page.locator(".result")).to_contain_text(words)

    ann.press(ann.button("Next game"))
    expect(bob.page.locator(".result")).to_contain_text("Ann is ready")
    bob.press(bob.button("Next game"))
    for each, standing in ((ann, "1–0 up"), (bob, "0–1 down")):
        each.await_("discard")
        expect(each.page.locator(".match")).to_contain_text(standing)
    assert ann.page.url == bob.page.url
    assert ann.page.url.endswith(ann.stored()["rematch"]["game"])

    bob.resign()
    expect(bob.page.locator(".result")).to_contain_text("Ann wins the match 2–0.")
    expect(bob.main).to_have_text("Another match")


def test_an_invitation_is_withdrawn_and_a_stalled_game_is_left(ann, bob, server):
    ann.lay_table()
    ann.press(ann.button("Withdraw the invitation"))
    expect(ann.page.locator(".result")).to_contain_text("You withdrew the invitation.")
    ann.press(ann.main)
    expect(ann.page.get_by_role("radio", name="Pass and play")).to_be_visible()

    seat_both(ann, bob)
    expect(bob.main).to_have_text("Ann to cut…")
    ann.act()
    long_ago = int(time.time()) - 4 * 24 * 60 * 60
    backdate(server.db, ann.page.context, ann.id, long_ago)
    ann.press(ann.button("Leave this stalled game"))
    ann.press(ann.button("Leave the game"))
    expect(bob.page.locator(".result")).to_contain_text("Ann left, as the game had stalled.")


@pytest.mark.api_errors(404)
def test_a_new_game_leaves_a_game_with_a_person_alone_and_a_stranger_is_turned_away(ann, bob):
    ann.lay_table()
    assert bob.sit(ann.id) == "gone"
    assert bob.go_on() == "start"

    bob.accept(ann.stored())
    ann.await_("cut-for-deal")
    ann.go_home()
    ann.go_on()
    expect(ann.page.locator(".plate.rival")).to_contain_text("Computer")
    expect(ann.page).to_have_url("/")
    assert not ann.stored()["over"]


def test_the_longest_names_stay_text_and_fit_the_smallest_phone(ann, bob):
    seat_both(
        ann, bob, "<b>" + "W" * 37, name="שרה " * 9 + "לוין", counting="muggins", match="first-to-7"
    )
    faults, seen = [], set()

    def check(scene):
        for each in (ann, bob):
            resize(each.page, (320, 568))
            faults.extend(f"{scene}: {fault}" for fault in layout_faults(each.page))

    for phase, mover, _ in turns(ann, bob):
        if phase not in seen:
            check(phase)
        seen.add(phase)
        if phase == "challenge":
            faults += axe_faults(mover.page)
        mover.act()
        if phase == "challenge":
            break
    check("a count that was disputed")
    ann.resign()
    bob.read_on_to("over")
    check("last screen")
    expect(ann.page.locator(".result h2")).to_contain_text("<b>WWW")
    for each in (ann, bob):
        expect(each.page.locator(".result")).to_contain_text(
            "resigned at {} to {}.".format(*ann.scores())
        )
    assert not faults, "\n".join(faults)
