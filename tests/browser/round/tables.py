"""Tables of three, four and five-card, with the cards that a test needs. You have seat 0."""

import itertools

from cribbage.cards import from_code, from_codes
from cribbage.records.record import SEAT_LABELS, Player, Record
from cribbage.rules.events import Uncounted
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Cut, Deal, DealCrib, Discard, Play
from cribbage.rules.terms import Counting
from cribbage.rules.variants import rules_for
from tests.browser.prepared import played_out
from tests.driving import Driven


def shuffle_for(kind, seed):
    seeds = ("",) * len(rules_for(kind).layout.seats)
    return Shuffle(Shuffle.repeatable(seed).secret, seeds)


def new(kind, shuffle, dealer=None, counting="automatic", target=None):
    rules = rules_for(kind, (Counting(counting),), target, dealer)
    computers = [Player(level="club") for _ in rules.layout.seats[1:]]
    game = Game.new(rules, shuffle)
    return Driven(Record(game, (Player("Ann"), *computers), labels=SEAT_LABELS))


def dealt(kind, hands, dealer, starter=None, plays="", counting="automatic"):
    """A first deal. With a starter, each has sent the last of their cards to the crib."""
    game = new(kind, None, dealer, counting)
    seats, hands = game.state.round_from(dealer), [from_codes(hand) for hand in hands]
    for seat in seats:
        game.take(Deal(seat, hands[seat]))
    if game.layout.to_crib:
        game.take(DealCrib(dealer, hands[-1]))
    if starter:
        for seat in seats:
            game.take(Discard(seat, hands[seat][-game.layout.sent :]))
        game.take(Cut(seats[0], from_code(starter), 20))
    for card in from_codes(plays):
        game.take(Play(game.to_move, card))
    return game.change(shuffle=shuffle_for(kind, 0))


_THREE = ["TH 6S 8D KC 2H", "QS 4C 9D 9H AH", "7C 8S 3D JD 5S", "KD"]
# The computer's fixed cut turns up the 8 of diamonds, so nobody holds it.
_FOUR = ["TH 6S 8H KC 2H", "QS 4C 9D 9H AH", "7C 8S 3D JD 5S", "5C 5D 2S QH KD"]


def three_to_discard():
    return dealt("three-player", _THREE, dealer=1)


def three_in_play():
    """The second count has begun, and it is your turn."""
    return dealt("three-player", _THREE, 2, "2C", "TH QS 7C 4C 8S")


def four_to_discard():
    """For your partner's crib."""
    return dealt("four-player", _FOUR, dealer=2)


def four_to_lead():
    return dealt("four-player", _FOUR, 3, "2C")


def four_in_play():
    return dealt("four-player", _FOUR, 3, "2C", "TH QS 7C 2S 6S 9D 8S 5C")


def longest_pile():
    """Twelve cards are down in one count, and you hold the thirteenth."""
    hands = ["AH 2H 3H 4H KH", "AS 2S 3S QS KS", "AD 2D 3D QD KD", "AC 2C 3C QC KC"]
    return dealt("four-player", hands, 3, "9C", "AH AS AD AC 2H 2S 2D 2C 3H 3S 3D 3C")


def richest_show(counting="automatic"):
    """Your 29 is the first of five counts."""
    hands = ["5C 5D 5H JS 4S", "4H 4D 6H 6D 6S", "7C 8C 7D 8D 4C", "KH KD QH QD 6C"]
    game = dealt("four-player", hands, 3, "5S", counting=counting)
    while not game.state.counted and game.state.deal == 1 and game.phase == "play":
        game.move(game.legal_moves[0])
    return game


def cut_short(kind):
    """The fullest last screen: muggins, won in the play, with no hand counted."""
    seats = len(rules_for(kind).layout.seats)
    games = (
        played_out(new(kind, shuffle_for(kind, seed), None, "muggins", 61), seed)
        for seed in itertools.count()
    )
    return next(g for g in games if sum(isinstance(e, Uncounted) for e in g.events) > seats)


def sit_at(player, game, **settings):
    """Open a prepared table by its own address."""
    if settings or player.place is None:
        player.open(**settings)
    player.page.goto(f"/game/{player.server.seat(player.page.context, game)}")
    return player.settle()
