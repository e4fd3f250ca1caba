import msgspec
import pytest
from msgspec.structs import replace

from cribbage.coach import shuffles
from cribbage.coach.drills.questions import Show, read_question
from cribbage.coach.review import review
from cribbage.coach.statistics import summary as summaries
from cribbage.coach.statistics.figures import by_opponent
from cribbage.coach.statistics.summary import Summary
from cribbage.records.gaps import Gap, Missing
from cribbage.records.record import Player, Record
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.moves import Action, Move
from cribbage.rules.positions import ToPlay
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Counting
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.views.history import statistics_view
from tests.coach.playing import play_out, solitaire, two_player
from tests.driving import COMPUTER, YOU, as_sent, solitaire_game


def summarise(game):
    return summaries.summarise(game.record)


def summary(**fields):
    return msgspec.structs.replace(summarise(two_player(1)), **fields)


def statistics(*games):
    return as_sent(statistics_view({str(key): each for key, each in enumerate(games)}))


def figures(*games):
    return {kind["game"]: kind["groups"] for kind in statistics(*games)["kinds"]}


def test_wins_and_skunks_are_counted_by_level_from_the_weakest():
    regular = figures(
        summary(level="master", result="lost", skunks=2),
        summary(level="master", result="won", skunks=0),
        summary(level="casual", result="won", skunks=1),
    )["two-player"]["regular"]
    assert (regular["games"], regular["wins"]) == (3, 2)
    assert regular["levels"] == [
        {"level": "casual", "games": 1, "wins": 1, "skunks": 1, "skunked": 0},
        {"level": "master", "games": 2, "wins": 1, "skunks": 0, "skunked": 1},
    ]


def test_assisted_chosen_and_typed_games_leave_the_regular_figures_alone():
    assisted, typed = two_player(2).change(assisted=True), two_player(3).change(shuffle=None)
    chosen = play_out(solitaire_game(shuffles.daily("2026-12-25")))
    regular = [summarise(two_player(1)), summarise(solitaire(1))]
    alone, mixed = figures(*regular), figures(*regular, *map(summarise, (assisted, typed, chosen)))
    assert list(mixed["two-player"]) == ["regular", "assisted", "typed"]
    assert list(mixed["solitaire"]) == ["regular", "chosen"]
    for kind in ("two-player", "solitaire"):
        assert mixed[kind]["regular"] == alone[kind]["regular"]


def test_every_kind_of_game_is_counted_apart():
    answer = statistics(*[summary(game=kind, scores=(at, 0)) for at, kind in enumerate(VARIANTS)])
    bests = {kind["game"]: kind["groups"]["regular"]["best"] for kind in answer["kinds"]}
    assert bests == {kind: at for at, kind in enumerate(VARIANTS)}
    assert answer.keys() == {"pending", "experts", "kinds", "strength"}
    assert [kind["alone"] for kind in statistics(summarise(solitaire(1)))["kinds"]] == [True]


def test_averages_are_by_the_deal_and_not_by_the_game():
    averages = figures(
        summary(points={"own pone hand": (20, 1)}), summary(points={"own pone hand": (12, 3)})
    )["two-player"]["regular"]["averages"]
    assert averages["you"]["pone"] == {"hand": 8, "pegging": None}


@pytest.mark.parametrize("key", range(5))
def test_the_tallies_account_for_the_losers_score(key):
    game = two_player(key, target=121)
    loser = 1 - game.state.winner
    last_deal = max(at for at, event in enumerate(game.events) if isinstance(event, e.NewDeal))
    ending = game.events[last_deal:]
    cut_short = not any(isinstance(event, e.Shown) for event in ending)
    pegged = sum(
        event.points for event in ending if isinstance(event, e.Pegged) and event.seat == loser
    )
    tallied = sum(
        points
        for key, (points, _) in summarise(game).points.items()
        if key.startswith("own" if loser == YOU else "rival")
    )
    assert tallied + cut_short * pegged == game.state.scores[loser]


def test_a_hand_lost_to_muggins_is_tallied_at_its_worth():
    options = {"first_dealer": COMPUTER, "counting": Counting.MUGGINS, "claim": lambda _: 0}
    points, _ = summarise(two_player(1, **options)).points["own pone hand"]
    assert points > 0


def test_solitaire_has_its_own_figures():
    one = summarise(solitaire(1))
    results = [("won", 110), ("tied", 101), ("lost", 89)]
    games = [
        msgspec.structs.replace(one, result=result, scores=(total,)) for result, total in results
    ]
    regular = figures(*games)["solitaire"]["regular"]
    own = {"games": 3, "wins": 1, "ties": 1, "average": 100, "best": 110, "errors": []}
    shared = {name: regular[name] for name in ("averages", "best_hand", "best_crib")}
    assert regular == own | shared | {"levels": [], "losses": []}


def test_losses_add_up_to_what_the_review_found_and_the_costliest_become_questions():
    game = two_player(1)
    found = review(game.record, YOU)
    reviewed = summaries.summarise(game.record, found)
    losses = figures(reviewed, reviewed, summary())["two-player"]["regular"]["losses"]
    assert sum(row["cost"] for row in losses) == pytest.approx(found.given_up(YOU), abs=1e-3)
    as_pone = [
        each.cost
        for each in found.decisions_of(YOU)
        if isinstance(each.position, ToPlay) and not each.position.is_dealer
    ]
    [row] = [row for row in losses if (row["drill"], row["dealer"]) == ("play", False)]
    assert 0 < row["cost"] == pytest.approx(sum(as_pone), abs=1e-3)
    assert row["streets"][:2] == [0, 0]  # A game to 61 is the last two streets.
    questions = [read_question(text) for text in reviewed.mistakes]
    assert questions == [each.position for each in found.costliest] != []


def four_handed(reader):
    """Ann and Cy are partners. Bob resigns after the first show."""
    game = Game.new(rules_for("four-player", first_dealer=2), Shuffle.repeatable(1))
    while game.deal == 1:
        game = game.move(game.to_move, game.moves(game.to_move)[0])
    players = map(Player, ["Ann", "Bob", "Cy", "Di"])
    return replace(Record.of(game.move(1, Move(Action.RESIGN)), *players), readers=(reader,))


def test_a_partner_is_never_an_opponent():
    record = four_handed(reader=0)
    summed = summaries.summarise(record)
    assert list(by_opponent([summed])) == ["Bob and Di"]
    assert summed.scores == record.game.scores[:2]
    deals = {key: deals for key, (_, deals) in summed.points.items()}
    assert deals == {
        "own pone hand": 1,
        "own pone pegging": 1,
        "rival pone hand": 2,
        "rival pone pegging": 2,
    }


def test_a_summary_says_whether_it_was_its_reader_who_resigned():
    summed = [summaries.summarise(four_handed(reader)) for reader in range(4)]
    assert all(each.resigned for each in summed)
    assert [each.resigned_by_reader for each in summed] == [False, True, False, False]


def test_a_miscount_becomes_a_question():
    game = two_player(1, counting=Counting.PRACTICE, claim=lambda _: 19).record
    counts = [x for x in game.game.events() if isinstance(x, e.Counted) and x.seat == YOU]
    mistakes = summaries.summarise(game, review(game, YOU)).mistakes
    shows = [each for each in map(read_question, mistakes) if isinstance(each, Show)]
    assert [show.hand for show in shows] == [count.cards for count in counts] != []


@pytest.mark.parametrize("part", ["hand", "crib"])
def test_the_best_count_is_the_players_own_from_any_game(part):
    games = [two_player(key) for key in range(3)]
    counts = [
        (event.points, str(key), list(map(str, event.cards)))
        for key, game in enumerate(games)
        for event in game.events
        if isinstance(event, e.Counted) and (event.seat, event.part) == (YOU, part)
    ]
    best = figures(*map(summarise, games))["two-player"]["regular"][f"best_{part}"]
    assert (best["points"], best["id"], best["cards"]) == max(counts, key=lambda each: each[0])


@pytest.mark.parametrize("missing", Missing)
def test_cards_that_were_made_up_are_nobodys_best(missing):
    record = two_player(1).record
    whole = summaries.summarise(record)
    gaps = tuple(Gap(missing, deal + 1) for deal in range(record.game.deal))
    partial = summaries.summarise(replace(record, gaps=gaps))
    assert None not in (whole.best_hand, whole.best_crib)
    hand = None if missing is Missing.SUITS else whole.best_hand
    assert (partial.best_hand, partial.best_crib) == (hand, None)


def test_a_stored_summary_reads_back_unless_it_is_stale_or_damaged():
    stored = summary(error=0.01)
    assert Summary.from_text(stored.to_text()) == stored
    for text in (None, "{", "[]", summary(version=0).to_text()):
        assert Summary.from_text(text) is None
