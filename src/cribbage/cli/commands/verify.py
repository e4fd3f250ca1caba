from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from cribbage.cli.printing import BAD_INPUT, complain
from cribbage.cli.reading import read_file
from cribbage.errors import IllegalError, UnreadableError

if TYPE_CHECKING:
    from cribbage.notes.archive import GameText
    from cribbage.records.record import Holder, Record

NOT_VERIFIED = 1
_MOST_GAMES, _MOST_BYTES = 10_000, 100_000_000


@click.command("verify")
@click.argument("file")
@click.pass_context
def command(ctx: click.Context, file: str) -> None:
    """Check that a record is legal and was fairly dealt.

    FILE is a game's record, a download of many, or - for standard input. Exits 0 if each is legal
    and its cards follow from its committed shuffle; 1 if one is illegal, fails its proof or has
    none; 2 if one cannot be read.
    """
    from cribbage.notes.archive import split
    from cribbage.notes.reading import verify_game

    if len(data := read_file(file, _MOST_BYTES + 1)) > _MOST_BYTES:
        raise UnreadableError(f"the file is too long: the limit is {_MOST_BYTES:,} bytes")
    games = split(data, most=_MOST_GAMES)
    if len(games) > 1:
        ctx.exit(_verify_each(games))
    try:
        record = verify_game(games[0].text)
    except IllegalError as error:
        raise click.ClickException(f"not verified: {error}") from None
    click.echo("\n".join(_report(record)))


def _verify_each(games: "list[GameText]") -> int:
    from cribbage.notes.reading import verify_game

    failures = []
    for number, game in enumerate(games, 1):
        try:
            record = verify_game(game.text, first_line=game.first_line)
        except (IllegalError, UnreadableError) as error:
            failures.append(NOT_VERIFIED if isinstance(error, IllegalError) else BAD_INPUT)
            complain(f"game {number}: not verified: {error}")
        else:
            unsealed = " Its header has no seal." * (record.version == 1)
            click.echo(f"Game {number}: the cards and moves hold. {_outcome(record)}{unsealed}")
    click.echo(f"Verified: {len(games) - len(failures):,} of {len(games):,} games.")
    return max(failures, default=0)


def _report(record: "Record") -> Iterator[str]:
    from cribbage.rules.shuffle import Shuffle

    game, shuffle = record.game, record.game.shuffle
    assert isinstance(shuffle, Shuffle)
    yield (
        f"Verified: every move is legal, and every card of {game.deal} deal{'s' * (game.deal != 1)}"
        " follows from the committed shuffle."
    )
    yield f"Commitment: {shuffle.commitment}"
    seed = shuffle.seed if any(shuffle.seeds) else None
    yield f"Player's seed: {seed or 'none, so the dealer alone chose the pack'}"
    if any(player.name for player in record.players):
        for seat, player in enumerate(record.players):
            yield f"Seat {seat}: {'; then '.join(map(_holder, player.holders))}."
    yield _outcome(record)
    if record.version == 1:
        yield "Not checked: format 1 has no seal, so its date, names, target and help are as typed."
    else:
        yield "The header matches its seal, which shows up an edit but is no proof."


def _holder(holder: "Holder") -> str:
    who = holder.name or (f"the computer at {holder.level}" if holder.level else "nobody named")
    return f"{who}, from step {holder.from_step}" if holder.from_step else who


def _outcome(record: "Record") -> str:
    from cribbage.language.narration import narrate
    from cribbage.language.words import text_of

    game = record.game
    if not game.over:
        return "The game is unfinished."
    (last,) = game.events(game.event_count - 1)
    return text_of(narrate(last, record.own_naming))
