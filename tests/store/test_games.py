import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage.errors import IllegalError
from cribbage.games.record import write_record
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Counting
from cribbage.games.two_player import TwoPlayer
from cribbage.games.views import view
from cribbage.rules.shuffle import Shuffle
from cribbage.store import opponent, records, schema
from cribbage.store.database import Database
from cribbage.store.errors import DamagedGameError, NoSuchGameError, StaleTurnError
from cribbage.store.games import Games
from cribbage.store.records import Replays
from tests.store.playing import PLAYER, advance, solitaire


@pytest.fixture
def games(database):
    return Games(database)


@pytest.fixture
def other_server(location, games):
    with Database(location) as database:
        yield Games(database)


@pytest.mark.parametrize("counting", [Counting.AUTOMATIC, Counting.MUGGINS])
def test_any_server_can_take_the_next_move(games, other_server, counting):
    def new_game():
        return TwoPlayer(Shuffle(Shuffle.repeatable(1).secret, None), 61, counting, None, "casual")

    saved, unstored = games.start(PLAYER, new_game()), new_game()
    while not saved.game.over:
        unstored.move(unstored.legal_moves[0])
        opponent.reply(unstored)
        saved = advance(other_server if saved.turn % 3 else games, saved)
        assert view(saved.game) == view(unstored)
        assert view(games.load(PLAYER, saved.id).game) == view(unstored)
    unstored.date = saved.game.date
    assert games.load(PLAYER, saved.id).record == write_record(unstored)


def test_two_servers_sent_the_same_move_at_once_apply_it_once(games, other_server, monkeypatch):
    saved = games.start(PLAYER, solitaire())
    both_have_read = threading.Barrier(2, timeout=30)
    monkeypatch.setattr(opponent, "reply", lambda game: both_have_read.wait())
    with ThreadPoolExecutor() as pool:
        tries = [pool.submit(advance, server, saved) for server in (games, other_server)]
    assert {type(each.exception()) for each in tries} == {type(None), StaleTurnError}
    for server in (games, other_server):
        stored = server.load(PLAYER, saved.id)
        assert (stored.turn, len(stored.game.state.crib)) == (1, 2)


def test_a_move_whose_reply_fails_leaves_no_trace(games, monkeypatch):
    def fail(game):
        raise IllegalError("no reply")

    saved = advance(games, games.start(PLAYER, solitaire()))
    monkeypatch.setattr(opponent, "reply", fail)
    with pytest.raises(IllegalError, match="no reply"):
        advance(games, saved)
    stored = games.load(PLAYER, saved.id)
    assert (stored.turn, view(stored.game)) == (saved.turn, view(saved.game))


def test_a_hint_marks_the_game_even_as_a_move_is_being_made(games, other_server, monkeypatch):
    saved = games.start(PLAYER, solitaire())
    monkeypatch.setattr(opponent, "reply", lambda game: other_server.mark_assisted(saved))
    advance(games, saved)
    stored = games.load(PLAYER, saved.id)
    assert (stored.turn, stored.game.assisted) == (1, True)


def test_a_hint_for_an_earlier_turn_marks_nothing(games):
    saved = games.start(PLAYER, solitaire())
    advance(games, saved)
    with pytest.raises(StaleTurnError):
        games.mark_assisted(saved)
    assert not games.load(PLAYER, saved.id).game.assisted


def test_a_game_is_found_only_by_its_player_and_its_id(games):
    saved = games.start(PLAYER, solitaire())
    for player, game_id in [("other", saved.id), (PLAYER, "%"), (PLAYER, "\0"), (PLAYER, "' OR 1")]:
        with pytest.raises(NoSuchGameError):
            games.move(player, game_id, 0, saved.game.legal_moves[0])


def test_a_record_cut_short_is_either_playable_or_called_damaged(games, database):
    saved = games.start(PLAYER, TwoPlayer(Shuffle.repeatable(2), opponent="beginner"))
    for _ in range(8):
        saved = advance(games, saved)
    damaged = 0
    for length in range(0, len(saved.record), 7):
        with database.write() as connection:
            connection.execute(schema.games.update().values(record=saved.record[:length]))
        try:
            assert view(games.load(PLAYER, saved.id).game)["legal"]
        except DamagedGameError:
            damaged += 1
    assert damaged > 20


def test_a_rotten_byte_in_a_file_damages_only_its_game(tmp_path):
    path = tmp_path / "cribbage.db"
    with Database(path) as database:
        rotten, sound = (Games(database).start(PLAYER, solitaire(key)) for key in range(2))
    line = rotten.record.splitlines()[-1].encode()
    path.write_bytes(path.read_bytes().replace(line, line[:-1] + b"\xff"))
    with Database(path) as database:
        with pytest.raises(DamagedGameError):
            Games(database).load(PLAYER, rotten.id)
        assert advance(Games(database), sound).turn == 1


def test_only_the_latest_games_are_kept_replayed(monkeypatch):
    kept, game = Replays(size=2), solitaire()
    record = write_record(game)
    for game_id in "abac":
        kept.keep(game_id, record, game)
    monkeypatch.setattr(records, "_replay", lambda record: "replayed anew")
    assert isinstance(kept.game("a", record), Solitaire)
    assert isinstance(kept.game("c", record), Solitaire)
    assert kept.game("b", record) == "replayed anew"
    assert kept.game("a", record + "a later move") == "replayed anew"
