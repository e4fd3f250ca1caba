import pytest

from cribbage.cli.terminal.pegboard import pegboard
from cribbage.games.events import Dealt, Pegged
from cribbage.games.proof import verify_record
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Part, Seat
from cribbage.games.two_player import TwoPlayer
from cribbage.rules.shuffle import Shuffle
from cribbage.store.database import Database
from cribbage.store.games import LOCAL_PLAYER, Games

KINDS = {"play": TwoPlayer.kind, "solitaire": Solitaire.kind}


@pytest.fixture
def db(tmp_path):
    return str(tmp_path / "games.db")


@pytest.fixture
def games(db):
    with Database(db) as database:
        yield Games(database)


def answer_with(monkeypatch, player):
    monkeypatch.setattr("builtins.input", lambda prompt: player())


@pytest.mark.parametrize(
    "args", [["play", "--target", "61", "--counting", "muggins"], ["solitaire"]], ids=list(KINDS)
)
def test_a_whole_game_and_its_record(cribbage, monkeypatch, db, games, args):
    def first_legal_move_without_its_verb():
        game = games.current(LOCAL_PLAYER, KINDS[args[0]]).game
        return game.legal_moves[0].partition(" ")[2].lower()

    answer_with(monkeypatch, first_legal_move_without_its_verb)
    run = cribbage(*args, "--db", db)
    assert (run.status, run.err) == (0, "")
    assert "Try again" not in run.out
    assert "Worth" in run.out
    game = verify_record(cribbage(args[0], "--record", "--db", db).out)
    assert game.over
    assert f"cribbage {args[0]} --record" in run.out


@pytest.mark.parametrize("command", KINDS)
def test_a_mistyped_move_is_asked_for_again(cribbage, db, games, command):
    typed = ["zz", "cut 99", "play 5H 6H", "AC AC", "undo", "5" * 9000, "\x1b[2J"]
    run = cribbage(command, "--db", db, stdin="\n".join(typed))
    assert (run.status, run.out.count("Try again")) == (0, len(typed))
    assert "\x1b" not in run.out
    assert games.current(LOCAL_PLAYER, KINDS[command]).turn == 0


def test_resuming_shows_your_cards_and_hides_theirs(cribbage, db, games):
    game = TwoPlayer(Shuffle.repeatable(3), first_dealer=Seat.COMPUTER, opponent="casual")
    started = games.start(LOCAL_PLAYER, game)
    sent = game.legal_moves[0]
    first = cribbage("play", "--db", db, stdin=f"{sent}\n\nquit\n").out
    again = cribbage("play", "--db", db).out
    assert "Resuming your game to 121 against casual" in again
    assert "The starter is" in again
    assert " ".join(map(str, game.hand(Seat.YOU)[2:])) in again
    theirs = next(e for e in game.events if isinstance(e, Dealt) and e.by is Seat.COMPUTER).cards
    assert not [card for card in theirs if str(card) in first + again or card.name in first + again]
    assert cribbage("play", "--record", "--db", db).status == 2

    assert "A new game" in cribbage("play", "--new", "--db", db).out
    assert games.current(LOCAL_PLAYER, game.kind).id != started.id


@pytest.mark.parametrize(("typed", "said"), [("hint", "to the crib."), ("{}\nundo", "Taken back")])
def test_help_marks_the_game_as_assisted(cribbage, db, games, typed, said):
    game = games.start(LOCAL_PLAYER, Solitaire(Shuffle.repeatable(1))).game
    assert said in cribbage("solitaire", "--db", db, stdin=typed.format(game.legal_moves[0])).out
    saved = games.current(LOCAL_PLAYER, game.kind).game
    assert (saved.assisted, saved.state) == (True, game.state)


def test_a_move_made_in_another_terminal_is_not_made_twice(cribbage, monkeypatch, db, games):
    saved = games.start(LOCAL_PLAYER, Solitaire(Shuffle.repeatable(1)))

    def player():
        move = saved.game.legal_moves[0]
        games.move(LOCAL_PLAYER, saved.id, 0, move)
        yield from (move, "quit")

    answer_with(monkeypatch, player().__next__)
    assert "another terminal" in cribbage("solitaire", "--db", db).out
    assert games.load(LOCAL_PLAYER, saved.id).turn == 1


def test_the_pegs_stand_at_the_last_two_scores():
    game = TwoPlayer(None)
    for seat, score in [(Seat.YOU, 3), (Seat.YOU, 60), (Seat.COMPUTER, 121), (Seat.YOU, 61)]:
        game.events.append(Pegged(seat, Part.PLAY, (), 1, score))
    lines = list(pegboard(game))
    yours, theirs = ("".join((lines[at][4:] + lines[at + 3][4:]).split()) for at in (0, 1))
    assert yours == "." * 59 + "oX" + "." * 60
    assert theirs == "." * 120 + "X"
    assert max(map(len, lines)) < 80
