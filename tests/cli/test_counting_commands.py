import json

import pytest

from cribbage.cards.notation import MAX_LENGTH

PLAY = "9S 6D 8C 7H 3C 4D 2H KS"


def test_score_itemises(cribbage):
    answer = cribbage("score", "JH", "2H 4H", "9H", "3S", "--json").json
    assert answer["total"] == 11
    assert answer["items"] == [
        {"kind": "fifteen", "cards": ["2H", "3S", "JH"], "points": 2},
        {"kind": "fifteen", "cards": ["2H", "4H", "9H"], "points": 2},
        {"kind": "run", "cards": ["2H", "3S", "4H"], "points": 3},
        {"kind": "flush", "cards": ["JH", "2H", "4H", "9H"], "points": 4},
    ]
    assert cribbage("score", "JH 2H 4H 9H 3S", "--crib", "--json").json["total"] == 7


def test_score_leaves_heels_out(cribbage):
    assert cribbage("score", "2C 4D 6H 8S JS", "--json").json["total"] == 0


def test_score_says_when_it_had_only_ranks(cribbage):
    assert "flush and nobs are not counted" in cribbage("score", "J2468").out
    assert "flush and nobs are not counted" in cribbage("score", "-", stdin="J2468").out
    assert cribbage("score", "J2468", "--json").json["ranks_only"] is True


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_batch_answers_every_good_line_and_numbers_the_bad(cribbage, encoding):
    lines = ["5♥ 5♦ 5♠ J♣ 5♣", "5H 5Z", "", "7" * 3 * MAX_LENGTH, "A2345"]
    stdin = "\r\n".join(lines).encode(encoding)
    status, out, err = cribbage("score", "-", "--json", stdin=stdin)
    answers = [json.loads(line) for line in out.splitlines()]
    assert [(answer["line"], answer.get("total")) for answer in answers] == [
        *[(1, 29), (2, None), (4, None), (5, 7)]
    ]
    assert status == 2
    assert "line 2: '5Z'" in err
    assert "line 4: too long" in err
    plain = cribbage("score", "-", stdin=stdin).out.splitlines()
    assert [line.split()[0] for line in plain] == ["29", "error:", "error:", "7"]


def test_a_batch_survives_bytes_that_are_not_text(cribbage):
    status, out, _ = cribbage("score", "-", stdin=b"A23\xff45\nA2345\n")
    assert (status, [line.split()[0] for line in out.splitlines()]) == (2, ["error:", "7"])


def test_peg_restarts_the_count_and_scores_no_go_without_pone(cribbage):
    answer = cribbage("peg", PLAY, "--json").json
    assert [play["count"] for play in answer["plays"]] == [9, 15, 23, 30, 3, 7, 9, 19]
    assert [play["points"] for play in answer["plays"]] == [0, 2, 0, 4, 0, 0, 3, 0]
    assert "pone" not in answer


@pytest.mark.parametrize(("play", "pone"), [(PLAY, "9S 8C 3C 2H"), ("9687342K", "2389")])
def test_peg_with_pone_scores_gos_and_totals(cribbage, play, pone):
    answer = cribbage("peg", play, "--pone", pone, "--json").json
    assert (answer["pone"], answer["dealer"]) == (3, 8)
    assert [item["kind"] for item in answer["plays"][3]["items"]] == ["run", "go"]
    assert [item["kind"] for item in answer["plays"][7]["items"]] == ["last-card"]


def test_peg_by_ranks_knows_whose_card_it_is_by_the_turn(cribbage):
    answer = cribbage("peg", "7777 2233", "--pone", "2377", "--json").json
    assert [play["by"] for play in answer["plays"]][:5] == ["pone", "dealer"] * 2 + ["pone"]


def test_discard_ranks_all_fifteen(cribbage):
    hand = ["5H", "5D", "JC", "QS", "AC", "9D"]
    options = cribbage("discard", *hand, "--pone", "--json").json["options"]
    assert len({tuple(option["discard"]) for option in options}) == 15
    assert all(sorted(option["discard"] + option["keep"]) == sorted(hand) for option in options)
    wins = [option["win"] for option in options]
    assert wins == sorted(wins, reverse=True)
    assert options[0]["discard"] == ["AC", "9D"]
    assert {"hand", "crib", "pegging"} < set(options[0])


def test_a_star_says_who_deals(cribbage):
    starred = cribbage("discard", "A4678K", "--score", "50*-40", "--target", 61, "--json").json
    assert (starred["dealer"], starred["scores"], starred["target"]) == (True, [50, 40], 61)
    flagged = cribbage("discard", "A4678K", "--dealer", "--score=50-40", "--target=61", "--json")
    assert flagged.json == starred


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["score"], "CARDS"),
        (["score", "5H 5D 5S JC"], "is 4"),
        (["score", "5H 5D 5S JC 5C", "--hand"], "--hand"),
        (["peg", "A23456789"], "not 9"),
        (["peg", "5H 5H"], "5H appears twice"),
        (["peg", "9S 6D", "--pone", "9S"], "all 8 cards"),
        (["peg", PLAY, "--pone", ""], "pone's four"),
        (["peg", PLAY, "--pone", "9S 8C 3C 2D"], "2D is not among"),
        (["peg", PLAY, "--pone", "9S 6D 3C 2H"], "6D is out of turn"),
        (["peg", "KS QD JH 9C AS 2D 3H 4C", "--pone", "KS JH AS 3H"], "it is pone's turn"),
        (["discard", "A4678K"], "--dealer or --pone"),
        (["discard", "A4678K", "--dealer", "--pone"], "not both"),
        (["discard", "A467", "--dealer"], "is 4"),
        (["discard", "A4678", "--dealer", "--game", "two-player"], "is 5"),
        (["discard", "A4678K", "--dealer", "--score", "1-2*"], "other player"),
        (["discard", "A4678K", "--pone", "--score", "121-2"], "not 121"),
        (["discard", "A4678K", "--pone", "--score", "high"], "'high'"),
        (["discard", "A4678K", "--pone", "--target", "100"], "61 or 121"),
        (["verify", "no-such-file"], "no-such-file"),
        (["verify", "."], "cannot read"),
        (["play", "--level", "wizard"], "wizard"),
        (["shout"], "shout"),
        (["_output"], "_output"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(cribbage, args, cause):
    status, out, err = cribbage(*args)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_cards_in_a_sentence(cribbage):
    assert cribbage("peg", "4, 6 and a 5", "--json").json["plays"][-1]["points"] == 5
    plays = cribbage("peg", "K 9 8 (27-1) go 7 7", "--json").json["plays"]
    assert [play["count"] for play in plays] == [10, 19, 27, 7, 14]
    assert cribbage("peg", "9 J 10 29").status == 2


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_lines_read_the_same_in_any_encoding(cribbage, encoding):
    lines = "5–5–J–Q–K\r\n“A2345”…\r\n5\u00a05\u00a05 J 5\r\n5 é"
    run = cribbage("score", "-", stdin=lines.encode(encoding))
    assert [line.split()[0] for line in run.out.splitlines()] == ["17", "7", "28", "error:"]
    assert "line 4: 'é'" in run.err


@pytest.mark.parametrize("end", ["\r", "\v", "\f", "\x85", "\u2028", "\u2029"])
def test_lines_may_end_in_any_way(cribbage, end):
    lines = ["A2345"] * 400 + ["5" * 5000, "55JQK"]
    run = cribbage("score", "-", stdin=end.join(lines))
    assert [line.split()[0] for line in run.out.splitlines()] == ["7"] * 400 + ["error:", "17"]
