import re

from cribbage.site.page import STATIC, read_folder, trimmed


def test_comments_and_indents_go_and_lines_keep_their_numbers():
    source = b'/**\n * Why.\n */\nif (go) {\n  // So.\n  /** @type {T} */ say("// /* a */");\n}\n'
    assert trimmed("a.js", source) == b'\n\n\nif (go) {\n\n say("// /* a */");\n}\n'


def test_a_library_keeps_its_notice():
    assert trimmed("vendor/a.js", b"/* MIT */") == b"/* MIT */"


def test_no_template_has_a_line_that_looks_like_a_comment():
    for name, source in read_folder(STATIC).items():
        if name.endswith(".js") and not name.startswith("vendor/"):
            for template in re.findall(rb"`[^`]*`", source):
                assert not re.search(rb"\n *(//|/\*)", template), name
