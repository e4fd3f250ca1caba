import pytest

from cribbage import rank_plays


def test_with_every_card_given_it_is_the_engines_own_ranking(cribbage):
    seen = {"played": "KH", "starter": "2S", "discarded": "AC 9D"}
    flags = [word for name, cards in seen.items() for word in (f"--{name}", cards)]
    options = cribbage("advise", "5H 6D JC QS", *flags, "--score", "7*-9", "--json").json["options"]
    ranked = rank_plays("5H 6D JC QS", **seen, score="7*-9")
    assert [option["card"] for option in options] == [str(choice.cards[0]) for choice in ranked]
    assert [option["win"] for option in options] == [round(choice.win, 6) for choice in ranked]


@pytest.mark.parametrize(
    ("kept", "seat", "played", "count", "cards"),
    [
        ("A 4 7 K", "--pone", "", 0, "47AK"),
        ("5 5 J Q", "--pone", "", 0, "5JQ"),
        ("7 7 8 9", "--dealer", "7", 7, "789"),
        ("7 7 8 9", "--pone", "7 7", 14, "789"),
        ("K 9 2 4", "--pone", "K 10 9 2", 0, "24"),
        ("K 9 2 A", "--dealer", "5H KD 10C", 25, "2A"),
    ],
)
def test_ranks_alone_will_do(cribbage, kept, seat, played, count, cards):
    answer = cribbage("advise", kept, seat, "--played", played, "--json").json
    assert sorted(option["card"] for option in answer["options"]) == list(cards)
    assert answer["count"] == count
    assert not set(answer["reason"]) & set("♣♦♥♠")


def test_it_says_what_it_took_for_granted(cribbage):
    assert "this takes the starter as" in cribbage("advise", "A 4 7 K", "--pone").out
    given = ["--starter", "2", "--discarded", "9 Q"]
    assert "this takes" not in cribbage("advise", "A 4 7 K", "--pone", *given).out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["A 4 7", "--pone"], "all four"),
        (["A 4 7 K"], "Whose crib"),
        (["A 4 7 K", "--pone", "--played", "9"], "out of turn"),
        (["A 4 7 K", "--pone", "--played", "4"], "out of turn"),
        (["7 7 7 7", "--pone", "--starter", "7"], "more often"),
        (["AH 4H 7H KH", "--pone", "--starter", "AH"], "AH appears twice"),
        (["A 4 7 K", "--pone", "--starter", "2 3"], "one card"),
        (["K 7 2 A", "--pone", "--played", "K 9 7 2"], "give the suits"),
    ],
)
def test_a_refusal_names_its_cause(cribbage, args, cause):
    run = cribbage("advise", *args)
    assert (run.status, cause in run.err) == (2, True)
