"""The command line: its exit statuses, and the way in."""

import atexit
import gc
import io
import os
import sys

from cribbage.cli.printing import BAD_INPUT, complain
from cribbage.errors import CribbageError

# As a shell reports a program that SIGINT or SIGPIPE ended.
INTERRUPTED, PIPE_CLOSED = 130, 141
# Imports make about this many and next to no garbage, so the collector need not run before then.
_OBJECTS_IN_A_LAUNCH = 100_000


def main() -> None:
    if sys.argv[1:2] not in (["match"], ["train"]):  # Those, or their bots, may have use for more.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start one for each core.
    if sys.argv[1:2] not in ([], ["serve"]):
        gc.set_threshold(_OBJECTS_IN_A_LAUNCH)
    atexit.register(gc.freeze)  # Or Python would look through them all for garbage as it exits.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can show a suit symbol.
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except CribbageError as error:
        complain(str(error))
        status = BAD_INPUT
    except KeyboardInterrupt:
        if sys.stderr.isatty():
            print(file=sys.stderr)  # The shell's prompt gets a line of its own.
        status = INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more as it exits, and would complain of the pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = PIPE_CLOSED
    sys.exit(status)


def _run(args: list[str]) -> int:
    """Scripts call `score` in loops, and loading click would take most of its time."""
    words = [arg for arg in args if arg not in ("--crib", "--json")]
    if args[:1] == ["score"] and words[1:] and not any(word.startswith("-") for word in words):
        from cribbage.cli.counts import count_one

        count_one(" ".join(words[1:]), crib="--crib" in args, as_json="--json" in args)
        return 0

    from cribbage.cli.group import run

    return run(args)
