"""What commands print: colour and bold on a terminal, plain text anywhere else.

Imports wait until they are needed, so that `cribbage score` starts at once.
"""

import os
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from cribbage.cards import RANKS, SUIT_SYMBOLS, Card
from cribbage.cards.scoring import Scores

if TYPE_CHECKING:
    from rich.console import Console

F = TypeVar("F", bound=Callable[..., Any])

BAD_INPUT = 2

_OBEY_ESCAPE_CODES = 0x5  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING.


def json_option(command: F) -> F:
    import click

    return click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")(command)


def echo(line: str) -> None:
    print(line + "\n", end="", flush=True)  # In one write, so that a reader wakes once.


def complain(message: str) -> None:
    """One line on stderr, with nothing in it that could drive the terminal."""
    line = "".join(char if char.isprintable() else " " for char in message)
    print(f"cribbage: {line}", file=sys.stderr)


def colourful() -> bool:
    wanted = not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"
    return sys.stdout.isatty() and wanted and _escape_codes_work()


@cache
def _escape_codes_work() -> bool:
    """Windows' classic console prints them as they stand, until it is asked to obey them."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_ulong()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdout.fileno()))
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | _OBEY_ESCAPE_CODES)
        )
    return True


def symbols_shown() -> bool:
    return colourful() and sys.stdout.encoding.lower().startswith("utf")


def styled(text: str, **style: Any) -> str:
    if not colourful():
        return text
    import click

    return click.style(text, **style)


def show_card(card: Card) -> str:
    if not symbols_shown():
        return str(card)
    rank = "10" if card.rank == 10 else RANKS[card.rank - 1]
    colour = "red" if card.suit in ("D", "H") else None
    return styled(rank + SUIT_SYMBOLS[card.suit], fg=colour, bold=True)


def show_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(show_card, cards))


def echo_table(rows: Sequence[Sequence[str]], align: str, *, header: bool = False) -> None:
    """`align` has a "<" or ">" for each column. Cells may be coloured."""
    widths = [max(_width(cell) for cell in column) for column in zip(*rows, strict=True)]
    for number, row in enumerate(rows):
        cells = []
        for cell, width, side in zip(row, widths, align, strict=True):
            padding = " " * (width - _width(cell))
            cells.append(cell + padding if side == "<" else padding + cell)
        line = "  ".join(cells).rstrip()
        echo(styled(line, dim=True) if header and number == 0 else line)


def _width(cell: str) -> int:
    return len(re.sub(r"\x1b\[[0-9;]*m", "", cell))


def echo_json(answer: object) -> None:
    import json

    echo(json.dumps(answer, separators=(",", ":")))


def codes(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def items_json(items: Scores) -> list[dict[str, object]]:
    return [
        {"kind": kind, "cards": codes(cards), "points": points} for kind, cards, points in items
    ]


def console(*, stderr: bool = False) -> "Console":
    """For Rich's tables and progress bars. Users' text is never read as markup."""
    from rich.console import Console

    return Console(
        stderr=stderr,
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
    )
