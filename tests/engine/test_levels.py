from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage import engine
from cribbage.cards import from_codes
from cribbage.errors import UnreadableError
from cribbage.rules.positions import DiscardPosition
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
        engine.choose(DiscardPosition(from_codes("5H 5D JC QS 2C 9D"), True), "expert")
