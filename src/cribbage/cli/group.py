"""The click group that finds each command, and runs it."""

from importlib import import_module
from pkgutil import iter_modules

import click

from cribbage.cli import commands
from cribbage.cli.printing import BAD_INPUT, complain


class _Commands(click.Group):
    """Imports only the command that is run, so that `score` never waits for the server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__package__}.commands.{cmd_name}").command
        return command


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="fifteen-two", message="Fifteen Two %(version)s")
@click.pass_context
def cribbage(ctx: click.Context) -> None:
    """Fifteen Two: play, count and study cribbage.

    With no command, serves the game on this computer and opens it in your browser.
    """
    if ctx.invoked_subcommand is None:
        import_module(f"{__package__}.commands.serve").launch()


def run(args: list[str]) -> int:
    """Click's own `main` would print a usage error over several lines."""
    try:
        with cribbage.make_context("cribbage", args) as ctx:
            cribbage.invoke(ctx)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "cribbage"
        complain(f"{error.format_message()} See '{command} --help'.")
        return BAD_INPUT
    except click.ClickException as error:
        complain(error.format_message())
        return error.exit_code
    return 0
