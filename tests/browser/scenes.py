"""Every phase of both games, the most crowded included. Each tour yields the names of its scenes."""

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
