"""Playing out from a position of the analysis board."""

import random
from dataclasses import replace
from statistics import fmean

import pytest
from msgspec import structs

from cribbage.api.positions import start_at
from cribbage.cards import from_codes
from cribbage.coach.addresses import address_of
from cribbage.coach.reasons.keeps import before_the_cut
from cribbage.coach.standings import RACES
from cribbage.errors import IllegalError, UnreadableError
from cribbage.notes.reading import check_game, verify_game
from cribbage.records.record import Player, Record
from cribbage.records.writing import write_record
from cribbage.rules.cribbage.unseen import Known, likely_hands
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Discard, Play
from cribbage.rules.terms import Phase
from cribbage.rules.variants import TWO_PLAYER, rules_for
from cribbage.session import positions


def set_up(address, game="two-player", key=0):
    start = start_at(address, game)
    rules = rules_for(game, (), start.standing.layout.target, start.standing.dealer)
    players = [Player(), *[Player(level="club")] * (len(rules.layout.seats) - 1)]
    return positions.set_up(Record.of(Game.new(rules, Shuffle.repeatable(key)), *players), start)


def finished(game, dice):
    record = Record.of(game)
    while not (game := record.game).over:
        record = record.after(game.to_move, dice.choice(record.moves(game.to_move)))
    return game


def in_order(position):
    return replace(position, hand=tuple(sorted(position.hand)))


@pytest.mark.parametrize("kind", RACES)
def test_every_choice_of_a_game_is_reached_again_from_its_address(kind, monkeypatch):
    monkeypatch.setattr(positions.engine, "choose", lambda position, *_: position.options[0])
    dice = random.Random(kind)
    for key in range(3):
        game = finished(Game.new(rules_for(kind, target=61), Shuffle.repeatable(key)), dice)
        for state, step, _ in game.course():
            if isinstance(step, Discard | Play) and step.seat == 0:
                position = game.rules.position(state, 0)
                again = set_up(address_of(position), kind, key).game
                assert in_order(again.position(0)) == in_order(position)
        assert finished(again, dice).over


def test_the_starter_is_never_a_card_that_was_given():
    game = set_up("cards=5H 5S 6D 7C 8H 9S").game
    while game.phase is Phase.DISCARD:
        game = game.move(game.to_move, game.moves(game.to_move)[0])
    cuts = {game.move(0, move).state.starter for move in game.moves(0)}
    assert len(cuts) == 40
    assert cuts.isdisjoint(game.state.out_of_pack)


def test_the_computer_holds_a_hand_that_it_would_have_kept():
    games = [set_up("kept=4 7 9 K&played=6&dealer=true", key=key).game for key in range(30)]
    # Any four cards have 2.4 points before the cut.
    assert fmean(before_the_cut(game.state.kept(1)) for game in games) > 4
    assert len({game.state.kept(1) for game in games}) > 25


def test_a_player_who_would_never_have_kept_its_card_still_gets_a_hand_that_bears_out_its_go():
    kept, [ace] = from_codes("2C 3C 4C 5C"), from_codes("AH")
    known = Known(TWO_PLAYER.layout, 0, kept, from_codes("6C 7C"), None, ((1, ace),), (0, 9))
    hands = likely_hands(known, random.Random(1), lambda _, hand: hand[:2])
    assert sorted(card.value for card in hands.kept[1]) == [1, 10, 10, 10]
    assert len({*hands.dealt(0), *hands.dealt(1), *hands.pack}) == 52


def test_a_score_alone_or_a_deal_that_has_been_counted_begins_with_a_new_deal():
    alone = set_up("/analyser?score=100-107&dealer=true")
    assert (alone.given_steps, alone.game.scores, alone.game.state.dealer) == (0, (100, 107), 0)
    counted = set_up("kept=A 2 3 4&played=A K 2 K 3 go 4 Q Q&starter=9&after=20-31").game
    assert (counted.phase, counted.scores, counted.state.dealer) == (Phase.DISCARD, (20, 31), 0)


def test_its_record_reads_back_and_is_checked_but_has_no_proof():
    record = set_up("kept=A 2 7 K&played=K 9 7 go&score=90-97")
    record = structs.replace(record, game=finished(record.game, random.Random(1)))
    text = write_record(record)
    assert text.startswith("cribbage record 3")
    assert (check_game(text).game, check_game(text).given_steps) == (record.game, 8)
    with pytest.raises(IllegalError, match="played out from a position"):
        verify_game(text)
    with pytest.raises(IllegalError, match="does not follow from the shuffle"):
        check_game(text.replace("given steps: 8\n", ""))
    with pytest.raises(IllegalError, match="seal"):
        check_game(text.replace("given steps: 8", "given steps: 9"))
    with pytest.raises(UnreadableError, match="without a secret"):
        check_game("given steps: 3\ndealt 4 6 9 10 K Q")
