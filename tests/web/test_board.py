"""The analysis board, asked as the page asks it."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from cribbage import engine
from cribbage.api.requests import ApiRequest, Stores
from cribbage.api.routes.board import show_board
from cribbage.cards import RANKS, to_codes
from cribbage.coach.addresses import address_of
from cribbage.errors import CribbageError
from cribbage.rules import events as e
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Discard, Play
from cribbage.rules.terms import Part
from tests.driving import YOU, as_sent, finished, read, two_player_game, written
from tests.notes.test_believing import RACES
from tests.notes.test_believing import played as played_as
from tests.notes.test_gaps import RANKS as RANKS_ALONE
from tests.web.test_history import load


class Asked(ApiRequest):
    """The board keeps nothing, so it needs no server."""

    player = "nobody"


def board(**query):
    return as_sent(show_board(Asked(Stores(None, None, None), {}, query, b"")))


def fields(address):
    return dict(parse_qsl(urlsplit(address).query))


def played(seed):
    return finished(two_player_game(Shuffle.repeatable(seed), 61, first_dealer=seed % 2), seed)


def positions(game):
    so_far = Game.new(game.rules)
    for step in game.steps:
        if isinstance(step, Discard | Play):
            yield so_far.position(step.seat)
        so_far = so_far.take(step)


@pytest.mark.parametrize("name", RACES)
@pytest.mark.parametrize("seed", range(2))
def test_every_position_of_a_game_opens_from_its_address(name, seed):
    for position in positions(played_as(name, seed)):
        answer = board(**fields(address_of(position)))
        mine_first = position.scores[position.seat :] + position.scores[: position.seat]
        assert answer["scores"] == list(position.layout.by_side(mine_first))
        assert [(" ".join(each["cards"]), each["win"]) for each in answer["options"]] == [
            (to_codes(choice.cards), pytest.approx(choice.win, abs=1e-6))
            for choice in engine.rank(position)
        ]
        assert all(each["reason"] for each in answer["options"])
        if position.action is Action.PLAY:
            by_rank = board(**fields(address_of(position, ranks_only=True)))
            assert [card["mine"] for card in by_rank["laid"]] == [by for _, by in position.turns]
            assert (by_rank["stage"], by_rank["scores"]) == ("play", answer["scores"])
            assert not set(str(by_rank)) & set("♣♦♥♠")


def tapped(game):
    """The last board of each deal, when every card is entered as the board asks for it."""
    query, answer, scores = {}, None, (0, 0)
    for event in game.events:
        match event:
            case e.NewDeal(_, dealer):
                if answer:
                    yield answer
                    scores = answer["scores"]
                score = "-".join(map(str, scores))
                query = {"dealer": str(int(dealer == YOU)), "score": score, "target": "61"}
            case e.Dealt(seat, cards=cards) if seat == YOU:
                dealt = set(cards)
            case e.Discarded(seat, cards=cards) if seat == YOU:
                query |= {"kept": to_codes(dealt - set(cards)), "discarded": to_codes(cards)}
            case e.StarterTurned(_, card):
                answer = board(**(query := query | {"starter": str(card)}))
            case e.Played(seat, card):
                assert answer["stage"] == ("play" if seat == YOU else "reply")
                assert seat == YOU or str(card)[0] in answer["replies"]
                answer = board(**(query := lay(query, card)))
            case e.Go(seat) if seat != YOU and "go" in answer["replies"] and answer["count"]:
                answer = board(**(query := lay(query, "go")))
            case e.CountEnded() if answer["stage"] == "reply" and answer["count"]:
                answer = board(**(query := lay(query, "go")))
            case e.Counted(part=Part.CRIB, points=points):
                answer = board(**(query := query | {"total": str(points)}))
    yield answer


def lay(query, card):
    return query | {"played": f"{query.get('played', '')} {card}".strip()}


@pytest.mark.parametrize("seed", range(3, 7))
def test_a_game_that_is_tapped_in_makes_its_own_record(seed):
    game = played(seed)
    deals = list(tapped(game))
    assert (deals[-1]["stage"], deals[-1]["scores"]) == ("over", list(game.scores))
    transcripts = [deal["transcript"] for deal in deals]
    text = transcripts[0]["heading"] + "".join(each["lines"] for each in transcripts)
    assert read(text).scores == game.scores


def test_a_go_decides_who_laid_a_card_that_either_could_have():
    at = {"kept": "K 7 2 A", "played": "K 9 7"}
    assert board(**at)["replies"] == ["A", "2", "3", "4", "5", "go"]
    assert not board(**at | {"played": "K 9 7 2"})["laid"][-1]["mine"]
    for text in ("K 9 7 go 2", "k, 9(19), 7, Go, 2"):
        answer = board(**at | {"played": text})
        assert (answer["laid"][-1]["mine"], answer["stage"]) == (True, "play")
        assert answer["given"]["played"] == ["K", "9", "7", "go", "2"]


def test_what_they_hold_follows_from_what_they_did():
    def holds(played):
        ranks = board(kept="K 7 2 A", played=played)["holdings"]["ranks"]
        return {each["ranks"][0]: each["chance"] for each in ranks}

    before, passed_up, stuck = holds(""), holds("K 9"), holds("K 9 7 go")
    assert passed_up["5"] < before["5"] / 3
    assert [rank for rank in RANKS if not stuck[rank]] == list("A2345")
    assert holds("K") == before
    assert sum(holds("K 9 7 5 2 8 A").values()) == pytest.approx(1)


def test_a_worse_move_names_the_better_before_praising_it():
    best, *others = board(kept="8 2 3 Q", played="7", dealer="true")["options"]
    assert others[-1]["reason"].startswith(f"Better to play {best['cards'][0]}. ")


def test_one_odd_card_does_not_make_their_hand_a_certainty():
    ranks = board(kept="4 4 5 J", played="4 9 5 3 J 9", starter="K", discarded="Q 8")["holdings"]
    assert max(each["chance"] for each in ranks["ranks"]) < 0.8


def test_what_is_not_given_is_said_and_never_counted():
    whole = {"kept": "4 6 9 10", "played": "4 7 9 8 go 2 6 7 10"}
    assert "takes the starter as" in board(kept="4 6 9 10")["note"]
    assert "This near the end" in board(kept="4 6 9 10", score="110-110")["note"]
    assert board(kept="4 6 9 10", starter="5", discarded="K Q")["note"] is None
    unknown, hands = board(**whole), board(**whole, starter="5")
    assert (unknown["show"], unknown["transcript"], len(hands["show"])) == ([], None, 2)
    crib = board(**whole, starter="5", discarded="K Q")["show"][-1]
    assert (crib["cards"], crib["points"]) == (["Q", "K"], 4)
    assert board(**whole, starter="5", discarded="K Q", theirs="J 5")["show"][-1]["points"] == 17


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"kept": "A 4 7"}, "all four"),
        ({"played": "9"}, "9 is out of turn: the count is 0, and it is your turn"),
        ({"played": "4 go"}, "nobody says go at a count of 4"),
        ({"played": "K Q 4 2 7"}, "7 would pass 31, while a lower card still fits"),
        ({"played": "A 2 3 5 6 8"}, "3 is out of turn"),
        ({"played": "A 2 4 3 7 6 K 9 9"}, "play is over before the 9"),
        ({"played": "7 8 4", "score": "0-119"}, "already over, 0 to 121"),
        ({"played": "4 X"}, "X is any ten-card"),
        ({"starter": "2 3"}, "one card"),
        ({"discarded": "2"}, "two cards"),
        ({"discarded": "7 7", "starter": "7", "played": "4 7"}, "more often than a pack"),
        ({"kept": "AH 4H 7H KH", "starter": "AH"}, "AH appears twice"),
        ({"score": "121-0"}, "0 to 120"),
        (
            {"played": "A 2 4 3 7 6 K 9", "starter": "5", "discarded": "J J", "total": "30"},
            "0 to 29",
        ),
    ],
)
def test_a_refusal_names_its_cause(query, cause):
    with pytest.raises(CribbageError, match=cause):
        board(**{"kept": "A 4 7 K"} | query)


def test_each_move_of_a_review_opens_on_the_board(client, stranger):
    game = f"/api/games/{load(client, written(played(0))).json()['latest']}"
    for decision in client.get(f"{game}/review").json()["decisions"][:8]:
        address = client.get(f"{game}/position", params={"at": decision["at"] + 1}).json()
        answer = client.get("/api/board", params=fields(address["address"])).json()
        assert [each["win"] for each in answer["options"]] == [
            each["win"] for each in decision["options"]
        ]
    assert "cards=" in client.get(f"{game}/position").json()["address"]
    assert stranger.get(f"{game}/position").status_code == 404


def test_made_up_cards_are_neither_graded_nor_opened(client):
    record = RANKS_ALONE.replace("crib K Q A 3", "crib 8")
    game = f"/api/games/{load(client, record, unfinished=True).json()['latest']}"
    review = client.get(f"{game}/review").json()
    assert len(review["gaps"]) == 2
    assert {each["kind"] for each in review["decisions"] if each["seat"] != YOU} == {"play"}
    assert {each["seat"] for each in review["luck"]} == {YOU}
    for at in range(0, 30, 3):
        opened = fields(client.get(f"{game}/position", params={"at": at}).json()["address"])
        assert opened.get("kept", "4 6 9 T") == opened.get("cards", "4 6 9 T")[:7] == "4 6 9 T"
