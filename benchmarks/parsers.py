"""The slowest text that a seeded search can find for each parser of cards, scores and files.

uv run python -m benchmarks.parsers

Each text is a few pieces, repeated up to the length limit. Exits 1 if cards take over 50 ms, or
a file of nonsense takes over six times as long to read as a download of the same length.
"""

import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from string import ascii_lowercase

from cribbage import TwoPlayer, write_record
from cribbage.api.routes.history import IMPORT_BYTES
from cribbage.cards.notation import MAX_LENGTH, parse_hand, parse_play, parse_score
from cribbage.errors import CribbageError
from cribbage.notes import archive

CARDS_SECONDS, TIMES_A_DOWNLOAD = 0.05, 6
TRIES = 1500
PIECES = [
    *["a ", "A ", "an ", "and ", "with ", "cut ", "go ", "keep ", "of ", "king "],
    *["5", "5H ", "10", "29 ", "(4)", "(20)", "(6-2)"],
    *"()[]*|,-= ♥🂡\ufdfa\u0301\u0316\u200b",
]
PROSE = [
    "x",
    "me 4, ",
    "go; ",
    "**a ",
    "-> ",
    " for 2",
    ": ",
    "Ann dealt ",
    "I ",
    "4 (me) ",
    ":",
    "i,",
]
# What stands before a long line: a header's key, or a part of a deal.
LEADS = ["", "her crib\n", "her crib\nI had ", "cut 5\n", "cut 5\nplay 5H "]
LEADS += ["opponent: ", "score: ", "reader: ", "game: solitaire\npack: ", "secret: 0\nseed: "]
# A deal that leaves the suits, the crib and who laid each card to be worked out.
DEAL = "dealt A A 2 2 K Q\ntoss K Q\ncut 9\nplay A 2 2 A A 2 2 A\n"
# A file's cost grows with its length, so a part of the longest is timed.
SHARE = 100
NAMES = ("".join(letters).title() for letters in product(ascii_lowercase, repeat=4))

Game = Callable[[str], str]  # From a name that no other game has, so that no cache can help.


def seconds(parser: Callable[[str], object], text: str) -> float:
    start = time.process_time()
    with suppress(CribbageError):
        parser(text)
    return time.process_time() - start


def load(text: str) -> None:
    for game in archive.split(text.encode()):
        with suppress(CribbageError):
            archive.finished_game(game)


def as_a_title(text: str) -> None:
    load(f"play {text[:900]} tonight")


def seconds_to_load(game: Game) -> float:
    size, games = 0, list[str]()
    while size < IMPORT_BYTES // SHARE and len(games) < archive.MAX_GAMES // SHARE:
        games.append(game(next(NAMES)))
        size += len(games[-1].encode())
    return seconds(load, "\n".join(games)) * IMPORT_BYTES / max(size, IMPORT_BYTES // SHARE)


def honest(name: str) -> str:
    game = TwoPlayer(seed=name)
    while not game.over:
        game.move(game.legal_moves[0])
    return write_record(game)


def shapes(units: list[str]) -> Iterator[tuple[str, Game]]:
    for lead, unit in product(LEADS, units):
        yield f"{lead!r}, then {unit!r} repeated", long_line(lead, unit)
    for unit in ["play 5H\n", "me 4\n", "go; go; go\n", "she dealt\n", "4 7 9\n", "#\n"]:
        yield f"{unit!r} repeated", many_lines(unit)


def long_line(lead: str, unit: str) -> Game:
    line = unit * (900 // len(unit))
    return lambda name: f"cribbage record 1\nplayer: {name}\n{lead}{line} {name}\nI led 4"


def many_lines(unit: str) -> Game:
    lines = unit * (1000 // len(unit))
    return lambda name: f"cribbage record 1\nplayer: {name}\nher crib\n{lines}"


def main() -> int:
    dice, missed = random.Random(1), False
    units = ["".join(dice.choices(PIECES, k=dice.randint(1, 4))) for _ in range(TRIES)]
    cards = {unit: unit * (MAX_LENGTH // len(unit)) for unit in units}
    for parser in (parse_hand, parse_play, parse_score, as_a_title):
        taken, unit = max((seconds(parser, text), unit) for unit, text in cards.items())
        print(f"{parser.__name__:<12} {taken * 1000:5.1f} ms  {unit!r}, repeated")
        missed |= taken > CARDS_SECONDS
    download = seconds_to_load(honest)
    print(f"\nA file of {IMPORT_BYTES:,} bytes\n{download:5.1f} s  a download")
    print(f"{seconds_to_load(many_lines(DEAL)):5.1f} s  legal deals, noted as briefly as can be")
    timed = [(seconds_to_load(game), shape) for shape, game in shapes(PIECES + PROSE + units[:20])]
    for taken, shape in sorted(timed, reverse=True)[:5]:
        print(f"{taken:5.1f} s  {shape}")
    return int(missed or max(timed)[0] > TIMES_A_DOWNLOAD * download)


if __name__ == "__main__":
    sys.exit(main())
