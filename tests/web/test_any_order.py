"""Several players, on several devices, use every verb in any order.

Whatever they do, every game stays reachable, every table has a way on and a way out, nobody sees
another's cards, and every finished record verifies and loads.
"""

import json
import random
import re
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from itertools import count

import pytest
import time_machine
from starlette.testclient import TestClient

from cribbage.records.proof import verify_record
from cribbage.rules.events import NewDeal
from cribbage.rules.variants import VARIANTS, rules_for
from cribbage.store.games import SqlGames
from cribbage.store.upkeep import prune
from tests.store.playing import games_in
from tests.web.playing import SITE

DEVICES, STEPS, DAY = 4, 150, 24 * 60 * 60
VERBS = {
    "start": 5,
    "accept": 10,
    "play": 8,
    "resign": 3,
    "leave": 4,
    "partner": 4,
    "computer": 5,
    "undo": 0.5,
    "hint": 1,
    "remark": 1,
    "say": 1,
    "rematch": 10,
    "take_back": 2,
    "delete": 2,
    "delete_all": 1,
    "reload": 1,
    "join": 1,
    "cut_off": 1.5,
    "wait": 2,
    "prune": 1,
}


class World:
    """It knows who should have which games from the answers, and the cards from the store."""

    def __init__(self, devices, database, clock, seed):
        self.devices, self.database, self.clock = devices, database, clock
        self.dice, self.new_person = random.Random(seed), count().__next__
        self.person = {device: self.new_person() for device in devices}
        self.games = defaultdict(set)  # By person.
        self.seen_seats = defaultdict(set)  # By person and game, once cards were dealt.
        self.links, self.loaded, self.done = [], set(), Counter()

    def step(self):
        """A verb that has yet to succeed is tried more often, so that the walk is short."""
        weights = [weight + 5 * (not self.done[verb]) for verb, weight in VERBS.items()]
        (self.verb,) = self.dice.choices(list(VERBS), weights)
        before = self.done[self.verb]
        for device in self.dice.sample(self.devices, DEVICES):  # Until one of them can.
            self.device = device
            getattr(self, self.verb)()
            if self.done[self.verb] > before:
                break

    def ask(self, method, path, body=None, **options):
        response = self.device.request(method, path, json=body, **options)
        assert response.status_code in (200, 201, 404, 409, 422), response.text
        self.done[self.verb] += response.is_success
        return response.json() if response.is_success else None

    @property
    def own(self):
        return self.games[self.person[self.device]]

    def table(self, game_id):
        stored = SqlGames(self.database).find(game_id)
        return stored and games_in(self.database).opened(stored)

    def pick(self, suits=lambda view: True):
        """A game from the device's list: mostly one that suits the verb, and now and then any."""
        listed = sorted(game["id"] for game in self.device.get("/api/games").json()["games"])
        views = [self.look(self.device, game_id) for game_id in listed if game_id in self.own]
        careless = self.dice.random() < 0.15
        suitable = [view for view in views if careless or suits(view)]
        return self.dice.choice(suitable) if suitable else None

    def move(self, view, move):
        if not view:
            return None
        body = {"turn": view["turn"], "move": move}
        after = self.ask("POST", f"/api/games/{view['id']}/moves?seat={view['seat']}", body)
        self.note_rematch(after)
        return after

    def note_rematch(self, view):
        """Whoever is told of the next game has it."""
        if view and view["rematch"] and view["rematch"]["dealt"]:
            for device, person in self.person.items():
                if view["id"] in self.games[person]:
                    self.games[person] |= {self.look(device, view["id"])["rematch"]["game"]} - {
                        None
                    }

    # The verbs

    def start(self):
        kind = self.dice.choice([*VARIANTS, *["three-player", "four-player", "two-player"] * 3])
        layout, body = (
            rules_for(kind).layout,
            {"game": kind, "await_seed": self.dice.random() < 0.3},
        )
        if not layout.alone:
            seats = ["me", *self.dice.choices(["invite", "me", "club"], [6, 1, 2], k=3)]
            body |= {
                "seats": self.dice.sample(seats[: len(layout.seats)], len(layout.seats)),
                "target": 61,
                "hints": True,
                "counting": self.dice.choice(["automatic", "automatic", "muggins"]),
                "match": self.dice.choice([None, "best-of-3"]),
            }
        if sum(not self.table(each).over for each in self.own) < 2:
            view = self.ask("POST", "/api/games", body)
            self.own.add(view["id"])
            self.links += [view["invite"]] if "invite" in view else []

    def accept(self):
        offers = [(link, self.device.get(f"/api/invites/{link}").json()) for link in self.links]
        self.links = [link for link, offer in offers if "error" not in offer]
        wanted = [link for link, offer in offers if not (offer.get("full", 1) or offer["game_id"])]
        if links := wanted or self.links:
            body = {"name": self.dice.choice(["Ann", None]), "await_seed": self.dice.random() < 0.3}
            if view := self.ask("POST", f"/api/invites/{self.dice.choice(links)}", body):
                self.own.add(view["id"])

    def play(self):
        """A few moves at one table, by whoever is to move."""
        if view := self.pick(lambda view: any(seat["waiting"] for seat in view["seats"])):
            sitting = [each for each in self.devices if view["id"] in self.games[self.person[each]]]
            for _ in range(self.dice.choice([3, 10, 10, 40])):
                self.device = self.dice.choice(sitting)
                if (view := self.look(self.device, view["id"]))["legal"]:
                    assert self.move(view, self.dice.choice(view["legal"]).replace("fle", "fle a1"))

    def resign(self):
        view = self.pick(lambda view: view["can_resign"])
        assert bool(self.move(view, "resign")) == bool(view and view["can_resign"])

    def leave(self):
        view = self.pick(lambda view: view["can_leave"])
        after = self.move(view, "leave")
        assert bool(after) == bool(view and view["can_leave"])
        if after and "others can play on" in (after["left"] or ""):
            self.own.remove(view["id"])

    def arrange(self, flag, move):
        if view := self.pick(lambda view: any(seat[flag] for seat in view["seats"])):
            seat = self.dice.choice([at for at, x in enumerate(view["seats"]) if x[flag]] or [1])
            allowed = seat < len(view["seats"]) and view["seats"][seat][flag]
            losers = [x for x in self.devices if seat in self.seats_of(x, view["id"])]
            assert bool(self.move(view, move.format(seat))) == allowed
            return view, losers if allowed and not view["over"] else []
        return None, []

    def partner(self):
        self.arrange("can_partner", "partner {}")

    def computer(self):
        view, losers = self.arrange("can_hand_over", "computer {} casual")
        for device in losers:
            if device.get(f"/api/games/{view['id']}").status_code == 404:
                self.games[self.person[device]].discard(view["id"])

    def undo(self):
        view = self.ask("POST", "/api/games", {"game": "solitaire"})
        assert self.move(self.move(view, view["legal"][0]), "undo")["hand"] == view["hand"]
        self.move(self.look(self.device, view["id"]), "leave")
        self.own.add(view["id"])

    def post(self, what, suits, **body):
        if view := self.pick(suits):
            return self.ask(
                "POST", f"/api/games/{view['id']}/{what}", body | {"turn": view["turn"]}
            )
        return None

    def hint(self):
        self.post("hint", lambda view: view["options"])

    def remark(self):
        self.post("remark", lambda view: view["crib"] and not view["over"])

    def say(self):
        self.post("phrases", lambda view: not view["solo"], phrase="Hello")

    def rematch(self):
        def is_open(view):
            return view["winner"] and not (view["rematch"] and view["rematch"]["dealt"])

        self.note_rematch(self.post("rematch", is_open, await_seed=self.dice.random() < 0.3))

    def take_back(self):
        if view := self.pick(lambda view: view["rematch"] and not view["rematch"]["dealt"]):
            self.ask("DELETE", f"/api/games/{view['id']}/rematch")

    def delete(self):
        if view := self.pick(lambda view: view["winner"]):
            self.deleting([view["id"]] if view["over"] and not view["left"] else [], view["id"])

    def delete_all(self):
        self.deleting([each for each in self.own if self.look(self.device, each)["over"]], None)

    def deleting(self, ids, game_id):
        self.ask("DELETE", f"/api/games/{game_id}" if game_id else "/api/history")
        self.own.difference_update(ids)
        for device, person in self.person.items():
            for each in self.games[person] & set(ids):
                self.note_rematch(self.look(device, each))

    def reload(self):
        if file := self.device.get("/api/history/export").text:
            assert self.ask("POST", "/api/history/import", content=file)["added"] == 0

    def join(self):
        other, kind = self.dice.choice(self.devices), self.dice.choice(["code", "recovery"])
        code = other.post(f"/api/me/{kind}").json()["url"].partition("#")[2]
        if self.ask("POST", "/api/me/devices", {"code": code}):
            old, new = self.person[self.device], self.person[other]
            self.games[new] |= self.games[old]
            for (person, game_id), seats in list(self.seen_seats.items()):
                self.seen_seats[new, game_id] |= seats if person == old else set()
            self.person = {x: new if person == old else person for x, person in self.person.items()}

    def cut_off(self):
        self.ask("DELETE", "/api/me/devices")
        for device in self.devices:
            if device is not self.device and self.person[device] == self.person[self.device]:
                self.person[device] = self.new_person()

    def wait(self):
        self.clock.shift(self.dice.choice([700, 700, 3.1 * DAY]))
        self.done["wait"] += 1

    def prune(self):
        """The database's clock does not travel, so one game is made old."""
        if view := self.pick(lambda view: not view["over"]):
            with self.database.write() as connection:
                connection.exec_driver_sql(
                    f"UPDATE games SET updated = 0 WHERE id = '{view['id']}'"
                )
            if prune(self.database, days=1000):
                self.done["prune"] += 1
                for games in self.games.values():
                    games.intersection_update([each for each in games if self.table(each)])

    # What must always hold

    def seats_of(self, device, game_id):
        if game_id not in self.games[self.person[device]]:
            return set()
        return {at for at, seat in enumerate(self.look(device, game_id)["seats"]) if seat["mine"]}

    def look(self, device, game_id):
        response = device.get(f"/api/games/{game_id}")
        assert response.status_code == 200, "a game is out of its player's reach"
        return response.json()

    def check(self, most=None):
        every_game = set().union(*[self.games[person] for person in self.person.values()])
        if most:
            every_game = set(self.dice.sample(sorted(every_game), min(most, len(every_game))))
        views = defaultdict(list)
        for device, person in self.person.items():
            listed = {game["id"] for game in device.get("/api/games").json()["games"]}
            for game_id in every_game - self.games[person]:
                assert device.get(f"/api/games/{game_id}").status_code == 404
            for game_id in every_game & self.games[person]:
                view = device.get(f"/api/games/{game_id}?since=0").json()
                assert view["over"] or game_id in listed
                self.check_cards(person, view)
                self.check_record(device, view)
                views[game_id].append(view)
        with time_machine.travel(time.time() + 3.1 * DAY):
            for device, person in self.person.items():
                for game_id in every_game & self.games[person]:
                    check_ways(self.look(device, game_id))
        for seen in views.values():
            empty = not all(seat["taken"] for seat in seen[0]["seats"])
            assert any(x["over"] or x["legal"] or (empty and x["invite"]) for x in seen)

    def check_cards(self, person, view):
        game = self.table(view["id"]).game
        if game.layout.alone or view["over"] or not game.deal:
            return
        own = {at for at, seat in enumerate(view["seats"]) if seat["mine"]}
        seen = self.seen_seats[person, view["id"]]
        assert not seen or own <= seen, "someone has had a second seat"
        seen |= own
        events = game.events()
        began = max(at for at, event in enumerate(events) if isinstance(event, NewDeal))
        turned = [
            x for x in view["events"][began:] if x["type"] in ("played", "starter-turned", "shown")
        ]
        face_up = {card for x in turned for card in x.get("cards") or [x["card"]]}
        named = re.findall(
            r"\b[A2-9TJQK][CDHS]\b", json.dumps(view | {"events": view["events"][began:]})
        )
        assert set(named) <= face_up | set(map(str, game.state.dealt[view["seat"]]))

    def check_record(self, device, view):
        if view["over"] and not view["left"] and view["id"] not in self.loaded:
            self.loaded.add(view["id"])
            text = device.get(f"/api/games/{view['id']}/record").text
            assert verify_record(text).game.over
            newcomer = TestClient(device.app, SITE)
            assert newcomer.post("/api/history/import", content=text).json()["added"] == 1


def check_ways(view):
    """Even if everyone else has vanished for days."""
    if not view["over"]:
        assert view["can_leave"] or view["can_resign"], "no way out"
        replaces = any(seat["can_hand_over"] for seat in view["seats"])
        assert view["legal"] or replaces or (len(view["seats"]) == 2 and view["can_leave"]), (
            "no way on"
        )
    elif (
        view["rematch"]
        and view["rematch"]["awaited"]
        and view["seat"] not in view["rematch"]["declined"]
    ):
        assert view["can_leave"], "no way out of the next game"


@pytest.mark.parametrize("seed", [30])
def test_nothing_is_lost_leaked_or_stuck(app, database, monkeypatch, seed):
    ids = random.Random(seed)
    monkeypatch.setattr("secrets.token_hex", lambda size: ids.randbytes(size).hex())
    monkeypatch.setattr("cribbage.engine.choose", lambda position, *_: position.options[0])
    monkeypatch.setattr(app.state.services.rates, "spend", lambda *_: None)
    with ExitStack() as stack:
        clock = stack.enter_context(time_machine.travel(time.time(), tick=False))
        devices = [stack.enter_context(TestClient(app, SITE)) for _ in range(DEVICES)]
        world = World(devices, database, clock, seed + (not database.is_sqlite))
        for step in range(5 * STEPS):
            if step > STEPS and all(world.done[verb] for verb in VERBS):
                break
            world.step()
            if step % 10 == 0 or world.verb in ("accept", "join", "cut_off"):
                world.check(most=5)
        world.check()
    assert [verb for verb in VERBS if not world.done[verb]] == []
    assert world.loaded
