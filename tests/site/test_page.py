import re

import pytest

from cribbage.site.page import STATIC, minified, read_folder


def test_comments_and_spaces_go():
    source = b'/**\n * Why.\n */\nif (go) {\n  // So.\n  /** @type {T} */ say("// /* a */");\n}\n'
    assert minified("a.js", source) == b'if(go){say("// /* a */");}'


def test_a_library_keeps_its_notice():
    assert minified("vendor/a.js", b"/* MIT */") == b"/* MIT */"


@pytest.mark.parametrize(
    "template",
    [
        b"`one\n  // two\n  /* three */ four`",
        b"`${hand ? `${hand} to play. ` : ''}The count`",
        b"`${say({ a: 1 }, ` , // `)}`",
    ],
)
def test_a_template_literal_survives(template):
    assert template in minified("a.js", b"const text = " + template + b"; // Why.")


def test_every_template_literal_of_the_page_survives():
    for name, source in read_folder(STATIC).items():
        if name.endswith(".js"):
            code = re.sub(rb"(?s)/\*\*.*?\*/|(?<=\s)// [^\n]*", b"", b"\n" + source)
            sent = minified(name, source)
            assert [each for each in re.findall(rb"`[^`]*`", code) if each not in sent] == [], name
