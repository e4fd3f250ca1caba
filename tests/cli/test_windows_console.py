import ctypes
import sys
from types import SimpleNamespace

import pytest

from cribbage.cli import printing


@pytest.mark.parametrize("obeys", [True, False])
def test_colour_waits_for_the_console_to_accept_escape_codes(monkeypatch, obeys):
    modes = []
    kernel = SimpleNamespace(
        GetConsoleMode=lambda handle, mode: True,
        SetConsoleMode=lambda handle, mode: modes.append(mode) or obeys,
    )
    with monkeypatch.context() as windows:
        windows.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        windows.setitem(sys.modules, "msvcrt", SimpleNamespace(get_osfhandle=int))
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "stdout", SimpleNamespace(isatty=lambda: True, fileno=lambda: 1))
        windows.setattr(printing, "_escape_codes_work", printing._escape_codes_work.__wrapped__)
        windows.setenv("TERM", "")
        windows.setenv("NO_COLOR", "")
        coloured = printing.colourful()
    assert (coloured, modes) == (obeys, [0x5])
