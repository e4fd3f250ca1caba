import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from cribbage.store.commits import SharedCommits
from cribbage.store.games import SqlGames
from tests.store.playing import PLAYER, advance, games_in, solitaire

PATIENCE = 30


def while_the_first_is_held(commits, held, writes):
    """Each write is made once the one before is under way or waiting. Returns their futures."""
    with ThreadPoolExecutor(len(writes)) as pool:
        futures = [pool.submit(writes[0])]
        held.wait(PATIENCE)
        for waiting, write in enumerate(writes[1:], 1):
            futures.append(pool.submit(write))
            while len(commits._waiting) < waiting and not futures[-1].done():
                time.sleep(0.001)
        held.wait(PATIENCE)
    return futures


def holding_the_first(commit, batches, held):
    def held_commit(batch):
        batches.append(batch)
        for _ in range(2 if len(batches) == 1 else 0):
            held.wait(PATIENCE)
        return commit(batch)

    return held_commit


def written(words):
    batches, held = [], threading.Barrier(2)
    commits = SharedCommits(holding_the_first(lambda batch: list(map(int, batch)), batches, held))
    writes = [lambda word=word: commits.write(word) for word in words]
    return commits, while_the_first_is_held(commits, held, writes), batches


def test_what_comes_during_one_commit_shares_the_next():
    _, futures, batches = written(["1", "2", "3", "4"])
    assert [future.result() for future in futures] == [1, 2, 3, 4]
    assert batches == [["1"], ["2", "3", "4"]]


def test_those_behind_a_commit_that_fails_do_not_wait_to_fail_in_their_turn():
    commits, futures, batches = written(["one", "2", "3"])
    for future in futures:
        with pytest.raises(ValueError, match="one"):
            future.result()
    assert (commits.write("4"), batches) == (4, [["one"], ["4"]])


def test_moves_share_a_commit_and_one_that_comes_too_late_spoils_no_other(database, monkeypatch):
    first, twice, other = (games_in(database).start(solitaire(key)) for key in range(3))
    batches, held, commit = [], threading.Barrier(2), SqlGames._commit
    held_commit = holding_the_first(lambda batch: commit(games._store, batch), batches, held)
    monkeypatch.setattr(SqlGames, "_commit", lambda _, batch: held_commit(batch))
    games = games_in(database)
    moves = [lambda game=game: advance(games, game) for game in (first, twice, twice, other)]
    futures = while_the_first_is_held(games._store._commits, held, moves)
    assert [future.exception() is None for future in futures] == [True, True, False, True]
    assert [len(batch) for batch in batches] == [1, 3]
    assert [games.load(PLAYER, game.id).turn(0) for game in (first, twice, other)] == [1, 1, 1]
