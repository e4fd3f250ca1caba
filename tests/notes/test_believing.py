"""What was counted at a real board has the last word, in every game."""

import re

import pytest

from cribbage import engine
from cribbage.cards import to_codes
from cribbage.errors import CribbageError
from cribbage.notes.reading import read_game
from cribbage.records.reading import read_record
from cribbage.records.writing import write_record
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.moves import Move
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Part, Phase
from cribbage.rules.variants import rules_for
from cribbage.views.review import review_view
from tests.driving import YOU, Driven, Record, finished
from tests.notes.test_grammar import DEAL, HAND, PLAY

RACES = ["two-player", "three-player", "four-player", "five-card"]


def played(name, seed, target=61):
    rules = rules_for(name, (), target, seed % 2)
    return finished(Driven(Record.of(Game.new(rules, Shuffle.repeatable(seed)))), seed).record.game


def well_played(seed):
    game = Game.new(rules_for("two-player", (), 121, seed % 2), Shuffle.repeatable(seed))
    while not game.over:
        seat = game.to_move
        if game.phase is Phase.CUT:
            game = game.move(seat, game.moves(seat)[0])
        else:
            position = game.position(seat)
            game = game.move(seat, Move(position.action, engine.rank(position)[0].cards))
    return game


def noted(game, *, scores=False, counts=False, play=True):
    """By its first player, with no suits."""
    layout, lines, pegs = game.layout, [], game.rules.start().scores
    others = [f"seat {seat}" for seat in layout.seats] if layout.seats[2:] else ["", "they"]
    who = ["I", *others[1:]]

    def end_deal():
        lines.extend([f"score: {'-'.join(map(str, layout.by_side(pegs)))}"] * scores)

    for state, _, events in game.course():
        for event in events:
            match event:
                case e.NewDeal(number, dealer):
                    pegs = state.scores
                    if number > 1:
                        end_deal()
                    lines.append(f"{who[dealer]} dealt")
                case e.Dealt(0, Part.HAND, cards):
                    lines.append(f"I had {to_codes(cards)}")
                case e.Discarded(0, _, cards):
                    lines.append(f"threw {to_codes(cards)}")
                case e.StarterTurned(_, card):
                    lines.append(f"cut {card}")
                case e.Played(seat, card) if play:
                    lines.append(f"{who[seat]} played {card}")
                case e.Counted(seat, part, points=points) if counts:
                    lines.append(f"{who[seat]} {part} counted {points}")
    pegs = game.scores
    end_deal()
    heading = f"game: {game.rules.name}\ntarget: {layout.track}\n"
    return heading + re.sub(r"\b([A2-9TJQK])[CDHS]\b", r"\1", "\n".join(lines))


def starts(game):
    return [state.scores for state, _, events in game.course() if e.NewDeal in map(type, events)]


@pytest.mark.parametrize("name", RACES)
@pytest.mark.parametrize(
    "how", [{"scores": True}, {"counts": True}, {"scores": True, "play": False}], ids=str
)
def test_a_game_without_suits_goes_by_the_real_pegs(name, how):
    for seed in range(6):
        game = played(name, seed)
        record = read_game(noted(game, **how))
        assert (starts(record.game), record.game.scores) == (starts(game), game.scores)
        assert record.game.result(YOU) == game.result(YOU)
        text = write_record(record)
        assert read_record(text) == read_game(text) == record
    assert review_view(record, YOU).result == game.result(YOU)


@pytest.mark.parametrize("seed", range(2))
def test_the_coachs_own_game_has_no_slips_without_its_suits(seed):
    review = review_view(read_game(noted(well_played(seed), scores=True)), YOU)
    assert [each.comment for each in review.decisions if each.grade.is_error] == []


def test_a_score_can_keep_a_game_going_or_give_it_to_the_other_side():
    ending = f"score: 110-108\n{DEAL}"
    assert read_game(ending).game.scores == (118, 121)
    assert read_game(f"{ending}score: 121-110").game.result(YOU) == "won"
    game = read_game(f"{ending}score: 118-120\nI dealt\nI had 2 3 5 5 10 Q").game
    assert (game.over, game.scores, game.deal) == (False, (118, 120), 2)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("my hand 12", "your hand was 12 at the table and 8 by the cards: a flush, it seems"),
        ("my hand 9", "your hand was 9 at the table and 8 by the cards: nobs, it seems"),
        ("his hand 8", "Bill's hand was 8 at the table and 10 by the cards: a miscount"),
        ("score: 12-14", "your score was 12 at the table and 8 by the cards: a flush, it seems"),
    ],
)
def test_a_difference_from_the_rules_count_is_told(more, said):
    assert any(said in gap for gap in review_view(read_game(DEAL + more), YOU).gaps)


def test_a_keep_that_may_have_been_a_flush_is_no_slip_until_its_count_says_otherwise():
    deal = "her crib\nI had 2 4 7 8 Q K\nthrew 7 Q\n"

    def discard(text):
        return review_view(read_game(text), YOU).decisions[0]

    unsure = discard(deal)
    assert (unsure.turns_on_suits, unsure.grade, unsure.cost) == (True, "good", 0)
    assert unsure.comment.startswith("A flush?")
    assert unsure.cards == ["7", "Q"]
    whole = f"{deal}cut Q\nplay 4 Q 8 9 K J 2 7\nmy hand "
    assert discard(f"{whole}0").grade.is_error
    assert not discard(f"{whole}4").grade.is_error


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("I dealt\nI had 2 3 5 5 10 Q", "line 4: a new deal follows.*or the score after it"),
        (f"{PLAY}score: 121-121", "line 6: only one side can reach 121"),
        (f"{PLAY}score: 8-14\nscore: 8-15", "line 7: another line has 14"),
    ],
)
def test_a_score_that_is_missing_or_impossible_is_asked_for(more, cause):
    with pytest.raises(CribbageError, match=cause):
        read_game(HAND + more)


def test_a_record_with_seats_starts_from_a_score_and_uses_its_names():
    game = read_game("""game: four-player
        seat 0: person Ann
        seat 1: person Bob
        seat 2: person Cy
        seat 3: person Di
        score: 100-110
        Di deals
        Ann had 5 5 J Q 2, threw 2
        cut J
        Ann played Q, Bob played 5""").game
    assert game.scores == (100, 114, 100, 114)
