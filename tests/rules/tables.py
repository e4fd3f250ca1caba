"""Games set up by hand, and games of random moves."""

import random

from cribbage.cards import DECK, from_code, from_codes, without
from cribbage.records.record import Record
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Cut, Deal, Discard
from cribbage.rules.terms import Counting
from cribbage.rules.variants import TWO_PLAYER
from tests.driving import COMPUTER, YOU, Driven, solitaire_game, two_player_game

PONE, DEALER = YOU, COMPUTER


def dealt(pone, dealer, starter=None, crib=None, scores=(0, 0), target=121, counting="automatic"):
    """A game at the first lead, with you as pone. Cards that are not named are spare ones."""
    keeps = from_codes(pone), from_codes(dealer)
    named = from_codes(" ".join(filter(None, [pone, dealer, starter, crib])))
    spare = [card for card in without(DECK, named) if card.rank != 11]
    thrown = from_codes(crib) if crib else tuple(spare[:4])
    ways = tuple(map(Counting, (counting,) if isinstance(counting, str) else counting))
    rules = TWO_PLAYER.agreed(ways, target, DEALER).starting_at(scores)
    game = Driven(Record.of(Game.new(rules)))
    for step in (
        Deal(PONE, keeps[0] + thrown[:2]),
        Deal(DEALER, keeps[1] + thrown[2:]),
        Discard(PONE, thrown[:2]),
        Discard(DEALER, thrown[2:]),
        Cut(PONE, from_code(starter) if starter else spare[-1]),
    ):
        game.take(step)
    return game


def play(game, cards):
    for card in cards.split():
        game.move(f"play {card}")
    return game


def of_type(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


def random_moves(seed, kind):
    """Yields one game after each of its moves."""
    dice, shuffle = random.Random(seed), Shuffle.repeatable(seed)
    if kind == "solitaire":
        game = solitaire_game(shuffle, dice.choice([Counting.AUTOMATIC, Counting.PRACTICE]))
    else:
        game = two_player_game(shuffle, dice.choice([61, 121]), dice.choice(list(Counting)))
    yield game
    while not game.over:
        game.move(dice.choice(game.legal_moves))
        yield game
