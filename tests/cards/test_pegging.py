import random

from cribbage.cards import DECK, without
from cribbage.cards.pegging import points_on, ranks_of
from cribbage.cards.scoring import fitting, piles, score_pile, total


def test_the_pegging_table_is_the_rule_book_s():
    dice = random.Random(0)
    for _ in range(300):
        low = dice.randrange(0, 30, 4)
        for pile in ((), *piles(dice.sample(DECK[low : low + dice.choice([12, 24])], 8))):
            table, replies = points_on(ranks_of(pile)), fitting(without(DECK, pile), pile)
            assert list(table) == [card.rank for card in fitting(DECK[::4], pile)]
            for card in replies:
                assert table[card.rank] == total(score_pile((*pile, card)))
