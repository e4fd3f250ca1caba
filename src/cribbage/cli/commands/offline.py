"""`cribbage offline`."""

import click

from cribbage.errors import CribbageError


@click.command("offline")
def command() -> None:
    """Let a server's players keep the game on their devices.

    This fetches Pyodide with npm, and the libraries for it with pip, into your cache or the
    folder named in CRIBBAGE_RUNTIME. A server that is running needs no restart.
    """
    fetch_runtime()
    click.echo("Players can now choose Keep on this device, in the menu.")


def fetch_runtime() -> None:
    from cribbage.site import runtime

    try:
        runtime.fetch(lambda step: click.echo(step, err=True))
    except OSError as error:
        raise CribbageError(f"{error.filename} cannot be used: {error.strerror}") from None
