import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage.arena import protocol
from cribbage.rules.cribbage.described import described
from cribbage.rules.terms import Phase
from tests.rules.tables import random_moves

DISCARD = {
    "ask": "discard",
    "hand": ["5H", "5D", "7C", "8S", "8C", "9D"],
    "dealer": True,
    "scores": [0, 0],
    "target": 121,
}
PLAY = DISCARD | {
    "ask": "play",
    "hand": ["7C", "8S", "8C", "9D"],
    "discarded": ["5H", "5D"],
    "starter": "KS",
    "played": [{"card": "6H", "by": "them"}],
    "pile": ["6H"],
    "count": 6,
}
SOLITAIRE = {
    "ask": "solitaire",
    "hand": DISCARD["hand"],
    "kept": [],
    "crib": [],
    "seen": [],
    "total": 0,
}


def ask(request):
    return protocol.answer(json.dumps(request), "master", 1)


def test_the_command_answers_line_by_line_and_carries_on_after_an_error():
    lines = [json.dumps(DISCARD), "nonsense", "[" * 20_000, json.dumps(PLAY), json.dumps(SOLITAIRE)]
    command = [sys.executable, "-m", "cribbage", "engine", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        answers = []
        for line in lines:
            print(line, file=run.stdin, flush=True)
            answers.append(json.loads(run.stdout.readline()))
    assert answers[0] == answers[4] == {"cards": ["5D", "5H"]}
    assert "not JSON" in answers[1]["error"]
    assert "too long" in answers[2]["error"]
    assert answers[3] == {"card": "9D"}
    assert run.returncode == 0


@pytest.mark.parametrize("seed", range(10))
def test_every_position_of_a_game_survives_the_protocol(seed):
    for game in random_moves(seed, "two-player"):
        if game.phase in (Phase.DISCARD, Phase.PLAY):
            read_back = protocol.read_request(protocol.write_request(game.position()))
            assert described(read_back) == described(game.position())


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ([], "one JSON object"),
        ({"ask": "cut"}, '"ask" must be'),
        (DISCARD | {"hand": ["5H"] * 6}, "5H appears twice"),
        (DISCARD | {"hand": ["5H"]}, "6 cards, not 1"),
        (DISCARD | {"scores": [0, 121]}, "not 121"),
        (DISCARD | {"scores": [0, True]}, "two whole numbers"),
        (DISCARD | {"target": 100}, "61 or 121"),
        (DISCARD | {"dealer": "yes"}, "true or false"),
        (PLAY | {"count": 7}, "sum of the pile"),
        (PLAY | {"pile": ["KH"], "count": 10}, "the pile is not"),
        (PLAY | {"dealer": False}, "out of turn"),
        (PLAY | {"played": [], "pile": [], "count": 0}, "out of turn"),
        (PLAY | {"played": ["6H"]}, 'each of "played"'),
        (SOLITAIRE | {"seen": ["AC"]}, "0, 13, 26 or 39"),
        (SOLITAIRE | {"total": -1}, "not possible"),
    ],
)
def test_a_bad_request_gets_its_cause(request_, cause):
    assert cause in ask(request_)["error"]


CODES = st.sampled_from([rank + suit for rank in "A25TK" for suit in "CH"])
VALUES = st.one_of(
    st.none(),
    st.integers(),
    st.booleans(),
    CODES,
    st.lists(st.integers(-1, 130), max_size=3),
    st.lists(CODES, max_size=7),
    st.lists(st.fixed_dictionaries({"card": CODES, "by": st.sampled_from(["me", "them"])})),
)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.sampled_from([DISCARD, PLAY, SOLITAIRE]), st.data())
def test_any_request_gets_cards_from_the_hand_or_an_error(request_, data):
    request = request_ | data.draw(
        st.dictionaries(st.sampled_from(list(request_)), VALUES, max_size=3)
    )
    reply = ask(request)
    assert "error" in reply or set(reply.get("cards") or [reply["card"]]) <= set(request["hand"])
