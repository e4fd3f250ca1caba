"""From any text about a game, a record or a person's own notes, to its record."""

from collections.abc import Callable

from cribbage.notes.header import strict_header
from cribbage.notes.lines import read_lines
from cribbage.notes.typed import first_dealer_in, replay_typed
from cribbage.records.header import record_begun
from cribbage.records.lines import Header, StepLine, on_line
from cribbage.records.proof import checked, require_proof
from cribbage.records.reading import replayed, require_cards
from cribbage.records.record import Record


def read_game(text: str | bytes, *, first_line: int = 1) -> Record:
    """The game that the text describes, replayed by the rules. Its proof is not checked."""
    return _read(text, first_line, replayed)


def check_game(text: str | bytes, *, first_line: int = 1) -> Record:
    """As `read_game`, but a record that has a secret must agree with it, and with its seal."""
    return _read(text, first_line, checked)


def verify_game(text: str | bytes, *, first_line: int = 1) -> Record:
    """The game, or an `IllegalError` if it breaks a rule, fails its proof or has none."""
    record = check_game(text, first_line=first_line)
    require_proof(record)
    return record


def _read(
    text: str | bytes, first_line: int, replay: Callable[[Header, list[StepLine]], Record]
) -> Record:
    noted, entries = read_lines(text, first_line)
    header = strict_header(noted, first_dealer_in(entries))
    if (record := record_begun(header)).from_a_real_board:
        record = replay_typed(record, entries)
        with on_line(entries[-1].line if entries else first_line):
            require_cards(record.game)
        return record
    return replay(header, [line for entry in entries for line in entry.step_lines()])
