"""At a quick table, nobody is waited for to make a move that is no choice."""

import pytest

from cribbage.records.proof import verify_record
from tests.web.playing import SOLITAIRE, fetch, start
from tests.web.tables import record_of, rounds


@pytest.mark.parametrize(
    ("kind", "seats"),
    [
        ("two-player", ["me", "invite"]),
        ("five-card", ["invite", "me"]),
        ("three-player", ["me", "invite", "beginner"]),
        ("four-player", ["me", "me", "invite", "beginner"]),
    ],
)
def test_every_move_that_is_asked_for_is_a_choice(people, kind, seats):
    ann, bob = people = people[:2]
    game = start(ann, {"game": kind, "target": 61, "seats": seats, "quick": True})
    assert bob.get(f"/api/invites/{game['invite']}").json()["quick"]
    bob.post(f"/api/invites/{game['invite']}")
    for views in rounds(people, game):
        for legal in filter(None, [view["legal"] for view in views]):
            assert legal[0].startswith("discard") or len({move[:6] for move in legal}) > 1
            assert not legal[0].startswith("cut")
    record = verify_record(record_of(bob, game))
    assert len(fetch(bob, game, since=0)["events"]) == record.game.event_count
    for person in people:
        again = person.post(f"/api/games/{game['id']}/rematch").json()["rematch"]["game"]
    assert fetch(ann, {"id": again})["quick"]


def test_solitaire_has_no_quick_table(client):
    assert "no quick table" in client.post("/api/games", json=SOLITAIRE | {"quick": True}).text
