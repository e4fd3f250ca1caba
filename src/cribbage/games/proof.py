"""Checks that a record's cards follow from its committed shuffle. See docs/fairness.md."""

from cribbage.errors import IllegalError
from cribbage.games.record import checksum, read_record, step_line
from cribbage.games.record_header import new_game, shuffle_in
from cribbage.games.record_lines import Header, on_line, read_lines
from cribbage.games.solitaire import Solitaire
from cribbage.games.steps import Cut, Step
from cribbage.games.terms import Seat
from cribbage.games.two_player import COMPUTER_CUTS_AT, TwoPlayer
from cribbage.rules.shuffle import ChosenShuffle, Shuffle


def verify_record(record: str | bytes, *, first_line: int = 1) -> TwoPlayer | Solitaire:
    """The game, or an `IllegalError` if it breaks a rule, fails its proof or has none."""
    header, entries = read_lines(record, first_line)
    shuffle = shuffle_in(header)
    if not isinstance(shuffle, Shuffle):
        read_record(record, first_line=first_line)
        raise IllegalError(f"the record is legal, but has no shuffle proof: {_why_none(shuffle)}")
    game = new_game(header)
    _check_commitment(header, shuffle)
    game.shuffle = shuffle
    game.deal_on()
    checked = 0
    for entry in entries:
        with on_line(entry.line):
            for step in entry.steps(entry.by or game.to_move):
                if checked == len(game.steps):
                    _make(game, step)
                if step != (expected := game.steps[checked]):
                    raise IllegalError(
                        f"'{step_line(step)}' does not follow from the shuffle, "
                        f"which gives '{step_line(expected)}'"
                    )
                checked += 1
    _check_checksum(header, game.steps[:checked])
    return game


def _why_none(shuffle: ChosenShuffle | None) -> str:
    if shuffle:
        return f"its pack was chosen ({shuffle.reason})"
    return "it has no secret, like any game typed in from a real board"


def _check_commitment(header: Header, shuffle: Shuffle) -> None:
    with on_line(header.get("commitment", header["secret"]).line):
        if "commitment" not in header:
            raise IllegalError("the secret has no commitment, so it proves nothing")
        if header["commitment"].text.lower() != shuffle.commitment:
            raise IllegalError("the commitment is not the SHA-256 of the secret")


def _make(game: TwoPlayer | Solitaire, step: Step) -> None:
    """Take the record's word for a choice, and the shuffle's for every card that comes."""
    if not isinstance(step, Cut):
        game.take(step)
        game.deal_on()
    elif step.position is None:
        raise IllegalError("a cut proves nothing without its place, as in 'you cut 5H at 17'")
    elif step.by is Seat.COMPUTER and step.position != COMPUTER_CUTS_AT:
        raise IllegalError(f"the computer must cut at {COMPUTER_CUTS_AT}, not {step.position}")
    else:
        game.move(f"cut {step.position}")


def _check_checksum(header: Header, steps: list[Step]) -> None:
    if (field := header.get("checksum")) and field.text.lower() != checksum(steps):
        raise IllegalError(
            f"line {field.line}: the checksum does not match, so a move was changed, "
            "added or lost after the record was written"
        )
