"""Other people and other devices, for the tests of all that is round the table."""

from tests.browser.player import Player
from tests.browser.tapping import tap

WIDEST_NAME = "W" * 40
INVITE = {"game": "two-player", "target": 61, "seats": ["me", "invite"]}


def press(page, name):
    """In the sheet, if one is open."""
    sheet = page.get_by_role("dialog")
    within = sheet if sheet.count() else page
    tap(within.get_by_role("button", name=name).last)


def open_from_menu(page, name):
    Player(page, None).open_panel(name)


def post(who, path, /, **body):
    response = who.request.post(path, data=body)
    assert response.ok, response.text()
    return response.json()


def view_of(who, game):
    return who.request.get(f"/api/games/{game['id']}").json()


def move(who, game, text):
    return post(who, f"/api/games/{game['id']}/moves", turn=view_of(who, game)["turn"], move=text)


def invite(host, name, **terms):
    return post(host, "/api/games", **INVITE, name=name, **terms)


def seat_both(host, guest, names, **terms):
    game = invite(host, names[0], **terms)
    post(guest, f"/api/invites/{game['invite']}", name=names[1])
    return game


def finish(game, *people):
    while not (views := [view_of(who, game) for who in people])[0]["over"]:
        for who, view in zip(people, views, strict=True):
            if view["legal"]:
                post(
                    who, f"/api/games/{game['id']}/moves", turn=view["turn"], move=view["legal"][-1]
                )


def come_back(page):
    """To a tab that was hidden."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
