"""Every phase of both games, the most crowded included. A tour yields the name of each scene."""

from tests.browser import prepared
from tests.driving import YOU

_REASON = ". " + "You need 7 and count first, so keep the count low. " * 6
LONGEST_HINT = [{"text": "Play "}, {"text": "8♦", "card": "8D"}, {"text": _REASON[:273]}]


def before_the_play(player):
    player.open(counting="muggins")
    yield "Home"
    player.open(prepared.seeded(seed=3))
    yield "cut for deal"
    player.open(prepared.dealt("5H 5S TC TD QC KH", "AS 2C 7D 8C 9H 9S"))
    player.hint()
    yield "discard, with a hint"
    player.go_on()
    yield "cut"


def the_play(player):
    player.open(prepared.a_go())
    yield "a go, and a new count"
    player.page.route(
        "**/hint", lambda route: route.fulfill(json={"cards": ["8D"], "words": LONGEST_HINT})
    )
    player.hint()
    yield "the longest hint"
    player.page.route("**/moves*", lambda route: route.abort())
    player.choose("8D")
    player.page.get_by_text("Cannot reach the server").wait_for()
    yield "no connection"


def the_longest_pile(player):
    # The eighth card ends the play, so the clock is stopped before the show can follow.
    player.open(prepared.longest_pile(), stop_clock=True)
    player.run_until("play")
    player.press(player.playable.first)
    player.run_until_seen(".running-count.ended")
    assert len(player.cards(".pile")) == 8
    player.freeze_table()
    yield "the longest pile"


def the_show(player):
    player.open(prepared.richest_show("muggins"))
    yield "claim"
    player.claim(20)
    yield "the richest hand, miscounted"
    player.go_on()
    yield "three rich counts"
    player.open(prepared.cut_short())
    yield "last screen"


def solitaire(player):
    player.open("solitaire")
    yield "Home"
    player.open(prepared.richest_solitaire("practice"))
    yield "hand 1"
    player.choose("4S", "6S")
    player.go_on()
    player.choose("4C", "6C")
    yield "hand 2"
    player.go_on()
    yield "claim"
    for points in (29, 24, 24):
        player.claim(points)
    yield "three rich counts"
    player.open(prepared.played_out(prepared.richest_solitaire()))
    yield "last screen"
    player.press(player.button("Share"))
    player.page.get_by_label("Link to this shuffle").wait_for()
    yield "sharing"


def solitaire_with_pegging(player):
    player.open(prepared.leading_both_hands())
    player.playable.first.wait_for()
    player.hint()
    yield "both hands, with a hint"
    for _ in range(6):
        player.act()
    yield "a second count"
    player.open(prepared.played_out(prepared.leading_both_hands()))
    yield "last screen"


def crowded_by_choice(player):
    player.open(prepared.richest_solitaire(), largeCards=True, fourColours=True)
    player.hint()
    yield "large cards, with a hint"
    player.open(prepared.dealt("5H 6S 7D 7C KH 2D", "4S JC QD QC 9H 9S", dealer=YOU))
    player.page.evaluate("localStorage.setItem('fifteen-two:1:guide:two-player', '[]')")
    player.reload()
    player.play_until("play")
    yield "the walk-through"


def the_walk_through(player):
    player.open()
    player.press(player.button("Teach me"))
    player.page.locator(".guide").wait_for()
    player.settle()
    while "Keep pairs" not in player.place:
        player.act()
    yield "the longest lesson"


def sheets(player):
    player.open(prepared.richest_show())
    player.press(player.button("Menu"))
    yield "menu"
    for name in ("Settings", "New game", "Log"):
        player.close_panel()
        player.open_panel(name)
        yield name


TOURS = [
    before_the_play,
    the_play,
    the_longest_pile,
    the_show,
    solitaire,
    solitaire_with_pegging,
    crowded_by_choice,
    the_walk_through,
    sheets,
]
