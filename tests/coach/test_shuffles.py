from itertools import combinations, count, product

import pytest

from cribbage.cards import to_codes
from cribbage.coach import shuffles
from cribbage.errors import CribbageError, IllegalError
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.solitaire import Form, referee
from cribbage.rules.solitaire.state import SolitaireState
from cribbage.rules.steps import Cut, Deal, Discard
from cribbage.rules.terms import Counting
from tests.coach.playing import best, play_out, solitaire
from tests.driving import YOU, solitaire_game


def test_the_deal_of_the_day_depends_on_the_date_alone_and_never_changes():
    assert (
        shuffles.daily("2026-12-25") == shuffles.daily("20261225") != shuffles.daily("2026-12-26")
    )
    assert shuffles.daily("2026-12-25").reason == "daily 2026-12-25"
    assert to_codes(shuffles.daily("2026-12-25").cards[:6]) == "6S 4C 3H 4D KD 8C"


@pytest.mark.parametrize("date", ["", "today", "2026-02-30", "25/12/2026", "9" * 5000])
def test_a_bad_date_is_refused(date):
    with pytest.raises(CribbageError, match="not a date"):
        shuffles.daily(date)


def test_a_shared_or_replayed_shuffle_deals_the_same_cards():
    game = solitaire(1)
    for shuffle in (shuffles.shared(shuffles.share_code(game)), shuffles.replay(game)):
        assert play_out(solitaire_game(shuffle)).events == game.events


def test_a_damaged_code_is_refused():
    code = shuffles.share_code(solitaire(1))
    for damaged in ("", code[:-1], code + "a", code.lower(), code[1] + code[1:], "é" + code[1:]):
        with pytest.raises(CribbageError, match="damaged"):
            shuffles.shared(damaged)


@pytest.mark.parametrize("peek", [shuffles.replay, shuffles.share_code])
def test_an_unfinished_shuffle_stays_hidden(peek):
    with pytest.raises(IllegalError, match="finished"):
        peek(solitaire_game(Shuffle.repeatable(1)))


def test_best_play_wins_a_winnable_shuffle(monkeypatch):
    keys = count()
    monkeypatch.setattr(Shuffle, "fresh", lambda: Shuffle.repeatable(next(keys)))
    shuffle = shuffles.winnable()
    assert play_out(solitaire_game(shuffle), best).state.total > 101


def test_hindsight_is_the_most_that_the_rules_pay():
    pack = Shuffle.repeatable(2).pack("solitaire")

    def score(cards, one, other):
        state = SolitaireState(Form.CLASSIC, Counting.AUTOMATIC)
        first = [Deal(YOU, cards[:6]), Discard(YOU, one)]
        second = [Deal(YOU, cards[6:12]), Discard(YOU, other)]
        for step in [*first, *second, Cut(YOU, cards[12])]:
            state, _ = referee.apply(state, step)
        return state.total

    most = 0
    for cards in (pack[:13], pack[13:26], pack[26:39], pack[39:]):
        throws = product(combinations(cards[:6], 2), combinations(cards[6:12], 2))
        most += max(score(cards, one, other) for one, other in throws)
    assert shuffles.hindsight_total(pack) == most


def test_each_form_has_its_own_deal_of_the_day():
    assert len({shuffles.daily("2026-12-25", form).cards for form in Form}) == len(Form)


def test_a_winnable_single_deal_beats_25():
    assert shuffles.best_play_total(shuffles.winnable(Form.ONE_DEAL).cards, Form.ONE_DEAL) > 25
