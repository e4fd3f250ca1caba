"""Records for programs."""

from cribbage.library.games import Solitaire, TwoPlayer
from cribbage.library.tables import KINDS, Table
from cribbage.notes.reading import read_game
from cribbage.records import proof, writing
from cribbage.records.record import Record

AnyGame = TwoPlayer | Solitaire | Table


def write_record(game: AnyGame) -> str:
    """The game as text, finished or not. It holds the hidden cards and the shuffle's secret."""
    return writing.write_record(game._table.record)


def read_record(text: str | bytes) -> AnyGame:
    """The game that a record describes, replayed by the rules."""
    return _wrapped(read_game(text))


def verify_record(text: str | bytes) -> AnyGame:
    """As `read_record`, but an `IllegalError` unless the cards follow from the shuffle."""
    return _wrapped(proof.verify_record(text))


def _wrapped(record: Record) -> AnyGame:
    if record.game.layout.alone:
        return Solitaire._of(record)
    return Table._of(record) if record.game.rules.name in KINDS else TwoPlayer._of(record)
