"""The command line. Each module here without an underscore is a command, named `command`."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path

import click

from cribbage.errors import CribbageError

BAD_INPUT = 2
# As a shell reports a program that SIGINT or SIGPIPE ended.
INTERRUPTED, PIPE_CLOSED = 130, 141


class _Commands(click.Group):
    """Imports only the command that is run, so that `score` never waits for the server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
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
        import_module(f"{__name__}.serve").launch()


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can show a suit symbol.
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = PIPE_CLOSED
    sys.exit(status)


def _run(args: list[str]) -> int:
    try:
        with cribbage.make_context("cribbage", args) as ctx:
            cribbage.invoke(ctx)
    except click.exceptions.Exit as done:
        return done.exit_code
    except (KeyboardInterrupt, click.Abort):
        if sys.stderr.isatty():
            click.echo(err=True)  # The shell's prompt gets a line of its own.
        return INTERRUPTED
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "cribbage"
        complain(f"{error.format_message()} See '{command} --help'.")
        return BAD_INPUT
    except click.ClickException as error:
        complain(error.format_message())
        return error.exit_code
    except CribbageError as error:
        complain(str(error))
        return BAD_INPUT
    return 0


def complain(message: str) -> None:
    """One line on stderr, with nothing in it that could drive the terminal."""
    line = "".join(char if char.isprintable() else " " for char in message)
    click.echo(f"cribbage: {line}", err=True)
