"""From a record's text to its game. Text that a person may have touched goes through `notes`."""

from msgspec.structs import replace

from cribbage.errors import IllegalError
from cribbage.records.header import record_begun
from cribbage.records.lines import Header, StepLine, on_line, read_lines
from cribbage.records.record import Record
from cribbage.records.writing import step_line
from cribbage.rules.game import Game
from cribbage.rules.shuffle import ChosenShuffle
from cribbage.rules.steps import Step


def read_record(text: str, *, deal_on: bool = True) -> Record:
    """The game in a record that any release wrote, replayed by the rules but not proved.

    Wherever the text stops, a game that has a shuffle goes on to its next choice, if `deal_on`.
    """
    return replayed(*read_lines(text), deal_on=deal_on)


def replayed(header: Header, lines: list[StepLine], *, deal_on: bool = True) -> Record:
    record = continued(record_begun(header), lines)
    with on_line(lines[-1].line if lines else min(field.line for field in header.values())):
        require_cards(record.game)
        return replace(record, game=record.game.dealt_on()) if deal_on else record


def require_cards(game: Game) -> None:
    if not (game.shuffle or game.steps):
        raise IllegalError("the record has no cards, and no shuffle to deal them from")


def continued(record: Record, lines: list[StepLine]) -> Record:
    """After these steps, and no further."""
    game = record.game
    pack_is_written_out = isinstance(game.shuffle, ChosenShuffle)
    with on_line(lines[0].line if lines else 0, record.own_naming) as at:
        if lines and game.shuffle and game.shuffle.awaited:
            raise IllegalError("no card can come before the seed")
        for each in lines:
            at.number, step = each.line, each.step_when(game.state.to_move)
            if pack_is_written_out:
                _require_from_pack(record, game, step)
            game = game.take(step)
    return replace(record, game=game)


def _require_from_pack(record: Record, game: Game, step: Step) -> None:
    """A pack that is written out has no proof to check later, so it is checked here."""
    if (due := game.due) and type(due) is type(step) and due != step:
        written, dealt = (step_line(each, record.labels) for each in (step, due))
        raise IllegalError(f"'{written}' does not follow from the pack, which gives '{dealt}'")
