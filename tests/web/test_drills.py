import pytest

from tests.web.playing import finish, start


def ask(client, **wanted):
    return client.post("/api/drills/question", json=wanted)


def answer(client, asked, move, progress=""):
    body = {name: asked[name] for name in ("question", "source")}
    return client.post(
        "/api/drills/answer", json=body | {"move": move, "progress": progress}
    ).json()


def test_a_missed_count_waits_among_the_mistakes_until_it_is_got_right(client):
    asked = ask(client, drill="count", seed="one").json()["asked"]
    missed = answer(client, asked, "claim 19")
    assert (asked["source"], asked["level"], missed["right"]) == ("new", 1, False)

    again = ask(client, progress=missed["progress"]).json()["asked"]
    assert (again["source"], again["hand"]) == ("missed", asked["hand"])
    mended = answer(client, again, f"claim {missed['calls'][-1]['so_far']}", missed["progress"])
    assert mended["right"]
    assert ask(client, progress=mended["progress"]).json() == {"asked": None, "pending": 0}


def test_the_costliest_slip_of_a_players_game_is_asked_of_that_player_alone(client, stranger):
    game = finish(client, start(client))
    review = client.get(f"/api/games/{game['id']}/review").json()
    slip = review["decisions"][review["costliest"][0]["decision"]]
    asked = ask(client).json()["asked"]
    assert (asked["source"], asked["hand"]) == ("game", slip["hand"])
    assert [answer(client, asked, slip[move])["right"] for move in ("move", "best")] == [
        False,
        True,
    ]
    assert ask(stranger).json()["asked"] is None


def test_the_hand_of_the_day_is_the_same_for_everyone(client, stranger):
    mine, theirs, next_day = (
        player.get(f"/api/drills/daily?date={date}").json()["asked"]
        for player, date in [
            (client, "2026-12-25"),
            (stranger, "2026-12-25"),
            (client, "2026-12-26"),
        ]
    )
    assert mine == theirs != next_day
    assert (mine["drill"], len(mine["options"])) == ("discard", 15)
    assert "not a date" in client.get("/api/drills/daily?date=Tuesday").json()["error"]


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"drill": "cutting"}, "drill"),
        ({"drill": "play", "street": 5}, "street"),
        ({"drill": "count", "dealer": True}, "no dealer"),
        ({"progress": "{"}, "cannot be read"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, wanted, cause):
    refusal = ask(client, **wanted)
    assert refusal.status_code == 422
    assert cause in refusal.json()["error"]
