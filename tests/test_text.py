import pytest

from cribbage.errors import UnreadableError
from cribbage.text import lines_of, require_short

LINE_ENDS = ["\n", "\r", "\r\n", "\v", "\f", "\x85", "\u2028", "\u2029"]


@pytest.mark.parametrize("end", LINE_ENDS)
def test_every_line_end_ends_one_line(end):
    assert lines_of(f"one{end}{end}two\tthree{end}") == ["one", "", "two\tthree", ""]


@pytest.mark.parametrize(
    ("longest", "one_more"), [("5" * 36, "5"), ("♥" * 36, "\u200b"), ("\ufdfa" * 2, "5")]
)
def test_a_limit_holds_before_and_after_tidying(longest, one_more):
    require_short(longest, 36, "a line")
    with pytest.raises(UnreadableError, match="too long for a line: the limit is 36"):
        require_short(longest + one_more, 36, "a line")
