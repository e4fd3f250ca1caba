import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage.errors import IllegalError
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.terms import Counting
from cribbage.session import replays
from cribbage.session.errors import DamagedGameError, NoSuchGameError, StaleTurnError
from cribbage.session.games import Turn
from cribbage.session.replays import Replays
from cribbage.session.stored_tables import new_stored_game
from cribbage.session.table import Table
from cribbage.store import schema
from cribbage.store.database import Database
from cribbage.store.games import SqlGames
from tests.driving import YOU, two_player_game, view, written
from tests.store.playing import PLAYER, advance, first_move, games_in, solitaire


@pytest.fixture
def games(database):
    return games_in(database)


@pytest.fixture
def other_server(location, games):
    with Database(location) as database:
        yield games_in(database)


@pytest.mark.parametrize("counting", [Counting.AUTOMATIC, Counting.MUGGINS])
def test_any_server_can_take_the_next_move(games, database, other_server, counting):
    def new_game():
        return two_player_game(
            Shuffle(Shuffle.repeatable(1).secret, (None,)), 61, counting, None, "casual"
        )

    unstored = new_game().against_computer(PLAYER)
    saved = games.start(unstored)
    while not saved.game.over:
        unstored = unstored.move(YOU, unstored.moves(YOU)[0])
        saved = advance(other_server if saved.turn(0) % 3 else games, saved)
        assert saved.game == games.load(PLAYER, saved.id).game == unstored.game
    assert SqlGames(database).find(saved.id).record == written(saved)


def test_a_game_is_read_for_a_move_only_if_it_has_changed_elsewhere(
    games, other_server, monkeypatch
):
    saved, reads, find = advance(games, games.start(solitaire())), [], SqlGames.find
    monkeypatch.setattr(SqlGames, "find", lambda *asked: (reads.append(asked), find(*asked))[1])
    saved = advance(games, advance(games, saved))
    assert not reads
    saved = advance(games, advance(other_server, saved))
    assert (len(reads), saved.turn(0)) == (2, 5)


def test_a_version_that_comes_round_again_after_a_restore_is_not_taken_for_the_old_one(
    games, other_server, database
):
    saved = games.start(solitaire())
    with database.read() as connection:
        backup = connection.execute(schema.games.select()).mappings().one()
    lost = advance(games, saved)
    with database.write() as connection:
        connection.execute(schema.games.update().values(dict(backup)))
    kept = other_server.move(PLAYER, saved.id, Turn(0), str(saved.moves(YOU)[-1]))
    assert kept.version == lost.version
    assert advance(games, kept).game.steps[:2] == kept.game.steps[:2] != lost.game.steps[:2]


def before_replies(monkeypatch, action):
    settled = Table.settled
    monkeypatch.setattr(Table, "settled", lambda table: (action(), settled(table))[1])


def test_two_servers_sent_the_same_move_at_once_apply_it_once(games, other_server, monkeypatch):
    saved = games.start(solitaire())
    both_have_read = threading.Barrier(2, timeout=30)
    before_replies(monkeypatch, both_have_read.wait)
    with ThreadPoolExecutor() as pool:
        tries = [pool.submit(advance, server, saved) for server in (games, other_server)]
    assert {type(each.exception()) for each in tries} == {type(None), StaleTurnError}
    for server in (games, other_server):
        stored = server.load(PLAYER, saved.id)
        assert (stored.turn(0), len(stored.game.state.crib)) == (1, 2)


def test_a_move_whose_reply_fails_leaves_no_trace(games, monkeypatch):
    def fail():
        raise IllegalError("no reply")

    saved = advance(games, games.start(solitaire()))
    before_replies(monkeypatch, fail)
    with pytest.raises(IllegalError, match="no reply"):
        advance(games, saved)
    stored = games.load(PLAYER, saved.id)
    assert (stored.turn(0), view(stored)) == (saved.turn(0), view(saved))


def test_a_hint_marks_the_game_even_as_a_move_is_being_made(games, other_server, monkeypatch):
    saved = games.start(solitaire())
    before_replies(monkeypatch, lambda: other_server.hint(PLAYER, saved.id, Turn(saved.turn(0))))
    advance(games, saved)
    stored = games.load(PLAYER, saved.id)
    assert (stored.turn(0), stored.record.assisted) == (1, True)


def test_a_hint_for_an_earlier_turn_marks_nothing(games):
    saved = games.start(solitaire())
    advance(games, saved)
    with pytest.raises(StaleTurnError):
        games.hint(PLAYER, saved.id, Turn(saved.turn(0)))
    assert not games.load(PLAYER, saved.id).record.assisted


def test_a_game_is_found_only_by_its_player_and_its_id(games):
    saved = games.start(solitaire())
    for player, game_id in [("other", saved.id), (PLAYER, "%"), (PLAYER, "\0"), (PLAYER, "' OR 1")]:
        with pytest.raises(NoSuchGameError):
            games.move(player, game_id, Turn(0), first_move(saved))


def test_a_record_cut_short_is_either_playable_or_called_damaged(games, database):
    game = two_player_game(Shuffle.repeatable(2), opponent="beginner")
    saved = games.start(game.against_computer(PLAYER))
    for _ in range(8):
        saved = advance(games, saved)
    damaged, text = 0, SqlGames(database).find(saved.id).record
    for length in range(0, len(text), 7):
        with database.write() as connection:
            connection.execute(schema.games.update().values(record=text[:length]))
        try:
            assert view(games.load(PLAYER, saved.id))["legal"]
        except DamagedGameError:
            damaged += 1
    assert damaged > 20


def test_a_rotten_byte_in_a_file_damages_only_its_game(tmp_path):
    path = tmp_path / "cribbage.db"
    with Database(path) as database:
        rotten, sound = (games_in(database).start(solitaire(key)) for key in range(2))
    line = written(rotten).splitlines()[-1].encode()
    path.write_bytes(path.read_bytes().replace(line, line[:-1] + b"\xff"))
    with Database(path) as database:
        with pytest.raises(DamagedGameError):
            games_in(database).load(PLAYER, rotten.id)
        assert advance(games_in(database), sound).turn(0) == 1


def test_a_rotten_byte_that_can_be_read_past_refuses_a_move_and_does_not_hang_it(tmp_path):
    path = tmp_path / "cribbage.db"
    with Database(path) as database:
        saved = games_in(database).start(solitaire())
    path.write_bytes(path.read_bytes().replace(b'"moved"', b'"move\xff"'))
    with Database(path) as database, pytest.raises(DamagedGameError):
        advance(games_in(database), saved)


def test_only_the_latest_games_are_kept_replayed(monkeypatch):
    kept, record = Replays(size=2), solitaire().record
    stored = new_stored_game(Table(record, ()))
    a, b, c = (stored._replace(id=game_id) for game_id in "abc")
    for game in a, b, a, c:
        kept.keep(game, record)
    anew = solitaire(1).record
    monkeypatch.setattr(replays, "read_record", lambda text, deal_on: anew)
    assert kept.record(a) == kept.record(c) == record
    assert kept.record(a._replace(record="another text")) is kept.record(b) is anew
