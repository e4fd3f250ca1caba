"""`cribbage site`."""

from pathlib import Path

import click

from cribbage.cli.commands.offline import fetch_runtime
from cribbage.errors import CribbageError


@click.command("site")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Write the game as plain files, for any static host.

    They work under any path, and with no signal. Games are kept in each player's browser. The
    first time, this fetches Pyodide with npm, and the libraries for it with pip.
    """
    from cribbage.site.edition import Edition
    from cribbage.site.folder import check_folder, write_site

    check_folder(folder)
    fetch_runtime()
    try:
        write_site(folder, Edition())
    except OSError as error:
        raise CribbageError(f"{folder} cannot be written: {error.strerror}") from None
    click.echo(f"The site is in {folder}. To try it: python3 -m http.server --directory {folder}")
