"""The table takes its seats, names and rules from the view, and from nowhere else."""

from playwright.sync_api import expect

from tests.browser import prepared


def open_altered(player, game, alter):
    def answer(route):
        view = route.fetch().json()["game"]
        alter(view)
        route.fulfill(json={"game": view})

    player.page.route("**/current*", answer)
    player.open(game)


def change_places(view):
    view["seat"] = 1 - view["seat"]
    view["seats"].reverse()
    for event in view["events"]:
        for label in ("by", "dealer", "crib"):
            event.pop(label, None)
        if "seat" in event:
            event["seat"] = 1 - event["seat"]
        if "order" in event:
            event["order"] = [1 - seat for seat in event["order"]]


def test_the_table_looks_the_same_from_either_seat(player):
    for game in (prepared.a_go(), prepared.richest_show(), prepared.cut_short()):
        player.page.unroute("**/current*")
        player.open(game)
        from_seat_0 = player.sees()
        open_altered(player, game, change_places)
        assert player.sees() == from_seat_0


def test_the_order_of_the_show_is_the_views(player):
    def turn_round(view):
        next(event for event in view["events"] if "order" in event)["order"].reverse()

    open_altered(player, prepared.richest_show("practice"), turn_round)
    expect(player.page.locator(".count-name").first).to_have_text("Computer’s hand")


def test_a_name_is_the_views_and_stays_text(player):
    open_altered(
        player, prepared.richest_show(), lambda view: view["seats"][1].update(name="<b>Ann")
    )
    expect(player.page.locator(".plate.rival")).to_contain_text("<b>Ann")
    names = ["Your hand", "<b>Ann’s hand", "<b>Ann’s crib"]
    expect(player.page.locator(".count-name")).to_have_text(names)


def test_the_total_to_beat_is_the_views(player):
    open_altered(
        player, prepared.richest_solitaire(), lambda view: view["rules"].update(to_beat=81)
    )
    expect(player.page.locator(".to-go")).to_contain_text("82 more to beat 81")
    expect(player.page.locator(".board")).to_contain_text("beat 81")
