"""The most crowded moments of three, four and five-card. A tour yields the name of each scene."""

from tests.browser.round import tables
from tests.browser.round.tables import sit_at


def three(player):
    sit_at(player, tables.three_to_discard())
    player.hint()
    yield "discard, with a hint"
    sit_at(player, tables.three_in_play())
    yield "the play"
    player.play_until("reading")
    yield "the show"
    sit_at(player, tables.cut_short("three-player"))
    yield "last screen"


def four(player):
    sit_at(player, tables.new("four-player", tables.shuffle_for("four-player", 1)))
    yield "cut for deal"
    sit_at(player, tables.four_in_play())
    yield "the play"
    sit_at(player, tables.longest_pile())
    yield "the longest pile"
    sit_at(player, tables.richest_show("muggins"))
    yield "claim"
    player.claim(20)
    yield "the richest hand, miscounted"
    player.go_on()
    yield "five counts"
    sit_at(player, tables.cut_short("four-player"))
    yield "last screen"
    sit_at(player, tables.four_to_discard(), largeCards=True)
    yield "large cards"
