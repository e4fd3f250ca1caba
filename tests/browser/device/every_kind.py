"""Run under Pyodide, whose integers have 32 bits and which has no threads."""

import json

from cribbage.device.answering import Device
from cribbage.rules.variants import VARIANTS, rules_for

STUDY = [
    "/api/history",
    "/api/history/export",
    "/api/statistics",
    "/api/par",
    "/api/par/chart",
    "/api/drills/daily?date=2026-03-01",
    "/api/board?cards=5H+5D+7C+8S+8C+9D&dealer=true&score=110-112",
]


def every_kind():
    """Plays each with a hint in every phase, and reviews it. Returns the kinds in the history."""
    device = Device()

    def ask(path, body=None):
        sent = ("GET", path) if body is None else ("POST", path, json.dumps(body).encode())
        outcome = json.loads(device.ask(*sent))
        assert outcome["status"] < 300, (path, body, outcome["body"])
        return json.loads(outcome["body"]) if "json" in outcome["type"] else outcome["body"]

    for kind in VARIANTS:
        terms = {} if rules_for(kind).layout.alone else {"target": 61, "level": "master"}
        view, unhinted = ask("/api/games", {"game": kind, **terms}), {"discard", "play"}
        game = f"/api/games/{view['id']}"
        while not view["over"]:
            if view["phase"] in unhinted:
                unhinted.remove(view["phase"])
                assert ask(f"{game}/hint", {"turn": view["turn"]})["cards"]
            view = ask(f"{game}/moves", {"turn": view["turn"], "move": view["legal"][0]})
        assert ask(f"{game}/review")["id"] == view["id"]
        assert ask(f"{game}/replay")["events"]
    assert all(map(ask, STUDY))
    assert ask("/api/drills/question", {"drill": "discard"})["asked"]
    return sorted(game["game"] for game in ask("/api/history")["games"])
