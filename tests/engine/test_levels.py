from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage import engine
from cribbage.cards import from_code, from_codes, to_codes
from cribbage.cards.scoring import score_pile, total
from cribbage.errors import UnreadableError
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from cribbage.rules.positions import ToPlay
from cribbage.rules.terms import Phase
from tests.rules.tables import dealt, random_moves


@pytest.fixture(scope="module")
def positions():
    games = (game for seed in range(6) for game in random_moves(seed, "two-player"))
    return [game.position() for game in games if game.phase in (Phase.DISCARD, Phase.PLAY)]


def test_each_level_gives_up_less_than_the_one_before(positions):
    wins = [{choice.cards: choice.win for choice in engine.rank(p)} for p in positions]
    given_up = [
        sum(
            max(win.values()) - win[engine.choose(position, level, seed=1)]
            for position, win in zip(positions, wins, strict=True)
        )
        for level in engine.LEVELS
    ]
    assert given_up == sorted(given_up, reverse=True)
    assert given_up[-1] / len(positions) < 0.0001


def test_a_seed_fixes_the_answer_on_any_thread(positions):
    def answer(position):
        return engine.choose(position, "beginner", seed=7)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answer, positions)) == list(map(answer, positions))


def test_the_master_mixes_between_equally_good_cards():
    position = dealt("4C 4D 5S KS", "8H 7D 2C QC").position()
    leads = Counter(str(engine.choose(position, "master", seed)[0]) for seed in range(30))
    assert set(leads) == {"4C", "4D"}


def test_an_unknown_level_is_refused():
    with pytest.raises(UnreadableError, match="not 'expert'"):
        engine.choose(by_seat(DiscardPosition(from_codes("5H 5D JC QS 2C 9D"), True)), "expert")


@pytest.mark.parametrize("level", engine.LEVELS[:-1])
def test_people_take_every_point_and_do_not_lead_a_five(positions, level):
    offers = fives = 0
    for seed, position in enumerate(p for p in positions if isinstance(p, ToPlay)):
        chosen = engine.choose(position, level, seed)
        points = {one: total(score_pile(position.pile + one)) for one in position.options}
        assert points[chosen] == max(points.values())
        offers += any(points.values())
        if not position.pile and {card.rank for card in position.hand} > {5}:
            assert chosen[0].rank != 5
            fives += 1
    assert min(offers, fives) >= 5


def test_a_beginner_keeps_the_biggest_hand_whoever_has_the_crib():
    hand = from_codes("5H 2D KC KS QH QD")
    for dealer in (False, True):
        position = by_seat(DiscardPosition(from_codes("5H 4D 9C 9S 9H 9D"), dealer))
        assert {to_codes(engine.choose(position, "beginner", seed)) for seed in range(10)} == {
            "4D 5H"
        }
    seats = [by_seat(DiscardPosition(hand, dealer)) for dealer in (False, True)]
    throws = [[engine.choose(seat, "beginner", seed) for seed in range(100)] for seat in seats]
    fives = [sum(from_code("5H") in two for two in each) for each in throws]
    assert abs(fives[0] - fives[1]) < 15
