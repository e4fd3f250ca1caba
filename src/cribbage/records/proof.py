"""Checks that a record's cards follow from its committed shuffle. See docs/fairness.md."""

from cribbage.errors import IllegalError
from cribbage.records.header import record_begun, shuffle_in
from cribbage.records.lines import STAMP, Header, on_line, read_lines
from cribbage.records.reading import read_record
from cribbage.records.record import COMPUTER_CUTS_AT, YOU, Record
from cribbage.records.writing import checksum, seal, step_line
from cribbage.rules.game import Game
from cribbage.rules.moves import Action, Move
from cribbage.rules.shuffle import AnyShuffle, ChosenShuffle, Shuffle
from cribbage.rules.steps import Cut, Step


def verify_record(text: str | bytes, *, first_line: int = 1) -> Record:
    """The record, or an `IllegalError` if it breaks a rule, fails its proof or has none."""
    header, entries = read_lines(text, first_line)
    shuffle = shuffle_in(header)
    record = record_begun(header)
    if record.on_device or not isinstance(shuffle, Shuffle):
        why = _why_none(read_record(text, first_line=first_line), shuffle)
        raise IllegalError(f"the record is legal, but has no shuffle proof: {why}")
    _check_commitment(header, shuffle)
    game, checked = Game.new(record.game.rules, shuffle), 0
    for entry in entries:
        with on_line(entry.line, record.naming(YOU)):
            dealt_ahead = game.steps[checked:]
            for step in entry.steps(dealt_ahead[0].seat if dealt_ahead else game.to_move):
                if checked == len(game.steps):
                    freely = record.cuts_freely(step.seat, checked + 1)
                    game = _made(game, step, cuts_freely=freely)
                if step != game.steps[checked]:
                    written = step_line(step, record.labels)
                    dealt = step_line(game.steps[checked], record.labels)
                    raise IllegalError(
                        f"'{written}' does not follow from the shuffle, which gives '{dealt}'"
                    )
                checked += 1
    _check_checksum(header, checksum(game.steps[:checked], record.labels))
    record = record._replace(game=game)
    _check_seal(header, record)
    return record


def _why_none(record: Record, shuffle: AnyShuffle | None) -> str:
    if isinstance(shuffle, ChosenShuffle):
        return f"its pack was chosen ({shuffle.reason})"
    if record.on_device:
        return "it was dealt on its player's own device"
    return "it has no secret, like any game typed in from a real board"


def _check_commitment(header: Header, shuffle: Shuffle) -> None:
    with on_line(header.get("commitment", header["secret"]).line):
        if "commitment" not in header:
            raise IllegalError("the secret has no commitment, so it proves nothing")
        if header["commitment"].text.lower() != shuffle.commitment:
            raise IllegalError("the commitment is not the SHA-256 of the secret")


def _made(game: Game, step: Step, *, cuts_freely: bool) -> Game:
    """Take the record's word for a choice, and the shuffle's for every card that comes."""
    if not isinstance(step, Cut):
        return game.take(step).dealt_on()
    if step.place is None:
        raise IllegalError("a cut proves nothing without its place, as in 'you cut 5H at 17'")
    if not cuts_freely and step.place != COMPUTER_CUTS_AT:
        raise IllegalError(f"the computer must cut at {COMPUTER_CUTS_AT}, not {step.place}")
    return game.move(game.to_move, Move(Action.CUT, number=step.place))


def _check_seal(header: Header, record: Record) -> None:
    if "seal" not in header and record.version > 1:
        raise IllegalError(f"line {header[STAMP].line}: a record in this format needs its seal")
    if (field := header.get("seal")) and field.text.lower() != seal(record):
        raise IllegalError(
            f"line {field.line}: the seal does not match, so the header was changed "
            "after the record was written"
        )


def _check_checksum(header: Header, expected: str) -> None:
    if (field := header.get("checksum")) and field.text.lower() != expected:
        raise IllegalError(
            f"line {field.line}: the checksum does not match, so a move was changed, "
            "added or lost after the record was written"
        )
