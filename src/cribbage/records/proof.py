"""Checks that a record's cards follow from its committed shuffle. See docs/fairness.md."""

from msgspec.structs import replace

from cribbage.errors import IllegalError
from cribbage.records.header import record_begun
from cribbage.records.lines import STAMP, Header, StepLine, on_line, read_lines
from cribbage.records.reading import replayed
from cribbage.records.record import COMPUTER_CUTS_AT, SEAT_LABELS, Record
from cribbage.records.writing import checksum, seal, step_line
from cribbage.rules.game import Game
from cribbage.rules.moves import Action, Move
from cribbage.rules.shuffle import ChosenShuffle, Shuffle
from cribbage.rules.steps import Cut, Resign, Step

# No release wrote these without a seal, so a record that has one cannot pass for format 1.
_ONLY_WITH_A_SEAL = ("device", "given steps", *SEAT_LABELS)


def verify_record(text: str) -> Record:
    """The record, or an `IllegalError` if it breaks a rule, fails its proof or has none."""
    record = checked(*read_lines(text))
    require_proof(record)
    return record


def checked(header: Header, lines: list[StepLine]) -> Record:
    """Replayed by the rules. If it has a secret, it must agree with that, its checksum and seal."""
    record = record_begun(header)
    if not isinstance(shuffle := record.game.shuffle, Shuffle):
        return replayed(header, lines)
    _check_commitment(header, shuffle)
    game, naming = record.game, record.own_naming
    for each in lines:
        with on_line(each.line, naming):
            step = each.step_when(game.to_move)
            if step != (due := _as_shuffled(record, game, step)):
                written, dealt = (step_line(one, record.labels) for one in (step, due))
                raise IllegalError(
                    f"'{written}' does not follow from the shuffle, which gives '{dealt}'"
                )
            game = game.take(step)
    _check_checksum(header, checksum(game.steps, record.labels))
    record = replace(record, game=game.dealt_on())
    _check_seal(header, record)
    return record


def require_proof(record: Record) -> None:
    """Passing the checks proves nothing unless somebody else held the secret."""
    if isinstance(record.game.shuffle, ChosenShuffle):
        why = f"its pack was chosen ({record.game.shuffle.reason})"
    elif record.played_out:
        why = "it was played out from a position"
    elif record.on_device:
        why = "it was dealt on its player's own device"
    elif record.game.shuffle is None:
        why = "it has no secret, like any game typed in from a real board"
    else:
        return
    raise IllegalError(f"the record is legal, but has no shuffle proof: {why}")


def _as_shuffled(record: Record, game: Game, step: Step) -> Step:
    """Takes the record's word for a choice, and the shuffle's for every card that comes."""
    if isinstance(step, Resign):  # It may come before cards that were due.
        return step
    if record.was_given(number := len(game.steps) + 1):
        return step
    if due := game.due:
        return due
    if not isinstance(step, Cut):
        return step
    if step.place is None:
        raise IllegalError("a cut proves nothing without its place, as in 'you cut 5H at 17'")
    if step.place != COMPUTER_CUTS_AT and not record.cuts_freely(game.to_move, number):
        raise IllegalError(f"the computer must cut at {COMPUTER_CUTS_AT}, not {step.place}")
    return game.move(game.to_move, Move(Action.CUT, number=step.place)).steps[number - 1]


def _check_commitment(header: Header, shuffle: Shuffle) -> None:
    with on_line(header.get("commitment", header["secret"]).line):
        if "commitment" not in header:
            raise IllegalError("the secret has no commitment, so it proves nothing")
        if header["commitment"].text != shuffle.commitment:
            raise IllegalError("the commitment is not the SHA-256 of the secret")


def _check_checksum(header: Header, expected: str) -> None:
    if (field := header.get("checksum")) and field.text != expected:
        raise IllegalError(
            f"line {field.line}: the checksum does not match, so a move was changed, "
            "added or lost after the record was written"
        )


def _check_seal(header: Header, record: Record) -> None:
    if field := header.get("seal"):
        if field.text != seal(record):
            raise IllegalError(
                f"line {field.line}: the seal does not match, so the header was changed "
                "after the record was written"
            )
    elif record.sealed:
        raise IllegalError(f"line {header[STAMP].line}: a record in this format needs its seal")
    elif key := next((key for key in _ONLY_WITH_A_SEAL if key in header), None):
        raise IllegalError(f"line {header[key].line}: a record with '{key}' needs its seal")
