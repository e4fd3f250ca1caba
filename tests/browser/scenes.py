"""Every phase of both games, the most crowded included. Each tour yields the names of its scenes."""

import re

from tests.browser import prepared


def two_player_start(player):
    player.open()
    yield "welcome"
    player.open(prepared.seeded(seed=3))
    yield "cut for deal"
    player.open(prepared.dealt("5H 5S JD QC KH TD", "AS 2C 7D 8C 9H 9S"))
    player.choose("KH", "TD")
    yield "discard"
    player.press(player.button("Hint"))
    player.page.locator(".note").wait_for()
    yield "hint"
    player.go_on()
    yield "cut"


def two_player_play(player):
    player.open(
        prepared.dealt(
            "8H 7S KD 2C 3H 3D", "6S 8C QD JC AH AD", "JH", "8C 7S 6S", dealer=prepared.Seat.YOU
        )
    )
    yield "play"
    player.open(prepared.longest_pile())
    yield "seven cards"


def two_player_show(player):
    player.open(prepared.richest_show("muggins"))
    yield "claim"
    player.claim(20)
    yield "richest hand, miscounted"
    player.go_on()
    yield "richest show"
    player.open(prepared.cut_short())
    yield "last screen"


def solitaire(player):
    player.open("solitaire")
    yield "welcome"
    player.open(prepared.richest_solitaire())
    player.choose("4S", "6S")
    yield "hand 1"
    player.go_on()
    player.choose("4C", "6C")
    yield "hand 2"
    player.go_on()
    yield "richest counts"
    for _ in range(8):
        player.act()
    yield "last starter"
    player.play_until("over")
    yield "last screen"


def walk_through(player):
    player.open()
    player.press(player.button("Teach me"))
    player.page.locator(".guide").wait_for()
    player.open(prepared.dealt("5H 6S 7D 7C KH 2D", "4S JC QD QC 9H 9S"))
    yield "first sentence"
    player.play_until("play")
    yield "the play"
    while not player.page.locator(".count-total", has_text=re.compile(r"\d")).count():
        player.act()
    yield "the show"


def replay(player):
    player.open(prepared.played_out(prepared.seeded(target=61)))
    player.press(player.button("Review"))
    player.page.get_by_role("button", name="Step through").first.click()
    player.moved()
    yield "start"
    for n in range(3):
        for _ in range(6):
            player.press(player.button("Step forward"))
        yield "face up"


def panels(player):
    player.open(prepared.dealt("5H 5S JD QC KH TD", "AS 2C 7D 8C 9H 9S"), largeCards=True, fourColours=True)
    yield "large cards"
    player.press(player.button("Menu"))
    yield "menu"
    for name in ["Settings", "New game"]:
        player.page.keyboard.press("Escape")
        player.open_panel(name)
        yield name
    player.open(prepared.richest_solitaire(), largeCards=True)
    yield "large Solitaire"
    player.play_until("reading")
    player.press(player.button("Score sheet"))
    yield "score sheet"
