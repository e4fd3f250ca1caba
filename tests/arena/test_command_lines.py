import sys

import pytest

from cribbage.arena.players import _arguments

ON_WINDOWS = r'"C:\Program Files\My Bot\bot.exe" --book "D:\my books\crib"'


@pytest.mark.parametrize(
    ("platform", "command", "arguments"),
    [
        ("win32", ON_WINDOWS, ON_WINDOWS),
        ("linux", '"/opt/my bot/bot" --book my\\ book', ["/opt/my bot/bot", "--book", "my book"]),
    ],
)
def test_a_quoted_path_reaches_each_system_as_it_expects(monkeypatch, platform, command, arguments):
    monkeypatch.setattr(sys, "platform", platform)
    assert _arguments(command) == arguments
