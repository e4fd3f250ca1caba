"""What the release answered is still the answer. An object may gain fields, and nothing else."""

import pytest

from tests.golden.recording import pinned, transcript
from tests.golden.scripts import FIXED, JUDGED


def differences(old, new, path=""):
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from differences(value, new.get(key, "(missing)"), f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for at, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, f"{path}[{at}]")
    elif isinstance(old, str) and isinstance(new, str) and "\n" in old:
        for at, pair in enumerate(zip(old.split("\n"), [*new.split("\n"), None], strict=False)):
            yield from differences(*pair, f"{path} line {at + 1}")
        yield from differences(old.count("\n"), new.count("\n"), f"{path} lines")
    elif type(new) is not type(old) or new != nearly(old):
        yield f"{path}: {old!r} became {new!r}"


def nearly(value):
    return pytest.approx(value, abs=1e-4) if isinstance(value, float) else value


@pytest.mark.parametrize(("old", "new"), [(True, 1), (0, False), (1, 1.0), ([None], [False])])
def test_a_value_of_another_type_is_a_difference(old, new):
    assert list(differences({"field": old}, {"field": new}))


@pytest.mark.parametrize("script", [*FIXED, *JUDGED], ids=lambda script: script.__name__)
def test_the_transcript_is_the_one_pinned(script):
    for (asked, old), (again, new) in zip(pinned(script), transcript(script), strict=True):
        assert (again, list(differences(old, new))[:5]) == (asked, [])
