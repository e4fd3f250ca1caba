"""A checker written from docs/fairness.md alone must agree with every record that we write."""

import re
from pathlib import Path

import pytest

from cribbage.records.record import SEAT_LABELS, Player, Record
from cribbage.rules.events import CutTied
from cribbage.rules.game import Game
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.steps import Cut
from cribbage.rules.terms import Counting
from cribbage.rules.variants import rules_for
from tests.coach.playing import play_out, solitaire, two_player
from tests.driving import (
    COMPUTER,
    Driven,
    finished,
    moments,
    solitaire_game,
    two_player_game,
    written,
)

PAGE = (Path(__file__).parents[2] / "docs" / "fairness.md").read_text(encoding="utf-8")
(CHECKER,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def is_fair(record):
    names = {}
    exec(CHECKER, names)
    return names["is_fair"](record)


def seeded(game):
    game.move("shuffle 0123456789abcdef")
    return play_out(game)


def test_the_checker_uses_nothing_of_ours():
    assert re.findall(r"^(?:from|import) (\w+)", CHECKER, re.MULTILINE) == ["hashlib", "typing"]


@pytest.mark.parametrize("key", range(5))
def test_honest_games_pass(key):
    waiting = Shuffle(Shuffle.repeatable(key).secret, (None,))
    games = [
        two_player(key),
        two_player(key, first_dealer=COMPUTER, counting=Counting.MUGGINS),
        solitaire(key),
        seeded(two_player_game(waiting)),
        seeded(solitaire_game(waiting)),
    ]
    assert all(is_fair(written(game)) for game in games)


@pytest.mark.parametrize(
    "stamp", ["cribbage record 1", "cribbage record 2\nid: 0a1b2c3d\nseal: 4e5f6a7b"]
)
def test_either_version_of_the_format_passes(stamp):
    unstamped = re.sub(r"(?m)^(cribbage record |id: |seal: ).*", "", written(two_player(1)))
    assert is_fair(stamp + unstamped)


def test_a_tied_cut_for_deal_passes():
    games = (two_player(key) for key in range(200))
    tied = next(game for game in games if game.steps[0].card.rank == game.steps[1].card.rank)
    assert is_fair(written(tied))


@pytest.mark.parametrize("game", [two_player(1), solitaire(1)], ids=["two-player", "solitaire"])
def test_any_one_card_changed_fails(game):
    lines = written(game).splitlines()
    changed = 0
    for at, line in enumerate(lines):
        if re.match(r"(you|computer) (dealt|cut) ", line):
            for card in re.findall(r"\b[A2-9TJQK][CDHS]\b", line):
                other = card[0] + ("D" if card[1] == "C" else "C")
                assert not is_fair(
                    "\n".join([*lines[:at], line.replace(card, other), *lines[at + 1 :]])
                )
                changed += 1
    assert changed >= 52


def test_another_secret_or_seed_fails():
    game = seeded(two_player_game(Shuffle(Shuffle.repeatable(1).secret, (None,))))
    record = written(game)
    for part in (game.shuffle.secret, game.shuffle.seed, game.shuffle.commitment):
        assert not is_fair(record.replace(part, part[::-1]))


def test_hands_dealt_to_the_wrong_seats_fail():
    record = written(two_player(1))
    swap = {"you": "computer", "computer": "you"}
    swapped = re.sub(r"(you|computer)(?= dealt)", lambda by: swap[by[0]], record, count=2)
    assert not is_fair(swapped)


def at_seats(key, other, first_dealer=None):
    rules = rules_for("two-player", (Counting.MUGGINS, Counting.AUTOMATIC), 61, first_dealer)
    shuffle = Shuffle(Shuffle.repeatable(key).secret, ("0a", "" if other.level else "b1"))
    return Driven(
        Record(Game.new(rules, shuffle), (Player("computer: #1"), other), labels=SEAT_LABELS)
    )


@pytest.mark.parametrize("other", [Player("seat 0 cut"), Player(level="club")])
@pytest.mark.parametrize("first_dealer", [None, 0, 1])
def test_a_game_with_seats_passes_wherever_it_is_resigned(other, first_dealer):
    for game in moments(at_seats(3, other, first_dealer)):
        ended = Driven(game.record)
        if not ended.over:
            ended.move("resign")
        assert is_fair(written(ended))


@pytest.mark.parametrize("kind", ["three-player", "four-player", "five-card"])
def test_more_seats_pass_but_not_with_a_card_changed_or_two_hands_swapped(kind):
    tied = 0
    for key in range(40):
        game = Driven(Record.of(Game.new(rules_for(kind), Shuffle.repeatable(key))))
        next(moment for moment in moments(game) if moment.deal == (2 if key == 0 else 1))
        tied += CutTied() in game.events
        assert is_fair(written(game))
        if key == 0:
            lines = written(game).splitlines()
    assert tied
    draws = [at for at, line in enumerate(lines) if re.search(" (dealt|cut) ", line)]
    for at in draws:
        changed = re.sub(
            r"(?<=\b\w)[CDHS]\b", lambda suit: "CD"[suit[0] == "C"], lines[at], count=1
        )
        assert not is_fair("\n".join([*lines[:at], changed, *lines[at + 1 :]]))
    if kind == "four-player":
        one, other = (lines[at].partition(" dealt ") for at in draws[-2:])
        lines[-2:] = [f"{other[0]} dealt {one[2]}", f"{one[0]} dealt {other[2]}"]
        assert not is_fair("\n".join(lines))


def test_a_computer_that_takes_a_seat_is_held_to_its_cut_from_then_on():
    game = finished(at_seats(3, Player("Bob")))
    last_cut = max(n for n, x in enumerate(game.steps, 1) if isinstance(x, Cut) and x.seat == 1)
    for step, fair in [(last_cut, False), (last_cut + 1, True)]:
        game.change(
            players=(Player("Ann"), Player("Bob").followed_by(level="club", from_step=step))
        )
        assert is_fair(written(game)) == fair


def test_each_cut_is_held_to_whoever_had_the_seat_then():
    game = finished(at_seats(3, Player("Bob")))
    cut = max(n for n, x in enumerate(game.steps, 1) if isinstance(x, Cut) and x.seat == 1)
    computer = Player("Bob").followed_by(level="club", from_step=cut)
    for back, fair in [(cut, True), (cut + 1, False)]:
        game.change(players=(Player("Ann"), computer.followed_by("computer: Cy", from_step=back)))
        assert is_fair(written(game)) == fair


def test_with_seats_either_seed_counts_and_only_a_person_cuts_freely():
    record = written(finished(at_seats(3, Player("Bob"))))
    assert is_fair(record)
    for honest, crooked in [
        ("seed: 0a:b1", "seed: 0b:b1"),
        ("seed: 0a:b1", "seed: 0a:b2"),
        ("seed: 0a:b1", "seed: b1:0a"),
        ("seat 1: person Bob", "seat 1: computer club"),
    ]:
        assert not is_fair(record.replace(honest, crooked))
