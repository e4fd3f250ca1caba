"""`cribbage serve`, and `cribbage` alone."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from cribbage.cli.options import db_option
from cribbage.push.endpoints import read_origin

F = TypeVar("F", bound=Callable[..., Any])


def _option(flag: str, *names: str, **settings: Any) -> Callable[[F], F]:
    """--public-name can also be set as CRIBBAGE_PUBLIC_NAME, and so on."""
    variable = "CRIBBAGE_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, *names, envvar=variable, show_envvar=True, **settings)


@click.command("serve")
@_option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="Where to listen; 0.0.0.0 is every network.",
)
@_option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="The port to use. By default 8121, or a free one if that is taken.",
)
@db_option
@_option(
    "--workers",
    type=click.IntRange(1, 64),
    metavar="N",
    default=1,
    show_default=True,
    help="How many processes serve. More than one for each core gains nothing.",
)
@_option(
    "--public-name",
    "public_names",
    metavar="NAME",
    multiple=True,
    help="A host name to answer to, such as crib.example.org. May be repeated.",
)
@_option(
    "--trusted-proxy",
    "trusted_proxies",
    metavar="ADDRESS",
    multiple=True,
    help="A proxy or network, besides loopback, whose X-Forwarded-For is believed.",
)
@_option(
    "--push-origin",
    "push_origins",
    type=read_origin,
    metavar="URL",
    multiple=True,
    help="A push service to post to, besides the browsers' own. May be repeated.",
)
@_option("--access-log", is_flag=True, help="Log every request, with its address.")
def command(**options: Any) -> None:
    """Serve both games, and open nothing."""
    _serve(options, open_browser=False)


def launch() -> None:
    """Serve on loopback, whatever the environment says, and open the page."""
    with command.make_context("serve", ["--host", "127.0.0.1", "--workers", "1"]) as context:
        _serve(context.params, open_browser=True)


def _serve(options: dict[str, Any], *, open_browser: bool) -> None:
    import webbrowser

    from cribbage.web.options import Options
    from cribbage.web.server import serve

    def announce(addresses: list[str], database: str) -> None:
        address, *elsewhere = addresses
        click.echo(f"Fifteen Two is at {address}")
        for other in elsewhere:
            click.echo(f"On another device, open {other}")
        click.echo(f"Games are kept in {database}. Press Ctrl-C to stop.")
        if open_browser:
            webbrowser.open(address)

    serve(Options(**options), announce)
