import copy
import inspect
import pickle
import subprocess
import sys

import pytest

import cribbage
from cribbage import IllegalError, Solitaire, TwoPlayer, UnreadableError


def play_out(game):
    while not game.over:
        game.move(game.legal_moves[-1])
    return game


def test_importing_and_playing_load_neither_numba_nor_the_server():
    program = (
        "import sys, cribbage\n"
        "cribbage.write_record(cribbage.TwoPlayer()), cribbage.count_hand('A2345')\n"
        "cribbage.rank_moves, cribbage.LEVELS\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"numba", "numpy", "starlette", "sqlalchemy", "click"} & set(loaded)


def test_every_public_name_is_there_and_says_what_it_is():
    assert dir(cribbage) == sorted(cribbage.__all__)
    for name in cribbage.__all__:
        assert name.isupper() or inspect.getdoc(getattr(cribbage, name))
    assert not hasattr(cribbage, "no_such_name")


@pytest.mark.parametrize("kind", [TwoPlayer, Solitaire])
def test_a_shuffle_is_fresh_unless_seeded(kind):
    records = [cribbage.write_record(play_out(kind(seed=seed))) for seed in (0, 0, 1, None, None)]
    assert records[0] == records[1]
    assert len(set(records)) == 4
    for record in records:
        game = cribbage.verify_record(record)
        assert (type(game), game.over, cribbage.write_record(game)) == (kind, True, record)


def test_every_move_is_a_discard_or_a_card_and_the_events_add_up():
    game, events = TwoPlayer(61, seed=2), []
    events += game.events
    while not game.over:
        assert game.position().hand == game.hand
        assert game.position().dealer == (game.dealer == game.to_move)
        events += game.move(game.position().options[0])
    assert events == game.events
    points = [sum(e.points for e in events if e.by == seat) for seat in ("you", "computer")]
    assert game.scores == tuple(min(total, 61) for total in points)
    assert events[-1][:2] == ("won", game.winner)
    assert all(not e.cards for e in events if (e.type, e.by) == ("dealt", "computer"))


def test_a_move_in_any_form():
    best = cribbage.rank_moves(Solitaire(seed=5))[0]
    one, other = best.cards
    forms = [best, best.move, best.cards, [str(other), one], f"{one.name} and {other.name}"]
    assert len({tuple(Solitaire(seed=5).move(form)) for form in forms}) == 1


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("5H 5Z", UnreadableError),
        ("", UnreadableError),
        ("5 K", UnreadableError),  # Which five?
        ("5H 6H", IllegalError),
        ("K K", IllegalError),
        ("5H", IllegalError),
        ("play 5H", IllegalError),
        ("cut 3", IllegalError),
    ],
)
def test_unreadable_is_not_illegal_and_neither_changes_the_game(move, error):
    record = "you deal\ndealt 5H 5D 7C 8S 9D KH\nthey dealt AC 2C 3C 4C 6C TC"
    game = cribbage.read_record(record)
    with pytest.raises(error):
        game.move(move)
    assert game.events == cribbage.read_record(record).events
    assert game.move("5 5")[0].cards == cribbage.parse_cards("5D 5H")


def test_an_unfinished_game_can_be_saved_copied_and_carried_on():
    game = TwoPlayer(61, dealer="computer")
    game.move(game.legal_moves[3])
    others = [
        cribbage.read_record(cribbage.write_record(game)),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
    ]
    play_out(game)
    assert all(not other.over and play_out(other).events == game.events for other in others)


def test_undo_brings_the_same_cards_again():
    game = Solitaire()
    hand = game.hand
    game.move(hand[:2])
    game.undo()
    assert (game.hand, game.result) == (hand, None)
    assert (play_out(game).result == "lost") == (game.total < 101)


def test_a_position_written_out_gets_the_same_advice_as_its_game():
    game = TwoPlayer(61, seed=4)
    while not game.over:
        at = game.position()
        standing = {"dealer": at.dealer, "score": at.scores, "target": at.target}
        if isinstance(at, cribbage.DiscardPosition):
            advice = cribbage.rank_discards(" ".join(map(str, at.hand)), **standing)
        else:
            seen = {"discarded": at.discarded, "starter": str(at.starter), "played": at.laid}
            advice = cribbage.rank_plays(at.kept, **seen, **standing)
        assert advice == cribbage.rank_moves(game)
        game.move(cribbage.choose(game, "club", seed=1))


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: TwoPlayer(100),
        lambda: TwoPlayer(dealer="nobody"),
        lambda: cribbage.choose(Solitaire(), "wizard"),
        lambda: cribbage.rank_discards("A4678K"),
        lambda: cribbage.rank_moves(play_out(Solitaire())),
        lambda: cribbage.rank_plays("A467", discarded="8C KC", starter="2D", dealer=False),
        lambda: cribbage.rank_plays("AC 4C 6C 7C", discarded="8C KC", starter="2D", dealer=True),
    ],
)
def test_mistakes_get_our_own_error(mistake):
    with pytest.raises(cribbage.CribbageError):
        mistake()


@pytest.mark.parametrize(
    ("kind", "winners"), [("three-player", 1), ("four-player", 2), ("five-card", 1)]
)
def test_a_table_is_played_undone_recorded_and_reviewed(kind, winners):
    game = cribbage.Table(kind, 61, dealer=1, seed=4)
    before = game.position()
    game.move(cribbage.hint(game).choice)
    game.undo()
    assert (game.position(), game.dealer, game.winners) == (before, 1, ())
    game.move(cribbage.choose(game, "club"))
    assert [each.by for each in cribbage.review(game).decisions] == ["you"]
    again = cribbage.verify_record(cribbage.write_record(play_out(game)))
    assert (again.kind, again.events) == (kind, game.events)
    assert [game.scores[seat] for seat in again.winners] == [61] * winners


def test_a_two_player_table_is_the_same_game_by_seat():
    table, game = cribbage.Table("two-player", 61, seed=3), cribbage.TwoPlayer(61, seed=3)
    while not game.over:
        assert ("you", "computer")[table.to_move] == game.to_move
        assert table.position().scores == game.scores
        move = cribbage.choose(game.position(), "casual", seed=1)
        assert cribbage.choose(table.position(), "casual", seed=1) == move
        table.move(move)
        game.move(move)
    assert table.winners == (("you", "computer").index(game.winner),)


def test_a_table_s_discard_has_all_that_a_play_has():
    position = cribbage.Table("four-player", dealer=2, seed=1).position()
    assert (position.seat, position.dealer, position.our_crib) == (0, 2, True)
    assert (position.starter, position.count, position.kept) == (None, 0, position.hand)
    assert position.discarded == position.pile == position.played == position.said_go == ()


def test_a_table_refuses_a_game_or_a_dealer_that_it_has_not():
    with pytest.raises(UnreadableError, match="not 'solitaire'"):
        cribbage.Table("solitaire")
    with pytest.raises(IllegalError, match="no seat 3"):
        cribbage.Table("three-player", dealer=3)


@pytest.mark.parametrize(("form", "moves"), [("one-deal", 2), ("pegging", 40)])
def test_solitaire_in_another_form_is_played_and_recorded(form, moves):
    game = Solitaire(seed=1, form=form)
    for _ in range(moves):
        position = game.position()
        game.move(cribbage.choose(position, "casual") if len(game.hand) < 6 else game.hand[:2])
    again = cribbage.verify_record(cribbage.write_record(game))
    assert (again.form, again.total) == (form, game.total)
    assert (again.result == "won") == (game.total > game.to_beat)
    assert again.over


def test_an_unknown_form_is_refused_by_name():
    with pytest.raises(UnreadableError, match="classic, one-deal, pegging, not 'two-deal'"):
        Solitaire(form="two-deal")
