"""A club's organiser, who asks a server or a device."""

import json
import secrets

from cribbage.device.answering import Device

CLUB = "/api/clubs/c"
NIGHT = f"{CLUB}/nights/n"
PLAYERS = ["Ann", "Bob", "Cy", "Dee"]


def entry(kind, **fields):
    return {"type": kind, "id": secrets.token_hex(6), "time": "2027-01-05T19:30", **fields}


def batch(*entries):
    return {"format": 1, "entries": entries}


def result(game, score, kind="result", **fields):
    winner, loser = game["players"]
    return entry(kind, night="n", round=1, winner=winner, loser=loser, score=score, **fields)


def enter(client, *entries):
    return client.post(f"{CLUB}/entries", json=batch(*entries))


def seat_a_night(client):
    """Returns the games of its first round."""
    enter(
        client,
        entry("founding", name="The Crown"),
        entry("night", night="n", date="2027-01-05", season="2027", rules={"games": 3, "mark": 2}),
        entry("player", player="absent", name="Eve"),
        *(entry("player", player=name, name=name) for name in PLAYERS),
        *(entry("check-in", night="n", player=name, here=True) for name in PLAYERS),
    )
    enter(client, entry("seating", night="n", seating=client.get(f"{NIGHT}/seating").json()))
    return games(client)


def games(client):
    return client.get(NIGHT).json()["rounds"][0]["games"]


def link(client, kind, subject="", **more):
    wanted = {"kind": kind, "subject": subject, **more}
    return "/api/links/" + client.post(f"{CLUB}/links", json=wanted).json()["code"]


class Phone:
    """A device that is started afresh from its rows for every request."""

    def __init__(self):
        self.rows = {}

    def request(self, method, path, sent=None):
        body = json.dumps(sent).encode() if sent else b""
        self.outcome = json.loads(Device(filter(None, self.rows.values())).ask(method, path, body))
        self.rows |= self.outcome["changes"]
        return self

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, json):
        return self.request("POST", path, json)

    def json(self):
        return json.loads(self.outcome["body"])

    def exchange(self, server):
        """As `page/device/club-copies.js` does."""
        for _ in range(5):
            copy = self.get("/device/clubs").json().get("c", {"shared": 0, "unsent": 0})
            if copy["unsent"]:
                server.post(f"{CLUB}/entries", json=self.get("/device/clubs/c").json())
            theirs = server.get(f"{CLUB}/entries?after={max(copy['shared'] - 1, 0)}").json()
            copy = self.request("PUT", "/device/clubs/c", theirs).json()["c"]
            if copy == {"shared": theirs["version"], "unsent": 0}:
                return
        raise AssertionError(f"the two never agreed: {copy}")
