"""From a record's text to its game."""

from cribbage.errors import IllegalError
from cribbage.notes.typed import first_dealer_in, is_typed, replay_typed
from cribbage.records.header import record_begun, shuffle_in
from cribbage.records.lines import Entry, on_line, read_lines
from cribbage.records.record import YOU, Record
from cribbage.records.writing import step_line
from cribbage.rules.game import Game
from cribbage.rules.shuffle import ChosenShuffle
from cribbage.rules.steps import Step


def read_record(text: str | bytes, *, first_line: int = 1, deal_on: bool = True) -> Record:
    """The game that a record describes, replayed by the rules. Its proof is not checked.

    Wherever the text stops, a game that has a shuffle goes on to its next choice, if `deal_on`.
    """
    header, entries = read_lines(text, first_line)
    record, shuffle = record_begun(header, first_dealer_in(entries)), shuffle_in(header)
    if shuffle and max(shuffle.awaited, default=0) not in record.game.layout.seats:
        raise IllegalError(f"line {header['seed'].line}: there are more seeds than seats")
    if is_typed(record, shuffle):
        record = replay_typed(record, entries)
    else:
        record = continued(record._replace(game=record.game._replace(shuffle=shuffle)), entries)
    with on_line(entries[-1].line if entries else first_line):
        if not (shuffle or record.game.steps):
            raise IllegalError("the record has no cards, and no shuffle to deal them from")
        return record._replace(game=record.game.dealt_on()) if deal_on else record


def continued(record: Record, entries: list[Entry]) -> Record:
    """After these entries, and no further."""
    game = record.game
    for entry in entries:
        with on_line(entry.line, record.naming(YOU)):
            if game.shuffle and game.shuffle.awaited:
                raise IllegalError("no card can come before the seed")
            for step in entry.steps(game.to_move):
                _require_from_pack(record, game, step)
                game = game.take(step)
    return record._replace(game=game)


def _require_from_pack(record: Record, game: Game, step: Step) -> None:
    """A pack that is written out has no proof to check later, so it is checked here."""
    due = game.due if isinstance(game.shuffle, ChosenShuffle) else None
    if due and type(due) is type(step) and due != step:
        written, dealt = (step_line(each, record.labels) for each in (step, due))
        raise IllegalError(f"'{written}' does not follow from the pack, which gives '{dealt}'")
