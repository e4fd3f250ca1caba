"""Games with the cards that a test needs. After the prepared steps they go on as any other."""

import itertools
import random

from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.rules.events import Uncounted
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.steps import Cut, Deal, Discard, Play
from cribbage.rules.terms import Counting
from tests.driving import COMPUTER, YOU, solitaire_game, two_player_game


def seeded(seed=1, target=121, counting="automatic", dealer=None):
    return two_player_game(Shuffle.repeatable(seed), target, Counting(counting), dealer, "club")


def dealt(yours, theirs, starter=None, plays="", *, dealer=COMPUTER, counting="automatic"):
    """A first deal. With a starter, each player has sent their last two cards to the crib."""
    game = two_player_game(None, 121, Counting(counting), dealer, "club")
    hands = {YOU: from_codes(yours), COMPUTER: from_codes(theirs)}
    for seat in (1 - dealer, dealer):
        game.take(Deal(seat, hands[seat]))
    if starter:
        for seat, hand in hands.items():
            game.take(Discard(seat, hand[4:]))
        game.take(Cut(1 - dealer, from_code(starter), 20))
    for card in from_codes(plays):
        game.take(Play(game.to_move, card))
    return game.change(shuffle=Shuffle.repeatable(0))


def leading():
    return dealt("AH 2S 3D 4C KH KD", "QS TC 9D 9H AS AD", "8C")


def longest_pile():
    """Seven cards are down in one count, and you hold the eighth."""
    plays = "AS AH 2S 2H 3S 3H 4S"
    return dealt("AH 2H 3H 5H KS QS", "AS 2S 3S 4S KD QD", "9C", plays, dealer=YOU)


def a_go():
    """At 30 your 8 and king do not fit. The computer pegs its go, and you lead."""
    return dealt("TH 6S 8D KC 2H 3H", "QS 4C 9D 9H AH AD", "2C", "TH QS 6S 4C")


def richest_show(counting="automatic"):
    """Your 29 against a hand and a crib of 24, each ten calls long. The play is over."""
    plays = "JS 4H 5C 6H 5D 4D 5H 6D"
    yours, theirs = "5C 5D 5H JS 4S 6S", "4H 4D 6H 6D 4C 6C"
    return dealt(yours, theirs, "5S", plays, counting=counting)


def played_out(game, seed=0):
    choose = random.Random(seed).choice
    while not game.over:
        game.move(choose(game.legal_moves))
    return game


def cut_short():
    """The fullest last screen: muggins, won in the play, with three hands never counted."""
    games = (played_out(seeded(seed, counting="muggins"), seed) for seed in itertools.count())
    return next(g for g in games if sum(isinstance(event, Uncounted) for event in g.events) == 3)


def stacked(top, counting="automatic", form="classic"):
    """Solitaire with these cards on top of the pack."""
    rest = list(without(DECK, from_codes(top)))
    random.Random(2).shuffle(rest)
    return solitaire_game(ChosenShuffle((*from_codes(top), *rest), "shared"), counting, form)


def richest_solitaire(counting="automatic", form="classic"):
    """Send a 4 and a 6 from each hand, for 29, 24 and 24."""
    return stacked("5C 5D 5H JS 4S 6S 4H 4D 6H 6D 4C 6C 5S", counting, form)


def leading_both_hands():
    """Solitaire with pegging: 5-5-5-J is to lead to 4-4-6-6."""
    game = richest_solitaire(form="pegging")
    for move in ("discard 4S 6S", "discard 4C 6C"):
        game.move(move)
    return game
