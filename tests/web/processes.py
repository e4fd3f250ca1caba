"""A real server, in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager

import httpx2

PATIENCE = 60


def visit(address, **options):
    return httpx2.Client(base_url=address, trust_env=False, timeout=PATIENCE, **options)


@contextmanager
def running(*args, **variables):
    """The process and its address. Its log is for the test to collect."""
    command = [sys.executable, "-m", "cribbage", *map(str, args)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=os.environ | variables, **pipes) as process:
        try:
            yield process, process.stdout.readline().split()[-1]
        finally:
            process.kill()
