import re
from types import SimpleNamespace

import pytest

from cribbage.cards import DECK, from_codes, without
from cribbage.cli.terminal import sitting
from cribbage.cli.terminal.pegboard import pegboard
from cribbage.rules.events import Dealt, Pegged
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.terms import Part
from cribbage.session.games import LOCAL_PLAYER, Turn
from cribbage.store.database import Database
from tests.browser.prepared import leading_both_hands
from tests.driving import COMPUTER, YOU, solitaire_game, two_player_game, verified
from tests.store.playing import first_move, games_in

KINDS = {"play": "two-player", "solitaire": "solitaire"}


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
def games(db):
    with Database(db) as database:
        yield games_in(database)


@pytest.mark.parametrize(
    ("kind", "standing", "lanes"),
    [
        ("three-player", "You on 0, Computer 1 on 0, Computer 2 on 0,", ["You", "C1", "C2"]),
        (
            "four-player",
            "You and Computer 2 on 0, Computer 1 and Computer 3 on 0,",
            ["You", "Them"],
        ),
        ("five-card", ", in a game to 61.", ["You", "Them"]),
    ],
)
def test_another_game_is_played_resumed_and_recorded(cribbage, db, kind, standing, lanes):
    play = ["play", "--game", kind, "--target", 61, "--db", db]
    first = cribbage(*play, stdin="board\n\n").out
    assert standing in first
    assert re.findall(r"(?m)^(\w+) +[.·]{5}", first)[: len(lanes)] == lanes
    second = cribbage(*play, stdin="resign\n").out
    assert "Resuming" in second
    assert f"play --game {kind} --record" in second
    assert verified(cribbage(*play, "--record").out).rules.name == kind


def answer_with(monkeypatch, player):
    monkeypatch.setattr("builtins.input", lambda prompt: player())


@pytest.mark.parametrize(
    "args",
    [
        ["play", "--target", "61", "--counting", "muggins"],
        ["solitaire"],
        ["solitaire", "--form", "one-deal"],
        ["solitaire", "--form", "pegging"],
    ],
    ids=" ".join,
)
def test_a_whole_game_and_its_record(cribbage, monkeypatch, db, games, args):
    def first_legal_move_without_its_verb():
        return first_move(games.current(LOCAL_PLAYER, KINDS[args[0]])).partition(" ")[2].lower()

    answer_with(monkeypatch, first_legal_move_without_its_verb)
    run = cribbage(*args, "--db", db)
    assert (run.status, run.err) == (0, "")
    assert "Try again" not in run.out
    assert "Worth" in run.out
    game = verified(cribbage(args[0], "--record", "--db", db).out)
    assert game.over
    assert f"cribbage {args[0]} --record" in run.out


@pytest.mark.parametrize("command", KINDS)
def test_a_mistyped_move_is_asked_for_again(cribbage, db, games, command):
    typed = ["zz", "cut 99", "play 5H 6H", "AC AC", "undo", "5" * 9000, "\x1b[2J"]
    run = cribbage(command, "--db", db, stdin="\n".join(typed))
    assert (run.status, run.out.count("Try again")) == (0, len(typed))
    assert "\x1b" not in run.out
    assert games.current(LOCAL_PLAYER, KINDS[command]).turn(0) == 0


def test_resuming_shows_your_cards_and_hides_theirs(cribbage, db, games):
    game = two_player_game(Shuffle.repeatable(3), first_dealer=COMPUTER, opponent="casual")
    started = games.start(game.against_computer(LOCAL_PLAYER))
    sent = game.legal_moves[0]
    first = cribbage("play", "--db", db, stdin=f"{sent}\n\nquit\n").out
    again = cribbage("play", "--db", db).out
    assert "Resuming your game to 121 against casual" in again
    assert "The starter is" in again
    assert " ".join(map(str, game.hand(YOU)[2:])) in again
    theirs = next(e for e in game.events if isinstance(e, Dealt) and e.seat == COMPUTER).cards
    assert not [card for card in theirs if str(card) in first + again or card.name in first + again]
    assert cribbage("play", "--record", "--db", db).status == 2

    assert "A new game" in cribbage("play", "--new", "--db", db).out
    assert games.current(LOCAL_PLAYER, game.rules.name).id != started.id


@pytest.mark.parametrize(("typed", "said"), [("hint", "to the crib."), ("{}\nundo", "Taken back")])
def test_help_marks_the_game_as_assisted(cribbage, db, games, typed, said):
    game = solitaire_game(Shuffle.repeatable(1))
    games.start(game.against_computer(LOCAL_PLAYER))
    assert said in cribbage("solitaire", "--db", db, stdin=typed.format(game.legal_moves[0])).out
    saved = games.current(LOCAL_PLAYER, game.rules.name).record
    assert (saved.assisted, saved.game.state) == (True, game.state)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [("5\nk", "5H KS"), ("5h\nboard\n2\n3", "2C 3C"), ("5\n2 3", "2C 3C"), ("7C\n7", "7C 7D")],
)
def test_a_discard_may_be_typed_a_card_at_a_time(cribbage, db, games, typed, sent):
    hand = from_codes("2C 3C 5H 7C 7D KS")
    game = solitaire_game(ChosenShuffle(hand + without(DECK, hand), "shared"))
    games.start(game.against_computer(LOCAL_PLAYER))
    said = cribbage("solitaire", "--db", db, stdin=typed).out
    assert f"You send {sent} to the crib." in said
    assert "Try again" not in said


def test_with_pegging_both_hands_are_shown_and_a_hint_gives_their_order(cribbage, db, games):
    games.start(leading_both_hands().against_computer(LOCAL_PLAYER))
    said = " ".join(cribbage("solitaire", "--db", db, stdin="j\nhint").out.split())
    assert "Resuming your game of Cribbage Solitaire with pegging" in said
    assert "The other hand holds 5C 5D 5H. Pile: JS = 10 Hand 2: 4D 4H 6D 6H" in said
    assert "Laid in the order" in said


def test_a_move_made_in_another_terminal_is_not_made_twice(cribbage, monkeypatch, db, games):
    table = solitaire_game(Shuffle.repeatable(1)).against_computer(LOCAL_PLAYER)
    saved = games.start(table)

    def player():
        move = first_move(saved)
        games.move(LOCAL_PLAYER, saved.id, Turn(0), move)
        yield from (move, "quit")

    answer_with(monkeypatch, player().__next__)
    assert "another terminal" in cribbage("solitaire", "--db", db).out
    assert games.load(LOCAL_PLAYER, saved.id).turn(0) == 1


def test_the_pegs_stand_at_the_last_two_scores():
    stops = [(YOU, 3), (YOU, 60), (COMPUTER, 121), (YOU, 61)]
    events = tuple(Pegged(seat, Part.PLAY, (), 1, score) for seat, score in stops)
    game = two_player_game(None).change(remembered=((None, None, events),), event_count=len(events))
    lines = list(pegboard(game.record.game, YOU))
    yours, theirs = ("".join((lines[at][4:] + lines[at + 3][4:]).split()) for at in (0, 1))
    assert yours == "." * 59 + "oX" + "." * 60
    assert theirs == "." * 120 + "X"
    assert max(map(len, lines)) < 80


def test_a_person_sees_the_score_at_each_prompt_and_is_given_time_for_the_show(
    cribbage, monkeypatch, db, games
):
    prompts = []

    def answer(prompt):
        prompts.append(prompt.strip())
        return (
            "" if "next deal" in prompt else first_move(games.current(LOCAL_PLAYER, "two-player"))
        )

    monkeypatch.setattr("builtins.input", answer)
    monkeypatch.setattr(sitting, "sys", SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True)))
    cribbage("play", "--target", 61, "--db", db)
    deals = games.current(LOCAL_PLAYER, "two-player").game.deal
    assert prompts.count("Enter for the next deal>") == deals - 1
    assert prompts[0].startswith("[0-0] Cut for deal")
    plays = [prompt for prompt in prompts if "Lead" in prompt or "Play" in prompt]
    assert plays == [each for each in plays if re.match(r"\[\d+-\d+, starter ..\]", each)] != []
