import pytest

from cribbage.errors import UnreadableError
from cribbage.text import decoded, lines_of, require_short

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


WESTERN = ["", "5H 5D", "“Al”", "£5", "5\u00a05–J", "name: Zoë\n" + "play 5H\r\n" * 900 + "Éric"]


@pytest.mark.parametrize("text", WESTERN)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_the_same_however_it_was_saved(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["🂡", "5♥5♦", "name: Éric\n# 🂡", "# coding: cp1252\nZoë", "李"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_is_never_taken_for_windows_1252(text, encoding):
    mark = "" if encoding == "utf-8" else "\ufeff"
    assert decoded((mark + text).encode(encoding)) == text


def test_bytes_that_are_no_text_are_marked():
    assert decoded(b"5H\n\x81") == "5H\n\ufffd"
