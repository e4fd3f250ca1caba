"""Two people with one phone."""

from playwright.sync_api import expect

from tests.browser.checks import axe_faults, layout_faults, resize
from tests.browser.multiplayer.lobby import move, post, view_of
from tests.browser.multiplayer.players import SeatedPlayer

# Every card that the page names, whether or not it can be seen.
_NAMED = (
    """() => [...document.querySelectorAll("*")].flatMap((one) => Object.values(one.dataset))"""
)


def hidden_cards(phone):
    views = [phone.page.request.get(f"/api/games/{phone.id}?seat={seat}").json() for seat in (0, 1)]
    return {card for view in views for card in view["hand"] + view["crib"]}


def test_a_whole_game_in_which_a_hand_is_shown_only_to_its_owner(page, server):
    phone = SeatedPlayer(page, server)
    phone.lay_table(["me", "me"], names=["Ann", "Bob"], counting="muggins")
    phone.boast = 15  # So that the game outlasts its first deal.
    holder, passes = None, 0
    while phone.waiting_for != "over":
        view = phone.stored()
        name = view["seats"][view["seat"]]["name"]
        if phone.waiting_for == "pass":
            assert name != holder, "a needless pass"
            assert view["phase"] in ("discard", "play")
            expect(page.locator(".screen h2")).to_have_text(f"Pass to {name}")
            if view["deal"] == 1:  # Later, the log has every earlier deal's cards.
                assert hidden_cards(phone).isdisjoint(page.evaluate(_NAMED))
            assert phone.cards(".hand-row") == []
            holder, passes = name, passes + 1
        elif phone.waiting_for == "reading":
            assert "Your" not in page.locator(".stage").inner_text()
            holder = None
        elif len(view["hand"]) > 1 and view["options"]:
            assert (holder, sorted(phone.cards(".hand"))) == (name, sorted(view["hand"]))
        elif view["options"] and name != holder:
            holder = None
        phone.act()

    assert passes >= 4
    assert phone.scores() == [seat["score"] for seat in phone.stored()["seats"]]
    expect(page.locator(".result h2")).to_contain_text("wins")
    assert phone.go_on() == "pass"


def test_a_reload_hides_the_hand_and_keeps_the_chosen_cards(page, server):
    phone = SeatedPlayer(page, server)
    phone.lay_table(["me", "me"], names=["W" * 40, "M" * 40])
    phone.play_until("discard")
    card = phone.cards(".hand")[0]
    phone.choose(card)

    assert phone.reload() == "pass"
    assert hidden_cards(phone).isdisjoint(page.evaluate(_NAMED))
    resize(page, (320, 568))
    assert layout_faults(page) + axe_faults(page) == []

    phone.go_on()
    assert phone.cards('.hand [aria-pressed="true"]') == [card]


def test_a_last_card_stays_hidden_while_a_guest_is_to_play(new_phone, server):
    phone, bob = SeatedPlayer(new_phone(), server), new_phone()
    game = phone.lay_table(["me", "me", "invite"], game="three-player")
    post(bob, f"/api/invites/{game['invite']}", name="Bob")
    page = phone.page
    page.goto("/api/health")
    while True:
        ours, his = phone.stored(), view_of(bob, game)
        if len(ours["hand"]) == 1 and his["options"]:
            break
        mover, view = (bob, his) if his["legal"] else (page, ours)
        move(mover, game, view["legal"][0])
    phone.sit(phone.id)
    phone.read_on_to("other")
    assert phone.cards(".hand") == []


def test_a_second_tap_on_send_does_not_show_the_next_hand(page, server):
    phone = SeatedPlayer(page, server)
    page.clock.install(time=0)
    phone.lay_table(["me", "me"], quick=True)
    phone.play_until("discard")
    phone.choose(*phone.cards(".hand")[:2])
    page.clock.pause_at(3600)
    box = phone.main.bounding_box()
    for across, pause_ms, then in ((20, 600, "pass"), (90, 1300, "pass"), (90, 0, "discard")):
        page.mouse.click(box["x"] + across, box["y"] + 20)
        expect(page.locator(".table")).to_have_attribute("data-waiting-for", then)
        page.clock.run_for(pause_ms)
        assert bool(phone.cards(".hand")) == (then == "discard")


def test_a_hand_can_be_hidden_and_is_while_a_guest_thinks(new_phone, server):
    phone, bob = SeatedPlayer(new_phone(), server), new_phone()
    game = phone.lay_table(["me", "me", "invite"], game="three-player", quick=True)
    post(bob, f"/api/invites/{game['invite']}", name="Bob")
    phone.await_("pass")
    phone.go_on()
    phone.press(phone.button("Hide"))
    assert (phone.moved(), phone.cards(".hand")) == ("pass", [])
    phone.play_until("other")
    assert phone.cards(".hand") == []


def test_either_of_two_with_one_name_can_resign(page, server):
    phone = SeatedPlayer(page, server)
    phone.lay_table(["me", "me"], names=["Ann", "Ann"], quick=True)
    waiting, mover = ("Ann", "Ann 2") if phone.stored()["seat"] else ("Ann 2", "Ann")
    phone.resign(f"{waiting} resigns")
    expect(page.locator(".result h2")).to_have_text(f"{mover} wins")
