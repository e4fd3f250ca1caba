"""A sitting at the terminal. Every move is stored as it is made, so it can end at any moment."""

import secrets
import sys
from contextlib import suppress

import click

from cribbage.cards import Cards, to_codes
from cribbage.cli.terminal.telling import at_a_glance, say, show_board, show_choice, tell
from cribbage.errors import IllegalError, UnreadableError
from cribbage.language.prompts import question
from cribbage.records.writing import write_record
from cribbage.rules.events import NewDeal
from cribbage.rules.game import Game
from cribbage.rules.moves import Action
from cribbage.rules.solitaire import Form
from cribbage.rules.terms import Phase
from cribbage.rules.typed_moves import is_part_of_discard, move_meant
from cribbage.rules.variants import TWO_PLAYER, form_of
from cribbage.session.errors import DamagedGameError, StaleTurnError
from cribbage.session.games import LOCAL_PLAYER, Games, Turn
from cribbage.session.openings import NewGame, open_game
from cribbage.session.table import Table
from cribbage.store.database import Database
from cribbage.store.games import SqlGames

_FORMS = {Form.CLASSIC: "", Form.ONE_DEAL: " in one deal", Form.PEGGING: " with pegging"}
_HELP = "Type cards as you would write them: 5H, j of clubs, or just K where it is clear. Also: {}."


def sit_down(db: str | None, wanted: NewGame, *, new: bool) -> None:
    """Carry on with the game in progress, or else play the one that is wanted."""
    with suppress(ImportError):
        import readline  # noqa: F401 - Gives input() line editing, where there is any.
    with Database(db) as database:
        games = Games(SqlGames(database))
        try:
            table = games.current(LOCAL_PLAYER, wanted.game)
        except DamagedGameError as error:
            table = None
            if not new:
                raise UnreadableError(f"{error}; --new starts another game") from None
        if table and not table.over and not new:
            say(f"Resuming your game {_described(table)}. Use --new to start another.")
        else:
            old, table = table, open_game(games, LOCAL_PLAYER, wanted)
            if old and not old.over:
                games.move(LOCAL_PLAYER, old.id, Turn(old.turn(0)), "leave")
            say(f"A new game {_described(table)}.")
        _Sitting(games, table).play()


def print_record(db: str | None, kind: str) -> None:
    with Database(db) as database:
        table = Games(SqlGames(database)).current(LOCAL_PLAYER, kind)
    if table is None:
        raise IllegalError("no such game has been played in the terminal yet")
    if not table.game.over:
        raise IllegalError("the game is not over, and its record would show the hidden cards")
    click.echo(write_record(table.record), nl=False)


def _described(table: Table) -> str:
    opponent = table.record.opponent(table.seat_of(LOCAL_PLAYER))
    if opponent:
        return f"to {table.game.layout.target} against {opponent}"
    return f"of Cribbage Solitaire{_FORMS[form_of(table.game.rules.name)]}"


def _pause() -> None:
    """Only for a person: a pipe's next line is a move."""
    if sys.stdin.isatty():
        with suppress(EOFError, UnicodeDecodeError):
            input("\nEnter for the next deal> ")


class _Sitting:
    def __init__(self, games: Games, table: Table) -> None:
        self.games, self.table = games, table
        self.seat = table.seat_of(LOCAL_PLAYER)
        self.chosen: Cards = ()  # The start of a discard that is being typed a card at a time.

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def turn(self) -> Turn:
        return Turn(self.table.turn(self.seat))

    def play(self) -> None:
        self.help()
        self.recap()
        while not self.table.over:
            try:
                typed = self.ask()
                if typed.lower() in ("quit", "exit"):
                    say("The game is saved. The same command resumes it.")
                    return
                self.obey(typed)
            except StaleTurnError:
                say("The game has moved on in another terminal.")
                self.table = self.games.load(LOCAL_PLAYER, self.table.id)
                self.recap()
            except (UnreadableError, IllegalError) as error:
                say(f"Try again: {error}.", fg="red")
        context = click.get_current_context()
        kind = context.params.get("game", TWO_PLAYER.name)
        command = context.command_path + f" --game {kind}" * (kind != TWO_PLAYER.name)
        say(f"To review it: {command} --record | cribbage review -")

    def ask(self) -> str:
        asked = f"{to_codes(self.chosen)} and" if self.chosen else question(self.game, self.seat)
        if sys.stdin.isatty():
            asked = f"{at_a_glance(self.table.record, self.seat)} {asked}"
        try:
            typed = input(f"{asked}> ")
        except EOFError:
            click.echo()
            return "quit"
        except UnicodeDecodeError:
            raise UnreadableError("that is not text in this terminal's encoding") from None
        if not sys.stdin.isatty():
            click.echo()
        return typed.strip()

    def obey(self, typed: str) -> None:
        chosen, self.chosen = self.chosen, ()
        match typed.lower():
            case "help" | "?":
                self.help()
            case "hint":
                self.hint()
            case "board":
                self.prepare(board=True)
            case "undo":
                if not self.game.layout.undo:
                    raise IllegalError("only Solitaire has undo")
                self.store("undo")
                say("Taken back. The game now counts as assisted.")
                self.prepare()
            case _:
                self.move(typed, chosen)

    def move(self, typed: str, chosen: Cards) -> None:
        moves = self.table.moves(self.seat)
        if not typed and len(moves) > 1 and moves[0].action is not Action.CUT:
            raise UnreadableError("type your move, or 'help'")
        move = move_meant(self.game, self.seat, typed, chosen) if typed else secrets.choice(moves)
        if is_part_of_discard(self.game, self.seat, move):
            self.chosen = move.cards
            return
        self.store(str(move))
        tell(self.table.record, self.seat, self.table.details.first_event, _pause)
        self.prepare()

    def store(self, move: str) -> None:
        self.table = self.games.move(LOCAL_PLAYER, self.table.id, self.turn, move)

    def hint(self) -> None:
        if self.game.phase not in (Phase.DISCARD, Phase.PLAY):
            raise IllegalError("hints are for a discard or a card to play")
        say(self.games.hint(LOCAL_PLAYER, self.table.id, self.turn).text, fg="magenta")

    def help(self) -> None:
        say(_HELP.format(f"hint, {'undo, ' * self.game.layout.undo}board, help, quit"), dim=True)

    def recap(self) -> None:
        """The deal so far; or every deal, where their cards will not come again."""
        starts = [at for at, event in enumerate(self.game.events()) if isinstance(event, NewDeal)]
        tell(self.table.record, self.seat, 0 if self.game.layout.deals else max(starts, default=0))
        self.prepare(board=bool(starts))

    def prepare(self, *, board: bool = False) -> None:
        if board or self.game.phase in (Phase.DISCARD, Phase.OVER):
            show_board(self.table.record, self.seat)
        show_choice(self.table.record, self.seat)
