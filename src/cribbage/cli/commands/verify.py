import click

from cribbage.cli.reading import read_file
from cribbage.errors import IllegalError
from cribbage.records.proof import verify_record
from cribbage.rules.events import NewDeal
from cribbage.rules.shuffle import Shuffle


@click.command("verify")
@click.argument("file")
def command(file: str) -> None:
    """Check that a record is legal and was fairly dealt.

    FILE is a game's record, or - for standard input. Exits 0 if it is legal and its cards follow
    from its committed shuffle; 1 if it is illegal, fails its proof or has none; 2 if it cannot be
    read.
    """
    try:
        game = verify_record(read_file(file)).game
    except IllegalError as error:
        raise click.ClickException(f"not verified: {error}") from None
    assert isinstance(game.shuffle, Shuffle)
    deals = sum(isinstance(event, NewDeal) for event in game.events())
    click.echo(
        f"Verified: every move is legal, and every card of {deals} deal{'s' * (deals != 1)} "
        "follows from the committed shuffle."
    )
    click.echo(f"Commitment: {game.shuffle.commitment}")
    click.echo(f"Player's seed: {game.shuffle.seed or 'none, so the dealer alone chose the pack'}")
    if not game.over:
        click.echo("The game is unfinished.")
