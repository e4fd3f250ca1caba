"""The kinds of player in a match, each made to answer a position with cards."""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, Queue
from threading import Thread
from typing import Any, Protocol

from cribbage import engine
from cribbage.arena import protocol, textbook
from cribbage.cards import Card, Cards
from cribbage.cards.given import suited_cards
from cribbage.engine.choices import Choice
from cribbage.errors import IllegalError, UnreadableError
from cribbage.rules.cribbage.described import DiscardPosition, PlayPosition, described
from cribbage.rules.events import Counted
from cribbage.rules.moves import Action
from cribbage.rules.positions import RacePosition
from cribbage.rules.terms import Part, Seat

_START_UP = 10  # A command may have to load or compile, so its first replies get this many limits.


class Strategy(Protocol):
    """Each method answers with cards, their codes, or one of the engine's choices."""

    def discard(self, position: DiscardPosition, /) -> Any: ...

    def play(self, position: PlayPosition, /) -> Any: ...


Entrant = str | Strategy


class Chooser(Protocol):
    def __call__(self, position: RacePosition, seed: str) -> Cards: ...


def name_of(player: Entrant) -> str:
    return player if isinstance(player, str) else type(player).__name__


@contextmanager
def seated(player: Entrant, time_limit: float) -> Iterator[Chooser]:
    if not isinstance(player, str):
        yield lambda position, seed: _ask_bot(player, position)
    elif player in engine.LEVELS:
        yield lambda position, seed: engine.choose(position, player, seed)
    elif player == "textbook":
        yield lambda position, seed: textbook.choose(position)
    else:
        command = _Command(player, time_limit)
        try:
            yield lambda position, seed: command.ask(position)
        finally:
            command.close()


def tell_of_show(player: Entrant, counted: Counted, seat: Seat) -> None:
    """For a bot that has a `show` method."""
    if show := getattr(player, "show", None):
        mine, crib = counted.seat == seat, counted.part is Part.CRIB
        show(counted.cards, counted.starter, mine=mine, crib=crib)


def _ask_bot(bot: Strategy, position: RacePosition) -> Cards:
    if position.action is Action.DISCARD:
        answer = bot.discard(described(position))
    else:
        answer = bot.play(described(position))
    if isinstance(answer, Choice):
        return answer.cards
    try:
        return suited_cards([answer] if isinstance(answer, Card) else answer)
    except TypeError:
        raise UnreadableError(f"it answered {answer!r}, which is not cards") from None


def _arguments(command: str) -> str | list[str]:
    """Windows takes a command line whole, and reads its quotes and backslashes by its own rules."""
    return command if sys.platform == "win32" else shlex.split(command) or [""]


class _Command:
    """An outside program that speaks the engine protocol."""

    def __init__(self, command: str, time_limit: float) -> None:
        try:
            self.process = subprocess.Popen(
                _arguments(command),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            levels = ", ".join(engine.LEVELS)
            raise UnreadableError(
                f"{command!r} is not a level ({levels}) or textbook, and cannot be run: {cause}"
            ) from None
        self.time_limit = time_limit
        self.asked: set[Action] = set()
        # Pipes have no portable time-out, so a thread does the waiting.
        self.replies: Queue[str] = Queue(maxsize=8)
        Thread(target=self._listen, daemon=True).start()

    def ask(self, position: RacePosition) -> Cards:
        limit = self.time_limit * (1 if position.action in self.asked else _START_UP)
        self.asked.add(position.action)
        with suppress(OSError):  # If it has quit, the reader finds out.
            print(protocol.write_request(position), file=self.process.stdin, flush=True)
        try:
            reply = self.replies.get(timeout=limit)
        except Empty:
            raise IllegalError(f"it gave no reply within {limit:g} seconds") from None
        if not reply:
            raise IllegalError("it quit without a reply")
        return protocol.read_reply(reply.strip())

    def close(self) -> None:
        assert self.process.stdin is not None
        with suppress(OSError):
            self.process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout=1)
        self.process.kill()
        self.process.wait()

    def _listen(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as lines:
            while line := lines.readline(protocol.MAX_LINE + 1):
                self.replies.put(line)
        self.replies.put("")
