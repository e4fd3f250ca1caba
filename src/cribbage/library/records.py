"""Records for programs."""

from cribbage.library.games import Solitaire
from cribbage.library.tables import Table, TwoPlayer
from cribbage.notes.reading import read_game, verify_game
from cribbage.records import writing
from cribbage.records.record import Record
from cribbage.rules.solitaire.variant import SolitaireRules
from cribbage.rules.variants import TWO_PLAYER

AnyGame = TwoPlayer | Solitaire | Table

# By family. Any other game is read as a `Table`.
_CLASSES: dict[str, type[AnyGame]] = {
    TWO_PLAYER.family: TwoPlayer,
    SolitaireRules.family: Solitaire,
}


def write_record(game: AnyGame) -> str:
    """The game as text, finished or not. It holds the hidden cards and the shuffle's secret."""
    return writing.write_record(game._record)


def read_record(text: str | bytes) -> AnyGame:
    """The game that a record describes, replayed by the rules."""
    return _wrapped(read_game(text))


def verify_record(text: str | bytes) -> AnyGame:
    """As `read_record`, but an `IllegalError` unless the cards follow from the shuffle."""
    return _wrapped(verify_game(text))


def _wrapped(record: Record) -> AnyGame:
    return _CLASSES.get(record.game.rules.family, Table)._of(record)
