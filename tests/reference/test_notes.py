"""The product against notes that were once misread or refused, where that folder is present."""

import re

import pytest

from tests.cli.conftest import cribbage  # noqa: F401 - A fixture.
from tests.reference.test_cases import cases, pytestmark, run  # noqa: F401 - The same for these.

# By the case's line, where its answer is not simply a score or a count: what the output must hold.
ANSWERS = {
    1: r"at 109 to 108\..*A mistake",
    2: r"^4 ",
    6: r"at 105 to 37\.",
    7: r"at 8 to 14\.",
    8: r"\n8 +15 +fifteen for 2\n$",
    9: r"at 0 to 2\.",
    10: r"\n7 +7\n8 +15 +fifteen for 2\n$",
    11: r"You won, 61 to",
    14: r"your crib.*\n7C 8S",
    15: r"thirty-one for 2.*go for 1.*a pair and last card for 3",
    16: r"at 115 to 118 and 119",
    25: r"Total +0\n.*a crib flush",
    26: r"fifteen for 2\n.*a run of three for 3",
    27: r"9 +30\n$",
    28: r"your crib",
    29: r"Pegging\n5 ",
    30: r"at 119 to 117",
    31: r"at 110 to 105",
    32: r"at 1 to 0",
    33: r"at 8 to 2",
    35: r"Bob made",
    36: r"at 18 to 9 and 5",
    37: r"at 18 to 1\..*neither seen nor counted",
    39: r"sixth column",
    40: r"^4 .*\n6 [^\n]*\n$",
    50: r"'a K' is one card or two",
}


@pytest.mark.parametrize("case", cases("notes.jsonl"))
def test_notes(run, case, request):  # noqa: F811
    result = run(*case["run"], stdin=case.get("text", ""))
    if not (answer := ANSWERS.get(int(request.node.callspec.id))):
        right = re.match(r"\d+( to \d+( and \d+)?)?", case["right"])[0]
        answer = rf"\b{right}\b" if " to " in right else rf"Total +{right}\n"
    assert re.search(answer, result.out + result.err, re.DOTALL)
