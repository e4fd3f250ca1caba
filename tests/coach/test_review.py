"""These hold for any sound engine."""

import json
import random
from functools import cache
from statistics import fmean, stdev

import msgspec
import pytest

from cribbage import engine
from cribbage.cards import DECK, from_code, from_codes
from cribbage.cards.scoring import score_hand, total
from cribbage.coach import review as reviews
from cribbage.coach.grades import NOISE, Grade, grade_of
from cribbage.coach.review.findings import Miscount
from cribbage.engine.choices import PlayChoice
from cribbage.engine.two_player.ranking import chance_before_deal
from cribbage.errors import IllegalError
from cribbage.rules import events as e
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from cribbage.rules.positions import ToPlay
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Cut, Deal, Discard
from cribbage.rules.terms import Counting, Part
from cribbage.views.games import replay_view
from cribbage.views.review import review_view
from tests.coach.playing import best, solitaire, two_player, worst
from tests.driving import COMPUTER, YOU, as_sent, two_player_game

GAMES = {
    "careless": lambda: two_player(1, you=worst, computer=best, target=121),
    "rematch": lambda: two_player(2, first_dealer=COMPUTER),
    "muggins": lambda: two_player(3, counting=Counting.MUGGINS),
    "solitaire": lambda: solitaire(4, you=worst),
    "solitaire practice": lambda: solitaire(4, counting=Counting.PRACTICE),
    "one deal": lambda: solitaire(4, form="one-deal"),
    "with pegging": lambda: solitaire(4, form="pegging", counting=Counting.PRACTICE),
}


def review(game):
    return reviews.review(game.record, YOU)


def review_json(game):
    return msgspec.to_builtins(review_view(game.record, YOU))


def replay_json(game):
    return as_sent(replay_view(game.table, YOU))


@cache
def reviewed(name):
    game = GAMES[name]()
    return json.loads(json.dumps(review_json(game), allow_nan=False)), replay_json(game)


@pytest.mark.parametrize("name", GAMES)
def test_the_graph_runs_through_the_events_to_the_result(name):
    report, replay = reviewed(name)
    ats = [point["at"] for point in report["graph"]]
    assert ats == sorted(set(ats))
    assert (ats[0], ats[-1]) == (0, len(replay["events"]))
    assert all(-1e-6 <= point["win"] <= 1 + 1e-6 for point in report["graph"])
    assert report["graph"][-1]["win"] == (report["result"] == "won")


@pytest.mark.parametrize("name", GAMES)
def test_each_decision_points_at_its_own_event(name):
    report, replay = reviewed(name)
    kinds = {"discard": "discarded", "play": "played", "count": "counted"}
    for decision in report["decisions"]:
        event = replay["events"][decision["at"]]
        assert (event["type"], event["by"]) == (kinds[decision["kind"]], decision["by"])
        if decision["kind"] != "count":
            assert decision["cards"] == (event.get("cards") or [event["card"]])
        assert 0 <= decision["cost"] <= 1
    discards = [event for event in replay["events"] if event["type"] == "discarded"]
    assert sum(each["kind"] == "discard" for each in report["decisions"]) == len(discards)


@pytest.mark.parametrize("name", GAMES)
def test_luck_and_skill_are_the_sums_of_their_parts_and_the_rest_is_named(name):
    report, _ = reviewed(name)
    for seat, side in enumerate(report["by_seat"]):
        strokes = [stroke["luck"] for stroke in report["luck"] if stroke["seat"] == seat]
        costs = [decision["cost"] for decision in report["decisions"] if decision["seat"] == seat]
        assert side["luck"] == pytest.approx(sum(strokes))
        assert side["skill"] == pytest.approx(-sum(costs))
    *parts, end = report["balance"].values()
    assert sum(parts) == pytest.approx(end)


@pytest.mark.parametrize("name", ["careless", "solitaire"])
def test_the_costliest_errors_can_be_tried_again(name):
    report, _ = reviewed(name)
    yours = [each["cost"] for each in report["decisions"] if each["by"] == "you"]
    errors = sorted((cost for cost in yours if cost > NOISE), reverse=True)
    decisions = [report["decisions"][entry["decision"]] for entry in report["costliest"]]
    assert [decision["cost"] for decision in decisions] == errors[:3] != []
    for entry, decision in zip(report["costliest"], decisions, strict=True):
        assert list(entry["verdicts"]) == [option["move"] for option in decision["options"]]
        assert entry["verdicts"][decision["best"]].startswith("That is the best choice.")
        assert entry["verdicts"][decision["move"]].startswith("That is what you chose")


def test_best_play_gives_up_nothing():
    report, _ = reviewed("careless")
    you, computer = report["by_seat"]
    assert computer["grades"]["best"] == computer["decisions"]
    assert you["skill"] < computer["skill"] == 0


def test_a_forced_card_is_not_a_choice():
    for decision in review(GAMES["rematch"]()).decisions:
        if isinstance(decision.position, ToPlay):
            assert len({cards[0].rank for cards in decision.position.options}) > 1


@pytest.mark.parametrize(
    ("cost", "grade"),
    [
        (0, "best"),
        (NOISE * 0.9, "good"),
        (NOISE * 1.1, "inaccuracy"),
        (0.02, "mistake"),
        (0.2, "blunder"),
    ],
)
def test_what_is_within_the_noise_is_no_error(cost, grade):
    top, other = PlayChoice(from_codes("4C"), 0.5, 0), PlayChoice(from_codes("5C"), 0.5 - cost, 0)
    assert grade_of(by_seat(DiscardPosition(DECK[:6], dealer=True)), other, top) == grade
    assert Grade(grade).is_error == (cost > NOISE)


def one_deal(theirs, starter="8S"):
    game = two_player_game(None, first_dealer=YOU)
    hidden = from_codes(theirs)
    game.take(Deal(COMPUTER, hidden))
    game.take(Deal(YOU, from_codes("2C 5D 5H 9S JC QD")))
    game.take(Discard(YOU, from_codes("JC QD")))
    game.take(Discard(COMPUTER, hidden[:2]))
    game.take(Cut(COMPUTER, from_code(starter)))
    return game


def test_you_are_judged_only_on_what_you_could_see():
    one, other = review(one_deal("AC AD 3H 4H KH KS")), review(one_deal("5C 5S 6H 7H 7D 8D"))
    assert one.decisions_of(YOU) == other.decisions_of(YOU) != []
    assert one.graph == other.graph
    assert one.luck(YOU) == other.luck(YOU)
    assert one.luck(COMPUTER) < other.luck(COMPUTER)


def test_a_better_starter_is_luck_and_not_skill():
    poor, rich = (review(one_deal("AC AD 3H 4H KH KS", starter)) for starter in ("7C", "5S"))
    assert rich.luck(YOU, "cut") > 0 > poor.luck(YOU, "cut")
    assert rich.given_up(YOU) == poor.given_up(YOU)


def test_cards_that_nobody_saw_are_not_judged():
    game = one_deal("AC AD 3H 4H KH KS")
    game.change(stand_ins=from_codes("AC AD"))
    found = review(game)
    assert {each.seat for each in [*found.decisions, *found.strokes]} == {YOU}


def test_cards_that_nobody_saw_stay_out_of_the_replay():
    games = (two_player(key) for key in range(50))
    game = next(game for game in games if isinstance(game.events[-2], e.Uncounted))
    game.change(stand_ins=game.state.discarded[COMPUTER])
    events = replay_json(game)["events"]
    last_deal = max(at for at, event in enumerate(events) if event["type"] == "new-deal")
    assert not any(f'"{card}"' in json.dumps(events[last_deal:]) for card in game.stand_ins)
    assert review(game).graph[-1].at == len(events)


def test_a_game_that_stops_early_is_reviewed_so_far():
    assert review_json(one_deal("AC AD 3H 4H KH KS"))["result"] is None
    assert review_json(two_player_game(Shuffle.repeatable(1)))["decisions"] == []


def true_count(game):
    _, part, cards = game.state.to_count[0]
    return total(score_hand(cards, game.state.starter, crib=part is Part.CRIB))


def test_a_miscount_costs_skill_only_under_muggins():
    def slips(counting, claim):
        found = review(two_player(5, counting=counting, claim=claim))
        return [each for each in found.decisions if isinstance(each, Miscount)]

    assert slips(Counting.MUGGINS, true_count) == []
    assert slips(Counting.PRACTICE, lambda game: 0) == []
    assert slips(Counting.MUGGINS, lambda game: 0)[0].cost > NOISE


def test_a_miscount_can_be_the_costliest_decision():
    report = review_json(two_player(5, you=best, counting=Counting.MUGGINS, claim=lambda game: 29))
    yours = [each for each in report["decisions"] if each["by"] == "you"]
    worst = report["costliest"][0]
    assert report["decisions"][worst["decision"]] == max(yours, key=lambda each: each["cost"])
    assert (report["decisions"][worst["decision"]]["kind"], worst["verdicts"]) == ("count", {})


def test_solitaire_leaves_nothing_unexplained_and_hindsight_bounds_every_total():
    report, _ = reviewed("solitaire")
    totals = report["solitaire"]
    assert report["balance"]["unexplained"] == pytest.approx(0, abs=1e-5)
    assert totals["total"] < totals["best_play"] <= totals["hindsight"]
    assert totals["best_play"] == solitaire(4, you=best).state.total
    assert totals["winnable"] == (totals["hindsight"] > 101)


@pytest.mark.parametrize("name", ["one deal", "with pegging"])
def test_the_other_forms_are_accounted_for_against_their_own_totals(name):
    report, _ = reviewed(name)
    totals, to_beat = report["solitaire"], report["rules"]["to_beat"]
    assert report["balance"]["unexplained"] == pytest.approx(0, abs=1e-5)
    assert max(totals["total"], totals["best_play"]) <= totals["hindsight"]
    assert totals["winnable"] == (totals["hindsight"] > to_beat)
    assert "101" not in report["accounts"]


def test_a_card_that_pegs_less_is_never_called_the_best():
    plays = [each for each in review(GAMES["with pegging"]()).decisions if each.is_play]
    lost = [each.ranked[0].pegging - each.chosen.pegging for each in plays]
    assert [each.grade is Grade.BEST for each in plays] == [points == 0 for points in lost]
    assert any(lost)


def test_the_replay_is_face_up_and_only_for_a_finished_game():
    _, replay = reviewed("careless")
    assert all(len(event["cards"]) == 6 for event in replay["events"] if event["type"] == "dealt")
    with pytest.raises(IllegalError, match="finished"):
        replay_json(two_player_game(Shuffle.repeatable(1)))


def test_the_start_is_the_chance_of_whoever_won_the_first_crib():
    report, _ = reviewed("rematch")
    assert report["balance"]["start"] == chance_before_deal((0, 0), dealer=False, target=61)


@pytest.mark.parametrize("dealer", [False, True])
def test_deals_are_no_luck_on_average(dealer):
    chance, luck = random.Random(1), []
    for _ in range(200):
        scores = (chance.randrange(95, 121), chance.randrange(95, 121))
        position = by_seat(DiscardPosition(tuple(chance.sample(DECK, 6)), dealer, scores))
        luck.append(engine.rank(position)[0].win - chance_before_deal(scores, dealer=dealer))
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5
