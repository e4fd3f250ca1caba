"""A sitting at the terminal. Every move is stored as it is made, so it can end at any moment."""

import secrets
import sys
from contextlib import suppress

import click

from cribbage.cli.printing import waiting
from cribbage.cli.terminal.telling import question, say, show_board, show_choice, tell
from cribbage.coach.hints import hint
from cribbage.errors import IllegalError, UnreadableError
from cribbage.games.events import NewDeal
from cribbage.games.record import write_record
from cribbage.games.solitaire import Solitaire
from cribbage.games.terms import Phase
from cribbage.games.two_player import TwoPlayer
from cribbage.games.typed_moves import move_meant
from cribbage.store.database import Database
from cribbage.store.errors import DamagedGameError, StaleTurnError
from cribbage.store.games import LOCAL_PLAYER, Games, SavedGame

_HELP = "Type cards as you would write them: 5H, j of clubs, or just K where it is clear. Also: {}."


def sit_down(db: str | None, fresh: TwoPlayer | Solitaire, *, new: bool) -> None:
    """Carry on with the game in progress, or else play the fresh one."""
    with suppress(ImportError):
        import readline  # noqa: F401 - Gives input() line editing, where there is any.
    with Database(db) as database:
        games = Games(database)
        try:
            saved = None if new else games.current(LOCAL_PLAYER, fresh.kind)
        except DamagedGameError as error:
            raise UnreadableError(f"{error}; --new starts another game") from None
        if saved and not saved.game.over:
            say(f"Resuming your game{_against(saved.game)}. Use --new to start another.")
        else:
            saved = games.start(LOCAL_PLAYER, fresh)
            say(f"A new game{_against(fresh)}.")
        _Sitting(games, saved).play()


def print_record(db: str | None, kind: str) -> None:
    with Database(db) as database:
        saved = Games(database).current(LOCAL_PLAYER, kind)
    if saved is None:
        raise IllegalError("no such game has been played in the terminal yet")
    if not saved.game.over:
        raise IllegalError("the game is not over, and its record would show the hidden cards")
    click.echo(write_record(saved.game), nl=False)


def _against(game: TwoPlayer | Solitaire) -> str:
    if isinstance(game, Solitaire):
        return " of Cribbage Solitaire"
    return f" to {game.state.target} against {game.opponent}"


class _Sitting:
    def __init__(self, games: Games, saved: SavedGame) -> None:
        self.games = games
        self.saved = saved

    @property
    def game(self) -> TwoPlayer | Solitaire:
        return self.saved.game

    def play(self) -> None:
        self.help()
        self.recap()
        while not self.game.over:
            try:
                typed = self.ask()
                if typed.lower() in ("quit", "exit"):
                    say("The game is saved. The same command resumes it.")
                    return
                self.obey(typed)
            except StaleTurnError:
                say("The game has moved on in another terminal.")
                self.saved = self.games.load(LOCAL_PLAYER, self.saved.id)
                self.recap()
            except (UnreadableError, IllegalError) as error:
                say(f"Try again: {error}.", fg="red")
        name = "solitaire" if isinstance(self.game, Solitaire) else "play"
        say(f"To review it: cribbage {name} --record | cribbage review -")

    def ask(self) -> str:
        try:
            typed = input(f"{question(self.game)}> ")
        except EOFError:
            click.echo()
            return "quit"
        except UnicodeDecodeError:
            raise UnreadableError("that is not text in this terminal's encoding") from None
        if not sys.stdin.isatty():
            click.echo()
        return typed.strip()

    def obey(self, typed: str) -> None:
        match typed.lower():
            case "help" | "?":
                self.help()
            case "hint":
                self.hint()
            case "board":
                show_board(self.game)
                show_choice(self.game)
            case "undo":
                if not isinstance(self.game, Solitaire):
                    raise IllegalError("only Solitaire has undo")
                self.store("undo")
                say("Taken back. The game now counts as assisted.")
                self.prepare()
            case _:
                self.store(move_meant(self.game, typed) if typed else self.no_real_choice())
                tell(self.game.events[self.saved.first_event :])
                self.prepare()

    def no_real_choice(self) -> str:
        moves = self.game.legal_moves
        if len(moves) > 1 and self.game.phase not in (Phase.CUT, Phase.CUT_FOR_DEAL):
            raise UnreadableError("type your move, or 'help'")
        return secrets.choice(moves)

    def store(self, move: str) -> None:
        with waiting():
            self.saved = self.games.move(LOCAL_PLAYER, self.saved.id, self.saved.turn, move)

    def hint(self) -> None:
        if self.game.phase not in (Phase.DISCARD, Phase.PLAY):
            raise IllegalError("hints are for a discard or a card to play")
        self.games.mark_assisted(self.saved)
        with waiting():
            say(hint(self.game.position()).text, fg="magenta")

    def help(self) -> None:
        undo = "undo, " * isinstance(self.game, Solitaire)
        say(_HELP.format(f"hint, {undo}board, help, quit"), dim=True)

    def recap(self) -> None:
        """The deal so far, or in Solitaire every deal, since their cards will not come again."""
        events = self.game.events
        starts = [at for at, event in enumerate(events) if isinstance(event, NewDeal)]
        tell(events[starts[-1] :] if starts and isinstance(self.game, TwoPlayer) else events)
        self.prepare(board=bool(starts))

    def prepare(self, *, board: bool = False) -> None:
        if board or self.game.phase in (Phase.DISCARD, Phase.OVER):
            show_board(self.game)
        show_choice(self.game)
