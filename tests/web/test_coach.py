import pytest

from tests.web.playing import SOLITAIRE, TWO_PLAYER, fetch, finish, play, start, views


def ask_hint(client, view, **changes):
    return client.post(f"/api/games/{view['id']}/hint", json={"turn": view["turn"]} | changes)


def test_a_hint_is_a_legal_move_with_a_reason_and_names_no_hidden_card(client):
    hinted = set()
    for view in views(client, start(client)):
        answer = ask_hint(client, view)
        if view["phase"] not in ("discard", "play"):
            assert answer.status_code == 422
            continue
        hinted.add(view["phase"])
        assert answer.json()["move"] in view["legal"]
        assert set(answer.json()["cards"]) <= set(view["hand"])
        assert answer.json()["reason"].endswith(".")
    assert hinted == {"discard", "play"}


@pytest.mark.parametrize(
    "kind",
    [
        TWO_PLAYER,
        SOLITAIRE,
        {"game": "three-player", "target": 61, "seats": ["me", "club", "club"]},
    ],
    ids=lambda kind: kind["game"],
)
def test_a_remark_is_what_the_review_will_say_and_marks_the_game(client, kind):
    def remark(view):
        return client.post(f"/api/games/{view['id']}/remark", json={"turn": view["turn"]})

    view = start(client, kind)
    assert (remark(view).status_code, fetch(client, view)["assisted"]) == (422, False)
    view = play(client, next(each for each in views(client, view) if each["phase"] == "discard"))
    said = remark(view).json()
    assert fetch(client, view)["notices"] == []
    view = finish(client, view)
    decisions = client.get(f"/api/games/{view['id']}/review").json()["decisions"]
    first = next(each for each in decisions if each["by"] == "you")
    assert (said["text"], said["grade"]) == (first["comment"], first["grade"])
    assert (view["assisted"], remark(view).status_code) == (True, 409)


def test_par_is_for_a_board_that_there_is(client):
    assert max(par["hole"] for par in client.get("/api/par?target=61").json()["holes"]) < 61
    for path in ("/api/par", "/api/par/chart"):
        assert "61" in client.get(f"{path}?target=1000").json()["error"]


def test_a_hint_marks_the_game_for_good_and_keeps_the_turn(client):
    view = start(client, SOLITAIRE)
    move = ask_hint(client, view).json()["move"]
    assert fetch(client, view, since=0) == view | {"assisted": True, "version": 1}
    assert finish(client, play(client, view, move))["assisted"]


def test_a_refused_hint_marks_nothing(client, stranger):
    view, uncut = start(client, SOLITAIRE), start(client)
    assert ask_hint(client, view, turn=5).status_code == 409
    assert ask_hint(client, view, turn="now").status_code == 422
    assert ask_hint(stranger, view).status_code == 404
    assert ask_hint(client, uncut).status_code == 422
    assert not fetch(client, view)["assisted"]
    assert not fetch(client, uncut)["assisted"]


@pytest.mark.parametrize("body", [TWO_PLAYER, SOLITAIRE], ids=lambda body: body["game"])
def test_the_review_and_the_replay_are_the_players_own_once_the_game_is_over(
    client, stranger, body
):
    view = start(client, body)
    paths = [f"/api/games/{view['id']}/{name}" for name in ("review", "replay")]
    assert [client.get(path).status_code for path in paths] == [409, 409]
    scores = finish(client, view)["scores"]
    assert [stranger.get(path).status_code for path in paths] == [404, 404]
    review, replay = (client.get(path).json() for path in paths)
    assert review["scores"] == replay["scores"] == scores
    assert review["graph"][-1]["at"] == len(replay["events"])


def test_a_shared_shuffle_deals_a_stranger_the_same_hand(client, stranger):
    view = start(client, SOLITAIRE)
    finish(client, view)
    code = client.get(f"/api/games/{view['id']}/replay").json()["share"]
    theirs = start(stranger, SOLITAIRE, shuffle={"kind": "shared", "code": code})
    assert (theirs["hand"], theirs["chosen"]) == (view["hand"], "shared")


def test_the_analyser_reads_its_position_from_the_address(client):
    query = {"cards": "5♥ 5♦ j♣ q♦ 2♣ 9♠", "dealer": "true", "score": "40-52", "target": "61"}
    answer = client.get("/api/analysis", params=query).json()
    assert (answer["dealer"], answer["scores"], answer["target"]) == (True, [40, 52], 61)
    refused = client.get("/api/analysis", params=query | {"dealer": "perhaps"})
    assert (refused.status_code, "perhaps" in refused.json()["error"]) == (422, True)
