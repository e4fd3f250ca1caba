import re
from unittest.mock import ANY

import pytest

from cribbage.api.routes import history as history_routes
from cribbage.store.errors import StoreError
from cribbage.store.schema import games
from tests.coach.playing import solitaire, two_player
from tests.driving import written
from tests.web.playing import SOLITAIRE, finish, groups, play, start


def load(client, text, **query):
    data = text.encode() if isinstance(text, str) else text
    return client.post("/api/history/import", content=data, params=query)


def history(client, **query):
    return client.get("/api/history", params=query).json()


def statistics(client):
    while (answer := client.get("/api/statistics").json())["pending"]:
        pass
    return answer


def dated(game, date):
    return written(game.change(date=date))


def without_ids(answer):
    return re.sub(r"'id': '\w+'", "", repr(answer))


def test_history_lists_the_players_finished_games_newest_first(client, stranger):
    played = [finish(client, start(client)), finish(client, start(client, SOLITAIRE))]
    start(client)
    listed = history(client)["games"]
    assert [(row["id"], row["scores"]) for row in listed] == [
        (view["id"], view["scores"]) for view in reversed(played)
    ]
    assert history(stranger) == {"total": 0, "next": None, "games": []}


def test_history_comes_a_page_at_a_time_in_order_of_date(client, monkeypatch):
    monkeypatch.setattr(history_routes, "PAGE", 2)
    dates = ["2020-01-02", "0001-01-01", "2021-05-06"]
    load(client, "".join(dated(solitaire(date), date) for date in dates))
    first = history(client)
    second = history(client, offset=first["next"])
    assert [row["date"] for row in first["games"] + second["games"]] == sorted(dates)[::-1]
    assert (first["total"], second["next"]) == (3, None)


def test_a_download_moves_to_another_device_whole_and_counts_once(client, stranger):
    finish(client, start(client))
    hinted = start(client, SOLITAIRE)
    client.post(f"/api/games/{hinted['id']}/hint", json={"turn": 0})
    finish(client, hinted)
    finish(client, start(client, SOLITAIRE, shuffle={"kind": "daily", "date": "2026-12-25"}))
    secret_game = start(client)
    file = client.get("/api/history/export").text
    assert secret_game["commitment"] not in file

    assert load(stranger, file).json() == {"added": 3, "already": 0, "refused": [], "latest": ANY}
    for device in (client, stranger):
        assert load(device, file).json() == {"added": 0, "already": 3, "refused": [], "latest": ANY}
    assert [row["group"] for row in history(stranger)["games"]] == ["chosen", "assisted", "regular"]
    assert without_ids(statistics(stranger)) == without_ids(statistics(client))
    assert stranger.get("/api/games/current?game=solitaire").json() == {"game": None}
    assert stranger.get("/api/history/export").text == file


def test_a_game_is_the_same_game_however_its_file_was_saved_or_edited(client):
    record = written(two_player(1))
    assert load(client, record + record).json()["added"] == 1
    unproved = re.sub(r"(?m)^(commitment|secret|checksum): .*\n", "", record)
    for again in (
        record.replace("\n", "\r\n\r\n").lower().encode("utf-8-sig") * 2,
        ("# My games\n" + record).encode("utf-16"),
        unproved.replace("opponent: club", "opponent: master\ndate: 2020-01-01"),
        unproved,
    ):
        answer = load(client, again).json()
        assert (answer["added"], answer["refused"]) == (0, [])


@pytest.mark.parametrize("in_format_1", [False, True])
def test_one_chosen_shuffle_played_alike_three_times_is_three_games(client, stranger, in_format_1):
    today = SOLITAIRE | {"shuffle": {"kind": "daily", "date": "2026-12-25"}}
    helped = start(client, today)
    client.post(f"/api/games/{helped['id']}/hint", json={"turn": 0})
    for view in (helped, start(client, today), start(client, today)):
        finish(client, view)
    file = client.get("/api/history/export").text
    if in_format_1:
        file = re.sub("id: .*", "", file).replace("record 2", "record 1")
    assert [load(stranger, file).json()["added"] for _ in range(2)] == [3, 0]
    groups = sorted(game["group"] for game in history(stranger)["games"])
    assert groups == ["assisted", "chosen", "chosen"]


def test_history_is_read_even_when_nothing_can_be_written(client, database, monkeypatch):
    def full():
        raise StoreError("the database's disk is full")

    finish(client, start(client, SOLITAIRE))
    monkeypatch.setattr(database, "write", full)
    assert history(client)["total"] == 1
    assert groups(client.get("/api/statistics").json(), "solitaire")["regular"]["games"] == 1


def test_a_game_is_dated_by_the_players_own_calendar(client):
    finish(client, start(client, SOLITAIRE, date="2026-03-14"))
    assert history(client)["games"][0]["date"] == "2026-03-14"
    assert client.post("/api/games", json=SOLITAIRE | {"date": "today"}).status_code == 422


def test_a_bad_record_is_named_by_its_line_and_the_rest_are_loaded(client):
    good, other = written(solitaire(1)), written(solitaire(2))
    forged = re.sub(r"secret: \w+", "secret: 00", other)
    unfinished = written(solitaire(3)).partition("you discard")[0]
    damaged = other.replace("you discard", "you dance", 1)
    file = good + damaged + forged + re.sub(r"checksum: \w+", "", unfinished)
    answer = load(client, file, line=101).json()
    line = 101 + file[: file.index("you dance")].count("\n")
    assert answer["added"] == history(client)["total"] == 1
    causes = [f"line {line}:", "commitment", "not finished"]
    assert [refusal["game"] for refusal in answer["refused"]] == [2, 3, 4]
    assert all(
        cause in each["error"] for cause, each in zip(causes, answer["refused"], strict=True)
    )


def test_a_file_with_no_games_or_too_many_is_refused(client):
    for file in (b"", b"\x89PNG\0\0\xff", "Dear Ann,", "cribbage record 1\n" * 1001):
        assert load(client, file).status_code == 422
    assert load(client, b" " * 1_000_001).status_code == 413


def test_summaries_of_an_older_release_are_made_again_a_little_at_a_time(
    client, database, monkeypatch
):
    monkeypatch.setattr(history_routes, "REVIEW_SECONDS", 0)
    load(client, written(two_player(1)) + written(two_player(2)))
    with database.write() as connection:
        connection.exec_driver_sql("UPDATE seats SET summary = NULL")
    answers = [client.get("/api/statistics").json() for _ in range(4)]
    assert [groups(each, "two-player")["regular"]["games"] for each in answers] == [1, 2, 2, 2]
    assert [each["pending"] for each in answers] == [2, 2, 1, 0]


def test_statistics_review_a_long_history_a_little_at_a_time(client, monkeypatch):
    monkeypatch.setattr(history_routes, "REVIEW_SECONDS", 0)
    load(client, written(two_player(1)) + written(two_player(2)))
    for reviewed in (1, 2, 2):
        answer = client.get("/api/statistics").json()
        regular = groups(answer, "two-player")["regular"]
        assert (regular["games"], len(regular["errors"])) == (2, reviewed)
        assert answer["pending"] == 2 - reviewed
    error = regular["errors"][0]
    assert (
        client.get(f"/api/games/{error['id']}/review").json()["by_seat"][0]["error"]
        == error["error"]
    )


def test_one_damaged_game_hides_no_other(client, database):
    damaged, sound = (finish(client, start(client, SOLITAIRE))["id"] for _ in range(2))
    with database.write() as connection:
        connection.execute(games.update().where(games.c.id == damaged).values(record="???"))
    assert [row["id"] for row in history(client)["games"]] == [sound]
    assert groups(statistics(client), "solitaire")["regular"]["games"] == 1
    assert client.delete("/api/history").json() == {"deleted": 2}


@pytest.mark.parametrize("everything", [True, False])
def test_deleting_spares_the_game_in_progress_and_other_players(client, stranger, everything):
    theirs = finish(stranger, start(stranger, SOLITAIRE))
    abandoned, playing = play(client, start(client, SOLITAIRE), "leave"), start(client)
    done = finish(client, start(client, SOLITAIRE))
    assert client.delete(f"/api/games/{theirs['id']}").status_code == 404
    assert client.delete(f"/api/games/{playing['id']}").status_code == 409

    path = "/api/history" if everything else f"/api/games/{done['id']}"
    assert client.delete(path).json() == {"deleted": 1}
    found = [
        client.get(f"/api/games/{view['id']}").status_code for view in (done, abandoned, playing)
    ]
    assert found == [404, 404 if everything else 200, 200]
    assert (history(client)["total"], history(stranger)["total"]) == (0, 1)


def test_partners_have_one_score_in_the_history(client):
    game = finish(client, start(client, game="four-player", seats=["me", *["beginner"] * 3]))
    [listed] = client.get("/api/history").json()["games"]
    assert listed["scores"] == [seat["score"] for seat in game["seats"][:2]]
